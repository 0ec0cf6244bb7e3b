"""Exact days and moves on every square of a small window, however far away the knights are.

A distant knight's first leaps bring it closer to the whole window at once, so they can be made
in bulk. That marches any crowd into a yard around the window, where one table has every
distance. O(n), plus a constant for the window.
"""

from functools import cache

import numpy as np

from ...geometry import Array, Box
from ..scores import Survey
from . import formula
from .crowd import Crowd, chunks

RADIUS = 55  # the answer is at most this many columns and rows from the aim
SIDE = 2 * RADIUS + 1

# A leap gains a day on a square if it ends where both of its lines, measured from that square,
# are still positive. Across the window a line varies by 3 * RADIUS; 7 more clears all detours.
_CLEARANCE = 3 * RADIUS + 7
_MARCHES = (  # a leap, the line that it lowers by 3, the line that it lowers by 4
    ((2, 1), (2, -1), (1, 2)),
    ((1, 2), (-1, 2), (2, 1)),
    ((2, -1), (2, 1), (1, -2)),
    ((-1, 2), (1, 2), (-2, 1)),
)
YARD = _CLEARANCE + 8  # no marched knight is farther from the centre in x or y
_YARD_SIDE = 2 * YARD + 1
_REACH = YARD + RADIUS
_MANY = 1200  # from this many occupied squares, one convolution beats adding them one by one


def survey(crowd: Crowd, board: Box, window: Box) -> tuple[Survey, int]:
    """The window's survey, and the moves left out of it because all its squares share them.

    Those can exceed 64 bits, so they stay a Python int.
    """
    centre = np.array(window.centre)[:, None]

    offsets, marched = march(crowd.outposts - centre)
    days = np.zeros((len(window.ys), len(window.xs)), np.int16)
    # Days beyond what the table can make up decide nothing, so the rest fits 16 bits.
    shared_days = max(int(marched.max()) - 2 * _REACH, 0)
    for lead, leaps in zip(marched.tolist(), _distances(offsets, board, window), strict=True):
        if lead >= shared_days:
            np.maximum(days, leaps + (lead - shared_days), out=days)

    cells, shared_moves = [], 0
    for knights in chunks(crowd.knights):
        (x, y), marched = march(knights - centre)
        cells.append(((y + YARD) * _YARD_SIDE + x + YARD).astype(np.int32))
        shared_moves += int(marched.sum())
    occupied, counts = np.unique(np.concatenate(cells), return_counts=True)
    offsets = np.array(np.divmod(occupied, _YARD_SIDE)[::-1], np.int64) - YARD
    moves = _total_distance(offsets, counts, board, window)

    return Survey(window, days.astype(np.int64) + shared_days, moves), shared_moves


def march(offsets: Array) -> tuple[Array, Array]:
    """Bring knights, given by (2, n) offsets from the centre, into the yard; count their leaps."""
    x, y = sizes = np.abs(offsets)
    leaps = np.zeros_like(x)
    if sizes.max() <= YARD:
        return offsets, leaps
    for (dx, dy), (a, b), (c, d) in _MARCHES:
        bulk = np.minimum((a * x + b * y - _CLEARANCE) // 3, (c * x + d * y - _CLEARANCE) // 4)
        np.maximum(bulk, 0, out=bulk)
        x -= dx * bulk
        y -= dy * bulk
        leaps += bulk
    return sizes * ((offsets >> 63) | 1), leaps  # put the signs back


def _total_distance(offsets: Array, counts: Array, board: Box, window: Box) -> Array:
    total = np.zeros((len(window.ys), len(window.xs)), np.int64)
    if len(counts) >= _MANY:
        one_by_one = _feel_the_edge(offsets, board, window)
        total += _convolve(offsets, np.where(one_by_one, 0, counts), window)
        offsets, counts = offsets[:, one_by_one], counts[one_by_one]
    # Adding in 16 bits is several times quicker, and this many distances always fit.
    batch = np.zeros(total.shape, np.int16)
    room = capacity = 2**15 // _REACH
    for count, leaps in zip(counts.tolist(), _distances(offsets, board, window), strict=True):
        if count == 1 and room:
            batch += leaps
            room -= 1
        else:
            total += np.int64(count) * leaps + batch
            batch[:], room = 0, capacity
    return total + batch


def _distances(offsets: Array, board: Box, window: Box) -> list[Array]:
    """For each knight in the yard, its leaps to every square of the window."""
    centre_x, centre_y = window.centre
    left, low = window.xs.start - centre_x + _REACH, window.ys.start - centre_y + _REACH
    width, height, table = len(window.xs), len(window.ys), _table()
    return [
        formula.distance(board, *window.mesh(), centre_x + x, centre_y + y).astype(np.int16)
        if by_the_edge
        else table[low - y : low - y + height, left - x : left - x + width]
        for x, y, by_the_edge in zip(
            *offsets.tolist(), _feel_the_edge(offsets, board, window).tolist(), strict=True
        )
    ]


def _feel_the_edge(offsets: Array, board: Box, window: Box) -> Array:
    """Which knights the table of the infinite board may be wrong for."""
    x, y = offsets
    close = np.abs(offsets).max(axis=0) <= RADIUS + 3
    return close & formula.feels_the_edge(board, x + window.centre[0], y + window.centre[1])


def _convolve(offsets: Array, counts: Array, window: Box) -> Array:
    """The knights' total distance to each square of the window, by Fourier transform.

    The rounding error is of the order of 2**-53 * log2(size) times the product of the two
    arrays' norms, which are below 10**7 and 10**5: some thousandths, so rint is exact.
    """
    hull = Box.around(offsets)
    crowd = np.zeros((len(hull.ys), len(hull.xs)))
    crowd[offsets[1] - hull.ys.start, offsets[0] - hull.xs.start] = counts
    # Every offset from a square of the hull to a square of the window:
    across, down = (
        slice(side[0] - middle - yard[-1] + _REACH, side[-1] - middle - yard[0] + _REACH + 1)
        for side, middle, yard in zip(window, window.centre, hull, strict=True)
    )
    table = _table()[down, across].astype(float)
    shape = [-(-side // 32) * 32 for side in table.shape]  # lengths that transform quickly
    total = np.fft.irfft2(np.fft.rfft2(crowd, shape) * np.fft.rfft2(table, shape), shape)
    whole_overlap = total[len(hull.ys) - 1 : table.shape[0], len(hull.xs) - 1 : table.shape[1]]
    return np.rint(whole_overlap).astype(np.int64)


@cache
def _table() -> Array:
    """The distance on the infinite board for each offset [y + _REACH, x + _REACH]."""
    steps = np.arange(-_REACH, _REACH + 1, dtype=np.int16)
    return formula.plane_distance(steps[None, :], steps[:, None]).astype(np.int16)
