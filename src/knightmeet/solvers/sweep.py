"""The plain way, for any job: a field from each piece, with a running maximum and sum.

A square's days are the latest of the pieces' arrivals there, and its moves are their sum.
O(pieces * squares) time; O(squares) memory, however many pieces there are.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from ..model import limits
from ..model.arrays import NO_WAY, Array, copy_no_way, no_way_largest, widened
from ..model.box import Box, distinct
from ..model.progress import tracked
from ..model.squares import Square
from ..travel.base import Field
from ..travel.parallel import in_parallel
from .problem import Group, Problem
from .shortlist import Shortlist

_FIELDS_BETWEEN_CHECKS = 16  # Seeing whether any square is left costs a pass over them all.


class Start(NamedTuple):
    """Pieces of a kind on one square, which share a field."""

    group: Group
    square: Square
    pieces: int


def solve(problem: Problem, shortlist: Shortlist) -> None:
    """Score every allowed square, and offer them all."""
    box = problem.ground.box
    days, moves = totals(problem, box)
    if problem.among is None:
        shortlist.offer(days.ravel(), moves.ravel(), box.square)
        return
    allowed = np.flatnonzero(problem.allowed())
    shortlist.offer(days.take(allowed), moves.take(allowed), lambda at: box.square(allowed[at]))


def totals(problem: Problem, box: Box) -> tuple[Array, Array]:
    """Return days and moves over the box, with NO_WAY where the pieces cannot meet."""
    starts = []
    for group in problem.groups:
        points, counts = distinct(group.starts)
        for (x, y), count in zip(points.T.tolist(), counts.tolist(), strict=True):
            starts.append(Start(group, (x, y), count))
    return Tally(box.shape).finish(starts, lambda field: field.over(box), problem.iterations)


class Tally:
    """The days and moves of some squares, for the pieces added so far.

    Narrow arrays are quicker, so both start narrow and widen when they must.
    """

    def __init__(self, shape: int | tuple[int, int]) -> None:
        self.days = np.zeros(shape, np.int16)
        self.moves = np.zeros(shape, np.int16)
        self._most_moves = 0

    def add(self, arrivals: Array, pieces: int) -> None:
        """Add so many pieces that have these arrivals."""
        latest = int(arrivals.max())
        self._most_moves += pieces * max(latest, 1)
        limits.TICKS.check(self._most_moves, "this crowd")
        self.days = widened(self.days, latest)
        self.moves = widened(self.moves, self._most_moves)

        days = no_way_largest(self.days)  # Once one piece has no way to a square, that stays.
        np.maximum(days, no_way_largest(arrivals.astype(self.days.dtype, copy=False)), out=days)
        if pieces == 1:
            self.moves += arrivals
        else:
            self.moves += arrivals.astype(self.moves.dtype) * pieces

    def finish(
        self, starts: list[Start], read: Callable[[Field], Array], iterations: int
    ) -> tuple[Array, Array]:
        """Add these starts, and return the days and moves. `read` picks our squares in a field."""

        def search(start: Start) -> Array:
            return start.group.arrivals(read(start.group.travel.field(start.square)))

        results = tracked(in_parallel(search, starts, iterations), "searches", len(starts))
        for done, (start, arrivals) in enumerate(zip(starts, results, strict=True), 1):
            self.add(arrivals, start.pieces)
            if done % _FIELDS_BETWEEN_CHECKS == 0 and self.days.max() == NO_WAY:
                break
        return self.days, copy_no_way(self.days, self.moves)
