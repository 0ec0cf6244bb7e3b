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

from functools import lru_cache
from typing import NamedTuple

from ..model.arrays import NO_WAY, Array, NumberOrArray, narrowest_type, np
from ..model.box import Box, length
from ..model.ground import Ground
from ..model.pieces import KNIGHT, NAMED, Movement
from ..model.shapes import Leap
from ..model.squares import Square, SquareArray, Squares, chunks
from .base import NO_LIMIT, Travel

_LONGEST_DETOUR = 4  # No offset with more columns and rows than this, added up, has a detour.


class Formula(Travel):
    """A travel whose times need no search. Its constants are scaled up to whole numbers."""

    scale: int  # The smooth distance is multiplied by this.
    lines: tuple[Leap, ...]  # It is then the sum of |a*x + b*y| over these (a, b).
    forms: tuple[Leap, ...]  # It is also the largest a*x + b*y over these (a, b).
    slack = 0  # The true distance, scaled alike, exceeds it by at most this.

    def field(self, square: Square, towards: bool = False) -> FormulaField:
        return FormulaField(self, square)

    def spread(self, square: Square, towards: bool = False) -> _FormulaSpread:
        return _FormulaSpread(self.field(square))

    def between(self, starts: SquareArray, ends: SquareArray) -> Array:
        return self.distance(*starts.T, *ends.T)

    def distance(
        self, ax: NumberOrArray, ay: NumberOrArray, bx: NumberOrArray, by: NumberOrArray
    ) -> NumberOrArray:
        """Return the days from (ax, ay) to (bx, by)."""
        return self.by_offset(abs(ax - bx), abs(ay - by))

    def by_offset(self, x: NumberOrArray, y: NumberOrArray) -> NumberOrArray:
        """Return the distance for an offset with no negative part, if it has no detour."""
        raise NotImplementedError

    def detours(self, start: Square) -> list[Leap]:
        """Return the offsets from the start that are 2 farther than `by_offset` says."""
        return []

    def may_have_edge_detours(self, x: Array, y: Array) -> Array:
        """Tell which squares may have detours because of the board's edges."""
        return np.zeros(np.broadcast(x, y).shape, bool)


class Wazir(Formula):
    scale = 1
    lines = (1, 0), (0, 1)
    forms = (1, 1), (-1, 1), (-1, -1), (1, -1)

    def by_offset(self, x: NumberOrArray, y: NumberOrArray) -> NumberOrArray:
        return x + y


class King(Formula):
    scale = 2
    lines = (1, 1), (1, -1)
    forms = (2, 0), (0, 2), (-2, 0), (0, -2)

    def by_offset(self, x: NumberOrArray, y: NumberOrArray) -> NumberOrArray:
        return _larger(x, y)


