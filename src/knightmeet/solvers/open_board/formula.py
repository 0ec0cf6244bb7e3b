"""A knight's distance on an open board, in O(1).

A leap covers at most 2 columns, 2 rows, or 3 of both together, so an offset (x, y) takes at least

    smooth = max(|x|/2, |y|/2, (|x|+|y|)/3) = (|x-2y| + |x+2y| + |2x-y| + |2x+y|) / 12

leaps. Each leap also changes colour, so round up to the parity of x + y. That is the distance,
except for a few short offsets that cost a detour of 2 more.

The functions use only arithmetic, so they serve single squares and arrays alike.
Tested against a search, for every pair of squares on small boards of every shape.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, TypeVar

from ...board import Board
from ...geometry import Array, Box, Square, Squares, columns
from ...pieces import KNIGHT, Piece
from ...problem import NO_WAY

if TYPE_CHECKING:
    from numpy.typing import NDArray

Whole = TypeVar("Whole", int, "NDArray[Any]")

# smooth * 12 is the sum of |a*x + b*y| over these four (a, b)...
LINES = ((1, -2), (1, 2), (2, -1), (2, 1))
# ...and smooth * 6 is the largest a*x + b*y over these eight.
FORMS = ((3, 0), (2, 2), (0, 3), (-2, 2), (-3, 0), (-2, -2), (0, -3), (2, -2))

CHUNK = 2**14  # this many squares at a time keep NumPy's temporaries in the cache


def holds(board: Board, piece: Piece) -> bool:
    """Whether the formula applies. 3x3 and 3x4 are too cramped to follow any rule."""
    return (
        piece == KNIGHT and not board.free and sorted(map(len, board.box)) not in ([3, 3], [3, 4])
    )


def is_narrow(board: Box) -> bool:
    """Whether the board is 1 or 2 wide, where most squares cannot reach each other."""
    return len(board.xs) <= 2 or len(board.ys) <= 2


def smooth_twelfths(x: Whole, y: Whole) -> Whole:
    return abs(x - 2 * y) + abs(x + 2 * y) + abs(2 * x - y) + abs(2 * x + y)


def plane_distance(x: Whole, y: Whole) -> Whole:
    """The leaps for an offset on the infinite board.

    >>> [plane_distance(x, y) for x, y in [(1, 1), (1, 0), (2, 2), (100, 0)]]
    [2, 3, 4, 50]
    """
    x, y = abs(x), abs(y)
    parity = (x + y) & 1
    rounded_up = (smooth_twelfths(x, y) - 12 * parity + 23) // 24 * 2 + parity
    return rounded_up + 2 * ((x + y == 1) | (x == 2) & (y == 2))


def distance(board: Box, ax: Whole, ay: Whole, bx: Any, by: Any) -> Whole:
    """The leaps between two squares, or NO_WAY."""
    xs, ys = board
    if len(ys) > len(xs):  # turn the board so that y runs across its short side
        xs, ys, ax, ay, bx, by = ys, xs, ay, ax, by, bx
    dx, dy = abs(ax - bx), abs(ay - by)
    width = len(ys)

    if width <= 2:  # a knight can only zigzag, 2 along and 1 across
        on_course = (dx == 2 * dy) if width == 1 else (dx & 3 == 2 * dy)
        return on_course * (dx // 2 - NO_WAY) + NO_WAY

    a_at_end, b_at_end = _is_end(ax, xs), _is_end(bx, xs)
    from_corner = a_at_end & _is_end(ay, ys) | b_at_end & _is_end(by, ys)
    detour = from_corner & (dx == 1) & (dy == 1)
    if width == 4:  # corner to corner across a side of 4
        detour |= a_at_end & (dx == 0) & (dy == 3)
        if len(xs) == 4:
            detour |= _is_end(ay, ys) & (dx == 3) & (dy == 0)
    if width == 3:  # along the middle line
        detour |= (ay == 1) & (dx == 2) & (dy == 0)
    return plane_distance(dx, dy) + 2 * detour


def feels_the_edge(board: Box, x: Array, y: Array) -> Array:
    """True for every square from which the edges can add a detour, and for few others."""
    xs, ys = board
    near_corner = ((x <= xs[1]) | (x >= xs[-2])) & ((y <= ys[1]) | (y >= ys[-2]))
    return near_corner | (3 in (len(xs), len(ys)))


def distances(board: Box, square: Square, others: Squares) -> list[int]:
    if isinstance(others, list) and len(others) < CHUNK:
        return [distance(board, x, y, *square) for x, y in others]
    x, y = columns(others)
    leaps: list[int] = []
    for at in range(0, len(x), CHUNK):
        leaps += distance(board, x[at : at + CHUNK], y[at : at + CHUNK], *square).tolist()
    return leaps


def distance_map(board: Box, start: Square, box: Box) -> Array:
    import numpy as np

    leaps = np.empty((len(box.ys), len(box.xs)), np.int32)
    kind = np.int32 if board.longest_side <= 10**8 else np.int64  # 32 bits are twice as quick
    parts = [box]
    while parts:
        part = parts.pop()
        if part.area > CHUNK:
            parts += part.halves()
        else:
            x, y = part.mesh()
            leaps[part.slices(box)] = distance(board, x.astype(kind), y.astype(kind), *start)
    return leaps


def _is_end(position: Any, side: range) -> Any:
    return (position == side.start) | (position == side.stop - 1)
