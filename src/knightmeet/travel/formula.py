"""Knights, kings and wazirs on an open board: any distance in O(1).

Each has a *smooth* distance, which can be written as the largest of some linear *forms* and as a
sum over some *lines*. For an offset (x, y):

    wazir   |x| + |y|
    king    max(|x|, |y|)                   = (|x+y| + |x-y|) / 2
    knight  max(|x|/2, |y|/2, (|x|+|y|)/3)  = (|x-2y| + |x+2y| + |2x-y| + |2x+y|) / 12

For the first two that is the distance. A knight changes colour with each leap, so its distance is
rounded up to the parity of x + y; and a few short offsets cost a detour of 2 more.

The functions use only arithmetic, so they serve single squares and arrays alike.
Tested against a search, for every pair of squares on small boards of every shape.
"""

from __future__ import annotations

from functools import lru_cache
from typing import Any, NamedTuple

from ..model.ground import Ground
from ..model.numbers import Array, holding, np
from ..model.pieces import KNIGHT, NAMED, Leap, Piece
from ..model.score import NO_WAY
from ..model.squares import Box, Square, Squares, chunks
from .base import Travel


class Formula(Travel):
    scale: int  # the smooth distance times this is both...
    lines: tuple[Leap, ...]  # the sum of |a*x + b*y| over these (a, b),
    forms: tuple[Leap, ...]  # and the largest a*x + b*y over these
    slack = 0  # the most by which the distance exceeds it, on the same scale

    def field(self, square: Square, towards: bool = False) -> FormulaField:
        return FormulaField(self, square)

    def between(self, starts: Array, ends: Array) -> Array:
        return self.distance(*starts, *ends)

    def distance(self, ax: Any, ay: Any, bx: Any, by: Any) -> Any:
        return self.by_offset(abs(ax - bx), abs(ay - by))

    def by_offset(self, x: Any, y: Any) -> Any:
        """The distance for an offset with no negative part, if it has no detour."""
        raise NotImplementedError

    def detours(self, start: Square) -> list[Leap]:
        """The offsets from the start that are 2 farther than `by_offset` says."""
        return []

    def feels_the_edge(self, x: Array, y: Array) -> Array:
        """True for every square that has detours because of the board's edges, and few others."""
        return np.zeros(np.broadcast(x, y).shape, bool)


class Wazir(Formula):
    scale, lines, forms = 1, ((1, 0), (0, 1)), ((1, 1), (-1, 1), (-1, -1), (1, -1))

    def by_offset(self, x: Any, y: Any) -> Any:
        return x + y


class King(Formula):
    scale, lines, forms = 2, ((1, 1), (1, -1)), ((2, 0), (0, 2), (-2, 0), (0, -2))

    def by_offset(self, x: Any, y: Any) -> Any:
        return (x + y + abs(x - y)) >> 1


