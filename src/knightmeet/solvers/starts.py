"""The pieces of one group that stand on one square, and so share a search."""

from math import inf

from ..model.pieces import Pace
from ..model.score import Days
from ..model.squares import Square
from ..travel.base import NO_LIMIT, Field, Spread, Travel
from .problem import Census, Problem


class Start:
    def __init__(self, travel: Travel, square: Square, counts: dict[Pace, int]) -> None:
        """`counts` says how many of the pieces have each pace."""
        self.travel = travel
        self.square = square
        self.counts = counts
        self._spread: Spread | None = None

    @property
    def spread(self) -> Spread:
        """The search from here, as far as it has gone."""
        if self._spread is None:
            self._spread = self.travel.spread(self.square)
        return self._spread

    def forget_spread(self) -> None:
        """Free its memory. The next use of `spread` begins again."""
        self._spread = None

    def whole_field(self) -> Field:
        """Return the times to every square, and keep nothing. A search that has begun goes on."""
        spread, self._spread = self._spread, None
        if spread is None:
            return self.travel.field(self.square)
        spread.advance()
        return spread.field

    def time_until(self, day: Days) -> int:
        """Return the longest travel time with which all these pieces arrive by the day."""
        if day == inf:
            return NO_LIMIT
        return min(NO_LIMIT, *(self.travel.clock.time_until(day, pace) for pace in self.counts))


def starts_of(problem: Problem) -> list[Start]:
    return [start for group in problem.groups for start in starts_in(group.census(), group.travel)]


def starts_in(census: Census, travel: Travel) -> list[Start]:
    counts_by_square: dict[Square, dict[Pace, int]] = {}
    for x, y, speed, delay, count in zip(*(column.tolist() for column in census), strict=True):
        counts_by_square.setdefault((x, y), {})[Pace(speed, delay)] = count
    return [Start(travel, square, counts) for square, counts in counts_by_square.items()]
