"""NumPy, imported on first use, and helpers for arrays of times.

Importing NumPy takes longer than a whole job on a small board. The modules that such a job loads
take `np` from here, and the job never touches it.
"""

from typing import TYPE_CHECKING, Any

__all__ = ["np"]

NO_WAY = -1  # The time between two squares that no route joins.

# Plain arithmetic serves one number and an array of them alike, so many functions take either.
type NumberOrArray = Any


class _LazyNumPy:
    def __getattr__(self, name: str) -> Any:
        import numpy

        member = getattr(numpy, name)
        setattr(self, name, member)  # Later look-ups find it without this method.
        return member


if TYPE_CHECKING:
    import numpy as np

    Array = np.typing.NDArray[Any]
else:
    np = _LazyNumPy()
    Array = Any


def narrowest_type(largest: int) -> str:
    """Return the code of the narrowest, and so quickest, array type for integers this large."""
    if largest < 2**15:
        return "h"
    if largest < 2**31:
        return "i"
    if largest < 2**63:
        return "q"
    return "O"  # Python's own integers


def largest_value(values: Any) -> int:
    """Return the largest number that a buffer or an array of signed integers could hold."""
    return 2 ** (8 * values.itemsize - 1) - 1


def widened(values: Array, largest: int) -> Array:
    """Return the array itself, or a copy of a wider type if it could not hold `largest`."""
    return values.astype(np.promote_types(values.dtype, narrowest_type(largest)), copy=False)


def no_way_largest(times: Array) -> Array:
    """Return an unsigned view of the times, in which NO_WAY compares as the largest of all.

    That holds for floats too: those from 0 up are in the order of their bits, below the sign bit.
    """
    if times.dtype == object:  # Only open boards have such large sums, and they have no NO_WAY.
        return times
    return times.view(f"u{times.itemsize}")


def copy_no_way(source: Array, target: Array) -> Array:
    """Write NO_WAY into the target wherever the source has it, and return the target."""
    if target.dtype.kind == "f":
        np.putmask(target, source == NO_WAY, NO_WAY)
        return target
    # NO_WAY has every bit set, and a shift spreads the sign bit. That is ten times as quick as a
    # mask on a map with scattered walls.
    target |= source >> (8 * source.itemsize - 1)
    return target


def divide_up(dividend: NumberOrArray, divisor: NumberOrArray) -> NumberOrArray:
    """Divide whole numbers, and round up."""
    return (dividend + (divisor - 1)) // divisor
