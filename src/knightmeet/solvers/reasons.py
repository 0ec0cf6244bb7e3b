"""Why the pieces cannot meet.

This relies on `Travel.is_reversible`: two pieces of a kind then reach the same squares, or share
none. So one piece can stand for its whole group.
"""

from ..errors import NoMeetingError, no_meeting
from ..model.arrays import NO_WAY, np
from ..model.squares import Square, square_at
from ..travel.base import Travel
from .problem import Group, Problem


def cannot_reach(group: Group, index: int, square: Square) -> NoMeetingError:
    """Return the error for a piece, by its index in the group, that has no way to the square."""
    reason = f"{_name(group, index)} cannot reach {{}}"
    return no_meeting(reason, square_at(group.starts, index), square)


def explain(problem: Problem) -> NoMeetingError:
    """Return an error that names a few pieces with no allowed square in common."""
    for group in problem.groups:
        first = square_at(group.starts, 0)
        times = group.travel.field_for(group.starts, first, towards=True).of(group.starts)
        if NO_WAY in times:
            other = times.index(NO_WAY)
            reason = f"{_name(group, 0)} and {_name(group, other)} cannot reach each other"
            return no_meeting(reason, first, square_at(group.starts, other))

    groups = problem.groups
    if len(groups) > 1:
        groups = _fewest_that_cannot_meet(problem)
    names = _listed([_name(group, 0) for group in groups])
    squares = "square" if problem.among is None else "allowed square"
    starts = [square_at(group.starts, 0) for group in groups]
    return no_meeting(f"no {squares} is within reach of {names}", *starts)


def _fewest_that_cannot_meet(problem: Problem) -> list[Group]:
    """Return groups that share no square, though they would if any one were left out."""
    by_travel: dict[Travel, Group] = {}  # Speed does not change where a piece can go.
    for group in problem.groups:
        by_travel.setdefault(group.travel, group)
    groups = list(by_travel.values())
    for group in reversed(by_travel.values()):
        others = [other for other in groups if other is not group]
        if not _can_meet(problem, others):
            groups = others
    return groups


def _can_meet(problem: Problem, groups: list[Group]) -> bool:
    shared = problem.allowed()
    for group in groups:
        times = group.travel.field(square_at(group.starts, 0)).over(problem.ground.box)
        np.logical_and(shared, times.ravel() != NO_WAY, out=shared)
    return bool(shared.any())


def _name(group: Group, index: int) -> str:
    return f"{group.piece.name} {group.indices[index] + 1} on {{}}"


def _listed(names: list[str]) -> str:
    if len(names) == 1:
        return names[0]
    if len(names) == 2:
        return f"both {names[0]} and {names[1]}"
    return f"all of {', '.join(names[:-1])} and {names[-1]}"
