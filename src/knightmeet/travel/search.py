"""Travel by searching the board: any piece, at a cost that follows the area searched."""

from __future__ import annotations

from array import array
from collections.abc import Iterator

from ..model import limits
from ..model.ground import Ground
from ..model.numbers import holding
from ..model.pieces import Piece
from ..model.score import NO_WAY
from ..model.squares import Box, Square, Squares
from . import compiled
from .base import Travel
from .breadth_first import breadth_first
from .dijkstra import dijkstra
from .frontier import spread
from .grid import GridField

# The types for times, narrowest first, with the latest time that a search may reach in each.
_LATEST = {"h": 2**14 - 1, "i": 2**30 - 1, "q": limits.TICKS.most}


class Search(Travel):
    def __init__(self, ground: Ground, piece: Piece) -> None:
        super().__init__(ground, piece)
        self._is_uniform = self.leaps_take_a_day and piece.cut_corners
        self.effort = ground.box.area * len(self.lengths) * (1 if self._is_uniform else 3)
        # Searches begin with narrow times and little room. One that runs out starts again.
        self._kinds = [kind for kind, latest in _LATEST.items() if latest >= 4 * self.slowest_leap]
        self._room = 16 * len(self.lengths) * min(ground.box.shape) + 64

    def field(self, square: Square, towards: bool = False) -> GridField:
        while kinds := self._kinds:
            times, room = array(kinds[0], [NO_WAY]) * len(self.grid.costs), self._room
            outcome = self._fill(times, self.grid.cell(*square), towards, room)
            if outcome == compiled.DONE:
                return GridField(self.grid, times)
            if outcome == compiled.NO_ROOM:
                self._room = 4 * room
            elif len(kinds) > 1:
                self._kinds = kinds[1:]
            else:
                break
        raise limits.TICKS.refusal("a route on this ground")

    def field_for(self, others: Squares, square: Square, towards: bool) -> GridField:
        for box, margin in parts_around(Box.around(others, [square]), self.ground.box, self.reach):
            field = self.part(box).field(square, towards)
            if box == self.ground.box:
                break
            times = field.of(others)
            # A route that left the part would cross the margin twice.
            if NO_WAY not in times and max(times) * self.reach <= 2 * margin * self.ticks_a_day:
                break
        return field

    def prepare(self) -> None:
        for kind in self._kinds:  # with no room, the loop loads and stops at once
            self._fill(array(kind, [0]) * len(self.grid.costs), self.grid.first, False, room=4)
            if _LATEST[kind] > self.slowest_leap * self.ground.box.area:
                break

    def _fill(self, times: array[int], start: int, towards: bool, room: int) -> int:
        grid, latest, space = self.grid, _LATEST[times.typecode], array("I", [0]) * room
        if self._is_uniform:
            steps = grid.steps + array("q", [0]) * (-len(grid.steps) % 4 if grid.steps else 4)
            unseen, last_day = grid.costs[:], 2 * latest
            return spread(self.effort, start, steps, unseen, times, last_day, self.is_rough, space)
        lengths, sides = array("q", self.lengths.values()), array("q", self.sides)
        # A bucket is the largest power of two within the quickest leap; the ring spans the slowest.
        shift = min(lengths, default=1).bit_length() - 1
        ring = 1 << ((self.slowest_leap >> shift) + 1).bit_length()
        limits.SEARCHED.check(ring, "so long a leap on such dear ground")
        arguments = start, towards, grid.steps, lengths, sides, grid.costs, times, latest, shift
        return dijkstra(self.effort, *arguments, array("I", [0]) * ring, space)


class PlainSearch(Search):
    """The method "bfs": always the whole board, by the textbook loop where that applies."""

    def field(self, square: Square, towards: bool = False) -> GridField:
        if not self._is_uniform:
            return super().field(square, towards)
        grid, area = self.grid, self.ground.box.area
        days = array(holding(area), [NO_WAY]) * len(grid.costs)
        queue = array("I", [0]) * area
        breadth_first(self.effort, grid.cell(*square), grid.steps, grid.costs, days, queue)
        return GridField(grid, days)

    def field_for(self, others: Squares, square: Square, towards: bool) -> GridField:
        return self.field(square, towards)


def parts_around(hull: Box, board: Box, reach: int) -> Iterator[tuple[Box, int]]:
    """Ever larger boxes around the hull, with their margins; the last is the whole board."""
    margin = hull.longest_side + 6 * reach
    while 4 * (box := hull.grown(margin, board)).area + 2000 < board.area:
        yield box, margin
        margin *= 3
    yield board, 2**62
