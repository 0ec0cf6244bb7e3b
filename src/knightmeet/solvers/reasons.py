"""Why the pieces cannot meet.

A leap can always be reversed, so the pieces of one kind reach the same squares or share none.
"""

from ..errors import NoMeetingError, no_meeting
from ..model.numbers import Array, np
from ..model.score import NO_WAY
from ..model.squares import Square, square_at
from .problem import Group, Problem


def cannot_reach(group: Group, index: int, square: Square) -> NoMeetingError:
    reason = f"{_name(group, index)} cannot reach {{}}"
    return no_meeting(reason, square_at(group.starts, index), square)


def explain(problem: Problem) -> NoMeetingError:
    for group in problem.groups:
        first = square_at(group.starts, 0)
        times = group.travel.field_for(group.starts, first, towards=True).of(group.starts)
        if NO_WAY in times:
            other = times.index(NO_WAY)
            reason = f"{_name(group, 0)} and {_name(group, other)} cannot reach each other"
            return no_meeting(reason, first, square_at(group.starts, other))
    groups = _enough_to_fail(problem) if len(problem.groups) > 1 else problem.groups
    *others, last = (_name(group, 0) for group in groups)
    which = "square" if problem.among is None else "allowed square"
    who = f"{', '.join(others)} and {last}" if others else last
    who = {1: "", 2: "both "}.get(len(groups), "all of ") + who
    starts = (square_at(group.starts, 0) for group in groups)
    return no_meeting(f"no {which} is within reach of {who}", *starts)


def _enough_to_fail(problem: Problem) -> list[Group]:
    """Groups that share no square, though they would if any one were left out."""

    def shared(groups: list[Group]) -> Array:
        squares = problem.allowed()
        for group in groups:
            field = group.travel.field(square_at(group.starts, 0)).over(problem.ground.box)
            np.logical_and(squares, field.ravel() != NO_WAY, out=squares)
        return squares

    # Speed does not change where a piece can go.
    groups = list({group.travel: group for group in reversed(problem.groups)}.values())[::-1]
    for group in groups[::-1]:
        if not shared(others := [other for other in groups if other is not group]).any():
            groups = others
    return groups


def _name(group: Group, index: int) -> str:
    return f"{group.piece.name} {group.places[index] + 1} on {{}}"
