"""Which days and moves count as equal.

Whole numbers are compared exactly. If some piece goes by length they are floats, and adding the
same arrivals in another order can change the last digits. So floats that agree to one part in
10^12 are equal. That is far above the rounding, and far below the promised one part in 10^10.
"""

from .arrays import Array, NumberOrArray, np

TOLERANCE = 1e-12


def are_equal(values: NumberOrArray, target: NumberOrArray) -> NumberOrArray:
    """Tell whether a value, or each of many, equals the target."""
    if _is_float(values):
        return abs(values - target) <= TOLERANCE * target
    return values == target


def highest_equal(values: NumberOrArray) -> NumberOrArray:
    """Return the highest value that still equals this one, or each of many."""
    if _is_float(values):
        return values * (1 + TOLERANCE)
    return values


def merge_equal(values: Array) -> Array:
    """Give equal values the very same digits, so that sorting treats them alike."""
    if not _is_float(values) or not len(values):
        return values
    distinct, inverse = np.unique(values, return_inverse=True)
    starts_a_run = np.append(True, ~are_equal(distinct[1:], distinct[:-1]))
    first_of_its_run = distinct[starts_a_run][np.cumsum(starts_a_run) - 1]
    return first_of_its_run[inverse]


def _is_float(values: NumberOrArray) -> bool:
    if isinstance(values, (int, float)):
        return isinstance(values, float)
    return values.dtype.kind == "f"
