"""What the readers of pieces return."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from ..errors import quoted
from ..model.arrays import np
from ..model.ground import Ground
from ..model.pieces import Piece, PieceOverride, as_speed
from ..model.squares import LONGEST_LIST, Square, Squares
from .numbers import integer


class ParsedCase(NamedTuple):
    numbers: Sequence[int]  # x, y, x, y, ... as typed
    origin: int  # what they count from
    locate: Callable[[int], str]  # the line and the spelling of the square at an index
    algebraic: bool = False
    overrides: Sequence[PieceOverride | None] = ()  # empty, or one for each square
    size: tuple[int, int] | None = None  # the board's width and height, if it says
    drawn: Ground | None = None
    map_name: str | None = None  # a scenario's

    def first(self, count: int) -> "ParsedCase":
        return self._replace(numbers=self.numbers[: 2 * count], overrides=self.overrides[:count])

    def pairs(self) -> list[Square]:
        """The squares, counting from 0."""
        each = iter([number - 1 for number in self.numbers] if self.origin else self.numbers)
        return list(zip(each, each, strict=True))

    def squares(self) -> Squares:
        """As `pairs`, but a long case is an array."""
        if (
            len(self.numbers) > 2 * LONGEST_LIST
            and (numbers := np.asarray(self.numbers)).dtype == np.int64
        ):
            return numbers.reshape(-1, 2) - self.origin
        return self.pairs()


@lru_cache
def parse_override(name: str, speed: str) -> PieceOverride | None:
    """What a square's fields say of its piece; either may be left empty."""
    name, speed = name.strip(), speed.strip()
    if not name and not speed:
        return None
    return PieceOverride(Piece(name) if name else None, as_speed(integer(speed)) if speed else None)


def spelled_pair(numbers: Sequence[int], index: int) -> str:
    return quoted((numbers[2 * index], numbers[2 * index + 1]))
