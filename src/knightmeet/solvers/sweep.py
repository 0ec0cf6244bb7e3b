"""The plain way, for any job: a field from each piece, with a running maximum and sum.

A square's days are the latest of the pieces' arrivals there, and its moves are their sum.
O(pieces * squares) time; O(squares) memory, however many pieces there are.
"""

from ..model.arrays import Array, copy_no_way, np
from ..model.box import Box
from .problem import Problem
from .shortlist import Shortlist
from .starts import Start, starts_of
from .tally import Tally


def solve(problem: Problem, shortlist: Shortlist, starts: list[Start] | None = None) -> None:
    """Offer every allowed square. Another solver may hand over starts whose searches have begun."""
    box = problem.ground.box
    days, moves = (each.ravel() for each in totals(problem, box, starts))
    if problem.among is not None:
        marks = problem.allowed().view(np.int8) - 1  # NO_WAY where a square is not allowed
        days, moves = copy_no_way(marks, days), copy_no_way(marks, moves)
    shortlist.offer(days, moves, box.square)


def totals(problem: Problem, box: Box, starts: list[Start] | None = None) -> tuple[Array, Array]:
    """Return days and moves over the box, with NO_WAY where the pieces cannot meet."""
    tally = Tally(box.shape, problem.by_length)
    tally.add_searches(starts or starts_of(problem), lambda field: field.over(box))
    return tally.totals()
