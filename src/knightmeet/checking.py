"""Turn the values that a caller passes into plain integers and squares, or refuse them."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping, Set, Sized
from itertools import islice
from typing import Any

from .errors import InputError, MisplacedError, quoted
from .geometry import ALGEBRAIC, Array, Box, Square, Squares, from_algebraic
from .headers import find_axes
from .limits import Limit

_SHORT_ARRAY = 1000  # up to this many squares, a list is quicker to work with


def as_integer(value: Any) -> int:
    """The value as an int, if it is a whole number: 3 or 3.0, but not 3.5, "3" or True."""
    if type(value) is int:
        return value
    is_number = hasattr(value, "__index__") or hasattr(value, "as_integer_ratio")
    try:
        if is_number and not isinstance(value, bool) and int(value) == value:
            return int(value)
    except (TypeError, ValueError, OverflowError):  # an array, NaN, infinity
        pass
    raise InputError(f"{quoted(value)} is not an integer")


def as_pair(value: Any) -> Square:
    if type(value) is tuple or (
        isinstance(value, Iterable) and not isinstance(value, (bytes, Set, Mapping, str))
    ):
        pair = tuple(islice(value, 3))
        if len(pair) == 2:
            return as_integer(pair[0]), as_integer(pair[1])
    raise InputError(f"{quoted(value)} is not a pair of integers")


def as_squares(
    items: Any, box: Box, outside: Callable[[], str], noun: str, limit: Limit
) -> Squares:
    """A private copy of the squares, each of them in the box; `outside` words that fault."""
    if type(items) is list and len(items) <= limit.most and _all_plain(items, box):
        return items.copy()
    if getattr(items, "ndim", 1) == 0 or isinstance(items, str) or not isinstance(items, Iterable):
        raise InputError(f"expected a list of squares like [(0, 0), 'h8'], not {quoted(items)}")
    if isinstance(items, Sized):
        limit.check(len(items))
    if hasattr(items, "__array__"):
        items = _as_array(items)
        if len(items) > _SHORT_ARRAY and items.dtype.kind in "iuf":
            return _array_of_squares(items, box, outside, noun)
        items = items.tolist()
    squares = [
        tuple(item) if type(item) is list else item for item in islice(items, limit.most + 1)
    ]
    if len(squares) > limit.most:
        raise limit.refusal("the number of squares")
    if _all_plain(squares, box):
        return squares
    return [_square(square, index, box, outside, noun) for index, square in enumerate(squares)]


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


def name_of(noun: str, index: int, value: object) -> str:
    """How a message points at one square of a list; `noun` has {} for its number."""
    return f"{noun.format(index + 1)}: {quoted(value)}"


def _square(value: Any, index: int, box: Box, outside: Callable[[], str], noun: str) -> Square:
    try:
        if not isinstance(value, str):
            x, y = as_pair(value)
        elif re.fullmatch(ALGEBRAIC, value):
            x, y = from_algebraic(value)
        else:
            raise InputError(f"{quoted(value)} is not a square like 'a1' or (0, 0)")
    except InputError as error:
        raise InputError(f"{noun.format(index + 1)}: {error}") from None
    if x not in box.xs or y not in box.ys:
        shown = value if isinstance(value, str) else (x, y)
        raise MisplacedError.of(name_of(noun, index, shown), index, outside())
    return x, y


def _as_array(items: Any) -> Array:
    import numpy as np

    if hasattr(items, "columns") and (axes := find_axes(list(map(str, items.columns)))):
        items = items[[items.columns[axis] for axis in axes]]  # a data frame
    array = np.asanyarray(items)
    if type(array) is not np.ndarray and np.ma.is_masked(array):
        raise InputError("the array of squares has masked values")
    holds_names = array.ndim == 1 and array.dtype.kind in "UTO"
    if array.size and not holds_names and array.shape[1:] != (2,):
        raise InputError(f"an array of squares must have shape (n, 2), not {array.shape}")
    return np.asarray(array)


def _array_of_squares(array: Array, box: Box, outside: Callable[[], str], noun: str) -> Array:
    import numpy as np

    with np.errstate(invalid="ignore"):
        copy = array.astype(np.int64, order="F")  # x and y each contiguous
    # A fraction, a NaN or a value that wrapped differs from its copy.
    sound = np.can_cast(array.dtype, np.int64) or (copy == array).all()
    hull = Box.around(copy.T)
    if not sound or hull.grown(0, box) != hull:
        low, high = (box.xs.start, box.ys.start), (box.xs.stop, box.ys.stop)
        index = int(((copy != array) | (copy < low) | (copy >= high)).any(axis=1).argmax())
        _square(array[index].tolist(), index, box, outside, noun)
    return copy
