"""Find a square near the best one by walking downhill on the smooth rank.

Smooth days and smooth moves are convex, so a stride that ends on a downward slope has gone down
all the way. Only slopes are needed, and those come from counting pieces, so nothing overflows.
O(log n) for each stride; in practice there are O(log side) of them.
"""

from bisect import bisect_left, bisect_right
from itertools import cycle

from ...model.pieces import NAMED
from ...model.score import Goal, in_goal_order
from ...model.squares import Square
from .smooth import Smooth

DIRECTIONS = NAMED["knight"].leaps + NAMED["king"].leaps
# Benchmark: "the aim's strides".
_SHRINK = 4  # Each stride is this many times as short as the last; 2 would take more tries.


def aim(smooth: Smooth, goal: Goal) -> Square:
    """Return a square from which, one step on in any of the directions, the way leads uphill."""
    square = smooth.centre
    stride = 1 << smooth.hull.longest_side.bit_length()
    while stride > 1:
        stride = max(stride // _SHRINK, 1)
        square = _descend(smooth, goal, square, stride)
    return square


def _descend(smooth: Smooth, goal: Goal, start: Square, stride: int) -> Square:
    """Take strides of this length downhill, until all the directions in a row have failed."""
    first_slope, second_slope = in_goal_order(goal, _days_slope, _moves_slope)
    xs, ys = smooth.formula.ground.box
    x, y = start
    untried = len(DIRECTIONS)
    for dx, dy in cycle(DIRECTIONS):
        while (to_x := x + stride * dx) in xs and (to_y := y + stride * dy) in ys:
            # The first slope that is not 0 decides, in the order of a rank.
            ahead = smooth, to_x, to_y, dx, dy
            if (first_slope(*ahead) or second_slope(*ahead) or dy or dx) > 0:
                break
            x, y = to_x, to_y
            untried = len(DIRECTIONS)
        untried -= 1
        if not untried:
            break
    return x, y


def _days_slope(smooth: Smooth, x: int, y: int, dx: int, dy: int) -> int:
    """Return the slope of the largest form, on leaving (x, y) in the direction (dx, dy)."""
    largest = slope = -1
    for a, b, least in smooth.forms:
        value = a * x + b * y - least
        if value > largest:
            largest = value
            slope = a * dx + b * dy
        elif value == largest:  # Of two equal forms, the steeper takes over.
            slope = max(slope, a * dx + b * dy)
    return slope


def _moves_slope(smooth: Smooth, x: int, y: int, dx: int, dy: int) -> int:
    """Return the slope of the moves: along each line, pieces behind get farther, others nearer."""
    x -= smooth.centre[0]
    y -= smooth.centre[1]
    slope = 0
    for a, b, values in smooth.lines:
        line_slope = a * dx + b * dy
        # A piece that is level with the square is left behind, whichever way we go.
        if line_slope > 0:
            below = bisect_right(values, a * x + b * y)
        else:
            below = bisect_left(values, a * x + b * y)
        above = smooth.count - below
        slope += line_slope * (below - above)
    return slope
