"""Why the pieces cannot meet. The pieces that a reason names have no allowed square in common."""

from functools import reduce
from itertools import count

from ..errors import NoMeetingError, no_meeting
from ..model.arrays import NO_WAY, Array, np
from ..model.progress import tracked
from ..model.squares import Square, square_at
from .problem import Group, Problem


def cannot_reach(problem: Problem, index: int, square: Square) -> NoMeetingError:
    """Return the error for a piece that has no way to the square."""
    reason = f"{_name(problem, index)} cannot reach {{}}"
    return no_meeting(reason, square_at(problem.starts, index), square)


def explain(problem: Problem) -> NoMeetingError:
    """Return an error that names a few pieces with no allowed square in common."""
    # Where leaps are reversible, two pieces of a group reach the same squares or share none.
    reversible = [group for group in problem.groups if group.travel.is_reversible]
    for group in reversible:
        other = _cut_off(group, square_at(group.starts, 0)) if len(group.starts) > 1 else None
        if other is not None:
            pair = group.indices[0], other
            first, second = (_name(problem, index) for index in pair)
            reason = f"{first} and {second} cannot reach each other"
            return no_meeting(reason, *(square_at(problem.starts, index) for index in pair))

    # One piece then stands for its group. The board may be too large to search, and need not be.
    is_one_enough = len(reversible) == len(problem.groups) == 1
    indices = [0] if is_one_enough else _few_that_cannot_meet(problem)
    names = _listed([_name(problem, index) for index in indices])
    squares = "square" if problem.among is None else "allowed square"
    starts = [square_at(problem.starts, index) for index in indices]
    return no_meeting(f"no {squares} is within reach of {names}", *starts)


def _cut_off(group: Group, square: Square) -> int | None:
    """Return the index of the group's first piece that cannot reach the square, if any."""
    times = group.travel.field_for(group.starts, square, towards=True).of(group.starts)
    return group.indices[times.index(NO_WAY)] if NO_WAY in times else None


def _few_that_cannot_meet(problem: Problem) -> list[int]:
    """Return pieces that share no square, though they would if any one were left out.

    Take any square that is still shared, and search backwards from it. Some piece cannot reach it,
    and that piece rules out more squares. So the searches do not grow with the size of a group.
    """
    board = problem.ground.box
    travels = problem.travel_of_each_piece()
    allowed = shared = np.packbits(problem.allowed())  # a bit for each square
    reach_by_index: dict[int, Array] = {}
    for _ in tracked(count(), "searches"):
        if not shared.any():
            break
        square = board.square(int(np.unpackbits(shared).argmax()))
        indices = (_cut_off(group, square) for group in problem.groups)
        index = next(index for index in indices if index is not None)
        field = travels[index].field(square_at(problem.starts, index))
        reach_by_index[index] = np.packbits(field.over(board) != NO_WAY)
        shared = shared & reach_by_index[index]

    # A later piece may have made an earlier one needless.
    for index in sorted(reach_by_index, reverse=True):
        others = [reach for other, reach in reach_by_index.items() if other != index]
        if not reduce(np.bitwise_and, others, allowed).any():
            del reach_by_index[index]
    return sorted(reach_by_index)


def _name(problem: Problem, index: int) -> str:
    return f"{problem.piece(index).name} {index + 1} on {{}}"


def _listed(names: list[str]) -> str:
    if len(names) == 1:
        return names[0]
    if len(names) == 2:
        return f"both {names[0]} and {names[1]}"
    return f"all of {', '.join(names[:-1])} and {names[-1]}"
