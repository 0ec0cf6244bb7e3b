"""How each piece gets to a given square, and what that adds up to."""

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Any

from ..model.numbers import Array, np
from ..model.score import NO_WAY, Score
from ..model.squares import Square, square_at
from . import reasons
from .problem import Problem


class Routes(Sequence[Iterator[Square]]):
    """A quickest route for each piece, by its place in the input."""

    def __init__(self, problem: Problem, square: Square) -> None:
        self._problem, self._square = problem, square
        self._fields = {
            piece: travel.field_for(starts, square, towards=True)
            for piece, travel, starts, *_ in problem.groups
        }
        self.groups = problem.group_at_each_place()

    def __len__(self) -> int:
        return len(self.groups)

    def __getitem__(self, index: Any) -> Any:
        places = range(len(self))[index]
        return self.route(places) if isinstance(places, int) else list(map(self.route, places))

    def score(self) -> Score:
        days = moves = 0
        for group in self._problem.groups:
            times = self._fields[group.piece].of(group.starts)
            if NO_WAY in times:
                raise reasons.cannot_reach(group, times.index(NO_WAY), self._square)
            days = max(days, group.arrival(max(times)))
            # With no speed to round for, arrivals add up as times do.
            moves += sum(map(group.arrival, times if group.piece.speed > 1 else [sum(times)]))
        return Score(self._square, days, moves)

    def route(self, place: int) -> Iterator[Square]:
        piece, travel, *_ = self.groups[place]
        start = square_at(self._problem.starts, place)
        return travel.route(start, self._square, self._fields[piece])

    def timetable(self, place: int, traced: bool = True) -> tuple[Array, Array]:
        """The route as an (n, 2) array, or just its ends; and the day for each of its squares."""
        piece, travel, *_ = self.groups[place]
        ends = square_at(self._problem.starts, place), self._square
        numbers = chain.from_iterable(self.route(place) if traced else ends)
        squares = np.fromiter(numbers, np.int64).reshape(-1, 2)
        left = np.array(self._fields[piece].of(squares))
        return squares, (left[0] - left) / (travel.ticks_a_day * piece.speed)
