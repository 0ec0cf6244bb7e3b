"""Put typed squares on a board; if one does not fit, name its line and the likely cure."""

from collections.abc import Callable
from typing import TypeVar

from ..errors import InputError, misplacement
from ..model import limits
from ..model.ground import Ground
from ..model.squares import Squares
from ..reading.source import Source

Result = TypeVar("Result")


def placed(
    use: Callable[[Squares], Result], source: Source, case: range, ground: Ground, name: str
) -> Result:
    """What `use` makes of the case's squares. `name` says where they were typed."""
    if source.named and ground.top_down:
        fault = "algebraic squares do not go with a board drawn from the top"
        raise InputError(f"{name}: {fault}; write x,y, where its first row is y = {source.origin}")
    try:
        return use(source.squares(case))
    except InputError as error:
        if not (found := misplacement(error)):
            raise
        index, fault = found
        place = 2 * index + case.start
        on_board = ground.box.holds(*(n - source.origin for n in source.numbers[place : place + 2]))
        cure = "" if on_board or ground.is_infinite else _cure(source, case, ground)
        raise InputError(f"{name}: {source.locate(place)} {fault}{cure}") from None


def _cure(source: Source, case: range, ground: Ground) -> str:
    xs, ys = (source.numbers[case.start + axis : case.stop : 2] for axis in (0, 1))
    lowest = min(min(xs), min(ys))
    beyond = max(max(xs) - len(ground.box.xs), max(ys) - len(ground.box.ys))
    if lowest == 0 and source.origin:
        return "; with --one-based, numbers count from 1"
    if lowest < 0:
        return "; negative numbers need --board infinite"
    if lowest > 0 and beyond == 0 and not source.algebraic:
        return "; if your numbers count from 1, add --one-based"
    if source.named and max(xs) > 26 * 10:
        return "; a piece's letter is a capital and a column's is not, as in Ka1"
    if max(max(xs), max(ys)) >= limits.SIDE.most:
        return f", and past the limit of {limits.SIDE}"
    return "" if source.sizes or ground.top_down else "; give a larger --board"
