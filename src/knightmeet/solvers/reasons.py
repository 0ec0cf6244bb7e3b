"""Why the pieces cannot meet. The pieces that a reason names have no allowed square in common.

Where leaps are reversible, two pieces of a group reach the same squares or share none, so one
piece can stand for its whole group. A horse's leaps are not, so each horse stands for itself.
"""

from functools import reduce
from typing import NamedTuple

from ..errors import NoMeetingError, no_meeting
from ..model.arrays import NO_WAY, Array, np
from ..model.progress import tracked
from ..model.squares import Square, as_list, square_at
from ..travel.base import Travel
from ..travel.parallel import in_parallel
from .problem import Group, Problem


class _Witness(NamedTuple):
    """A piece, by its index in the input, that stands for all that reach the same squares."""

    piece_index: int
    travel: Travel


def cannot_reach(problem: Problem, index: int, square: Square) -> NoMeetingError:
    """Return the error for a piece that has no way to the square."""
    reason = f"{_name(problem, index)} cannot reach {{}}"
    return no_meeting(reason, square_at(problem.starts, index), square)


def explain(problem: Problem) -> NoMeetingError:
    """Return an error that names a few pieces with no allowed square in common."""
    for group in problem.groups:
        if pair := _pair_cut_off(group):
            first, second = (_name(problem, index) for index in pair)
            reason = f"{first} and {second} cannot reach each other"
            return no_meeting(reason, *(square_at(problem.starts, index) for index in pair))

    witnesses = sorted(witness for group in problem.groups for witness in _witnesses(group))
    if len(witnesses) == 1:  # The board may be too large to search, and there is no need.
        indices = [witnesses[0].piece_index]
    else:
        indices = _few_that_cannot_meet(problem, witnesses)
    names = _listed([_name(problem, index) for index in indices])
    squares = "square" if problem.among is None else "allowed square"
    starts = [square_at(problem.starts, index) for index in indices]
    return no_meeting(f"no {squares} is within reach of {names}", *starts)


def _pair_cut_off(group: Group) -> tuple[int, int] | None:
    """Return the indices of two of the group's pieces that share no square, if easily seen."""
    if not group.travel.is_reversible or len(group.starts) == 1:
        return None
    first = square_at(group.starts, 0)
    times = group.travel.field_for(group.starts, first, towards=True).of(group.starts)
    if NO_WAY not in times:
        return None
    return group.indices[0], group.indices[times.index(NO_WAY)]


def _witnesses(group: Group) -> list[_Witness]:
    if group.travel.is_reversible:
        return [_Witness(group.indices[0], group.travel)]
    first_on_each_start: dict[Square, int] = {}
    for start, index in zip(as_list(group.starts), group.indices, strict=True):
        first_on_each_start.setdefault(start, index)
    return [_Witness(index, group.travel) for index in first_on_each_start.values()]


def _few_that_cannot_meet(problem: Problem, witnesses: list[_Witness]) -> list[int]:
    """Return pieces that share no square, though they would if any one were left out."""

    def squares_in_reach(witness: _Witness) -> Array:
        field = witness.travel.field(square_at(problem.starts, witness.piece_index))
        return np.packbits(field.over(problem.ground.box) != NO_WAY)  # a bit for each square

    # Take pieces until no square is left, but only those that rule out some square.
    allowed = shared = np.packbits(problem.allowed())
    reach_by_index = {}
    reaches = in_parallel(squares_in_reach, witnesses, problem.iterations)
    for witness, reach in zip(tracked(witnesses, "searches", len(witnesses)), reaches, strict=True):
        if (shared & ~reach).any():
            reach_by_index[witness.piece_index] = reach
            shared = shared & reach
        if not shared.any():
            break

    # A later piece may have made an earlier one needless.
    for index in reversed(list(reach_by_index)):
        others = [reach for other, reach in reach_by_index.items() if other != index]
        if not reduce(np.bitwise_and, others, allowed).any():
            del reach_by_index[index]
    return list(reach_by_index)


def _name(problem: Problem, index: int) -> str:
    return f"{problem.piece(index).name} {index + 1} on {{}}"


def _listed(names: list[str]) -> str:
    if len(names) == 1:
        return names[0]
    if len(names) == 2:
        return f"both {names[0]} and {names[1]}"
    return f"all of {', '.join(names[:-1])} and {names[-1]}"
