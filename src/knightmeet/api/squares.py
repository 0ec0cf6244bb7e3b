"""Turn the squares that a caller passes into plain ones on the board, or refuse them."""

import re
from collections.abc import Callable, Iterable, Sequence, Sized
from functools import lru_cache
from itertools import islice
from typing import Any, TypeAlias

from ..errors import InputError, blaming, quoted
from ..model import limits
from ..model.ground import Ground
from ..model.limits import Limit
from ..model.numbers import Array, as_pair, np
from ..model.squares import ALGEBRAIC, FEW, Box, Square, Squares, columns, from_algebraic, pairs
from ..reading.headers import Columns, find_columns, why_not

SquareLike: TypeAlias = Sequence[int] | str | Array
SquaresLike: TypeAlias = Iterable[SquareLike] | Array
Name: TypeAlias = Callable[[int, str], str]  # for a message, from a square's index and spelling

_WITHIN_THE_LIMIT = Box.between((-limits.SIDE.most,) * 2, (limits.SIDE.most,) * 2)


@lru_cache
def numbered(noun: str) -> Name:
    """Names like "knight 2: (8, 0)", for a noun that may have {} for the number."""
    return lambda index, spelling: f"{noun.format(index + 1)}: {spelling}"


def standing(items: Any, ground: Ground, name: Name, limit: Limit | None = None) -> Squares:
    """As `on_board`, and none of them blocked."""
    squares = on_board(items, ground, name, limit)
    if ground.costs and (index := ground.free_flags(squares).find(0)) >= 0:
        [square] = pairs(squares[index : index + 1])
        raise InputError(f"{name(index, str(square))} is a blocked square")
    return squares


def on_board(items: Any, ground: Ground, name: Name, limit: Limit | None = None) -> Squares:
    """A short list of plain pairs itself, or else a copy. The usual limit is that of pieces."""
    box = ground.box if ground.box.xs.start >= 0 else _WITHIN_THE_LIMIT
    if type(items) is list and len(items) <= FEW and _all_plain(items, box):
        return items
    if getattr(items, "ndim", 1) == 0 or isinstance(items, str) or not isinstance(items, Iterable):
        raise InputError(f"expected a list of squares like [(0, 0), 'h8'], not {quoted(items)}")
    limit = limit or limits.PIECES
    limit.check(len(items) if isinstance(items, Sized) else 0)
    if hasattr(items, "__array__"):
        items = _as_array(items)
        if items.size and items.dtype.kind in "iuf":
            return _array_of_squares(items, box, ground, name)
        items = items.tolist()
    squares = [tuple(at) if type(at) is list else at for at in islice(items, limit.most + 1)]
    limit.check(len(squares), "the number of squares")
    if not _all_plain(squares, box):
        squares = [_square(each, index, box, ground, name) for index, each in enumerate(squares)]
    return squares if len(squares) <= FEW else columns(squares).T


def check_apart(starts: Squares, name: Name) -> None:
    """Without collisions, no two pieces start on one square."""
    seen = set()
    for index, square in enumerate(pairs(starts)):
        if square in seen:
            fault = "has two pieces on it, which may not share a square"
            raise InputError(f"{name(index, str(square))} {fault}")
        seen.add(square)


def allowed(among: Any, ground: Ground) -> Squares:
    """The squares of a list, or the free ones of a mask."""
    first = among
    while isinstance(first, (list, tuple)) and first:
        first = first[0]
    if np.asarray(first).dtype == bool if hasattr(first, "__array__") else type(first) is bool:
        mask = as_table(among, "among")
        if mask.shape != ground.box.shape or mask.dtype != bool:
            fault = f"a mask is indexed [y, x], so {mask.shape} does not fit the {ground} board"
            raise InputError(f"among: {fault}")
        squares: Any = np.array(np.nonzero(mask & (ground.over(ground.box) > 0))[::-1]).T
    else:
        squares = standing(among, ground, numbered("allowed square {}"), limits.SEARCHED).copy()
    if len(squares) == 0:
        raise InputError("among allows no free square")
    return squares


def as_table(values: Any, noun: str) -> Any:
    """The values as a 2-D array that could be a board."""
    with blaming(noun):
        try:
            table = np.asanyarray(values)
        except ValueError:
            raise InputError("the rows differ in length") from None
        if table.ndim != 2:
            raise InputError(f"expected a 2-D array, not {table.ndim}-D")
        limits.SEARCHED.check(table.size)
        if type(table) is not np.ndarray and np.ma.is_masked(table):
            raise InputError("the array has masked values")
    return np.asarray(table)


def frame_columns(items: Any) -> Columns | None:
    """What a data frame's columns hold; None for unnamed ones, which go by position."""
    names = tuple(map(str, getattr(items, "columns", ())))
    if all(map(str.isdigit, names)):
        return None
    if not (found := find_columns(names)):
        raise InputError(f"the data frame has {quoted(names)}: {why_not(names)}")
    return found


def _all_plain(squares: list[Any], box: Box) -> bool:
    """Whether all are tuples of two ints in the box. A third of a small job's time goes here."""
    left, right, low, high = box.xs.start, box.xs.stop, box.ys.start, box.ys.stop
    try:
        for square in squares:
            if type(square) is not tuple:
                return False
            x, y = square
            if not (type(x) is type(y) is int and left <= x < right and low <= y < high):
                return False
    except ValueError:  # not two of them
        return False
    return True


def _square(value: Any, index: int, box: Box, ground: Ground, name: Name) -> Square:
    try:
        if not isinstance(value, str):
            square = value = as_pair(value)
        elif re.fullmatch(ALGEBRAIC, value):
            square = from_algebraic(value)
        else:
            raise InputError(f"{quoted(value)} is not a square like 'a1' or (0, 0)")
    except InputError as error:
        raise InputError(name(index, str(error))) from None
    if not box.holds(*square):
        edge = f"past the limit of {limits.SIDE}"
        fault = edge if ground.is_infinite else f"off the {ground} board"
        raise InputError(f"{name(index, quoted(value))} is {fault}")
    return square


def _as_array(items: Any) -> Array:
    if found := frame_columns(items):
        items = items[[items.columns[found.x], items.columns[found.y]]]
    array = np.asanyarray(items)
    if type(array) is not np.ndarray and np.ma.is_masked(array):
        raise InputError("the array of squares has masked values")
    holds_names = array.ndim == 1 and array.dtype.kind in "UTO"
    if array.size and not holds_names and array.shape[1:] != (2,):
        fault = f"an array of squares must have shape (n, 2), not {array.shape}"
        raise InputError(f"{fault}; a mask must be of bool")
    return np.asarray(array)


def _array_of_squares(array: Array, box: Box, ground: Ground, name: Name) -> Array:
    with np.errstate(invalid="ignore"):
        copy = array.astype(np.int64, order="F")  # x and y each contiguous
    # A fraction, a NaN or a value that wrapped differs from its copy.
    sound = array.dtype.kind == "i" or (copy == array).all()
    low, high = np.minimum.reduce(copy).tolist(), np.maximum.reduce(copy).tolist()
    if not (sound and box.holds(*low) and box.holds(*high)):
        index = int(((copy != array).any(axis=1) | ~box.holds(*copy.T)).argmax())
        _square(array[index].tolist(), index, box, ground, name)
    return copy
