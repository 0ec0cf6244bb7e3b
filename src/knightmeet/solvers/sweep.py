"""The plain way: a field from each piece, with a running maximum and sum.

A square's days are the latest of the pieces' arrivals there, and its moves their sum.
O(pieces * squares) time; O(squares) memory, however many pieces there are.
"""

from collections.abc import Callable
from typing import NamedTuple

from ..model import limits
from ..model.numbers import Array, holding, no_way, np, unsigned
from ..model.progress import tracked
from ..model.score import NO_WAY
from ..model.squares import Box, Square, distinct
from ..travel.base import Field
from ..travel.compiled import in_parallel
from .problem import Group, Problem
from .shortlist import Shortlist


class Start(NamedTuple):
    """Pieces of a kind on one square, which share a field."""

    group: Group
    square: Square
    pieces: int


def solve(problem: Problem, shortlist: Shortlist) -> None:
    box = problem.ground.box
    days, moves = (values.ravel() for values in survey(problem, box))
    if problem.among is not None:
        ruled_out = problem.allowed().view(np.int8) - 1  # 0 or NO_WAY
        days, moves = days | ruled_out, moves | ruled_out
    shortlist.offer(days, moves, box.square)


def survey(problem: Problem, box: Box) -> tuple[Array, Array]:
    """Days and moves over the box, with NO_WAY where the pieces cannot meet."""
    starts = [
        Start(group, (x, y), pieces)
        for group in problem.groups
        for x, y, pieces in np.vstack(distinct(group.starts)).T.tolist()
    ]
    return Tally(*box.shape).finish(starts, lambda field: field.over(box), problem.effort)


class Tally:
    """The days and moves of some squares, for the pieces added so far.

    Both arrays start narrow, and widen when they must.
    """

    def __init__(self, *shape: int) -> None:
        self.days, self.moves = np.zeros(shape, np.int16), np.zeros(shape, np.int16)
        self._most_moves = 0

    def add(self, arrivals: Array, pieces: int) -> None:
        latest = int(arrivals.max())
        self._most_moves += pieces * max(latest, 1)
        limits.TICKS.check(self._most_moves, "this crowd")
        self.days, self.moves = widened(self.days, latest), widened(self.moves, self._most_moves)
        arrivals = arrivals.astype(self.days.dtype, copy=False)
        np.maximum(unsigned(self.days), unsigned(arrivals), out=unsigned(self.days))
        self.moves += arrivals if pieces == 1 else arrivals.astype(self.moves.dtype) * pieces

    def finish(
        self, starts: list[Start], read: Callable[[Field], Array], effort: int
    ) -> tuple[Array, Array]:
        """The days and moves with these added. `read` picks our squares out of a field."""

        def arrivals(start: Start) -> Array:
            return start.group.arrivals(read(start.group.travel.field(start.square)))

        fields = tracked(in_parallel(arrivals, starts, effort), "searches", len(starts))
        for done, field in enumerate(fields):
            self.add(field, starts[done].pieces)
            if done % 16 == 15 and self.days.max() == NO_WAY:  # no square is left
                break
        self.moves |= no_way(self.days)
        return self.days, self.moves


def widened(values: Array, largest: int) -> Array:
    return values.astype(np.promote_types(values.dtype, holding(largest)), copy=False)
