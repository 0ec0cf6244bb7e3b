"""A crowd's smooth days and moves: the largest and the sum of the smooth distances.

All values are times the formula's scale. After a sort for each line, a square takes O(log n).
"""

from functools import cached_property
from typing import Any

import numpy as np

from ...model.numbers import Array, holding
from ...model.squares import Box, Square, Squares, chunks, columns, distinct
from ...travel.formula import Formula

# A detour off the edges makes a distance of at most 4. In a crowd wider than this, some knight is
# at least that far from any square, so those detours no longer affect the days.
_NARROW_CROWD = 17
_MOST_OUTERMOST = 16


class Smooth:
    def __init__(self, formula: Formula, starts: Squares) -> None:
        self.formula, self.pieces = formula, columns(starts)
        self.count = len(starts)

    @cached_property
    def outermost(self) -> Array:
        return outermost(self.pieces)

    @cached_property
    def hull(self) -> Box:
        return Box.around(self.outermost.T)

    @cached_property
    def centre(self) -> Square:
        return self.hull.centre

    @cached_property
    def forms(self) -> list[tuple[int, int, int]]:
        """Each form (a, b), with its least value over the pieces."""
        least = (np.array(self.formula.forms) @ self.outermost).min(axis=1).tolist()
        return [(*form, value) for form, value in zip(self.formula.forms, least, strict=True)]

    @cached_property
    def lines(self) -> list[tuple[int, int, memoryview]]:
        """Each line (a, b), with its sorted values over the pieces, from the hull's centre."""
        # Centred coordinates often fit 32 bits, which sort twice as fast.
        kind = np.int32 if 3 * self.hull.longest_side < 2**32 - 8 else np.int64
        centred = zip(self.pieces, self.centre, strict=True)
        x, y = ((row - middle).astype(kind, copy=False) for row, middle in centred)
        # bisect reads plain ints from a memoryview far faster than from an array.
        return [(a, b, np.sort(a * x + b * y).data) for a, b in self.formula.lines]

    def days(self, x: Any, y: Any, across: Any = 0, down: Any = 0) -> Array:
        """On each square; or at least, within this many columns and rows of it."""
        days: Any = 0
        for a, b, least in self.forms:
            days = np.maximum(days, a * x + b * y - least - (abs(a) * across + abs(b) * down))
        return days

    def moves(self, x: Array, y: Array) -> tuple[Array, Array, Array]:
        """On each square, with their slopes along x and along y."""
        x, y = x - self.centre[0], y - self.centre[1]
        span = int(abs(x).max(initial=0) + abs(y).max(initial=0)) + self.hull.longest_side + 4
        kind = np.promote_types(holding(32 * self.count * span), np.int64)
        moves, along_x, along_y = np.zeros((3, *np.broadcast(x, y).shape), kind)
        for a, b, values, highs, lows in self._summed_lines:
            here = a * x + b * y
            below = values.searchsorted(here.clip(values[0], values[-1] + 1).astype(values.dtype))
            # The pieces below are that much less than here, and the others that much more.
            high, low = (sums[-1] - 2 * sums[below] for sums in (highs, lows))
            slope = 2 * below - self.count
            moves += slope * here.astype(kind) + (high.astype(kind) << 20) + low
            along_x += a * slope
            along_y += b * slope
        return moves, along_x, along_y

    @cached_property
    def _summed_lines(self) -> list[tuple[int, int, Array, Array, Array]]:
        """With running sums from 0, in two halves since the whole may pass 64 bits."""
        lines = []
        for a, b, view in self.lines:
            values, (highs, lows) = np.asarray(view), np.zeros((2, self.count + 1), np.int64)
            np.cumsum(values >> 20, out=highs[1:])
            np.cumsum(values & 2**20 - 1, out=lows[1:])
            lines.append((a, b, values, highs, lows))
        return lines


def outermost(points: Array) -> Array:
    """A few of the (2, n) points; from any square, one of them is as far as any."""
    few = points
    while few.shape[1] > _MOST_OUTERMOST:
        few = np.hstack([_extremes(part) for part in chunks(few)])
    if few is points or Box.around(few.T).longest_side > _NARROW_CROWD:
        return few
    return distinct(points.T)[0]


def _extremes(pieces: Array) -> Array:
    """The outermost piece of each colour in each of the eight directions.

    The smooth distance is the largest of the forms, and rounding it up depends only on a
    knight's colour, so one of these is the farthest.
    """
    x, y = pieces
    total = x + y
    colour = (total & 1) << 50  # added or taken away, it puts one colour beyond the other
    picks = set()
    for along in (x, y, total, x - y):
        for key in (along + colour, along - colour):
            picks |= {key.argmin(), key.argmax()}
    return pieces[:, sorted(picks)]
