"""The board that the options name, and typed squares on it, each fault traced to its line."""

import os
import re
from argparse import Namespace
from contextlib import suppress
from typing import NamedTuple

from .. import reading
from ..api.board import ground_in
from ..api.squares import check_apart, on_board, standing
from ..errors import InputError, blaming, misplacement, quoted
from ..model import limits
from ..model.ground import PLANE, Ground
from ..model.squares import Square, Squares, square_at
from ..reading.case import Case
from ..reading.numbers import integer
from ..reading.text import read_text, tidy
from ..travel import Travels
from .waiting import busy


class Setting(NamedTuple):
    travels: Travels
    at: Square | None
    among: "Squares | None"


def given_ground(options: Namespace) -> Ground | None:
    """The board that --board or --costs names."""
    if options.costs is not None:
        from ..reading.costs import read_costs

        with busy(), blaming(f"--costs: {options.costs}"):
            costs = read_costs(read_text(options.costs, "rows of numbers"))
            return Ground.of_costs(costs, top_down=True)
    if options.board is None:
        return None
    with blaming("--board"):
        size = tidy(options.board).strip().lower()
        if size == "infinite":
            return PLANE
        if sides := re.fullmatch(r"([-+]?[0-9.]+)(?: *[x×] *([-+]?[0-9.]+))?", size):
            return Ground.open(integer(sides[1]), integer(sides[2] or sides[1]))
        if not os.path.exists(options.board):
            raise InputError(f"{quoted(options.board)} is not N, WxH, infinite or an existing file")
        return ground_in(options.board)


def set_up(options: Namespace, ground: Ground) -> Setting:
    def squares_of(option: str, text: str) -> Squares:
        with blaming(option):
            if option == "--among" and os.path.isfile(text):
                case, *others = reading.read(read_text(text), options.one_based)
            elif option == "--among" and re.search(r"\.[a-z]+$", text):
                raise InputError(f"there is no file {quoted(text)}")
            else:
                case, *others = read_typed(tidy(text), options.one_based)
            if others:
                raise InputError("expected one list of squares, not several cases")
        return placed(case, ground, option, free=option != "--block")

    for text in filter(str.strip, options.block or ()):
        ground = ground.blocking(squares_of("--block", text))
    at = None if options.at is None else squares_of("--at", options.at)
    if at is not None and len(at) != 1:
        raise InputError(f"--at: expected one square, not {quoted(options.at)}")
    among = None if options.among in (None, "starts") else squares_of("--among", options.among)
    return Setting(Travels(ground), None if at is None else square_at(at, 0), among)


def read_typed(text: str, origin: int) -> list[Case]:
    """Typed squares have no header, so a first line that could be one is a square."""
    try:
        return reading.read(text, origin)
    except InputError:
        with suppress(InputError):
            return reading.read(text, origin, "squares")
        raise


def placed(
    case: Case, ground: Ground, name: str, free: bool = True, apart: bool = False
) -> Squares:
    """The case's squares, if they fit the board. `name` says where they were typed."""
    if case.algebraic and ground.top_down:
        fault = "algebraic squares do not go with a board drawn from the top"
        raise InputError(f"{name}: {fault}; write x,y, where y counts down from its first row")
    try:
        squares = (standing if free else on_board)(case.squares(), ground, "square {}")
        if apart:
            check_apart(squares, "square {}")
    except InputError as error:
        if not (found := misplacement(error)):
            raise
        index, fault = found
        x, y = (number - case.origin for number in case.numbers[2 * index : 2 * index + 2])
        cure = "" if ground.box.holds(x, y) or ground.is_infinite else _cure(case, ground)
        raise InputError(f"{name}: {case.locate(index)} {fault}{cure}") from None
    return squares


def _cure(case: Case, ground: Ground) -> str:
    """For a case with a square off the board."""
    lowest, last_x, last_y = min(case.numbers), max(case.numbers[::2]), max(case.numbers[1::2])
    beyond = max(last_x - len(ground.box.xs), last_y - len(ground.box.ys))
    if lowest == 0 and case.origin:
        return "; with --one-based, numbers count from 1"
    if lowest < 0:
        return "; negative numbers need --board infinite"
    if lowest > 0 and beyond == 0:
        return "; if your numbers count from 1, add --one-based"
    if case.algebraic and last_x > 26 * 10:
        return "; a piece's letter is a capital and a column's is not, as in Ka1"
    if max(last_x, last_y) >= limits.SIDE.most:
        return f", and past the limit of {limits.SIDE}"
    return "" if case.size or ground.top_down else "; give a larger --board"
