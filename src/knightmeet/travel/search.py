"""Travel by searching the board: any piece, at a cost that follows the area searched."""

from __future__ import annotations

from array import array
from collections.abc import Iterator

from ..model import limits
from ..model.arrays import NO_WAY, narrowest_type
from ..model.box import Box
from ..model.ground import Ground
from ..model.pieces import Movement
from ..model.squares import Square, Squares
from .base import Travel
from .breadth_first import breadth_first
from .compiled import BUFFER_FULL, DONE
from .dijkstra import dijkstra
from .frontier import spread
from .grid import GridField
from .ticks import TICKS_BY_LENGTH

# The array types for times, narrowest first, with the latest time that a search may reach in each.
_LATEST = {"h": 2**14 - 1, "i": 2**30 - 1, "q": limits.ROUTE_BY_LENGTH.most * TICKS_BY_LENGTH}
_DIJKSTRA_SLOWDOWN = 3  # An iteration of Dijkstra's search takes as long as this many plain ones.
_FRONTIER_PER_SIDE = 16  # The frontier of a search is seldom longer than this many sides.

NO_EDGE = 2**62  # The margin of a whole board, which no route can cross.
_FIRST_MARGIN_LEAPS = 6  # Enough for any short trip on an open board.
_PART_OVERHEAD = 2000  # Setting up a part takes as long as searching this many squares.


class Search(Travel):
    """The tuned searches, which "auto" uses."""

    def __init__(self, ground: Ground, movement: Movement) -> None:
        super().__init__(ground, movement)
        self._is_breadth_first = self.leaps_take_a_day and self.needs_only_landings
        self.iterations = ground.box.area * len(self.lengths)
        if not self._is_breadth_first:
            self.iterations *= _DIJKSTRA_SLOWDOWN
        # A search begins with narrow times and a small buffer. If either runs out, it starts again.
        self._types = [code for code, latest in _LATEST.items() if latest >= 4 * self.slowest_leap]
        self._buffer_size = _FRONTIER_PER_SIDE * len(self.lengths) * min(ground.box.shape) + 64

    def field(self, square: Square, towards: bool = False) -> GridField:
        while types := self._types:
            buffer_size = self._buffer_size
            times = array(types[0], [NO_WAY]) * len(self.grid.costs)
            if not self.ground.cost(*square):  # The piece's own costs may block any square.
                return GridField(self.grid, times)
            outcome = self._fill(times, self.grid.cell(*square), towards, buffer_size)
            if outcome == DONE:
                return GridField(self.grid, times)
            if outcome == BUFFER_FULL:
                self._buffer_size = 4 * buffer_size
            elif len(types) > 1:
                self._types = types[1:]
            else:
                break
        raise limits.ROUTE_BY_LENGTH.refusal("a route on this ground")

    def field_for(self, others: Squares, square: Square, towards: bool) -> GridField:
        """Search ever larger parts of the board, until no route that leaves one can be quicker."""
        board = self.ground.box
        for box, margin in parts_around(Box.around(others, [square]), board, self.reach):
            field = self.part(box).field(square, towards)
            if box == board:
                break
            times = field.of(others)
            # A route that left the part would cross the margin twice.
            if (
                NO_WAY not in times
                and max(times) * self.reach <= 2 * margin * self.clock.ticks_a_day
            ):
                break
        return field

    def prepare(self) -> None:
        for code in self._types:
            # With no buffer to speak of, the loop loads and stops at once.
            times = array(code, [0]) * len(self.grid.costs)
            self._fill(times, self.grid.first, towards=False, buffer_size=4)
            if _LATEST[code] > self.slowest_leap * self.ground.box.area:
                break

    def _fill(self, times: array[int], start: int, towards: bool, buffer_size: int) -> int:
        """Run the loop that suits this travel, and return how it ended."""
        grid = self.grid
        latest = _LATEST[times.typecode]
        buffer = array("I", [0]) * buffer_size
        if self._is_breadth_first:
            steps = grid.steps[:]
            while len(steps) % 4 or not steps:  # The loop takes four at a time; 0 goes nowhere.
                steps.append(0)
            unseen = grid.costs[:]
            arguments = start, steps, unseen, times, 2 * latest, self.is_rough, buffer
            return spread(*arguments, iterations=self.iterations)
        lengths = array("q", self.lengths.values())
        # A bucket is the largest power of two within the quickest leap; the ring spans the slowest.
        shift = min(lengths, default=1).bit_length() - 1
        ring_size = 1 << ((self.slowest_leap >> shift) + 1).bit_length()
        limits.SEARCHED.check(ring_size, "so long a leap with such high terrain costs")
        leaps = grid.steps, lengths, self._needed_cells(towards)
        queue = shift, array("I", [0]) * ring_size, buffer
        return dijkstra(
            start, towards, *leaps, grid.costs, times, latest, *queue, iterations=self.iterations
        )

    def _needed_cells(self, towards: bool) -> array[int]:
        """Return, for each step of a search, the offsets of two cells that it needs free."""
        offsets = array("q")
        for dx, dy in self.lengths:
            needed = self.movement.squares_needed_free((dx, dy))
            if towards:  # The piece makes the opposite leap, from where the step lands.
                needed = self.movement.squares_needed_free((-dx, -dy))
                needed = tuple((x + dx, y + dy) for x, y in needed)
            offsets.extend(y * self.grid.stride + x for x, y in (*needed, (0, 0), (0, 0))[:2])
        return offsets


class TextbookSearch(Search):
    """The method "bfs": always the whole board, by the textbook loop where that applies."""

    def field(self, square: Square, towards: bool = False) -> GridField:
        if not self._is_breadth_first or not self.ground.cost(*square):
            return super().field(square, towards)
        grid = self.grid
        area = self.ground.box.area
        days = array(narrowest_type(area), [NO_WAY]) * len(grid.costs)
        queue = array("I", [0]) * area
        start = grid.cell(*square)
        breadth_first(start, grid.steps, grid.costs, days, queue, iterations=self.iterations)
        return GridField(grid, days)

    def field_for(self, others: Squares, square: Square, towards: bool) -> GridField:
        return self.field(square, towards)


def parts_around(hull: Box, board: Box, reach: int) -> Iterator[tuple[Box, int]]:
    """Yield ever larger boxes around the hull, each with its margin. The last is the whole board.

    A part is worth trying only if it is under a quarter of the board, since the try may fail.
    """
    margin = hull.longest_side + _FIRST_MARGIN_LEAPS * reach
    box = hull.grown(margin, board)
    while 4 * box.area + _PART_OVERHEAD < board.area:
        yield box, margin
        margin *= 3
        box = hull.grown(margin, board)
    yield board, NO_EDGE
