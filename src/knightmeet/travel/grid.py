"""The board laid out row by row in one flat buffer.

A square is then one number, its *cell*, and a leap is one addition, its *step*. Blocked cells
before the first row, between the rows and after the last catch every leap off the edge:

    # # # # # #
    . . . . # #      A board 4 wide, for a piece that leaps up to 2 columns.
    . . . . # #      The stride, from one row to the next, is 6.
    # # # # # #
"""

from array import array
from collections.abc import Collection
from typing import NamedTuple

from ..model.arrays import NO_WAY, Array, NumberOrArray, np
from ..model.box import Box
from ..model.ground import Ground
from ..model.shapes import Leap
from ..model.squares import SquareArray, Squares
from ..running.compiled import Buffer

# Rows that lie near a multiple of 32 cells apart fight over the same lines of the processor's
# cache. So a long stride is padded until it leaves this remainder. Benchmark: "the padded stride".
_LONG_STRIDE = 250
_STRIDE_REMAINDER = 20
# Benchmark: "tall boards".
_TALL_RATIO = 8  # A board this many times as tall as wide is quicker to copy by columns.


class Grid:
    def __init__(self, ground: Ground, leaps: Collection[Leap]) -> None:
        self.box = ground.box
        self.stride = self.box.width + max((dx for dx, _ in leaps), default=0)
        if self.stride > _LONG_STRIDE:
            self.stride += (_STRIDE_REMAINDER - self.stride) % 32
        self.steps = array("q", [dy * self.stride + dx for dx, dy in leaps])
        self.first = max(self.steps, default=0)  # the cell of the board's first square
        self._origin = self.first - self.box.ys.start * self.stride - self.box.xs.start
        self.costs = self._padded(ground.flat_costs)

    def cell(self, x: NumberOrArray, y: NumberOrArray) -> NumberOrArray:
        """Return the cell of a square, or the cells of many. Cells rise with (y, x)."""
        return y * self.stride + x + self._origin

    def cells(self, squares: Squares) -> Buffer:
        if isinstance(squares, list):
            return array("q", [self.cell(x, y) for x, y in squares])
        return self.cell(*squares.T).astype(np.int64, copy=False)

    def square(self, cell: NumberOrArray) -> tuple[NumberOrArray, NumberOrArray]:
        """Return the x and y of a cell, or of many."""
        row, column = divmod(cell - self.first, self.stride)
        return column + self.box.xs.start, row + self.box.ys.start

    def field(self, times: Array) -> GridField:
        """Return the field for times that are indexed [y, x]."""
        field = GridField(self, np.full(len(self.costs), NO_WAY, times.dtype).data)
        field.over(self.box)[:] = times
        return field

    def _padded(self, costs: memoryview) -> array[int]:
        """Return the cost of every cell, given the cost of every square."""
        height, width = self.box.shape
        padded = array(costs.format, [0]) * (self.first + height * self.stride + self.first)
        rows = memoryview(padded)[self.first : self.first + height * self.stride]
        if height > _TALL_RATIO * width:
            for x in range(width):
                rows[x :: self.stride] = costs[x::width]
        else:
            for y in range(height):
                rows[y * self.stride : y * self.stride + width] = costs[y * width : (y + 1) * width]
        return padded


class GridField(NamedTuple):
    """A `Field` that is stored, with a time for each cell."""

    grid: Grid
    times: Buffer

    def at(self, x: int, y: int) -> int:
        if x in self.grid.box.xs and y in self.grid.box.ys:
            return self.times[self.grid.cell(x, y)]
        return NO_WAY

    def of(self, squares: Squares) -> list[int]:
        if isinstance(squares, list):
            return [self.times[self.grid.cell(x, y)] for x, y in squares]
        return self.pick(squares).tolist()

    def pick(self, squares: SquareArray) -> Array:
        return np.asarray(self.times)[self.grid.cells(squares)]

    def over(self, box: Box) -> Array:
        grid = self.grid
        rows = np.asarray(self.times)[grid.first : len(self.times) - grid.first]
        return rows.reshape(-1, grid.stride)[box.slices(grid.box)]
