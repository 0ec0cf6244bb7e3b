"""What the readers of pieces return."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from ..errors import error_prefix, quoted
from ..model.arrays import np
from ..model.ground import Ground
from ..model.pieces import Piece, PieceOverride, as_delay, as_speed
from ..model.squares import LONGEST_LIST, Square, Squares
from .numbers import integer
from .text import plain


class ParsedCase(NamedTuple):
    numbers: Sequence[int]  # x, y, x, y, ... as typed
    origin: int  # what they count from
    locate: Callable[[int], str]  # the line and the spelling of the square at an index
    algebraic: bool = False
    overrides: Sequence[PieceOverride | None] = ()  # empty, or one for each square
    size: tuple[int, int] | None = None  # the board's width and height, if it says
    drawn: Ground | None = None
    map_name: str | None = None  # a scenario's

    def first(self, count: int) -> ParsedCase:
        return self._replace(numbers=self.numbers[: 2 * count], overrides=self.overrides[:count])

    def swapped(self) -> ParsedCase:
        """Return the case with the two numbers of each pair in the other order."""
        numbers = list(self.numbers)
        numbers[::2], numbers[1::2] = self.numbers[1::2], self.numbers[::2]
        return self._replace(numbers=numbers)

    def pairs(self) -> list[Square]:
        """Return the squares, counting from 0."""
        numbers = [number - 1 for number in self.numbers] if self.origin else self.numbers
        return list(zip(numbers[::2], numbers[1::2], strict=True))

    def squares(self) -> Squares:
        """Return the same as `pairs`, but a long case as an array."""
        if len(self.numbers) <= 2 * LONGEST_LIST:
            return self.pairs()
        return np.array(self.numbers, np.int64).reshape(-1, 2) - self.origin


@lru_cache(maxsize=4096)
def parse_override(name: str, speed: str, delay: str) -> PieceOverride | None:
    """Return what a square's fields say of its piece. Any of them may be empty."""
    name, speed, delay = (plain(field).strip() for field in (name, speed, delay))
    if not (name or speed or delay):
        return None
    return PieceOverride(
        piece=Piece(name) if name else None,
        speed=as_speed(_whole(speed, "speed")) if speed else None,
        delay=as_delay(_whole(delay, "delay")) if delay else None,
    )


def spelled_pair(numbers: Sequence[int], index: int) -> str:
    return quoted((numbers[2 * index], numbers[2 * index + 1]))


def _whole(field: str, name: str) -> int:
    with error_prefix(name):
        return integer(field)
