"""The plain way, for any job: a field from each piece, with a running maximum and sum.

A square's days are the latest of the pieces' arrivals there, and its moves are their sum.
O(pieces * squares) time; O(squares) memory, however many pieces there are.
"""

import numpy as np

from ..model.arrays import Array
from ..model.box import Box
from .problem import Problem
from .shortlist import Shortlist
from .tally import Start, Tally, starts_of


def solve(problem: Problem, shortlist: Shortlist) -> None:
    """Score every allowed square, and offer them all."""
    box = problem.ground.box
    days, moves = totals(problem, box)
    if problem.among is None:
        shortlist.offer(days.ravel(), moves.ravel(), box.square)
        return
    allowed = np.flatnonzero(problem.allowed())
    shortlist.offer(days.take(allowed), moves.take(allowed), lambda at: box.square(allowed[at]))


def totals(problem: Problem, box: Box) -> tuple[Array, Array]:
    """Return days and moves over the box, with NO_WAY where the pieces cannot meet."""
    tally = Tally(box.shape, problem.by_length)
    tally.add_searches(_starts(problem), lambda field: field.over(box))
    return tally.totals()


def _starts(problem: Problem) -> list[Start]:
    return [start for group in problem.groups for start in starts_of(group.travel, group.census())]
