"""How squares are spelled for the reader."""

from typing import NamedTuple

from ..model.squares import Square, column_name


class Notation(NamedTuple):
    algebraic: bool = False
    one_based: bool = False

    def name(self, square: Square, between: str = ",") -> str:
        """The square as a1 where that is wanted and possible, and as numbers otherwise."""
        x, y = square
        if self.algebraic and y >= 0 and (letters := column_name(x)):
            return f"{letters}{y + 1}"
        return f"{x + self.one_based}{between}{y + self.one_based}"

    def in_prose(self, square: Square) -> str:
        name = self.name(square, ", ")
        return f"({name})" if "," in name else name

    def for_axes(self, xs: range, ys: range) -> "Notation":
        """This notation, or plain numbers if some of these squares have no algebraic name."""
        named = ys.start >= 0 and column_name(xs[0]) and column_name(xs[-1])
        return self if named else self._replace(algebraic=False)

    def column(self, x: int) -> str:
        return (self.algebraic and column_name(x)) or str(x + self.one_based)

    def row(self, y: int) -> str:
        return str(y + (self.algebraic or self.one_based))


def amount(days: float, grouping: str = "") -> str:
    """Days or moves: whole, or to the six decimals that a length is good for."""
    if isinstance(days, int):
        return f"{days:{grouping}}"
    return f"{days:{grouping}.6f}".rstrip("0").rstrip(".")


def counted(number: float, noun: str) -> str:
    return f"{amount(round(number, 2), ',')} {noun}{'' if number == 1 else 's'}"
