"""Step 4: the board and the pieces that the cells stand for."""

import re
from array import array
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from ...errors import InputError, error_prefix, quoted
from ...model import limits
from ...model.ground import Ground
from ...model.pieces import PieceOverride
from ...model.progress import tracked
from ..case import ParsedCase
from .cells import Row
from .legend import BLANK, Legend, Meaning, both_meanings, key_of

_LIKE_A_CELL = r"""[^\s,;"]{1,12}|[,;]"""  # Anything else is text, or cells that were not split.


class DrawnPiece(NamedTuple):
    line: int
    x: int
    y: int
    meaning: Meaning


class ParsedGrid(NamedTuple):
    ground: Ground
    pieces: list[DrawnPiece]

    def case(self) -> ParsedCase:
        pieces = self.pieces
        if not pieces:
            fix = "draw them as N, or have the legend give their cell a piece's name"
            raise InputError(f"the grid has no knights; {fix}")

        def locate(index: int) -> str:
            line, x, y, _ = pieces[index]
            return f"line {line}: the piece drawn on {x, y}"

        meanings = {piece.meaning for piece in pieces}
        override_of = {meaning: PieceOverride(meaning.piece) for meaning in meanings}
        is_any_piece = len(meanings) == 1 and pieces[0].meaning.is_any_piece
        overrides = [] if is_any_piece else [override_of[piece.meaning] for piece in pieces]
        numbers = [number for piece in pieces for number in (piece.x, piece.y)]
        return ParsedCase(numbers, 0, locate, overrides=overrides, drawn=self.ground)


def interpret(rows: Iterable[Row], legend: Legend) -> ParsedGrid:
    """Return the grid of these rows, which are all as wide."""
    cost_of = _Costs(legend)
    costs = array("H")
    pieces = []
    for y, (number, cells) in enumerate(tracked(rows, "rows")):
        costs.fromlist(cost_of.of_row(number, cells, is_first=y == 0))
        limits.SEARCHED.check(len(costs), "the grid")
        if cost_of.pieces and not cost_of.pieces.keys().isdisjoint(cells):
            drawn = ((x, cost_of.pieces.get(cell)) for x, cell in enumerate(cells))
            pieces += [DrawnPiece(number, x, y, meaning) for x, meaning in drawn if meaning]
    if not costs:
        raise InputError("there is no board in it")
    return ParsedGrid(Ground.of_rows(costs, len(cells), max(cost_of.known.values())), pieces)


class _Costs:
    """The cost of each spelling of a cell, which is worked out when it is first met."""

    def __init__(self, legend: Legend) -> None:
        self._legend = legend
        self.known: dict[str, int] = {}
        self.pieces: dict[str, Meaning] = {}

    def of_row(self, number: int, cells: list[str], is_first: bool) -> list[int]:
        with suppress(KeyError):
            return list(map(self.known.__getitem__, cells))
        for x, cell in enumerate(cells):
            if cell not in self.known:
                with error_prefix(f"line {number}, column {x + 1}"):
                    self._learn(cell, is_first)
        return [self.known[cell] for cell in cells]

    def _learn(self, cell: str, is_first: bool) -> None:
        meaning = self._legend.meaning(cell)
        if meaning is None:
            fault = _no_meaning(cell)
            raise InputError(f"{fault}; or remove the line, if it is no row" if is_first else fault)
        self.known[cell] = meaning.cost
        if meaning.piece:
            self.pieces[cell] = meaning


def _no_meaning(cell: str) -> str:
    """Return what to say of a cell. A legend is offered only for what can be one."""
    spelling = cell.strip()
    if key_of(cell) == BLANK:
        return f"the cell is blank; fill it in, or {both_meanings(BLANK)}"
    if re.fullmatch(r"[-+]?[0-9]+,[0-9]+", spelling):
        return f"{quoted(spelling)} has a decimal comma; write it as a whole number"
    is_a_failed_value = re.fullmatch(r"(?i)#[^#]{2,}|[-+]?nan", spelling)
    if re.fullmatch(_LIKE_A_CELL, spelling) and not is_a_failed_value:
        return f"{quoted(spelling)} has no meaning; {both_meanings(spelling)}"
    return f"{quoted(spelling or cell)} is not a cell; correct it"
