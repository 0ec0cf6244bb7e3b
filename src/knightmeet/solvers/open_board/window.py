"""Knights' exact days and moves in a small box, the window, however far away they are.

The knights march to near the window, where one table has every distance that is left.
O(n), plus a constant for the window. Tested against the formula, knight by knight.
"""

from functools import cache, lru_cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from ...model.arrays import Array, divide_up, narrowest_type
from ...model.box import Box
from ...model.ground import PLANE
from ...model.pieces import KNIGHT, movement_of
from ...model.squares import SquareArray, as_array, chunks, from_columns
from ...travel.formula import Knight, is_detour
from .march import NEAR, RADIUS, march
from .smooth import Smooth, outermost

SIDE = 2 * RADIUS + 1

_NEARBY = Box.between((-NEAR, -NEAR), (NEAR, NEAR))  # where marched knights are, from the centre
_TABLE_RADIUS = NEAR + RADIUS  # No marched knight is farther from any square of the window.
_LONGEST = 256  # Every distance in the table is less than this.
_BATCH = 127  # This many distances add up within 16 bits.
# Benchmark: "the FFT" and "the FFT's length".
_MANY = 1200  # From this many occupied squares, one convolution beats adding them one by one.
_FFT_STEP = 32  # Lengths that are multiples of this transform quickly.


def totals(smooth: Smooth, knight: Knight, window: Box) -> tuple[Array, Array]:
    """Return the days and the moves in the window, indexed [y, x]."""
    centre = as_array([window.centre])
    offsets, counts, leaps_marched = _march_all(smooth.starts, centre)
    # Benchmark: "knights that do not march".
    if leaps_marched:
        days = _days(smooth.outermost - centre, window)
    else:  # The distinct offsets are then the crowd itself, and far fewer.
        days = _days(outermost(offsets), window)
    moves_type = narrowest_type(leaps_marched + _LONGEST * smooth.count)
    moves = _total_distance(offsets, counts, window).astype(moves_type) + leaps_marched
    _add_edge_detours(knight, offsets + centre, counts, window, days, moves)
    return days, moves


def _march_all(knights: SquareArray, centre: Array) -> tuple[SquareArray, Array, int]:
    """Return the distinct offsets that the knights march to, how many to each, and all leaps."""
    numbers = []
    all_leaps = 0
    for part in chunks(knights):
        offsets, leaps = march(part - centre)
        numbers.append(_NEARBY.number(*offsets.T).astype(np.int32))
        all_leaps += int(leaps.sum(dtype=np.int64))
    occupied, counts = np.unique(np.concatenate(numbers), return_counts=True)
    return from_columns(*_NEARBY.square(occupied)), counts, all_leaps


def _add_edge_detours(
    knight: Knight, starts: SquareArray, counts: Array, window: Box, days: Array, moves: Array
) -> None:
    """Correct for the board's edges, which the table does not know.

    A detour is a short trip, so a knight that has one in the window has not marched.
    """
    for index in np.flatnonzero(knight.may_have_edge_detours(*starts.T)).tolist():
        x, y = starts[index].tolist()
        for dx, dy in knight.detours((x, y)):
            is_in_the_table = is_detour(abs(dx), abs(dy))
            if not is_in_the_table and window.holds(x + dx, y + dy):
                row, column = y + dy - window.ys.start, x + dx - window.xs.start
                moves[row, column] += 2 * int(counts[index])
                days[row, column] = max(days[row, column], knight.by_offset(abs(dx), abs(dy)) + 2)


def _days(offsets: SquareArray, window: Box) -> Array:
    """Return the largest distance of these knights to each square of the window."""
    offsets, leaps = march(offsets)
    # A knight that marched _LONGEST fewer leaps than another is never last. The rest fit 16 bits.
    base = max(int(leaps.max()) - _LONGEST, 0)
    may_be_last = leaps >= base
    extra_leaps = (leaps[may_be_last] - base).astype(np.int16)[:, None, None]
    days = (_distances(offsets[may_be_last], window) + extra_leaps).max(axis=0)
    return days.astype(narrowest_type(base + 2 * _LONGEST)) + base


def _total_distance(offsets: SquareArray, counts: Array, window: Box) -> Array:
    """Return the marched knights' distances to each square of the window, added up."""
    if len(counts) * window.area >= _MANY * SIDE**2:
        return _convolve(offsets, counts, window)
    dtype = np.promote_types(narrowest_type(_LONGEST * int(counts.sum())), np.int32)
    total = np.zeros(window.shape, dtype)
    # Adding is quicker than multiplying, so the counts go in bit by bit, as in long multiplication.
    for bit in reversed(range(int(counts.max()).bit_length())):
        total += total
        with_this_bit = offsets[(counts & (1 << bit)) != 0]
        for first in range(0, len(with_this_bit), _BATCH):
            total += _distances(with_this_bit[first : first + _BATCH], window).sum(0, np.int16)
    return total


def _distances(offsets: SquareArray, window: Box) -> Array:
    """Return the leaps of each marched knight to every square of the window, [knight, y, x]."""
    first_row = _TABLE_RADIUS - window.height // 2 - offsets[:, 1]
    first_column = _TABLE_RADIUS - window.width // 2 - offsets[:, 0]
    return _table_windows(window.shape)[first_row, first_column]


def _convolve(offsets: SquareArray, counts: Array, window: Box) -> Array:
    """Return the same as `_total_distance`, by Fourier transform.

    The rounding error is of the order of 2**-53 * log2(size) times the product of the two
    arrays' norms, which are below 10**7 and 10**5: some thousandths, so rint is exact.
    """
    hull = Box.around(offsets)
    crowd = np.zeros(hull.shape)
    crowd[offsets[:, 1] - hull.ys.start, offsets[:, 0] - hull.xs.start] = counts
    table = _table()[_offsets_between(hull.ys, window.ys), _offsets_between(hull.xs, window.xs)]
    shape = [divide_up(side, _FFT_STEP) * _FFT_STEP for side in table.shape]
    total = np.fft.irfft2(
        np.fft.rfft2(crowd, shape) * np.fft.rfft2(table.astype(float), shape), shape
    )
    whole_overlap = total[hull.height - 1 : table.shape[0], hull.width - 1 : table.shape[1]]
    return np.rint(whole_overlap).astype(np.int64)


def _offsets_between(knights: range, window: range) -> slice:
    """Return, along one axis, the part of the table from any knight to any square of the window."""
    centre = window[len(window) // 2]
    least = window[0] - centre - knights[-1]
    most = window[-1] - centre - knights[0]
    return slice(least + _TABLE_RADIUS, most + _TABLE_RADIUS + 1)


@cache
def _table() -> Array:
    """The distance on the infinite board for each offset, [y + _TABLE_RADIUS, x + the same]."""
    offsets = Box.between((-_TABLE_RADIUS, -_TABLE_RADIUS), (_TABLE_RADIUS, _TABLE_RADIUS))
    return Knight(PLANE, movement_of(KNIGHT)).field((0, 0)).over(offsets).astype(np.uint8)


@lru_cache
def _table_windows(shape: tuple[int, int]) -> Array:
    """A view of every part of the table that has this shape, by its first row and column.

    With one byte for a distance, the view counts as under 2 GB, as a 32-bit machine needs.
    """
    return sliding_window_view(_table(), shape)
