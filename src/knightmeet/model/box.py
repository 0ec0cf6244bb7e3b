"""A rectangle of squares: a whole board, or a part of one."""

from typing import NamedTuple

from .arrays import Array, NumberOrArray, np
from .squares import Square, SquareArray, Squares, as_array, from_columns


class Box(NamedTuple):
    """The squares with x in `xs` and y in `ys`."""

    xs: range
    ys: range

    @classmethod
    def between(cls, low: Square, high: Square) -> Box:
        """Return the box that has these two corners."""
        return cls(range(low[0], high[0] + 1), range(low[1], high[1] + 1))

    @classmethod
    def around(cls, *lists: Squares) -> Box:
        """Return the smallest box that holds all the squares, which is called their hull."""
        corners: list[Square] = []
        for squares in lists:
            if isinstance(squares, list):
                corners += squares
            else:
                x, y = squares.T
                corners += [(int(x.min()), int(y.min())), (int(x.max()), int(y.max()))]
        xs, ys = zip(*corners, strict=True)
        return cls.between((min(xs), min(ys)), (max(xs), max(ys)))

    @property
    def width(self) -> int:
        return length(self.xs)

    @property
    def height(self) -> int:
        return length(self.ys)

    @property
    def area(self) -> int:
        return self.width * self.height

    @property
    def shape(self) -> tuple[int, int]:
        """The shape of an array that covers the box, indexed [y, x]."""
        return self.height, self.width

    @property
    def longest_side(self) -> int:
        return max(self.shape)

    @property
    def centre(self) -> Square:
        return self.xs[self.width // 2], self.ys[self.height // 2]

    def holds(self, x: NumberOrArray, y: NumberOrArray) -> NumberOrArray:
        """Tell whether a square, or each of many, is in the box."""
        xs, ys = self
        return (xs.start <= x) & (x < xs.stop) & (ys.start <= y) & (y < ys.stop)

    def number(self, x: NumberOrArray, y: NumberOrArray) -> NumberOrArray:
        """Return the number of a square, or of many, when the box is counted row by row."""
        return (y - self.ys.start) * self.width + (x - self.xs.start)

    def square(self, number: NumberOrArray) -> tuple[NumberOrArray, NumberOrArray]:
        """Return the x and y of a square's number, or of many."""
        if not isinstance(number, int):  # Indices may have 32 bits, too few for x and y.
            number = number.astype(np.int64, copy=False)
        width = self.width
        row = number // width  # On arrays, divmod would be ten times as slow.
        column = number - row * width
        return column + self.xs.start, row + self.ys.start

    def grown(self, margin: int, within: Box) -> Box:
        """Return this box with a margin on every side, as far as `within` reaches."""
        return Box(_grown(self.xs, margin, within.xs), _grown(self.ys, margin, within.ys))

    def intersection(self, other: Box) -> Box:
        return self.grown(0, within=other)

    def slices(self, whole: Box) -> tuple[slice, slice]:
        """Return the rows and columns of this box in an array that covers the whole."""
        return _slice(self.ys, whole.ys), _slice(self.xs, whole.xs)

    def mesh(self) -> tuple[Array, Array]:
        """Return every x and every y, shaped to broadcast into an array indexed [y, x]."""
        x = np.arange(self.xs.start, self.xs.stop, self.xs.step, dtype=np.int64)
        y = np.arange(self.ys.start, self.ys.stop, self.ys.step, dtype=np.int64)
        return x[None, :], y[:, None]


def length(side: range) -> int:
    """Return len(side), even where that would not fit an index, as on a 32-bit machine."""
    return max((side.stop - side.start + side.step - 1) // side.step, 0)


def distinct(squares: Squares) -> tuple[SquareArray, Array]:
    """Return the distinct squares, and how often each occurs."""
    hull = Box.around(squares)
    squares = as_array(squares)
    if hull.area >= 2**63:  # The squares' numbers would overflow.
        squares, counts = np.unique(squares, axis=0, return_counts=True)
    else:  # This is far quicker.
        numbers, counts = np.unique(hull.number(*squares.T), return_counts=True)
        squares = from_columns(*hull.square(numbers))
    return squares, counts.astype(np.int64, copy=False)


def _grown(side: range, margin: int, within: range) -> range:
    return range(max(side.start - margin, within.start), min(side.stop + margin, within.stop))


def _slice(side: range, whole: range) -> slice:
    return slice(side.start - whole.start, side.stop - whole.start, side.step)
