"""How each piece gets to a given square, and what that adds up to."""

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import overload

from ..model.arrays import NO_WAY, Array, np
from ..model.score import Score
from ..model.squares import Square, square_at
from ..travel.route import quickest_route
from . import reasons
from .problem import Problem


class Routes(Sequence[Iterator[Square]]):
    """A quickest route for each piece, by its index in the input."""

    def __init__(self, problem: Problem, square: Square) -> None:
        self._problem = problem
        self._square = square
        self._fields = {
            group.piece: group.travel.field_for(group.starts, square, towards=True)
            for group in problem.groups
        }
        self.groups = problem.group_of_each_piece()

    def __len__(self) -> int:
        return len(self.groups)

    @overload
    def __getitem__(self, index: int) -> Iterator[Square]: ...
    @overload
    def __getitem__(self, index: slice) -> list[Iterator[Square]]: ...
    def __getitem__(self, index: int | slice) -> Iterator[Square] | list[Iterator[Square]]:
        indices = range(len(self))
        if isinstance(index, slice):
            return [self.route(each) for each in indices[index]]
        return self.route(indices[index])

    def score(self) -> Score:
        """Return the square's score, or raise NoMeetingError if some piece cannot get there."""
        days = moves = 0
        for group in self._problem.groups:
            times = self._fields[group.piece].of(group.starts)
            if NO_WAY in times:
                raise reasons.cannot_reach(group, times.index(NO_WAY), self._square)
            days = max(days, group.arrival(max(times)))
            if group.piece.speed == 1:  # With nothing to round, arrivals add up as times do.
                moves += group.arrival(sum(times))
            else:
                moves += sum(map(group.arrival, times))
        return Score(self._square, days, moves)

    def route(self, index: int) -> Iterator[Square]:
        group = self.groups[index]
        start = square_at(self._problem.starts, index)
        return quickest_route(group.travel, start, self._square, self._fields[group.piece])

    def track(self, index: int, ends_only: bool = False) -> tuple[Array, Array]:
        """Return the route as an (n, 2) array, and the unrounded day of each of its squares."""
        group = self.groups[index]
        ends = square_at(self._problem.starts, index), self._square
        numbers = chain.from_iterable(ends if ends_only else self.route(index))
        squares = np.fromiter(numbers, np.int64).reshape(-1, 2)
        time_left = np.array(self._fields[group.piece].of(squares))
        return squares, (time_left[0] - time_left) / (group.travel.ticks_a_day * group.piece.speed)
