"""From a file to its cases, with the pieces and the boards that it names."""

from functools import cache
from os.path import dirname, isfile, join
from typing import NamedTuple

from .. import reading
from ..errors import InputError, blaming, quoted
from ..model.ground import Ground
from ..model.pieces import NAMED, Piece
from ..model.squares import Square
from ..reading.text import FilePath, read_text
from .board import Board, board_on, ground_in
from .crowd import with_their_own

_NAMES = {piece: name for name, piece in NAMED.items()}


class Case(NamedTuple):
    """`piece` and `board` are None where the input does not say."""

    knights: list[Square]
    piece: list[Piece | str] | None
    board: Board | None


def read(path: FilePath, layout: str | None = None, one_based: bool = False) -> list[Case]:
    """The cases in a file, read as the command reads it. Their squares count from 0."""
    cases, board_for = [], cache(board_on)
    with blaming(path):
        for case in reading.read(read_text(path), int(one_based), layout):
            own, ground = with_their_own(None, case.own), own_ground(case, path)
            pieces = None if isinstance(own, Piece) else [_NAMES.get(each, each) for each in own]
            cases.append(Case(case.pairs(), pieces, board_for(ground) if ground else None))
    return cases


def own_ground(case: reading.Case, path: FilePath | None) -> Ground | None:
    """The board that a case draws, sizes, or names as a map that lies beside its file."""
    if case.map_name is None:
        return Ground.open(*case.size) if case.size else case.drawn
    beside = path and join(dirname(path), case.map_name)
    return fitting(case, ground_in(beside)) if beside and isfile(beside) else None


def fitting(scenario: reading.Case, ground: Ground) -> Ground:
    """The ground, if it has the size that the scenario is for."""
    if (size := scenario.size) and ground.box.shape != size[::-1]:
        cure = f"put {quoted(scenario.map_name)} beside it, or give it as --board"
        raise InputError(f"the scenario is for a {size[0]}x{size[1]} map, not {ground}; {cure}")
    return ground
