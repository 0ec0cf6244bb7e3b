"""The breadth-first method: search from each piece, and keep a running maximum and sum.

One search (grid.py) tells how many leaps one piece needs to every square. A square's days are
the largest of these over the pieces, and its moves their sum.
O(pieces * squares) time; O(squares) memory, however many pieces there are.
"""

import numpy as np

from ...geometry import Box
from ...problem import NO_WAY, Problem, Score
from ...progress import tracked
from ..scores import Survey
from .grid import Grid


def best(problem: Problem) -> Score | None:
    return survey(problem, problem.board.box).best(problem.goal)


def survey(problem: Problem, box: Box) -> Survey:
    """Days and moves on every square of the box."""
    grid = Grid(problem.board, problem.piece)
    cells, counts = grid.occupied(problem.starts)  # pieces on one square share a search
    days = np.full((len(box.ys), len(box.xs)), NO_WAY, np.int32)
    moves = np.zeros(days.shape, np.int64)
    searches = grid.search_each(cells.tolist())
    for done, distances in enumerate(tracked(searches, "searches", len(cells))):
        # If the first piece can reach the others, they all reach the same squares.
        if done == 0 and NO_WAY in distances[cells]:
            break
        leaps = grid.crop(distances, box)
        np.maximum(days, leaps, out=days)
        moves += leaps if counts[done] == 1 else leaps * counts[done]
    return Survey(box, days, moves)
