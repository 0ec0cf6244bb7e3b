"""Turn the squares that a caller passes into plain ones on the board, or refuse them."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence, Sized
from functools import lru_cache
from itertools import islice
from typing import Any, NamedTuple

from ..errors import InputError, error_prefix, quoted
from ..model import limits
from ..model.among import Among, AmongMask
from ..model.arrays import Array, np
from ..model.box import Box
from ..model.ground import Ground
from ..model.limits import Limit
from ..model.numbers import as_pair, is_ordered
from ..model.squares import (
    ALGEBRAIC,
    LONGEST_LIST,
    Square,
    Squares,
    as_array,
    as_list,
    from_algebraic,
    square_at,
)
from ..reading.columns import Columns, find_columns, why_not

type SquareLike = Sequence[int] | str | Array
type SquaresLike = Iterable[SquareLike] | Array

NO_NAMES_FROM_THE_TOP = (
    "algebraic squares do not go with a board drawn from the top;"
    " write x,y, where y counts down from its first row"
)
_FARTHEST = limits.SIDE.most
_WITHIN_THE_LIMIT = Box.between((-_FARTHEST, -_FARTHEST), (_FARTHEST, _FARTHEST))


class Label(NamedTuple):
    """How a message names a bad square of one argument."""

    name: Callable[[int, str], str]  # from the square's index and its spelling
    hint: Callable[[], str] = lambda: ""  # what to add, such as "; give a larger --board"

    def error(self, index: int, spelling: str, fault: str) -> InputError:
        return InputError(f"{self.name(index, spelling)} {fault}{self.hint()}")


@lru_cache
def numbered(noun: str) -> Label:
    """Return a label for names like "knight 2: (8, 0)". The noun may have {} for the number."""
    return Label(lambda index, spelling: f"{noun.format(index + 1)}: {spelling}")


def free_squares(items: Any, ground: Ground, label: Label, limit: Limit | None = None) -> Squares:
    """Return the same as `squares_on_board`, but refuse a blocked square too."""
    squares = squares_on_board(items, ground, label, limit)
    index = ground.first_blocked(squares)
    if index is not None:
        raise label.error(index, str(square_at(squares, index)), "is a blocked square")
    return squares


def squares_on_board(
    items: Any, ground: Ground, label: Label, limit: Limit | None = None
) -> Squares:
    """Return a checked copy of the squares. There may be as many as pieces, or up to `limit`."""
    if getattr(items, "ndim", 1) == 0 or isinstance(items, str) or not isinstance(items, Iterable):
        raise InputError(f"expected a list of squares like [(0, 0), 'h8'], not {quoted(items)}")
    if isinstance(items, Mapping):
        raise InputError("the values of a dict of squares would be ignored; pass list(squares)")
    limit = limit or limits.PIECES
    if isinstance(items, Sized):
        limit.check(len(items))
    if hasattr(items, "__array__"):
        array = _as_array_of_squares(items)
        if array.size and array.dtype.kind in "iuf":  # integers, unsigned ones or floats
            return _checked_array(array, ground, label)
        items = array.tolist()

    squares = list(islice(items, limit.most + 1))  # An iterator may be endless.
    limit.check(len(squares), "the number of squares")
    left, right, low, high = _edges(ground)
    for index, item in enumerate(squares):
        # Nearly every square is a tuple of two ints on the board, and that is quick to see.
        if type(item) is tuple and len(item) == 2:
            x, y = item
            if type(x) is int and type(y) is int and left <= x < right and low <= y < high:
                continue
        squares[index] = _checked_square(item, index, ground, label)
    return squares if len(squares) <= LONGEST_LIST else as_array(squares)


def check_apart(starts: Squares, label: Label) -> None:
    """Refuse two pieces on one start, as a meeting without collisions must."""
    seen = set()
    for index, square in enumerate(as_list(starts)):
        if square in seen:
            fault = "has two pieces on it, which may not share a square"
            raise label.error(index, str(square), fault)
        seen.add(square)


def allowed_squares(among: Any, ground: Ground, label: Label) -> Among:
    """Return the squares of a list, or the free ones of a mask."""
    if _is_mask(among):
        mask = as_table(among, "among")
        if mask.shape != ground.box.shape or mask.dtype != bool:
            fault = f"a mask is indexed [y, x], so {mask.shape} does not fit the {ground} board"
            raise InputError(f"among: {fault}")
        allowed: Among = AmongMask(mask & (ground.costs_in(ground.box) > 0), ground.box)
    else:
        allowed = Among(free_squares(among, ground, label, limits.SEARCHED))
    if len(allowed) == 0:
        raise InputError("among allows no free square")
    return allowed


def as_table(values: Any, noun: str) -> Array:
    """Return the values as a 2-D array that could be a board. Messages start with the noun."""
    with error_prefix(noun):
        try:
            table = np.asanyarray(values)
        except ValueError:
            raise InputError("the rows differ in length") from None
        if table.ndim != 2:
            raise InputError(f"expected a 2-D array, not {table.ndim}-D")
        limits.SEARCHED.check(table.size)
        if _has_masked_values(table):
            raise InputError("the array has masked values")
    return np.asarray(table)


def frame_columns(items: Any) -> Columns | None:
    """Return what a data frame's columns hold; None if they have no names, and so go in order."""
    names = tuple(map(str, getattr(items, "columns", ())))
    if all(name.isdigit() for name in names):
        return None
    columns = find_columns(names)
    if columns is None:
        raise InputError(f"the data frame has {quoted(names)}: {why_not(names)}")
    return columns