class Knight(Formula):
    """A knight on a board at least 3 wide."""

    scale = 12
    lines = (1, -2), (1, 2), (2, -1), (2, 1)
    forms = (6, 0), (4, 4), (0, 6), (-4, 4), (-6, 0), (-4, -4), (0, -6), (4, -4)
    slack = 42  # Corner to corner across a side of 4 takes 5 leaps, for a smooth 3/2.

    def distance(
        self, ax: NumberOrArray, ay: NumberOrArray, bx: NumberOrArray, by: NumberOrArray
    ) -> NumberOrArray:
        x, y = abs(ax - bx), abs(ay - by)
        # A route asks for one far square after another, so that case skips the detours.
        # Benchmark: "far knights".
        if isinstance(x, int) and isinstance(y, int) and x + y > _LONGEST_DETOUR:
            return self.by_offset(x, y)
        return self.by_offset(x, y) + 2 * self.has_detour(ax, ay, bx, by)

    def by_offset(self, x: NumberOrArray, y: NumberOrArray) -> NumberOrArray:
        total = x + y
        rounded_up = _larger((_larger(x, y) + 1) // 2, (total + 2) // 3)
        wrong_colour = (rounded_up + total) & 1
        return rounded_up + wrong_colour

    def detours(self, start: Square) -> list[Leap]:
        return _detours(self, *start)

    def may_have_edge_detours(self, x: Array, y: Array) -> Array:
        xs, ys = self.ground.box
        in_corner = ((x <= xs[1]) | (x >= xs[-2])) & ((y <= ys[1]) | (y >= ys[-2]))
        return in_corner | (3 in self.ground.box.shape)

    def has_detour(
        self, ax: NumberOrArray, ay: NumberOrArray, bx: NumberOrArray, by: NumberOrArray
    ) -> NumberOrArray:
        """Tell whether the way from a to b has a detour. docs/proof.md lists the cases."""
        xs, ys = self.ground.box
        short_side, long_side = sorted(self.ground.box.shape)
        if length(ys) > short_side:  # Turn the board so that y runs across its short side.
            xs, ys = ys, xs
            ax, ay = ay, ax
            bx, by = by, bx
        dx, dy = abs(ax - bx), abs(ay - by)
        from_corner = (_is_end(ax, xs) & _is_end(ay, ys)) | (_is_end(bx, xs) & _is_end(by, ys))
        detour = is_detour(dx, dy) | (from_corner & (dx == 1) & (dy == 1))
        if short_side == 4:  # corner to corner across a side of 4
            across_four = ((dx == 0) & (dy == 3)) | ((dx == 3) & (dy == 0) & (long_side == 4))
            detour |= from_corner & across_four
        if short_side == 3:  # along the middle line
            detour |= (ay == ys[1]) & (dx == 2) & (dy == 0)
        return detour


class Zigzag(Formula):
    """A knight on a board 1 or 2 wide can only go 2 along and 1 across, if that."""

    scale = 2
    slack = 4  # So a square off the zigzag gets an upper bound that a neighbour on it beats.

    def __init__(self, ground: Ground, movement: Movement) -> None:
        super().__init__(ground, movement)
        self._runs_along_x = ground.box.width >= ground.box.height
        a, b = (1, 0) if self._runs_along_x else (0, 1)
        self.lines = ((a, b),)
        self.forms = (a, b), (-a, -b)

    def by_offset(self, x: NumberOrArray, y: NumberOrArray) -> NumberOrArray:
        along, across = (x, y) if self._runs_along_x else (y, x)
        can_leap = bool(self.lengths)
        # It is in the other row after 2 squares along, and back in its own after 4.
        is_reached = along % 4 == 2 * across if can_leap else along + across == 0
        if isinstance(is_reached, bool):
            return along // 2 if is_reached else NO_WAY
        return np.where(is_reached, along // 2, NO_WAY)


def formula_for(ground: Ground, movement: Movement) -> Formula | None:
    """Return the formula that gives the travel times on this ground, if there is one."""
    if not ground.is_open or movement.by_length:
        return None
    if movement.leaps == NAMED["king"].leaps:
        return King(ground, movement)
    if movement.leaps == NAMED["wazir"].leaps:
        return Wazir(ground, movement)
    if movement.leaps != KNIGHT.leaps:
        return None
    short_side, long_side = sorted(ground.box.shape)
    if short_side <= 2:
        return Zigzag(ground, movement)
    if short_side == 3 and long_side <= 4:  # These two boards are too cramped for the formula.
        return None
    return Knight(ground, movement)


class FormulaField(NamedTuple):
    """A `Field` that works out each time when it is asked for."""

    formula: Formula
    square: Square

    def at(self, x: int, y: int) -> int:
        xs, ys = self.formula.ground.box
        return self.formula.distance(x, y, *self.square) if x in xs and y in ys else NO_WAY

    def of(self, squares: Squares) -> list[int]:
        if isinstance(squares, list):
            return [self.formula.distance(x, y, *self.square) for x, y in squares]
        return self.pick(squares).tolist()

    def pick(self, squares: SquareArray) -> Array:
        distance = self.formula.distance
        parts = [distance(part[:, 0], part[:, 1], *self.square) for part in chunks(squares)]
        return np.concatenate(parts) if parts else np.empty(0, np.int64)

    def over(self, box: Box) -> Array:
        x, y = box.mesh()
        across, down = abs(x - self.square[0]), abs(y - self.square[1])
        dtype = narrowest_type(2 * int(across.max() + down.max()) + 2)  # for the formula's sums
        times = self.formula.by_offset(across.astype(dtype), down.astype(dtype))
        for dx, dy in self.formula.detours(self.square):
            column, row = self.square[0] + dx, self.square[1] + dy
            if column in box.xs and row in box.ys:
                times[box.ys.index(row), box.xs.index(column)] += 2
        return times


class _FormulaSpread:
    """A `Spread` that has nothing to work out. It tells how far a search would have got."""

    def __init__(self, field: FormulaField) -> None:
        self.field = field
        self._limit = 0

    @property
    def is_finished(self) -> bool:
        return self.squares_settled == self.field.formula.ground.box.area

    @property
    def squares_settled(self) -> int:
        return self.field.formula.box_within(self.field.square, self._limit).area

    def advance(self, limit: int = NO_LIMIT, targets: Squares | None = None) -> None:
        self._limit = max(self._limit, limit)


def is_detour(x: NumberOrArray, y: NumberOrArray) -> NumberOrArray:
    """Tell whether a knight's offset, with no negative part, takes a detour on every board."""
    return (x + y == 1) | ((x == 2) & (y == 2))


# Benchmark: "kept detours".
@lru_cache(maxsize=256)
def _detours(knight: Knight, x: int, y: int) -> list[Leap]:
    near = range(-_LONGEST_DETOUR, _LONGEST_DETOUR + 1)
    short = [(dx, dy) for dx in near for dy in near if abs(dx) + abs(dy) <= _LONGEST_DETOUR]
    return [(dx, dy) for dx, dy in short if knight.has_detour(x, y, x + dx, y + dy)]


def _larger(a: NumberOrArray, b: NumberOrArray) -> NumberOrArray:
    if isinstance(a, int) and isinstance(b, int):
        return max(a, b)
    return np.maximum(a, b)


def _is_end(position: NumberOrArray, side: range) -> NumberOrArray:
    return (position == side.start) | (position == side.stop - 1)
