"""What every reader returns."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from ..errors import InputError
from ..model import limits
from ..model.numbers import np
from ..model.pieces import altered, piece_named
from ..model.squares import FEW, Square, Squares
from .numbers import integer


class Source(NamedTuple):
    """The numbers of an input, as typed, and where each case's x, y, x, y, ... lie among them."""

    numbers: Sequence[int]
    cases: list[range]
    locate: Callable[[int], str]  # the line and spelling of the square at a place in `numbers`
    origin: int
    algebraic: bool = False  # whether every case is
    named: bool = False  # whether any is
    names: Sequence[str | None] = ()  # each square's own piece, if any has one
    speeds: Sequence[int | None] = ()
    sizes: Sequence[tuple[int, int]] = ()  # each case's width and height, if it says
    rows: list[bytes] | None = None  # a drawn board
    map_name: str | None = None  # a scenario's

    @classmethod
    def single(cls, numbers: Sequence[int], locate: Callable[[int], str], origin: int) -> Source:
        if not numbers:
            raise InputError("there are no knights in it")
        limits.PIECES.check(len(numbers) // 2)
        return cls(numbers, [range(len(numbers))], locate, origin)

    def owning(self, own: list[tuple[str | None, int | None]]) -> Source:
        """With each square's own name and speed."""
        names, speeds = zip(*own, strict=True) if own else ((), ())
        return self._replace(names=names * any(names), speeds=speeds * any(speeds))

    def squares(self, case: range) -> Squares:
        """As `pairs`, but a long case is an array."""
        if len(case) > 2 * FEW:
            numbers = np.asarray(self.numbers[case.start : case.stop])
            if numbers.dtype == np.int64:
                return numbers.reshape(-1, 2) - self.origin
        return self.pairs(case)

    def pairs(self, case: range) -> list[Square]:
        """The squares of a case, counting from 0."""
        numbers = self.numbers[case.start : case.stop]
        each = iter([number - 1 for number in numbers] if self.origin else numbers)
        return list(zip(each, each, strict=True))

    def own(self, case: range) -> tuple[Sequence[str | None], Sequence[int | None]]:
        """The names and the speeds of a case's pieces."""
        part = slice(case.start // 2, case.stop // 2)
        return self.names[part], self.speeds[part]


@lru_cache
def own_piece(name: str, speed: str) -> tuple[str | None, int | None]:
    """A square's name and speed, checked; either may be left empty."""
    name, speed = name.strip(), speed.strip()
    piece = altered(piece_named(name or "knight"), speed=integer(speed or "1"))
    return name or None, piece.speed if speed else None
