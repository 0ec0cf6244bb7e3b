"""Put typed squares on a board; if one does not fit, name its line and the likely cure."""

from ..api.squares import check_apart, on_board, standing
from ..errors import InputError
from ..model import limits
from ..model.ground import Ground
from ..model.squares import Squares
from ..reading.case import Case


def placed(case: Case, ground: Ground, by: str, free: bool = True, apart: bool = False) -> Squares:
    """The case's squares, given `by` a file or an option; if need be, free and distinct."""
    if case.algebraic and ground.top_down:
        fault = "algebraic squares do not go with a board drawn from the top"
        raise InputError(f"{by}: {fault}; write x,y, where y counts down from its first row")

    def name(index: int, spelling: str) -> str:
        return f"{by}: {case.locate(index)}"

    try:
        squares = (standing if free else on_board)(case.squares(), ground, name)
    except InputError as error:
        raise InputError(f"{error}{_cure(case, ground)}") from None
    if apart:
        check_apart(squares, name)
    return squares


def _cure(case: Case, ground: Ground) -> str:
    lowest, last_x, last_y = min(case.numbers), max(case.numbers[::2]), max(case.numbers[1::2])
    beyond = max(last_x - len(ground.box.xs), last_y - len(ground.box.ys))
    if ground.is_infinite or (lowest >= case.origin and beyond < case.origin):  # all on the board
        return ""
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
