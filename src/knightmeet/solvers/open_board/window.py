"""Knights' exact days and moves in a small box, the window, however far away they are.

A distant knight's first leaps bring it closer to the whole window at once, so they can be made
in bulk. That marches any crowd to within NEAR of the centre, where one table has every distance.
O(n), plus a constant for the window. Tested against the formula, knight by knight.
"""

from functools import cache

import numpy as np

from ...model.ground import PLANE
from ...model.numbers import Array, holding
from ...model.pieces import KNIGHT, Piece
from ...model.squares import Box, chunks
from ...travel.formula import Knight, formula_for, is_detour
from .smooth import Smooth, outermost

RADIUS = 55  # the best square is at most this many columns and rows from the aim
SIDE = 2 * RADIUS + 1

# A leap gains a day on a square if it ends where both of its lines, measured from that square,
# are still at least 0. From the centre to a corner of the window, a line varies by 3 * RADIUS.
_CLEARANCE = 3 * RADIUS
_MARCHES = (  # a leap, the line that it lowers by 3, the line that it lowers by 4
    ((2, 1), (2, -1), (1, 2)),
    ((1, 2), (-1, 2), (2, 1)),
    ((2, -1), (2, 1), (1, -2)),
    ((-1, 2), (1, 2), (-2, 1)),
)
NEAR = _CLEARANCE + 3  # no marched knight is farther from the centre in x or y
_NEARBY = Box.between((-NEAR, -NEAR), (NEAR, NEAR))
REACH = NEAR + RADIUS  # nor from any square of the window, which is under 256 leaps
_BATCH = 127  # this many distances add up in 16 bits
_MANY = 1200  # from this many occupied squares, one convolution beats adding them one by one


def survey(smooth: Smooth, knight: Knight, window: Box) -> tuple[Array, Array]:
    """Days and moves, indexed [y, x]."""
    centre = np.array(window.centre)[:, None]
    offsets, counts, marched = _march_all(smooth.pieces, centre)
    # If no knight marched, the distinct offsets are the crowd, and far fewer.
    days = _days(smooth.outermost - centre if marched else outermost(offsets), window)
    total = _total_distance(offsets, counts, window)
    moves = total.astype(holding(marched + 256 * smooth.count)) + marched

    # The table is that of the infinite board. A knight with a detour here has not marched.
    xs, ys = offsets + centre
    for at in np.flatnonzero(knight.feels_the_edge(xs, ys)).tolist():
        x, y = start = int(xs[at]), int(ys[at])
        for dx, dy in knight.detours(start):
            if not is_detour(abs(dx), abs(dy)) and window.holds(x + dx, y + dy):
                place = y + dy - window.ys.start, x + dx - window.xs.start
                moves[place] += 2 * int(counts[at])
                days[place] = max(days[place], knight.by_offset(abs(dx), abs(dy)) + 2)
    return days, moves


def march(offsets: Array) -> tuple[Array, Array]:
    """Bring knights, given by (2, n) offsets, near the centre; and count their leaps."""
    largest = int((sizes := np.abs(offsets)).max())
    if largest <= NEAR:
        return offsets, np.zeros_like(offsets[0])
    x, y = sizes = sizes.astype(holding(8 * largest))  # narrow numbers are quicker
    leaps = np.zeros_like(x)
    for (dx, dy), (a, b), (c, d) in _MARCHES:
        bulk = np.minimum((a * x + b * y - _CLEARANCE) // 3, (c * x + d * y - _CLEARANCE) // 4)
        np.maximum(bulk, 0, out=bulk)
        x -= dx * bulk
        y -= dy * bulk
        leaps += bulk
    return sizes * ((offsets >> 63) | 1), leaps  # put the signs back


def _march_all(knights: Array, centre: Array) -> tuple[Array, Array, int]:
    """The distinct offsets that the knights march to, how many to each, and all their leaps."""
    numbers, leaps = [], 0
    for part in chunks(knights):
        offsets, marched = march(part - centre)
        numbers.append(_NEARBY.number(*offsets).astype(np.int32))
        leaps += int(marched.sum())
    occupied, counts = np.unique(np.concatenate(numbers), return_counts=True)
    return np.array(_NEARBY.square(occupied), np.int64), counts, leaps


def _days(offsets: Array, window: Box) -> Array:
    offsets, marched = march(offsets)
    # A knight that the table cannot bring level decides nothing, so the rest fits 16 bits.
    least = max(int(marched.max()) - 256, 0)
    late = marched >= least
    lead = (marched[late] - least).astype(np.int16)[:, None, None]
    days = (_distances(offsets[:, late], window) + lead).max(axis=0)
    return days.astype(holding(least + 512)) + least


def _total_distance(offsets: Array, counts: Array, window: Box) -> Array:
    if len(counts) * window.area >= _MANY * SIDE**2:
        return _convolve(offsets, counts, window)
    total = np.zeros(window.shape, holding(256 * int(counts.sum()) + 2**15))
    for bit in reversed(range(int(counts.max()).bit_length())):  # adding beats multiplying
        total += total
        some = offsets[:, counts >> bit & 1 == 1]
        for at in range(0, some.shape[1], _BATCH):
            total += _distances(some[:, at : at + _BATCH], window).sum(0, np.int16)
    return total


def _distances(offsets: Array, window: Box) -> Array:
    """For each marched knight, its leaps to every square of the window."""
    table, (height, width) = offset_table(KNIGHT), window.shape
    shape = len(table) - height + 1, len(table) - width + 1, height, width
    every_window: Array = np.ndarray(shape, table.dtype, table.data, strides=2 * table.strides)
    return every_window[REACH - height // 2 - offsets[1], REACH - width // 2 - offsets[0]]


def _convolve(offsets: Array, counts: Array, window: Box) -> Array:
    """The knights' total distance to each square of the window, by Fourier transform.

    The rounding error is of the order of 2**-53 * log2(size) times the product of the two
    arrays' norms, which are below 10**7 and 10**5: some thousandths, so rint is exact.
    """
    hull = Box.around(offsets.T)
    crowd = np.zeros(hull.shape)
    crowd[offsets[1] - hull.ys.start, offsets[0] - hull.xs.start] = counts
    # Every offset from a square of the hull to a square of the window:
    across, down = (
        slice(side[0] - middle - near[-1] + REACH, side[-1] - middle - near[0] + REACH + 1)
        for side, middle, near in zip(window, window.centre, hull, strict=True)
    )
    table = offset_table(KNIGHT)[down, across].astype(float)
    shape = [-(-side // 32) * 32 for side in table.shape]  # lengths that transform quickly
    total = np.fft.irfft2(np.fft.rfft2(crowd, shape) * np.fft.rfft2(table, shape), shape)
    whole_overlap = total[len(hull.ys) - 1 : table.shape[0], len(hull.xs) - 1 : table.shape[1]]
    return np.rint(whole_overlap).astype(np.int64)


@cache
def offset_table(piece: Piece) -> Array:
    """The distance on the infinite board for each offset [y + REACH, x + REACH]."""
    formula = formula_for(PLANE, piece)
    assert formula
    return formula.field((0, 0)).over(Box.between((-REACH,) * 2, (REACH,) * 2)).astype(np.int16)
