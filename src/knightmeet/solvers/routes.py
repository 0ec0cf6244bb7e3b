"""How each piece gets to a given square, when it is where, and what that adds up to.

One field towards the square serves a whole group. Pieces go by their index in the input.
"""

from collections.abc import Iterator
from functools import cached_property
from itertools import chain
from math import fsum

from ..model.arrays import NO_WAY, Array, np
from ..model.pieces import pace_of
from ..model.score import Days, Score
from ..model.squares import Square, square_at
from ..travel.base import Travel
from ..travel.route import quickest_route
from . import reasons
from .problem import Problem


class Routes:
    """Making one raises NoMeetingError if some piece has no way to the square."""

    def __init__(self, problem: Problem, square: Square) -> None:
        self._problem = problem
        self._square = square
        self._fields = {
            group.travel: group.travel.field_for(group.starts, square, towards=True)
            for group in problem.groups
        }
        self._times = self._travel_times()
        if NO_WAY in self._times:
            raise reasons.cannot_reach(problem, self._times.index(NO_WAY), square)

    def __len__(self) -> int:
        return len(self._times)

    def arrivals(self) -> list[Days]:
        return self._arrivals(sooner_by=0)

    def score(self, sooner_by: int = 0) -> Score:
        """Return the square's score, as it would be if all set out so many days sooner."""
        arrivals = self._arrivals(sooner_by)
        moves = fsum(arrivals) if self._by_length else sum(arrivals)
        return Score(self._square, max(arrivals), moves)

    def route(self, index: int) -> Iterator[Square]:
        """Yield the piece's squares from its start to the meeting."""
        travel = self._travels[index]
        start = square_at(self._problem.starts, index)
        return quickest_route(travel, start, self._square, self._fields[travel])

    def timetable(self, index: int) -> Iterator[tuple[Days, Square]]:
        """Yield each square of the piece's route, with the day on which it arrives there."""
        field = self._fields[self._travels[index]]
        for square in self.route(index):
            time_so_far = self._times[index] - field.at(*square)
            yield self._arrival(index, time_so_far), square

    def track(self, index: int, ends_only: bool = False) -> tuple[Array, Array]:
        """Return the route as an (n, 2) array, and the unrounded day of each of its squares."""
        travel = self._travels[index]
        speed, delay = pace_of(self._problem.piece(index))
        ends = square_at(self._problem.starts, index), self._square
        numbers = chain.from_iterable(ends if ends_only else self.route(index))
        squares = np.fromiter(numbers, np.int64).reshape(-1, 2)
        time_so_far = self._times[index] - self._fields[travel].pick(squares).astype(np.int64)
        return squares, time_so_far / (travel.clock.ticks_a_day * speed) + delay

    def fewest_leaps(self) -> list[int]:
        """Return, for each piece, a lower bound on the leaps of its route, without tracing it."""
        pairs = zip(self._times, self._travels, strict=True)
        return [time // travel.slowest_leap for time, travel in pairs]

    @cached_property
    def _travels(self) -> list[Travel]:
        return self._problem.travel_of_each_piece()

    @cached_property
    def _by_length(self) -> bool:
        return self._problem.by_length

    def _travel_times(self) -> list[int]:
        """Return each piece's time to the square, in input order."""
        groups = self._problem.groups
        if len(groups) == 1:
            return self._fields[groups[0].travel].of(groups[0].starts)
        times = [0] * len(self._problem.starts)
        for group in groups:
            found = self._fields[group.travel].of(group.starts)
            for index, time in zip(group.indices, found, strict=True):
                times[index] = time
        return times

    def _arrivals(self, sooner_by: int) -> list[Days]:
        # Benchmark: "plain arrivals".
        if self._problem.is_plain:  # Millions of pieces then need no loop in Python.
            return list(self._times)
        return [self._arrival(index, time, sooner_by) for index, time in enumerate(self._times)]

    def _arrival(self, index: int, time: int, sooner_by: int = 0) -> Days:
        speed, delay = pace_of(self._problem.piece(index))
        arrival = self._travels[index].clock.arrival(time, speed, delay - sooner_by)
        return float(arrival) if self._by_length else arrival
