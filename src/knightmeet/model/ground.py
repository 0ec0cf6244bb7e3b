"""What a board is made of: its squares, and what it costs to land on each."""

import sys
from array import array
from collections.abc import Mapping
from typing import NamedTuple

from ..errors import InputError, error_prefix, quoted
from . import limits
from .arrays import Array, np
from .box import Box
from .numbers import as_integer
from .squares import Squares, as_array

_HIGHEST_BYTE = 255


class Ground(NamedTuple):
    box: Box
    costs: bytes | None = None  # Row by row, with 0 for blocked; None if every cost is 1.
    highest_cost: int = 1  # Above _HIGHEST_BYTE, each cost takes two bytes.
    top_down: bool = False  # Whether row 0 is shown at the top, as in a file.

    @classmethod
    def open(cls, width: object, height: object) -> Ground:
        """Return a board of this size on which every square is free and costs 1."""
        return cls(Box(_side(width), _side(height)))

    @classmethod
    def of_costs(cls, costs: Array, top_down: bool = False) -> Ground:
        """Return the ground for an array of valid costs, indexed [y, x]."""
        height, width = costs.shape
        box = cls.open(width, height).box
        highest_cost = max(1, int(costs.max()))
        packed = costs.astype(_type_of_costs(highest_cost)).tobytes()
        if highest_cost == 1 and 0 not in packed:
            return cls(box, top_down=top_down)
        return cls(box, packed, highest_cost, top_down)

    @classmethod
    def of_rows(cls, costs: array[int], width: int, highest_cost: int) -> Ground:
        """Return the ground for a file's costs, of two bytes each, row by row from the top."""
        box = cls.open(width, len(costs) // width).box
        packed = costs.tobytes()
        if highest_cost <= _HIGHEST_BYTE:  # Keep the low byte of each.
            packed = packed[0 if sys.byteorder == "little" else 1 :: 2]
        if highest_cost <= 1 and 0 not in packed:
            return cls(box, top_down=True)
        return cls(box, packed, max(highest_cost, 1), top_down=True)

    @property
    def is_infinite(self) -> bool:
        return self.box == PLANE.box

    @property
    def is_open(self) -> bool:
        """Whether every square is free and costs 1."""
        return self.costs is None

    @property
    def has_blocked_squares(self) -> bool:
        if self.costs is None:
            return False
        if self.highest_cost <= _HIGHEST_BYTE:
            return 0 in self.costs
        return not np.asarray(self.flat_costs).all()

    @property
    def terrain(self) -> tuple[Box, bytes | None]:
        """All that matters to a piece, which leaves out how the board is shown."""
        return self.box, self.costs

    @property
    def flat_costs(self) -> memoryview:
        """The costs in the order of `box.number`, for a board small enough to search."""
        packed = memoryview(self.costs or b"\1" * self.box.area)
        return packed.cast("H") if self.highest_cost > _HIGHEST_BYTE else packed

    def cost(self, x: int, y: int) -> int:
        """Return the cost of a square, which is 0 if it is blocked or off the board."""
        if x not in self.box.xs or y not in self.box.ys:
            return 0
        if self.is_open:
            return 1
        return self.flat_costs[self.box.number(x, y)]

    def costs_in(self, box: Box) -> Array:
        """Return the costs in a box, indexed [y, x]."""
        if self.is_open:
            return np.ones(box.shape, np.uint8)
        return np.asarray(self.flat_costs).reshape(self.box.shape)[box.slices(self.box)]

    def first_blocked(self, squares: Squares) -> int | None:
        """Return the index of the first blocked one of these squares of the board, if any."""
        if self.is_open:
            return None
        if isinstance(squares, list):
            costs = self.flat_costs
            for index, (x, y) in enumerate(squares):
                if not costs[self.box.number(x, y)]:
                    return index
            return None
        blocked = np.flatnonzero(np.asarray(self.flat_costs)[self.box.number(*squares.T)] == 0)
        return int(blocked[0]) if len(blocked) else None

    def part(self, box: Box) -> Ground:
        """Return the box as a board of its own, whose squares keep their x and y."""
        if box == self.box:
            return self
        if self.is_open:
            return self._replace(box=box)
        costs = self.flat_costs
        row_starts = [self.box.number(box.xs.start, y) for y in box.ys]
        rows = [costs[start : start + box.width] for start in row_starts]
        return self._replace(box=box, costs=b"".join(rows))

    def with_blocked(self, squares: Squares) -> Ground:
        """Return this ground with more of its squares blocked."""
        if len(squares) == 0:
            return self
        self.check_area("blocking squares of")
        if self.highest_cost == 1 and isinstance(squares, list):  # A small job needs no NumPy.
            free = bytearray(self.flat_costs)
            for x, y in squares:
                free[self.box.number(x, y)] = 0
            return self._replace(costs=bytes(free))
        costs = self.costs_in(self.box).copy()
        xs, ys = as_array(squares).T
        costs[ys, xs] = 0
        return self.of_costs(costs, self.top_down)

    def with_own_costs(self, changes: Mapping[int, int]) -> Ground:
        """Return the ground as a piece with these costs of its own sees it."""
        if not changes or (self.is_open and 1 not in changes):
            return self
        self.check_area("a piece's own costs on")
        table = np.arange(limits.COST.most + 1, dtype=np.uint16)
        table[list(changes)] = list(changes.values())
        changed = self.of_costs(table[self.costs_in(self.box)], self.top_down)
        return self if changed == self else changed

    def check_area(self, job: str, limit: limits.Limit = limits.SEARCHED) -> None:
        """Refuse a board with too many squares for the job, which is named as in "bfs on"."""
        if self.box.area > limit.most:
            raise limit.refusal(f"{job} the {self} board")

    def __str__(self) -> str:
        if self.is_infinite:
            return "infinite"
        return f"{self.box.width}x{self.box.height}"


# Pieces start within the limit of a side, so edges a hundred times as far out never matter.
_ENDLESS = range(-100 * limits.SIDE.most, 100 * limits.SIDE.most)
PLANE = Ground(Box(_ENDLESS, _ENDLESS))


def _type_of_costs(highest_cost: int) -> str:
    return "H" if highest_cost > _HIGHEST_BYTE else "B"


def _side(length: object) -> range:
    with error_prefix("board side"):
        side = as_integer(length)
    if side < 1:
        raise InputError(f"a board's side must be at least 1, not {quoted(side)}")
    limits.SIDE.check(side)
    return range(side)
