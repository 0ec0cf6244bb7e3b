"""Squares, their algebraic names, and lists of them."""

from itertools import chain

from .arrays import Array, np

type Square = tuple[int, int]
# An array of squares has the shape (n, 2), here as for users, so `x, y = squares.T` unpacks it.
# Its integers have 64 bits, which NumPy's default ones do not on every machine.
type SquareArray = Array
# A list of squares needs no NumPy. A longer one than LONGEST_LIST is always an array.
type Squares = list[Square] | SquareArray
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


def as_array(squares: Squares) -> SquareArray:
    if isinstance(squares, list):
        numbers = np.fromiter(chain.from_iterable(squares), np.int64, 2 * len(squares))
        return from_columns(numbers[::2], numbers[1::2])
    return squares


def from_columns(x: Array, y: Array) -> SquareArray:
    """Return the squares with these x and y. Each of the two lies in one run, which is quicker."""
    return np.array([x, y], np.int64).T


def chunks(squares: SquareArray) -> list[SquareArray]:
    """Split the squares into parts of at most CHUNK."""
    return [squares[first : first + CHUNK] for first in range(0, len(squares), CHUNK)]


def group_equal_rows(rows: Array) -> tuple[Array, Array]:
    """Return an order that puts equal rows together, and where each group starts in it."""
    order = np.lexsort(rows.T)
    starts_a_group = np.arange(len(order)) == 0
    for column in rows.T:
        in_order = column[order]
        starts_a_group[1:] |= in_order[1:] != in_order[:-1]
    return order, np.flatnonzero(starts_a_group)
