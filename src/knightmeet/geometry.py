"""Squares, their algebraic names, and boxes of them."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

if TYPE_CHECKING:
    from numpy.typing import NDArray

Square: TypeAlias = tuple[int, int]
Array: TypeAlias = "NDArray[Any]"
# Lists keep small jobs clear of NumPy, whose import takes longer than they do.
Squares: TypeAlias = "list[Square] | Array"

ALGEBRAIC = "(?:[NK]?[a-z]{1,2}|[A-Z]{1,2})[1-9][0-9]{0,12}"
_LETTERS = "abcdefghijklmnopqrstuvwxyz"


def from_algebraic(name: str) -> Square:
    """The square that an ALGEBRAIC name stands for. After z come aa, ab, ... zz.

    >>> from_algebraic("h1"), from_algebraic("AA10"), from_algebraic("Nf3")
    ((7, 0), (26, 9), (5, 2))
    """
    if name[0].isupper() and name[1].islower():  # a chess book's letter for the piece
        name = name[1:]
    letters = name.rstrip("0123456789")
    column = 0
    for letter in letters.lower():
        column = 26 * column + _LETTERS.index(letter) + 1
    return column - 1, int(name[len(letters) :]) - 1


def column_name(x: int) -> str | None:
    """The letters of column x, or None if it has none."""
    if not 0 <= x < 26 * 27:
        return None
    return (_LETTERS[x // 26 - 1] if x >= 26 else "") + _LETTERS[x % 26]


def square_at(squares: Squares, index: int) -> Square:
    x, y = squares[index]
    return int(x), int(y)


def columns(squares: Squares) -> Array:
    """The squares as a (2, n) array, which unpacks to x and y."""
    import numpy as np

    if isinstance(squares, list):
        flat = np.fromiter((n for square in squares for n in square), np.int64, 2 * len(squares))
        return flat.reshape(-1, 2).T.copy()
    return squares.T


class Box(NamedTuple):
    """The squares with x in `xs` and y in `ys`."""

    xs: range
    ys: range

    @classmethod
    def between(cls, low: Square, high: Square) -> Box:
        return cls(range(low[0], high[0] + 1), range(low[1], high[1] + 1))

    @classmethod
    def around(cls, points: Array) -> Box:
        """The smallest box that holds the (2, n) points."""
        return cls.between(points.min(axis=1).tolist(), points.max(axis=1).tolist())

    @property
    def area(self) -> int:
        return len(self.xs) * len(self.ys)

    @property
    def longest_side(self) -> int:
        return max(len(self.xs), len(self.ys))

    @property
    def centre(self) -> Square:
        return self.xs[len(self.xs) // 2], self.ys[len(self.ys) // 2]

    def number(self, x: Any, y: Any) -> Any:
        """The place of a square, or of many, when a board's squares are counted row by row."""
        return y * len(self.xs) + x

    def grown(self, margin: int, within: Box) -> Box:
        xs, ys = (
            range(max(side.start - margin, most.start), min(side.stop + margin, most.stop))
            for side, most in zip(self, within, strict=True)
        )
        return Box(xs, ys)

    def halves(self) -> tuple[Box, Box]:
        xs, ys = self
        half = self.longest_side // 2
        if len(xs) >= len(ys):
            return Box(xs[:half], ys), Box(xs[half:], ys)
        return Box(xs, ys[:half]), Box(xs, ys[half:])

    def slices(self, whole: Box) -> tuple[slice, slice]:
        """Where this box lies in an array indexed [y, x] that covers the whole."""
        across, down = (
            slice(side.start - all_of_it.start, side.stop - all_of_it.start, side.step)
            for side, all_of_it in zip(self, whole, strict=True)
        )
        return down, across

    def mesh(self) -> tuple[Array, Array]:
        """x and y, shaped to broadcast into an array indexed [y, x]."""
        import numpy as np

        x, y = (np.arange(side.start, side.stop, side.step) for side in self)
        return x[None, :], y[:, None]
