"""The plain way: a field from each piece, with a running maximum and sum.

A square's days are the latest of the pieces' arrivals there, and its moves their sum.
O(pieces * squares) time; O(squares) memory, however many pieces there are.
"""

from ..model import limits
from ..model.numbers import Array, holding, np, unsigned
from ..model.progress import tracked
from ..model.score import NO_WAY
from ..model.squares import Box, distinct
from ..travel.compiled import in_parallel
from .problem import Problem
from .shortlist import Shortlist


class Tally:
    """The days and moves of some squares, for the pieces added so far.

    Both arrays start narrow, and widen when they must.
    """

    def __init__(self, *shape: int) -> None:
        self.days, self.moves = np.zeros(shape, np.int16), np.zeros(shape, np.int16)
        self.most_moves = 0

    def add(self, arrivals: Array, pieces: int) -> None:
        latest = int(arrivals.max())
        self.most_moves += pieces * max(latest, 1)
        limits.TICKS.check(self.most_moves, "this crowd")
        self.days = widened(self.days, latest)
        self.moves = widened(self.moves, self.most_moves)
        arrivals = arrivals.astype(self.days.dtype, copy=False)
        np.maximum(unsigned(self.days), unsigned(arrivals), out=unsigned(self.days))
        if pieces > 1:
            arrivals = np.multiply(arrivals, pieces, dtype=self.moves.dtype)
        self.moves += arrivals


def widened(values: Array, largest: int) -> Array:
    return values.astype(np.promote_types(values.dtype, holding(largest)), copy=False)


def solve(problem: Problem, shortlist: Shortlist) -> None:
    box = problem.ground.box
    days, moves = (values.ravel() for values in survey(problem, box))
    if problem.among is not None:
        ruled_out = problem.allowed().view(np.int8) - 1
        days, moves = days | ruled_out, moves | ruled_out
    shortlist.offer(days, moves, box.square)


def survey(problem: Problem, box: Box) -> tuple[Array, Array]:
    """Days and moves over the box, with NO_WAY where the pieces cannot meet."""
    tally = Tally(*box.shape)
    jobs = [  # pieces of a kind on one square share a field
        (group, (x, y), pieces)
        for group in problem.groups
        for x, y, pieces in np.vstack(distinct(group.starts)).T.tolist()
    ]
    fields = in_parallel(lambda job: job[0].travel.field(job[1]).over(box), jobs, problem.effort)
    for done, field in enumerate(tracked(fields, "searches", len(jobs))):
        group, _, pieces = jobs[done]
        tally.add(group.arrivals(field), pieces)
        if done % 16 == 15 and tally.days.max() == NO_WAY:
            break
    tally.moves |= np.minimum(tally.days, 0)
    return tally.days, tally.moves
