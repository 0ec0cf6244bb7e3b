"""From a file to its cases, with the pieces and the boards that it names."""

from __future__ import annotations

from os import PathLike
from os.path import dirname, isfile, join
from typing import NamedTuple

from .. import reading
from ..errors import InputError, blaming, quoted
from ..model.ground import Ground
from ..model.pieces import NAMED, Piece
from ..model.squares import Square
from ..reading.source import Source
from ..reading.text import read_text
from .board import Board, board_on, ground_in
from .crowd import with_their_own


class Case(NamedTuple):
    """`piece` and `board` are None where the input does not say."""

    knights: list[Square]
    piece: list[Piece | str] | None
    board: Board | None


def read(
    path: str | PathLike[str], layout: str | None = None, one_based: bool = False
) -> list[Case]:
    """The cases in a file, read as the command reads it. Their squares count from 0."""
    with blaming(path):
        source = reading.read(read_text(path), int(one_based), layout)
        grounds = grounds_in(source, path)
    boards = {ground: ground and board_on(ground) for ground in grounds}
    names, cases = {piece: name for name, piece in NAMED.items()}, []
    for case, ground in zip(source.cases, grounds, strict=True):
        own = with_their_own(NAMED["knight"], *source.own(case), insist=False)
        pieces = None if isinstance(own, Piece) else [names.get(piece, piece) for piece in own]
        cases.append(Case(source.pairs(case), pieces, boards[ground]))
    return cases


def grounds_in(source: Source, path: str | PathLike[str] | None) -> list[Ground | None]:
    """The board of each case, where the input draws it, sizes it, or names a map that is there."""
    if source.rows:
        return [Ground.of_rows(source.rows)]
    if source.map_name is not None:
        beside = path and join(dirname(path), source.map_name)
        return [fitting(source, ground_in(beside)) if beside and isfile(beside) else None]
    return [Ground.open(*size) for size in source.sizes] or [None] * len(source.cases)


def fitting(source: Source, ground: Ground) -> Ground:
    """The ground, if it has the size that a scenario is for."""
    width, height = source.sizes[0]
    if ground.box.shape != (height, width):
        fault = f"the scenario is for a {width}x{height} map, not {ground}"
        raise InputError(f"{fault}; put {quoted(source.map_name)} beside it, or give it as --board")
    return ground
