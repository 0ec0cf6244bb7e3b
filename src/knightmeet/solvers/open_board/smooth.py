"""A crowd's smooth days and moves: the largest and the sum of the smooth distances.

`travel/formula.py` defines the smooth distance, and its forms and lines. All values here are times
the formula's scale. After one sort for each line, a square takes O(log n).
"""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from ...model.arrays import Array, NumberOrArray, narrowest_type
from ...model.box import Box, distinct
from ...model.squares import Square, SquareArray, chunks
from ...travel.formula import Formula

# A detour off the edges makes a distance of at most 4. In a crowd wider than this, some knight is
# at least that far from any square, so those detours no longer affect the days.
_NARROW_CROWD = 17
_MOST_OUTERMOST = 16  # One of each colour in each of eight directions.
_COLOUR_WEIGHT = 2**50  # More than any two pieces are apart.
_LOW_BITS = 20  # Running sums are kept in two parts, since the whole may pass 64 bits.


class Line(NamedTuple):
    """The line a*x + b*y, with its sorted values over the pieces, measured from their centre."""

    a: int
    b: int
    values: memoryview  # bisect reads plain ints from this far faster than from an array.


class Smooth:
    def __init__(self, formula: Formula, starts: SquareArray) -> None:
        self.formula = formula
        self.starts = starts
        self.count = len(starts)

    @cached_property
    def outermost(self) -> SquareArray:
        return outermost(self.starts)

    @cached_property
    def hull(self) -> Box:
        return Box.around(self.outermost)

    @cached_property
    def centre(self) -> Square:
        return self.hull.centre

    @cached_property
    def forms(self) -> list[tuple[int, int, int]]:
        """Each form (a, b), with its least value over the pieces."""
        least = (np.array(self.formula.forms) @ self.outermost.T).min(axis=1).tolist()
        return [(a, b, value) for (a, b), value in zip(self.formula.forms, least, strict=True)]

    @cached_property
    def lines(self) -> list[Line]:
        # A line is at most 3 times the distance from the centre. 32 bits sort twice as fast as 64.
        largest = 3 * (self.hull.longest_side // 2 + 1)
        dtype = np.promote_types(narrowest_type(largest + 1), np.int32)
        x = (self.starts[:, 0] - self.centre[0]).astype(dtype, copy=False)
        y = (self.starts[:, 1] - self.centre[1]).astype(dtype, copy=False)
        return [Line(a, b, np.sort(a * x + b * y).data) for a, b in self.formula.lines]

    def days(
        self, x: Array, y: Array, half_width: NumberOrArray = 0, half_height: NumberOrArray = 0
    ) -> Array:
        """Return the smooth days on each square, or a lower bound for a box around each."""
        days: NumberOrArray = 0
        for a, b, least in self.forms:
            fall_within_box = abs(a) * half_width + abs(b) * half_height
            days = np.maximum(days, a * x + b * y - least - fall_within_box)
        return days

    def moves(self, x: Array, y: Array) -> tuple[Array, Array, Array]:
        """Return the smooth moves on each square, and their slopes along x and along y."""
        x = x - self.centre[0]
        y = y - self.centre[1]
        farthest = int(abs(x).max(initial=0) + abs(y).max(initial=0)) + self.hull.longest_side
        # A piece adds under 32 for each square between, even with the slack that callers add.
        dtype = np.promote_types(narrowest_type(32 * self.count * (farthest + 4)), np.int64)
        moves, slope_x, slope_y = np.zeros((3, *np.broadcast(x, y).shape), dtype)
        for line, (high_sums, low_sums) in zip(self.lines, self._running_sums, strict=True):
            values = np.asarray(line.values)
            here = line.a * x + line.b * y
            below = values.searchsorted(here.clip(values[0], values[-1] + 1).astype(values.dtype))
            above = self.count - below
            # The sum of |here - value| is (below - above) * here, plus the values above, less the
            # values below.
            high = high_sums[-1] - 2 * high_sums[below]
            low = low_sums[-1] - 2 * low_sums[below]
            moves += (below - above) * here.astype(dtype) + (high.astype(dtype) << _LOW_BITS) + low
            slope_x += line.a * (below - above)
            slope_y += line.b * (below - above)
        return moves, slope_x, slope_y

    @cached_property
    def _running_sums(self) -> list[tuple[Array, Array]]:
        """For each line, the sums of its first 0, 1, 2, ... values: their high and low bits."""
        sums = []
        for line in self.lines:
            values = np.asarray(line.values)
            high_sums, low_sums = np.zeros((2, self.count + 1), np.int64)
            np.cumsum(values >> _LOW_BITS, dtype=np.int64, out=high_sums[1:])
            np.cumsum(values & (2**_LOW_BITS - 1), dtype=np.int64, out=low_sums[1:])
            sums.append((high_sums, low_sums))
        return sums


def outermost(squares: SquareArray) -> SquareArray:
    """Return a few of the squares, such that from any other one of them is the farthest.

    In a narrow crowd a detour can make any knight the farthest, so all its distinct squares stay.
    """
    if len(squares) <= _MOST_OUTERMOST:
        return squares
    few = squares
    while len(few) > _MOST_OUTERMOST:
        few = np.vstack([_extremes(part) for part in chunks(few)])
    if Box.around(few).longest_side > _NARROW_CROWD:
        return few
    all_distinct, _ = distinct(squares)
    return all_distinct


def _extremes(pieces: SquareArray) -> SquareArray:
    """Return the outermost piece of each colour in each of the eight directions.

    The smooth distance is the largest of the forms, and rounding it up depends only on a
    knight's colour, so one of these is the farthest.
    """
    x, y = pieces.T
    total = x + y
    colour = (total & 1) * _COLOUR_WEIGHT  # Added or taken away, it puts one colour past the other.
    indices = set()
    for direction in (x, y, total, x - y):
        for key in (direction + colour, direction - colour):
            indices |= {key.argmin(), key.argmax()}
    return pieces[sorted(indices)]
