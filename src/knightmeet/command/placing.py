"""Squares that a user typed. If one does not fit the board, name its line and the likely fix."""

from typing import NamedTuple

from ..api.squares import NO_NAMES_FROM_THE_TOP, Label
from ..errors import InputError
from ..model import limits
from ..model.ground import Ground
from ..model.squares import Squares
from ..reading.case import ParsedCase

_FIRST_K_COLUMN = 26 * 11  # The column "ka", which is likelier to be a king on column a.


class Typed(NamedTuple):
    """Squares from a file or an option, not yet checked, and how a message names one of them."""

    squares: Squares
    label: Label


def typed_squares(case: ParsedCase, ground: Ground, source: str) -> Typed:
    """Return the squares of a case that came from `source`, such as "--at" or a file's name."""
    if case.algebraic and ground.top_down:
        raise InputError(f"{source}: {NO_NAMES_FROM_THE_TOP}")
    label = Label(
        name=lambda index, spelling: f"{source}: {case.locate(index)}",
        hint=lambda: _likely_fix(case, ground, source),
    )
    return Typed(case.squares(), label)


def _likely_fix(case: ParsedCase, ground: Ground, source: str) -> str:
    """Return the end of a message about a square that is off the board, if there is a fix."""
    lowest = min(case.numbers)
    largest_x, largest_y = max(case.numbers[::2]), max(case.numbers[1::2])
    overshoot = max(largest_x - ground.box.width, largest_y - ground.box.height)
    are_on_the_board = lowest >= case.origin and overshoot < case.origin
    if ground.is_infinite or are_on_the_board:
        return ""
    if lowest == 0 and case.origin:
        return "; with --one-based, numbers count from 1"
    if lowest < 0:
        has_edges = case.size or ground.top_down or not ground.is_open or source == "--block"
        return "" if has_edges else "; negative numbers need --board infinite"
    if lowest > 0 and overshoot == 0:
        return "; if your numbers count from 1, add --one-based"
    if case.algebraic and largest_x > _FIRST_K_COLUMN:
        return "; a piece's letter is a capital and a column's is not, as in Ka1"
    if max(largest_x, largest_y) >= limits.SIDE.most:
        return f", and past the limit of {limits.SIDE}"
    if case.size or ground.top_down:  # The input itself says what the board is.
        return ""
    return "; give a larger --board"
