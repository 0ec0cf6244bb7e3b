"""What a board is made of: its squares, and what it costs to land on each."""

from __future__ import annotations

from typing import NamedTuple

from ..errors import InputError, blaming, quoted
from . import limits
from .numbers import Array, as_integer, np
from .squares import Box, Squares, columns


class Ground(NamedTuple):
    box: Box
    costs: bytes | None = None  # row by row, with 0 for blocked; None if every cost is 1
    dearest: int = 1  # the highest cost; above 255, each takes two bytes
    top_down: bool = False  # whether row 0 is shown at the top, as in a file

    @classmethod
    def open(cls, width: object, height: object) -> Ground:
        return cls(Box(_side(width), _side(height)))

    @classmethod
    def of_costs(cls, costs: Array, top_down: bool = False) -> Ground:
        """The ground for an array [y, x] of sound costs."""
        box, dearest = cls.open(*costs.shape[::-1]).box, max(1, int(costs.max(initial=0)))
        packed = costs.astype("H" if dearest > 255 else "B").tobytes()
        return cls(box, packed if dearest > 1 or 0 in packed else None, dearest, top_down)

    @property
    def is_infinite(self) -> bool:
        return self.box == PLANE.box

    @property
    def flat(self) -> memoryview:
        """The costs of a board that can be searched, in the order of `box.number`."""
        costs = memoryview(self.costs or b"\1" * self.box.area)
        return costs.cast("H") if self.dearest > 255 else costs

    def cost(self, x: int, y: int) -> int:
        """The cost of a square; 0 if it is blocked or off the board."""
        if x not in self.box.xs or y not in self.box.ys:
            return 0
        return self.flat[self.box.number(x, y)] if self.costs else 1

    def free_flags(self, squares: Squares) -> bytes:
        """A byte for each square, which is 0 if it is blocked."""
        if isinstance(squares, list):
            costs, number = self.flat, self.box.number
            return bytes([costs[number(x, y)] > 0 for x, y in squares])
        return (self.over(self.box)[squares[:, 1], squares[:, 0]] > 0).tobytes()

    def over(self, box: Box) -> Array:
        """The costs in a box, indexed [y, x]."""
        if not self.costs:
            return np.ones(box.shape, np.uint8)
        return np.asarray(self.flat).reshape(self.box.shape)[box.slices(self.box)]

    def part(self, box: Box) -> Ground:
        """The box as a board of its own, whose squares keep their x and y."""
        if not self.costs:
            return self._replace(box=box)
        flat, starts = self.flat, (self.box.number(box.xs.start, y) for y in box.ys)
        return self._replace(box=box, costs=b"".join(flat[at : at + len(box.xs)] for at in starts))

    def blocking(self, squares: Squares) -> Ground:
        """This ground with more of its squares blocked."""
        if len(squares) == 0:
            return self
        self.check_searchable("blocking squares of")
        if self.dearest == 1 and isinstance(squares, list):  # a small job needs no NumPy
            flags = bytearray(self.flat)
            for square in squares:
                flags[self.box.number(*square)] = 0
            return self._replace(costs=bytes(flags))
        costs, (x, y) = self.over(self.box).copy(), columns(squares)
        costs[y, x] = 0
        return self.of_costs(costs, self.top_down)

    def check_searchable(self, job: str, limit: limits.Limit = limits.SEARCHED) -> None:
        if self.box.area > limit.most:
            raise limit.refusal(f"{job} the {self} board")

    def __str__(self) -> str:
        return "infinite" if self.is_infinite else f"{len(self.box.xs)}x{len(self.box.ys)}"


# Pieces start within the limit of a side, and these edges lie too far beyond it to matter.
PLANE = Ground(Box(*[range(-100 * limits.SIDE.most, 100 * limits.SIDE.most)] * 2))


def _side(length: object) -> range:
    with blaming("board side"):
        side = as_integer(length)
    if side < 1:
        raise InputError(f"a board's side must be at least 1, not {quoted(side)}")
    limits.SIDE.check(side)
    return range(side)
