"""Find a square near the best one by walking downhill on the smooth rank.

Smooth days and smooth moves are convex, so a stride that ends on a downward slope has gone down
all the way. Only slopes are needed, and those come from counting pieces, so nothing overflows.
O(log n) for each stride; in practice there are O(log side) of them.
"""

from bisect import bisect_left, bisect_right
from itertools import cycle

from ...model.pieces import NAMED
from ...model.score import Goal
from ...model.squares import Square
from .smooth import Smooth

DIRECTIONS = NAMED["knight"].leaps + NAMED["king"].leaps


def aim(smooth: Smooth, goal: Goal) -> Square:
    """A square such that one step on, in any of the sixteen directions, the way leads uphill."""
    first, second = (_days_slope, _moves_slope) if goal == "days" else (_moves_slope, _days_slope)
    (x, y), (xs, ys) = smooth.centre, smooth.formula.ground.box
    stride = 1 << smooth.hull.longest_side.bit_length()
    while stride > 1:
        stride = max(stride // 4, 1)
        untried = len(DIRECTIONS)
        for dx, dy in cycle(DIRECTIONS):
            while (to_x := x + stride * dx) in xs and (to_y := y + stride * dy) in ys:
                there = smooth, to_x, to_y, dx, dy
                if (first(*there) or second(*there) or dy or dx) > 0:  # in the order of a rank
                    break
                x, y, untried = to_x, to_y, len(DIRECTIONS)
            untried -= 1
            if not untried:
                break
    return x, y


def _days_slope(smooth: Smooth, x: int, y: int, dx: int, dy: int) -> int:
    """That of the largest form, on leaving (x, y) in the direction (dx, dy)."""
    largest = slope = -1
    for a, b, least in smooth.forms:
        value = a * x + b * y - least
        if value > largest:
            largest, slope = value, a * dx + b * dy
        elif value == largest:  # the steeper takes over
            slope = max(slope, a * dx + b * dy)
    return slope


def _moves_slope(smooth: Smooth, x: int, y: int, dx: int, dy: int) -> int:
    """Along each line, the pieces left behind get farther and the others nearer."""
    x, y, slope = x - smooth.centre[0], y - smooth.centre[1], 0
    for a, b, values in smooth.lines:
        pace = a * dx + b * dy
        below = (bisect_right if pace > 0 else bisect_left)(values, a * x + b * y)
        slope += pace * (2 * below - smooth.count)
    return slope
