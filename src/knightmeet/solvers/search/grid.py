"""Breadth-first search from one square, in time and memory proportional to the board's area.

The board is laid out row by row in one flat buffer, so a square is one number, its *cell*, and
a leap is one addition. A blocked margin around it catches every leap off the edge.
"""

from __future__ import annotations

from array import array
from collections.abc import Iterator, MutableSequence, Sequence
from typing import Any

from ...board import Board
from ...geometry import Array, Box, Squares, columns
from ...pieces import Piece
from ...problem import NO_WAY
from . import compiled

# Changes no cell, but spares compiled code the check for a negative index: a quarter of its time.
_NOT_NEGATIVE = 2**31 - 1


def breadth_first(
    start: int,
    until: int,
    steps: tuple[int, ...],
    unseen: MutableSequence[int],
    queue: MutableSequence[int],
    distances: MutableSequence[int],
) -> None:
    """Write down each cell's distance from the start, stopping once `until` has one.

    The queue holds the cells in the order that they are reached: all of day 0, then all of
    day 1, and so on. A cell is marked as it joins the queue, so that it never joins twice.
    """
    queue[0] = start
    unseen[start] = 0
    head, tail, day = 0, 1, 0
    while head < tail and distances[until] == NO_WAY:
        tomorrow = tail
        for position in range(head, tomorrow):
            cell = queue[position]
            distances[cell] = day
            for step in steps:
                landing = (cell + step) & _NOT_NEGATIVE
                if unseen[landing]:
                    unseen[landing] = 0
                    queue[tail] = landing
                    tail += 1
        head = tomorrow
        day += 1


class Grid:
    """A board laid out for one kind of piece."""

    def __init__(self, board: Board, piece: Piece) -> None:
        board.check_searchable()
        self.box = board.box
        width, height = map(len, board.box)
        # A leap longer than the board needs no margin. Staying put keeps the list from being empty.
        leaps = [(dx, dy) for dx, dy in piece.leaps if abs(dx) < width and abs(dy) < height]
        leaps = leaps or [(0, 0)]
        self._stride = width + max(dx for dx, _ in leaps)
        self.steps = tuple(dy * self._stride + dx for dx, dy in leaps)
        self._first = max(self.steps)
        self.size = 2 * self._first + height * self._stride + 1
        self.turns = self.box.area * len(self.steps)  # of the inner loop, in one search

        squares = board.free or b"\1" * self.box.area
        self.free = bytearray(self.size)
        if height <= width:
            for y in range(height):
                self.free[self.cell(0, y) : self.cell(width, y)] = squares[
                    y * width : (y + 1) * width
                ]
        else:
            for x in range(width):
                self.free[self.cell(x, 0) : self.cell(x, height) : self._stride] = squares[x::width]

    def cell(self, x: Any, y: Any) -> Any:
        """The cell of a square, or the cells of many. Cells rise with (y, x)."""
        return self._first + y * self._stride + x

    def square(self, cell: Any) -> tuple[Any, Any]:
        y, x = divmod(cell - self._first, self._stride)
        return x, y

    def search(self, start: int, until: int = -1) -> array[int]:
        """The distance of every cell from the start. The last cell is margin, so never reached."""
        distances = array("i", [NO_WAY]) * self.size
        queue = array("i", [0]) * self.box.area
        unseen = self.free.copy()
        compiled.run(breadth_first, self.turns, start, until, self.steps, unseen, queue, distances)
        return distances

    def search_each(self, starts: Sequence[int]) -> Iterator[Array]:
        """A search from each of the starts, in order, on several cores where that helps."""
        import numpy as np

        compiled.expect(len(starts) * self.turns)
        return map(np.asarray, compiled.in_parallel(self.search, starts, self.turns))

    def occupied(self, squares: Squares) -> tuple[Array, Array]:
        """The distinct cells of the squares, and how many times each occurs."""
        import numpy as np

        return np.unique(self.cell(*columns(squares)).astype(np.int32), return_counts=True)

    def at_squares(self, values: array[int], squares: Squares) -> list[int]:
        if isinstance(squares, list):
            return [values[self.cell(x, y)] for x, y in squares]
        return self.crop(values, self.box)[squares[:, 1], squares[:, 0]].tolist()

    def crop(self, values: Any, box: Box) -> Array:
        """A view, indexed [y, x], of the part of a buffer that lies in the box."""
        import numpy as np

        rows = np.asarray(values)[self._first : self.cell(0, len(self.box.ys))]
        return rows.reshape(-1, self._stride)[box.slices(self.box)]
