"""Whole numbers, alone and in arrays; and NumPy, which is imported on first use.

Importing NumPy takes longer than a whole job on a small board, so such a job never touches `np`.
"""

from collections.abc import Iterable, Mapping, Set
from itertools import islice
from typing import TYPE_CHECKING, Any

from ..errors import InputError, quoted

__all__ = ["np"]


class _NumPy:
    def __getattr__(self, name: str) -> Any:
        import numpy

        return vars(self).setdefault(name, getattr(numpy, name))


if TYPE_CHECKING:
    import numpy as np

    Array = np.typing.NDArray[Any]
else:
    np, Array = _NumPy(), Any


def holding(largest: int) -> str:
    """The narrowest type of array, and so the quickest, for integers up to this size."""
    return "h" if largest < 2**15 else "i" if largest < 2**31 else "q" if largest < 2**63 else "O"


def unsigned(values: Array) -> Array:
    """A view in which NO_WAY, which is -1, is the largest value and not the least."""
    return values.view(values.dtype.char.upper()) if values.dtype.kind == "i" else values


def no_way(times: Array) -> Array:
    """NO_WAY where the times have it and 0 elsewhere, to be put into other values with |."""
    return times >> 8 * times.itemsize - 1


def as_integer(value: Any) -> int:
    """The value as an int, if it is a whole number: 3 or 3.0, but not 3.5, "3" or True."""
    if type(value) is int:
        return value
    is_number = hasattr(value, "__index__") or hasattr(value, "as_integer_ratio")
    is_truth = isinstance(value, bool) or getattr(value, "dtype", None) == "bool"
    try:
        if is_number and not is_truth and int(value) == value:
            return int(value)
    except (TypeError, ValueError, OverflowError):  # an array, NaN, infinity
        pass
    raise InputError(f"{quoted(value)} is not an integer")


def as_pair(value: Any) -> tuple[int, int]:
    if is_list(value) and len(pair := tuple(islice(value, 3))) == 2:
        return as_integer(pair[0]), as_integer(pair[1])
    raise InputError(f"{quoted(value)} is not a pair of integers")


def is_list(value: Any) -> bool:
    """Whether it gives items in an order of the caller's choosing."""
    if isinstance(value, (str, bytes, Set, Mapping)):
        return False
    return isinstance(value, Iterable) and getattr(value, "ndim", 1) > 0
