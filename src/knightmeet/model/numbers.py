"""Check the whole numbers and the flags that a caller passes."""

from collections.abc import Iterable, Mapping, Set
from contextlib import suppress
from itertools import islice
from typing import Any

from ..errors import InputError, quoted


def as_integer(value: Any) -> int:
    """Return the value as an int, if it is a whole number: 3 or 3.0, but not 3.5, "3" or True."""
    if type(value) is int:
        return value
    is_number = hasattr(value, "__index__") or hasattr(value, "as_integer_ratio")
    if is_number and not is_boolean(value):
        with suppress(TypeError, ValueError, OverflowError):  # an array, NaN or infinity
            if int(value) == value:
                return int(value)
    raise InputError(f"{quoted(value)} is not an integer")


def as_pair(value: Any) -> tuple[int, int]:
    """Return the value as two ints, if it lists exactly two whole numbers."""
    if is_ordered(value):
        items = list(islice(value, 3))  # A third item is enough to refuse an endless iterator.
        if len(items) == 2:
            return as_integer(items[0]), as_integer(items[1])
    raise InputError(f"{quoted(value)} is not a pair of integers")


def as_flag(value: Any, name: str, default: bool = False) -> bool:
    """Return True or False, or the default for None. A word such as "no" is refused."""
    if value is None:
        return default
    if getattr(value, "ndim", 0) == 0 and value in (True, False):
        return bool(value)
    raise InputError(f"{name} is True or False, not {quoted(value)}")


def is_boolean(value: Any) -> bool:
    """Tell whether the value is a bool of Python's or NumPy's, or an array of them."""
    return isinstance(value, bool) or getattr(value, "dtype", None) == "bool"


def is_ordered(value: Any) -> bool:
    """Tell whether the value gives items in an order that the caller chose, as a list does."""
    if isinstance(value, (str, bytes, Set, Mapping)):
        return False
    return isinstance(value, Iterable) and getattr(value, "ndim", 1) > 0