class Knight(Formula):
    """On a board at least 3 wide."""

    scale, lines = 12, ((1, -2), (1, 2), (2, -1), (2, 1))
    forms = (6, 0), (4, 4), (0, 6), (-4, 4), (-6, 0), (-4, -4), (0, -6), (4, -4)
    slack = 42  # 5 leaps for a smooth 3/2, from corner to corner across a side of 4

    def distance(self, ax: Any, ay: Any, bx: Any, by: Any) -> Any:
        x, y = abs(ax - bx), abs(ay - by)
        if (
            isinstance(x, int) and isinstance(y, int) and x + y > 4
        ):  # one far square, as along a route
            return self.by_offset(x, y)
        return self.by_offset(x, y) + 2 * self.has_detour(ax, ay, bx, by)

    def by_offset(self, x: Any, y: Any) -> Any:
        total, larger = x + y, max if isinstance(x, int) else np.maximum
        smooth = larger(larger((x + 1) >> 1, (y + 1) >> 1), (total + 2) // 3)
        return smooth + ((smooth ^ total) & 1)

    def detours(self, start: Square) -> list[Leap]:
        return _detours(self, *start)

    def feels_the_edge(self, x: Array, y: Array) -> Array:
        xs, ys = self.ground.box
        in_corner = ((x <= xs[1]) | (x >= xs[-2])) & ((y <= ys[1]) | (y >= ys[-2]))
        return in_corner | (3 in (len(xs), len(ys)))

    def has_detour(self, ax: Any, ay: Any, bx: Any, by: Any) -> Any:
        xs, ys = self.ground.box
        if len(ys) > len(xs):  # turn the board so that y runs across its short side
            xs, ys, ax, ay, bx, by = ys, xs, ay, ax, by, bx
        dx, dy = abs(ax - bx), abs(ay - by)
        from_corner = _is_end(ax, xs) & _is_end(ay, ys) | _is_end(bx, xs) & _is_end(by, ys)
        detour = is_detour(dx, dy) | from_corner & (dx == 1) & (dy == 1)
        if len(ys) == 4:  # corner to corner across a side of 4
            across_four = (dx == 0) & (dy == 3) | (dx == 3) & (dy == 0) & (len(xs) == 4)
            detour |= from_corner & across_four
        if len(ys) == 3:  # along the middle line
            detour |= (ay == ys[1]) & (dx == 2) & (dy == 0)
        return detour


class Zigzag(Formula):
    """A knight on a board 1 or 2 wide can only go 2 along and 1 across, if that."""

    # With this slack, a square off the course gets an upper bound that a neighbour on it beats.
    scale, slack = 2, 4

    def __init__(self, ground: Ground, piece: Piece) -> None:
        super().__init__(ground, piece)
        height, width = ground.box.shape
        a, b = (1, 0) if width >= height else (0, 1)
        self.lines, self.forms = ((a, b),), ((a, b), (-a, -b))

    def by_offset(self, x: Any, y: Any) -> Any:
        along, across = (x, y) if self.lines[0][0] else (y, x)
        on_course = (along & 3 == 2 * across) if self.lengths else (along + across == 0)
        return on_course * (along // 2 - NO_WAY) + NO_WAY  # along // 2, or else NO_WAY


def formula_for(ground: Ground, piece: Piece) -> Formula | None:
    """The formula that holds, if any. 3x3 and 3x4 are too cramped for a knight's."""
    if ground.costs or piece.by_length:
        return None
    if piece.leaps == KNIGHT.leaps and sorted(ground.box.shape) not in ([3, 3], [3, 4]):
        return (Knight if min(ground.box.shape) > 2 else Zigzag)(ground, piece)
    kind = {NAMED["king"].leaps: King, NAMED["wazir"].leaps: Wazir}.get(piece.leaps)
    return kind(ground, piece) if kind else None


class FormulaField(NamedTuple):
    formula: Formula
    square: Square

    def at(self, x: int, y: int) -> int:
        xs, ys = self.formula.ground.box
        return self.formula.distance(x, y, *self.square) if x in xs and y in ys else NO_WAY

    def of(self, squares: Squares) -> list[int]:
        if isinstance(squares, list):
            return [self.formula.distance(x, y, *self.square) for x, y in squares]
        times: list[int] = []
        for x, y in chunks(squares.T):
            times += self.formula.distance(x, y, *self.square).tolist()
        return times

    def over(self, box: Box) -> Array:
        x, y = (abs(side - at) for side, at in zip(box.mesh(), self.square, strict=True))
        kind = holding(2 * int(x.max() + y.max()) + 2)
        times = self.formula.by_offset(x.astype(kind), y.astype(kind))
        for dx, dy in self.formula.detours(self.square):
            column, row = self.square[0] + dx, self.square[1] + dy
            if column in box.xs and row in box.ys:
                times[box.ys.index(row), box.xs.index(column)] += 2
        return times


def is_detour(x: Any, y: Any) -> Any:
    """Whether a knight's offset, with no negative part, takes a detour on every board."""
    return (x + y == 1) | (x == 2) & (y == 2)


@lru_cache(maxsize=256)
def _detours(knight: Knight, x: int, y: int) -> list[Leap]:
    short = [(dx, dy) for dx in range(-3, 4) for dy in range(-3, 4) if abs(dx) + abs(dy) <= 4]
    return [(dx, dy) for dx, dy in short if knight.has_detour(x, y, x + dx, y + dy)]


def _is_end(position: Any, side: range) -> Any:
    return (position == side.start) | (position == side.stop - 1)
