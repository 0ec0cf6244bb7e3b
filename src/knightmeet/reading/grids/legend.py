"""What the cells of a grid mean: a cost, a blocked square, or a piece."""

import re
from collections.abc import Iterable, Mapping
from decimal import Decimal
from functools import lru_cache
from types import MappingProxyType
from typing import Any, NamedTuple

from ...errors import InputError, error_prefix, quoted
from ...model import limits
from ...model.numbers import is_boolean, is_ordered
from ...model.pieces import KNIGHT, NAMED, Piece, as_piece
from ..numbers import integer
from ..text import plain

type Key = str | Decimal  # Numbers compare as numbers, so that 1.0 is 1.
OTHER = "other"
BLANK = "blank"  # a space in a drawing, or an empty cell in a spreadsheet

_ANY_NUMBER = r"(?i)[-+]?(?:(?:[0-9]++\.?[0-9]*+|\.[0-9]++)(?:e[-+]?[0-9]{1,4})?|inf|infinity)"


class Meaning(NamedTuple):
    cost: int  # 0 for a blocked square
    piece: Piece | None = None
    is_any_piece: bool = False  # If a grid has no other kind, it is whichever is asked for.


FREE, BLOCKED = Meaning(1), Meaning(0)
type Meanings = Mapping[Key, Meaning]

DRAWING: Meanings = {
    ".": FREE,
    "#": BLOCKED,
    **dict.fromkeys("Nn", Meaning(1, KNIGHT, is_any_piece=True)),
    **dict.fromkeys("Kk", Meaning(1, NAMED["king"], is_any_piece=True)),
}
MOVING_AI: Meanings = {**dict.fromkeys(".GSE", FREE), **dict.fromkeys("@OTW", BLOCKED)}


class Legend(NamedTuple):
    """A user's own meanings, which win over the usual ones of the grid's form."""

    own: Meanings
    usual: Meanings = MappingProxyType({})
    numbers_are_costs: bool = True

    @classmethod
    def of(cls, given: object) -> Legend:
        """Return the legend for text like "~=3 S=wazir", or for a dict like {"~": 3}."""
        if isinstance(given, str):
            entries: Iterable[tuple[Any, Any]] = map(_split_entry, _entries(given))
        elif isinstance(given, Mapping):
            entries = given.items()
        else:
            raise InputError(f"expected a dict such as {{'~': 3}}, not {quoted(given)}")
        own: dict[Key, Meaning] = {}
        for cell, value in entries:
            key = key_of(str(int(cell) if is_boolean(cell) else cell))
            with error_prefix(quoted(cell)):
                meaning = _as_meaning(value)
                if own.setdefault(key, meaning) != meaning:
                    raise InputError("it is given two meanings")
        return cls(own)

    @property
    def names_blank(self) -> bool:
        return BLANK in self.own

    def names(self, cell: str) -> bool:
        """Tell whether the cell is named, or is a number that counts. `other` names nothing."""
        key = key_of(cell)
        if isinstance(key, Decimal) and self.numbers_are_costs:
            return True
        return key in self.own or (key in self.usual and not self._is_for_numbers)

    def is_floor(self, cell: str) -> bool:
        """Tell whether the cell is a number, a . that is no piece, or is named as free."""
        key = key_of(cell)
        named = self.own.get(key) or self.usual.get(key)
        if key == ".":
            return not (named and named.piece)
        return isinstance(key, Decimal) or named == FREE

    def meaning(self, cell: str) -> Meaning | None:
        key = key_of(cell)
        is_a_number = isinstance(key, Decimal)
        if key in self.own:
            return self.own[key]
        if OTHER in self.own:
            return self.own[OTHER] if is_a_number or not self._is_for_numbers else None
        if is_a_number and self.numbers_are_costs:
            return Meaning(_as_cost(plain(cell).strip(" \t\"'")))
        return self.usual.get(key)

    @property
    def _is_for_numbers(self) -> bool:
        """Whether `other` is for numbers. Anything else is then a header or a fault, not ground."""
        return OTHER in self.own and any(isinstance(key, Decimal) for key in self.own)


def both_meanings(cell: str) -> str:
    """Return the advice for a cell with no meaning. It never picks one for the user."""
    return f'add to the legend "{cell}=1" if it is free, or "{cell}=0" if it is blocked'


@lru_cache(maxsize=1024)
def key_of(cell: str) -> Key:
    """Return the number that a cell is, or else its plain spelling."""
    spelling = plain(cell).strip() or cell.strip(" ")[:1] or BLANK
    if len(spelling) > 2 and spelling[0] == spelling[-1] and spelling[0] in "\"'":
        spelling = spelling[1:-1]
    return Decimal(spelling) if re.fullmatch(_ANY_NUMBER, spelling) else spelling


def _entries(text: str) -> list[str]:
    """Split at spaces, and at a comma or semicolon before the next cell, but not inside "S=1,2"."""
    return re.sub(r"(?<=\w)[,;](?=[^\s,;=]+=)", " ", plain(text)).split()


def _split_entry(entry: str) -> tuple[str, str]:
    cell, _, value = entry.rstrip(",;").rpartition("=")
    if not cell or not value:
        raise InputError(f"{quoted(entry)} is not like ~=3, T=0 or S=wazir")
    return cell, value


def _as_meaning(value: Any) -> Meaning:
    if isinstance(value, Piece) or is_ordered(value):
        return Meaning(1, as_piece(value))
    if isinstance(key_of(str(value)), Decimal):
        return Meaning(_as_cost(str(value)))
    if isinstance(value, str):
        return Meaning(1, as_piece(value))
    raise InputError(f"{quoted(value)} is not a cost or a piece")


def _as_cost(number: str) -> int:
    """Return the cost that a number stands for. Infinity and any negative number are blocked."""
    value = Decimal(number)
    if value <= 0 or value.is_infinite():
        return 0
    if value > limits.COST.most:
        raise limits.COST.refusal(quoted(number))
    if value != value.to_integral_value():
        fix = "multiply them all by one factor, such as 10"
        raise InputError(f"{quoted(number)} has a fraction, but costs are whole numbers; {fix}")
    return integer(number)
