"""Squares, their algebraic names, and boxes of them."""

from __future__ import annotations

from itertools import chain
from typing import Any, NamedTuple, TypeAlias

from .numbers import Array, np

Square: TypeAlias = tuple[int, int]
# A list, which needs no NumPy, or an (n, 2) array; more than FEW are always an array.
Squares: TypeAlias = list[Square] | Array
FEW = 1000
CHUNK = 2**14  # this many squares at a time keep NumPy's temporaries in the cache

# A piece's letter goes with one-letter columns only: to a chess player, Nbd2 is a move to d2.
ALGEBRAIC = "(?:[NK][a-z]|[a-z]{1,2}|[A-Z]{1,2})[1-9][0-9]{0,12}"
_LETTERS = "abcdefghijklmnopqrstuvwxyz"


def from_algebraic(name: str) -> Square:
    """The square that an ALGEBRAIC name stands for. After z come aa, ab, ... zz.

    >>> from_algebraic("h1"), from_algebraic("AA10"), from_algebraic("Nf3")
    ((7, 0), (26, 9), (5, 2))
    """
    name = name[1:] if name[0].isupper() and name[1].islower() else name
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


def pairs(squares: Squares) -> list[Square]:
    return squares if isinstance(squares, list) else list(zip(*squares.T.tolist(), strict=True))


def columns(squares: Squares) -> Array:
    """The squares as a (2, n) array, which unpacks to x and y."""
    if isinstance(squares, list):
        flat = np.fromiter(chain.from_iterable(squares), np.int64, 2 * len(squares))
        return flat.reshape(-1, 2).T.copy()
    return squares.T


def chunks(points: Array) -> list[Array]:
    """A (2, n) array in parts of at most CHUNK squares."""
    return [points[:, at : at + CHUNK] for at in range(0, points.shape[1], CHUNK)]


def distinct(squares: Squares) -> tuple[Array, Array]:
    """The distinct squares as a (2, n) array, and how many times each occurs."""
    hull, points = Box.around(squares), columns(squares)
    if hull.area >= 2**63:
        return np.unique(points, axis=1, return_counts=True)
    numbers, counts = np.unique(hull.number(*points), return_counts=True)  # far quicker
    return np.array(hull.square(numbers)), counts


def sorted_runs(keys: Array) -> tuple[Array, Array]:
    """An order that keeps equal columns of a (k, n) array together, and where each run starts."""
    order = np.lexsort(keys)
    return order, np.flatnonzero(np.diff(keys[:, order], prepend=2**62).any(axis=0))


class Box(NamedTuple):
    """The squares with x in `xs` and y in `ys`."""

    xs: range
    ys: range

    @classmethod
    def between(cls, low: Square, high: Square) -> Box:
        return cls(range(low[0], high[0] + 1), range(low[1], high[1] + 1))

    @classmethod
    def around(cls, *lists: Squares) -> Box:
        """The smallest box that holds all the squares."""
        corners: list[Any] = []
        for squares in lists:
            corners += squares if isinstance(squares, list) else (squares.min(0), squares.max(0))
        return cls(*(range(min(side), max(side) + 1) for side in zip(*corners, strict=True)))

    @property
    def area(self) -> int:
        return len(self.xs) * len(self.ys)

    @property
    def shape(self) -> tuple[int, int]:
        """That of an array indexed [y, x]."""
        return len(self.ys), len(self.xs)

    @property
    def longest_side(self) -> int:
        return max(len(self.xs), len(self.ys))

    @property
    def centre(self) -> Square:
        return self.xs[len(self.xs) // 2], self.ys[len(self.ys) // 2]

    def holds(self, x: Any, y: Any) -> Any:
        """Whether a square, or each of many, is in the box."""
        xs, ys = self
        return (xs.start <= x) & (x < xs.stop) & (ys.start <= y) & (y < ys.stop)

    def number(self, x: Any, y: Any) -> Any:
        """The place of a square, or of many, when the box's squares are counted row by row."""
        return (y - self.ys.start) * len(self.xs) + (x - self.xs.start)

    def square(self, number: Any) -> tuple[Any, Any]:
        """The x and y for a number, or for many."""
        row, column = divmod(number, len(self.xs))
        return column + self.xs.start, row + self.ys.start

    def grown(self, margin: int, within: Box) -> Box:
        xs, ys = (
            range(max(side.start - margin, most.start), min(side.stop + margin, most.stop))
            for side, most in zip(self, within, strict=True)
        )
        return Box(xs, ys)

    def slices(self, whole: Box) -> tuple[slice, slice]:
        """Where this box lies in an array indexed [y, x] that covers the whole."""
        across, down = (
            slice(side.start - all_of_it.start, side.stop - all_of_it.start, side.step)
            for side, all_of_it in zip(self, whole, strict=True)
        )
        return down, across

    def mesh(self) -> tuple[Array, Array]:
        """x and y, shaped to broadcast into an array indexed [y, x]."""
        x, y = (np.arange(side.start, side.stop, side.step) for side in self)
        return x[None, :], y[:, None]
