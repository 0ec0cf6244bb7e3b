"""The board laid out row by row in one flat buffer.

A square is then one number, its *cell*, and a leap is one addition, its *step*. A blocked margin
catches every leap off the edge.
"""

from __future__ import annotations

from array import array
from collections.abc import Collection
from typing import Any, NamedTuple

from ..model.ground import Ground
from ..model.numbers import Array, np
from ..model.pieces import Leap
from ..model.score import NO_WAY
from ..model.squares import Box, Squares


class Grid:
    def __init__(self, ground: Ground, leaps: Collection[Leap]) -> None:
        self.box = xs, ys = ground.box
        height, width = ground.box.shape
        self.stride = width + max((dx for dx, _ in leaps), default=0)
        if self.stride > 250:  # rows that lie a power of two apart fight over the cache
            self.stride += (20 - self.stride) % 32
        self.steps = array("q", [dy * self.stride + dx for dx, dy in leaps])
        self.first = max(self.steps, default=0)
        self._origin = self.first - ys.start * self.stride - xs.start

        flat = ground.flat
        self.costs = array(flat.format, [0]) * (2 * self.first + height * self.stride)
        inside = memoryview(self.costs)[self.first :]
        # Copy the few long lines, be they rows or columns.
        if height <= 8 * width:
            for y in range(height):
                inside[y * self.stride :][:width] = flat[y * width :][:width]
        else:
            for x in range(width):
                inside[x : height * self.stride : self.stride] = flat[x::width]

    def cell(self, x: Any, y: Any) -> Any:
        """The cell of a square, or the cells of many. Cells rise with (y, x)."""
        return y * self.stride + x + self._origin

    def square(self, cell: Any) -> tuple[Any, Any]:
        row, column = divmod(cell - self.first, self.stride)
        return column + self.box.xs.start, row + self.box.ys.start

    def field(self, times: Array) -> GridField:
        """For times that are indexed [y, x]."""
        field = GridField(self, np.full(len(self.costs), NO_WAY, times.dtype).data)
        field.over(self.box)[:] = times
        return field


class GridField(NamedTuple):
    grid: Grid
    times: Any  # a buffer with the time for each cell

    def at(self, x: int, y: int) -> int:
        xs, ys = self.grid.box
        return self.times[self.grid.cell(x, y)] if x in xs and y in ys else NO_WAY

    def of(self, squares: Squares) -> list[int]:
        if isinstance(squares, list):
            times, cell = self.times, self.grid.cell
            return [times[cell(x, y)] for x, y in squares]
        return np.asarray(self.times)[self.grid.cell(*squares.T)].tolist()

    def over(self, box: Box) -> Array:
        grid = self.grid
        rows = np.asarray(self.times)[grid.first : len(self.times) - grid.first]
        return rows.reshape(-1, grid.stride)[box.slices(grid.box)]
