"""Squares, their algebraic names, and lists of them."""

from itertools import chain
from typing import TypeAlias

from .arrays import Array, np

Square: TypeAlias = tuple[int, int]
# A list of squares needs no NumPy. A longer one than LONGEST_LIST is always an (n, 2) array.
Squares: TypeAlias = list[Square] | Array
LONGEST_LIST = 1000
CHUNK = 2**14  # This many squares at a time keep NumPy's temporary arrays in the cache.

# A piece's letter goes with one-letter columns only: to a chess player, Nbd2 is a move to d2.
ALGEBRAIC = "(?:[NK][a-z]|[a-z]{1,2}|[A-Z]{1,2})[1-9][0-9]{0,12}"
_ALPHABET = "abcdefghijklmnopqrstuvwxyz"
_LETTERS = len(_ALPHABET)
_NAMED_COLUMNS = _LETTERS + _LETTERS**2  # a to z, and then aa to zz


def from_algebraic(name: str) -> Square:
    """Return the square that an ALGEBRAIC name stands for. After z come aa, ab, ... zz.

    >>> from_algebraic("h1"), from_algebraic("AA10"), from_algebraic("Nf3")
    ((7, 0), (26, 9), (5, 2))
    """
    if name[0].isupper() and name[1].islower():  # It starts with a piece's letter.
        name = name[1:]
    letters = name.rstrip("0123456789")
    column = 0
    for letter in letters.lower():
        column = _LETTERS * column + _ALPHABET.index(letter) + 1
    return column - 1, int(name.removeprefix(letters)) - 1


def column_name(x: int) -> str | None:
    """Return the letters of column x, or None if it has none."""
    if not 0 <= x < _NAMED_COLUMNS:
        return None
    if x < _LETTERS:
        return _ALPHABET[x]
    first, second = divmod(x - _LETTERS, _LETTERS)
    return _ALPHABET[first] + _ALPHABET[second]


def square_at(squares: Squares, index: int) -> Square:
    """Return one of the squares, as plain ints."""
    x, y = squares[index]
    return int(x), int(y)


def as_list(squares: Squares) -> list[Square]:
    if isinstance(squares, list):
        return squares
    x, y = squares.T.tolist()
    return list(zip(x, y, strict=True))


def as_array(squares: Squares) -> Array:
    """Return the squares as an (n, 2) array, so that `x, y = array.T` unpacks it."""
    if isinstance(squares, list):
        numbers = np.fromiter(chain.from_iterable(squares), np.int64, 2 * len(squares))
        return np.asfortranarray(numbers.reshape(-1, 2))  # x and y each lie in one run
    return squares


def chunks(points: Array) -> list[Array]:
    """Split a (2, n) array of x and y into parts of at most CHUNK squares."""
    return [points[:, first : first + CHUNK] for first in range(0, points.shape[1], CHUNK)]


def group_equal_columns(keys: Array) -> tuple[Array, Array]:
    """Return an order that puts equal columns together, and where each group starts in it."""
    order = np.lexsort(keys)
    in_order = keys[:, order]
    starts_a_group = np.ones(len(order), bool)
    starts_a_group[1:] = (in_order[:, 1:] != in_order[:, :-1]).any(axis=0)
    return order, np.flatnonzero(starts_a_group)
