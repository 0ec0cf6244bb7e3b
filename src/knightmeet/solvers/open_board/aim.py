"""Find a square near the answer by walking downhill on the smooth distance.

Smooth days and smooth moves are convex, so a stride that ends on a downward slope has gone down
all the way. Only slopes are needed, and those come from counting knights, so nothing overflows.
Four sorts, then O(log n) for each stride; in practice there are O(log side) of them.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from itertools import cycle

import numpy as np

from ...geometry import Array, Box, Square
from ...pieces import KNIGHT, NAMED
from ...problem import Goal, rank
from .crowd import Crowd
from .formula import FORMS, LINES

DIRECTIONS = KNIGHT.leaps + NAMED["king"].leaps


def aim(crowd: Crowd, board: Box, goal: Goal) -> Square:
    """A square such that one step on, in any of the sixteen directions, the way leads uphill."""
    hull = Box.around(crowd.outposts)
    x, y = hull.centre
    slopes = _Slopes(crowd, hull)
    # The slopes in the order that they count; each is asked only if those before it are level.
    first, second, third, fourth = rank(goal, slopes.x, slopes.y, slopes.days, slopes.moves)
    xs, ys = board
    stride = 1 << hull.longest_side.bit_length()
    while stride > 1:
        stride = max(stride // 4, 1)
        untried = len(DIRECTIONS)
        for dx, dy in cycle(DIRECTIONS):
            while (to_x := x + stride * dx) in xs and (to_y := y + stride * dy) in ys:
                there = to_x, to_y, dx, dy
                if (first(*there) or second(*there) or third(*there) or fourth(*there)) > 0:
                    break
                x, y, untried = to_x, to_y, len(DIRECTIONS)
            untried -= 1
            if not untried:
                break
    return x, y


class _Slopes:
    """How fast each part of the smooth rank grows on leaving (x, y) in the direction (dx, dy)."""

    def __init__(self, crowd: Crowd, hull: Box) -> None:
        self._count = crowd.knights.shape[1]
        self._centre = hull.centre
        nearest = (np.array(FORMS) @ crowd.outposts).min(axis=1).tolist()
        self._forms = [(a, b, least) for (a, b), least in zip(FORMS, nearest, strict=True)]
        # Centred coordinates often fit 32 bits, which sort twice as fast.
        kind = np.int32 if 3 * hull.longest_side < 2**32 - 8 else np.int64
        x, y = (
            (row - middle).astype(kind, copy=False)
            for row, middle in zip(crowd.knights, self._centre, strict=True)
        )
        self._lines = [(a, b, _sorted(a * x + b * y)) for a, b in LINES]

    def x(self, x: int, y: int, dx: int, dy: int) -> int:
        return dx

    def y(self, x: int, y: int, dx: int, dy: int) -> int:
        return dy

    def days(self, x: int, y: int, dx: int, dy: int) -> int:
        """The slope of the largest form; of two equal ones, the steeper takes over."""
        largest = slope = -1
        for a, b, least in self._forms:
            value = a * x + b * y - least
            if value > largest:
                largest, slope = value, a * dx + b * dy
            elif value == largest:
                slope = max(slope, a * dx + b * dy)
        return slope

    def moves(self, x: int, y: int, dx: int, dy: int) -> int:
        """Along each line, the knights left behind get farther and the others nearer."""
        x, y = x - self._centre[0], y - self._centre[1]
        slope = 0
        for a, b, positions in self._lines:
            pace = a * dx + b * dy
            below = (bisect_right if pace > 0 else bisect_left)(positions, a * x + b * y)
            slope += pace * (2 * below - self._count)
        return slope


def _sorted(values: Array) -> Sequence[int]:
    values.sort()
    return values.data  # bisect reads plain ints from a memoryview far faster than from an array
