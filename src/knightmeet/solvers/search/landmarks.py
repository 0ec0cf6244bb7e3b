"""Many pieces on a large board: rule out most squares with a few searches.

A square that has been searched from is a *landmark*. Its search gives its own days and moves
exactly, and bounds everyone else's, because a piece k needs at least

    |distance(landmark, k) - distance(landmark, p)|

leaps to reach a square p. Squares whose bounds are too high drop out, and the next landmarks
are picked from those that remain and from the pieces. For days this is the idea of Takes and
Kosters' eccentricity bounds.

When that prunes too little, the plain method takes over, so the worst case is a small multiple
of its cost. Tested against a plain search on seeded maps.
"""

import numpy as np

from ...geometry import Array, Box, Square
from ...problem import NO_WAY, Problem, Score
from ...progress import tracked
from ..scores import Ceiling, Scores
from . import bfs, compiled
from .grid import Grid
from .hunt import Hunt

_FEW_PIECES = 32  # up to here, a search from each piece is as quick


def best(problem: Problem) -> Score | None:
    scores = _contenders(problem, None)
    return bfs.best(problem) if scores is None else scores.ranked(problem.goal).as_list()[0]


def within(problem: Problem, ceiling: Ceiling) -> Scores:
    scores = _contenders(problem, ceiling)
    if scores is None:
        return bfs.survey(problem, problem.board.box).within(ceiling)
    return scores.take(ceiling.admits(scores.days, scores.moves))


def days_map(problem: Problem, meeting: Square, box: Box) -> Array:
    """The days on each square of the box, searching from the outermost pieces first.

    A piece can get anywhere by way of the meeting. Once that roundabout way is nowhere longer
    than the days found so far, neither it nor any piece nearer the meeting can raise them.
    """
    grid = Grid(problem.board, problem.piece)
    pieces, _ = grid.occupied(problem.starts)
    compiled.expect(len(pieces) * grid.turns)
    from_meeting = np.asarray(grid.search(grid.cell(*meeting)))
    pieces = pieces[np.argsort(-from_meeting[pieces])].tolist()
    onward = grid.crop(from_meeting, box).copy()
    days, reachable = np.full_like(onward, NO_WAY), onward != NO_WAY
    for done, distances in enumerate(tracked(grid.search_each(pieces), "searches")):
        np.maximum(days, grid.crop(distances, box), out=days)
        if done % 16 == 15 and from_meeting[pieces[done]] <= (days - onward)[reachable].min():
            break
    return days


def _contenders(problem: Problem, ceiling: Ceiling | None) -> Scores | None:
    """Scores that include all within the ceiling, or else the best; None if pruning is no help."""
    grid = Grid(problem.board, problem.piece)
    pieces, counts = grid.occupied(problem.starts)
    if len(pieces) <= _FEW_PIECES or not compiled.pays(len(pieces) * grid.turns):
        return None
    compiled.expect(len(pieces) * grid.turns)
    return Hunt(grid, pieces, counts, problem.goal, ceiling).run()
