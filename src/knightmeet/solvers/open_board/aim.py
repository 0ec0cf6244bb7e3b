"""Find a square near the best one by walking downhill on the smooth rank.

Smooth days and smooth moves are convex, so a stride that ends on a downward slope has gone down
all the way. Only slopes are needed, and those come from counting pieces, so nothing overflows.
O(log n) for each stride; in practice there are O(log side) of them.
"""

from bisect import bisect_left, bisect_right
from itertools import cycle

from ...model.pieces import NAMED
from ...model.score import Goal, rank
from ...model.squares import Square
from .smooth import Smooth

DIRECTIONS = NAMED["knight"].leaps + NAMED["king"].leaps


def aim(smooth: Smooth, goal: Goal) -> Square:
    """A square such that one step on, in any of the sixteen directions, the way leads uphill."""
    slopes = _Slopes(smooth)
    # The slopes in the order that they count; each is asked only if those before it are level.
    first, second, third, fourth = rank(goal, slopes.x, slopes.y, slopes.days, slopes.moves)
    (x, y), (xs, ys) = smooth.hull.centre, smooth.formula.ground.box
    stride = 1 << smooth.hull.longest_side.bit_length()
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

    def __init__(self, smooth: Smooth) -> None:
        self._count, self._centre, self._forms = smooth.count, smooth.hull.centre, smooth.forms
        # bisect reads plain ints from a memoryview far faster than from an array.
        self._lines = [(a, b, values.data) for a, b, values in smooth.lines]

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
        """Along each line, the pieces left behind get farther and the others nearer."""
        x, y = x - self._centre[0], y - self._centre[1]
        slope = 0
        for a, b, values in self._lines:
            pace = a * dx + b * dy
            below = (bisect_right if pace > 0 else bisect_left)(values, a * x + b * y)
            slope += pace * (2 * below - self._count)
        return slope
