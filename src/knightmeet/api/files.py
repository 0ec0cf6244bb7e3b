"""From a file to its cases, with the pieces and the boards that it names."""

from functools import cache
from os.path import basename, dirname, isfile, join
from typing import NamedTuple

from .. import reading
from ..errors import InputError, error_prefix, quoted
from ..model.ground import Ground
from ..model.numbers import as_flag
from ..model.pieces import NAMED, Piece
from ..model.squares import Square
from ..reading.case import ParsedCase
from ..reading.files import FilePath, read_text
from .board import Board, LegendLike, as_legend, board_on, read_ground
from .crowd import apply_overrides

_NAMES = {piece: name for name, piece in NAMED.items()}


class Case(NamedTuple):
    """One problem from a file. `piece` and `board` are None where the file does not say."""

    knights: list[Square]
    piece: list[Piece | str] | None
    board: Board | None


def read(
    path: FilePath,
    layout: str | None = None,
    one_based: bool = False,
    *,
    row_first: bool = False,
    legend: LegendLike | None = None,
) -> list[Case]:
    """Read the cases in a file, in any form that the command reads.

    Args:
        path: The file, in UTF-8.
        layout: How squares with no header are laid out, such as "cases; side count".
        one_based: Whether the file's numbers count from 1.
        row_first: Whether a pair of numbers with no names is a row and then a column.
        legend: What the cells of a grid mean, as in {"~": 3, "T": 0, "S": "wazir"}: a cost, 0 for
            blocked, or a piece. With a legend, the file is always a grid.

    Returns:
        A list of cases. Each has `knights`, which are (x, y) from 0, `piece` and `board`.

    Raises:
        InputError: The file cannot be read, or does not fit any form. The message has the line.
    """
    origin = int(as_flag(one_based, "one_based"))
    row_first = as_flag(row_first, "row_first")
    meanings = as_legend(legend)
    shared_board = cache(board_on)  # Cases on equal boards share what the board works out.
    cases = []
    with error_prefix(path):
        text = read_text(path)
        for parsed in reading.read(text, origin, layout, row_first=row_first, legend=meanings):
            ground = ground_of(parsed, path)
            board = shared_board(ground) if ground else None
            cases.append(Case(parsed.pairs(), _pieces_of(parsed), board))
    return cases


def ground_of(case: ParsedCase, path: FilePath | None) -> Ground | None:
    """Return the board that a case draws, gives the size of, or names as a map."""
    if case.map_name is None:
        return Ground.open(*case.size) if case.size else case.drawn
    if path is None:
        return None
    # A scenario's map is where it says, from the scenario's folder; or else right beside it.
    for name in (case.map_name, basename(case.map_name)):
        map_path = join(dirname(path), name)
        if isfile(map_path):
            ground = read_ground(map_path, "drawing")
            check_scenario_size(case, ground)
            return ground
    return None


def check_scenario_size(scenario: ParsedCase, ground: Ground) -> None:
    """Refuse a board that has not the size that the scenario is for."""
    assert scenario.size
    width, height = scenario.size
    if ground.box.shape != (height, width):
        fix = f"put {quoted(scenario.map_name)} beside it, or give it as --board"
        raise InputError(f"the scenario is for a {width}x{height} map, not {ground}; {fix}")


def _pieces_of(case: ParsedCase) -> list[Piece | str] | None:
    """Return the piece on each square, by name where it has one; None if the case names none."""
    pieces = apply_overrides(None, case.overrides)
    if isinstance(pieces, Piece):
        return None
    return [_NAMES.get(piece, piece) for piece in pieces]