def holds_text(array: Array) -> bool:
    """Tell whether the array holds strings or Python objects, and so may hold names like "a1"."""
    return array.dtype.kind in "UTO"


def _is_mask(among: Any) -> bool:
    first = among
    while isinstance(first, (list, tuple)) and first:
        first = first[0]
    if hasattr(first, "__array__"):
        return np.asarray(first).dtype == bool
    return isinstance(first, bool)


def _has_masked_values(array: Array) -> bool:
    return type(array) is not np.ndarray and np.ma.is_masked(array)  # np.ma is slow to import.


def _usable_box(ground: Ground) -> Box:
    return _WITHIN_THE_LIMIT if ground.is_infinite else ground.box


def _edges(ground: Ground) -> tuple[int, int, int, int]:
    xs, ys = _usable_box(ground)
    return xs.start, xs.stop, ys.start, ys.stop


def _checked_square(value: Any, index: int, ground: Ground, label: Label) -> Square:
    try:
        square = _as_square(value)
    except InputError as error:
        raise InputError(label.name(index, str(error))) from None
    if isinstance(value, str) and ground.top_down:
        raise InputError(label.name(index, f"{quoted(value)}: {NO_NAMES_FROM_THE_TOP}"))
    if _usable_box(ground).holds(*square):
        return square
    spelling = quoted(value if isinstance(value, str) else square)
    if ground.is_infinite:
        raise label.error(index, spelling, f"is past the limit of {limits.SIDE}")
    raise label.error(index, spelling, f"is off the {ground} board")


def _as_square(value: Any) -> Square:
    if _is_a_list_of_squares(value):
        raise InputError(f"expected one square, not the list {quoted(value)}")
    if not isinstance(value, str):
        pair = as_pair(value)
        columns = find_columns(_field_names(value))
        return (pair[columns.x], pair[columns.y]) if columns else pair
    if _is_a_name(value):
        return from_algebraic(value)
    raise InputError(f"{quoted(value)} is not a square like 'a1' or (0, 0)")


def _is_a_list_of_squares(value: Any) -> bool:
    if isinstance(value, (list, tuple)):
        return bool(value) and all(is_ordered(item) or _is_a_name(item) for item in value[:3])
    return getattr(value, "ndim", 1) == 2


def _is_a_name(value: Any) -> bool:
    return isinstance(value, str) and bool(re.fullmatch(ALGEBRAIC, value))


def _field_names(pair: Any) -> tuple[str, ...]:
    """Return the names of a named tuple's fields or a pandas Series' entries, if it has any."""
    if hasattr(pair, "_fields"):
        return pair._fields
    if hasattr(pair, "keys"):
        return tuple(map(str, pair.keys()))
    return ()


def _as_array_of_squares(items: Any) -> Array:
    """Return an array or a data frame as an (n, 2) array, or as an array of names."""
    if columns := frame_columns(items):
        items = items[[items.columns[columns.x], items.columns[columns.y]]]
    array = np.asanyarray(items)
    if _has_masked_values(array):
        raise InputError("the array of squares has masked values")
    holds_names = array.ndim == 1 and holds_text(array)
    if array.size and not holds_names and array.shape[1:] != (2,):
        fault = f"an array of squares must have shape (n, 2), not {array.shape}"
        raise InputError(f"{fault}; a mask must be of bool")
    return np.asarray(array)


def _checked_array(array: Array, ground: Ground, label: Label) -> Array:
    """Return a copy of an (n, 2) array of numbers, as 64-bit integers."""
    with np.errstate(invalid="ignore"):
        copy = array.astype(np.int64, order="F")  # x and y each lie in one run
    # A fraction, a NaN or a value that wrapped differs from its copy.
    is_whole = array.dtype.kind == "i" or (copy == array).all()
    box = _usable_box(ground)
    lowest, highest = copy.min(axis=0).tolist(), copy.max(axis=0).tolist()
    if not (is_whole and box.holds(*lowest) and box.holds(*highest)):
        is_bad = (copy != array).any(axis=1) | ~box.holds(*copy.T)
        index = int(is_bad.argmax())
        _checked_square(array[index].tolist(), index, ground, label)  # This raises the error.
    return copy
