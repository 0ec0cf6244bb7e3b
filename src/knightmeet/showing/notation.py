"""How squares and numbers are written for the reader."""

from typing import NamedTuple

from ..model.box import Box
from ..model.pieces import Piece, spelling
from ..model.score import Days
from ..model.squares import Square, column_name


class Notation(NamedTuple):
    algebraic: bool = False
    one_based: bool = False
    row_first: bool = False

    def name(self, square: Square, separator: str = ",") -> str:
        """Return the square as "a1" where that is wanted and possible, and otherwise as numbers."""
        x, y = square
        if self.algebraic and y >= 0 and (letters := column_name(x)):
            return f"{letters}{y + 1}"
        first, second = self.pair(square)
        return f"{first}{separator}{second}"

    def pair(self, square: Square) -> tuple[int, int]:
        """Return the two numbers that are written for the square."""
        x, y = square
        origin = self.origin
        return (y + origin, x + origin) if self.row_first else (x + origin, y + origin)

    def square(self, first: int, second: int) -> Square:
        """Return the square that two written numbers stand for."""
        x, y = (second, first) if self.row_first else (first, second)
        return x - self.origin, y - self.origin

    def in_prose(self, square: Square) -> str:
        """Return the square as "a1" or as "(0, 0)"."""
        name = self.name(square, ", ")
        return f"({name})" if "," in name else name

    def for_axes(self, box: Box) -> Notation:
        """Return this notation, or plain numbers if some square has no algebraic name."""
        if box.ys.start >= 0 and column_name(box.xs[0]) and column_name(box.xs[-1]):
            return self
        return self._replace(algebraic=False)

    def column(self, x: int) -> str:
        if self.algebraic and (letters := column_name(x)):
            return letters
        return str(x + self.origin)

    def row(self, y: int) -> str:
        return str(y + 1 if self.algebraic else y + self.origin)

    @property
    def origin(self) -> int:
        """What numbers count from."""
        return 1 if self.one_based else 0


def rules_in_words(piece: Piece) -> list[str]:
    """Return words like "speed 2" for each rule of a piece that its name does not imply."""
    words = []
    if piece.speed > 1:
        words.append(f"speed {piece.speed}")
    if piece.delay:
        words.append(f"delay {piece.delay:,}")
    for board_cost, own_cost in piece.costs.items():
        if own_cost:
            words.append(f"pays {own_cost} for ×{board_cost}")
        else:
            words.append(f"blocked by ×{board_cost}")
    if "octile" not in spelling(piece):  # That name says both of these already.
        if piece.by_length:
            words.append("by length")
        if not piece.cut_corners:
            words.append("cuts no corners")
    return words


def amount(days: Days, grouping: str = "") -> str:
    """Return days or moves as a whole number, or to six decimals. `grouping` may be a comma."""
    if isinstance(days, int):
        return f"{days:{grouping}}"
    return f"{days:{grouping}.6f}".rstrip("0").rstrip(".")


def counted(number: Days, noun: str) -> str:
    """Return words like "1 day" or "1,234.57 days"."""
    plural = noun if number == 1 else noun + "s"
    return f"{amount(round(number, 2), ',')} {plural}"
