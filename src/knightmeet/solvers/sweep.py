"""The plain way, for any job: a field from each piece, with a running maximum and sum.

A square's days are the latest of the pieces' arrivals there, and its moves are their sum.
O(pieces * squares) time; O(squares) memory, however many pieces there are.
With days first, the searches stop once the rest of the board cannot matter; see `earliest.py`.
"""

import numpy as np

from ..model.arrays import Array
from ..model.box import Box
from .earliest import earliest_squares
from .problem import Problem
from .shortlist import Scores, Shortlist
from .tally import Start, Tally, starts_of

_SMALL_BOARD = 20_000  # Up to this many squares, stopping a search saves less than it costs.


def solve(problem: Problem, shortlist: Shortlist) -> None:
    """Score every allowed square that may be wanted, and offer them all."""
    box = problem.ground.box
    if shortlist.goal == "days" and problem.method == "auto" and box.area > _SMALL_BOARD:
        _score_the_earliest(problem, shortlist)
        return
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


def _score_the_earliest(problem: Problem, shortlist: Shortlist) -> None:
    starts = _starts(problem)
    last_day = shortlist.ceiling.days if shortlist.ceiling else None
    day, squares, times_by_start = earliest_squares(problem, starts, last_day)
    if not len(squares):
        return
    tally = Tally(len(squares), problem.by_length)
    for start, times in zip(starts, times_by_start, strict=True):
        tally.add(start, times)
    x, y = squares.T
    shortlist.offer_scores(Scores(x, y, *tally.totals()))
    if last_day is None and tally.days.min() > day:
        # By length, the crowd can be later than its leaders by less than the tolerance. Then more
        # squares may tie with it, which the new ceiling takes in.
        _score_the_earliest(problem, shortlist)


def _starts(problem: Problem) -> list[Start]:
    return [start for group in problem.groups for start in starts_of(group.travel, group.census())]
