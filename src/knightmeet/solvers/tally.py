"""A running maximum and sum of the pieces' arrivals: the days and moves of some squares."""

from collections.abc import Callable
from contextlib import closing
from math import inf

import numpy as np

from ..model import limits
from ..model.arrays import NO_WAY, Array, copy_no_way, no_way_largest, widened
from ..model.score import Days
from ..running.parallel import in_parallel
from ..travel.base import Field
from .starts import Start

# Sorting out a field's distinct times takes as long as adding this many paces.
# Benchmark: "many paces".
_MANY_PACES = 16


class Tally:
    """The days and moves of some squares, for the pieces added so far.

    Narrow arrays are quicker, so whole days start narrow and widen when they must. Where the days
    are NO_WAY, the moves mean nothing until `totals` marks them too.
    """

    def __init__(self, shape: int | tuple[int, ...], by_length: bool) -> None:
        self._by_length = by_length
        self.days = np.zeros(shape, np.float64 if by_length else np.int16)
        self.moves: Array = np.zeros(shape, self.days.dtype)
        self._most_moves = 0

    def add(self, start: Start, times: Array) -> None:
        """Add the pieces on a start, given its times to our squares."""
        if len(start.counts) < _MANY_PACES:
            self._add_each_pace(start, times)
            return
        # A field has far fewer distinct times than squares.
        distinct, inverse = np.unique(times, return_inverse=True)
        by_time = Tally(distinct.shape, self._by_length)
        by_time._add_each_pace(start, distinct)
        self._make_space(int(by_time.days.max()), by_time._most_moves)
        inverse = inverse.reshape(times.shape)
        self._raise_days(by_time.days[inverse])
        self.moves += by_time.moves[inverse]

    def add_searches(self, starts: list[Start], read: Callable[[Field], Array]) -> None:
        """Search from each start, and add its pieces. `read` picks our squares out of a field."""
        if not starts:
            return
        board = starts[0].travel.ground.box
        with closing(in_parallel(lambda start: read(start.whole_field()), starts, board)) as found:
            for start, times in zip(starts, found, strict=True):
                self.add(start, times)

    def bound_days(self, bounds: Array, largest: Days) -> None:
        """Take in lower bounds on the days. They never pass what all the pieces come to."""
        self._make_space(int(largest), 0)
        np.maximum(self.days, bounds, out=self.days, casting="unsafe")

    def keep(self, indices: Array) -> None:
        """Drop all but these of our squares."""
        self.days = self.days[indices]
        self.moves = self.moves[indices]

    def fewest_days(self) -> Days:
        """Return the days of the earliest square; infinity if the pieces have none in common."""
        days = self.days.item(no_way_largest(self.days).argmin())
        return inf if days == NO_WAY else days

    def totals(self) -> tuple[Array, Array]:
        """Return the days and the moves, with NO_WAY where some piece has no way."""
        return self.days, copy_no_way(self.days, self.moves)

    def _add_each_pace(self, start: Start, times: Array) -> None:
        for pace, count in start.counts.items():
            arrivals = start.travel.clock.arrivals(times, pace)
            if not self._by_length:
                latest = max(int(arrivals.max(initial=0)), 1)
                self._make_space(latest, count * latest)
            self._raise_days(arrivals)
            self.moves += arrivals if count == 1 else arrivals.astype(self.moves.dtype) * count

    def _make_space(self, latest: int, more_moves: int) -> None:
        if self._by_length:
            return
        self._most_moves += more_moves
        limits.MOVES.check(self._most_moves, "this crowd")
        self.days = widened(self.days, latest)
        self.moves = widened(self.moves, self._most_moves)

    def _raise_days(self, arrivals: Array) -> None:
        days = no_way_largest(self.days)  # Once one piece has no way to a square, that stays.
        np.maximum(days, no_way_largest(arrivals.astype(self.days.dtype, copy=False)), out=days)
