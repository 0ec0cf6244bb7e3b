"""Pick the solver for each question.

open_board  knights on an open board of any size: a formula takes the place of searching
search      any piece on any board that fits in memory

Modules that need NumPy are imported where they are used, since a small job is over sooner
than that import.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import NoReturn

from ..board import Board
from ..errors import NoMeetingError
from ..geometry import Array, Box, Square, square_at
from ..pieces import Piece
from ..problem import NO_WAY, Method, Problem, Score
from .open_board import formula
from .search import lookup
from .search.grid import Grid


def best(problem: Problem, method: Method = "auto") -> Score:
    """The square of least rank."""
    if method == "floyd-warshall":
        from .search import floyd_warshall

        found = floyd_warshall.best(problem)
    elif method == "bfs":
        from .search import bfs

        found = bfs.best(problem)
    elif lookup.suits(problem):
        found = lookup.best(problem)
    elif formula.holds(problem.board, problem.piece):
        from .open_board import solver

        found = solver.best(problem)
    else:
        from .search import nearby

        found = nearby.best(problem)
    return found or _explain_no_meeting(problem, method)


def score(problem: Problem, square: Square, method: Method = "auto") -> Score:
    """What it costs to meet on the given square."""
    leaps = _leaps_to(square, problem, method)
    if NO_WAY in leaps:
        stranded = leaps.index(NO_WAY)
        reason = f"{problem.piece.name} {stranded + 1} on {{}} cannot reach {{}}"
        raise NoMeetingError(reason, square_at(problem.starts, stranded), square)
    return Score(square, max(leaps), sum(leaps))


def distance(board: Board, piece: Piece, start: Square, end: Square) -> int:
    if formula.holds(board, piece):
        return formula.distance(board.box, *start, *end)
    grid = Grid(board, piece)
    return grid.search(grid.cell(*start), until=grid.cell(*end))[grid.cell(*end)]


def distance_map(board: Board, piece: Piece, start: Square, box: Box) -> Array:
    """The leaps from the start to each square of a box on the board, indexed [y, x]."""
    if formula.holds(board, piece):
        return formula.distance_map(board.box, start, box)
    grid = Grid(board, piece)
    return grid.crop(grid.search(grid.cell(*start)), box).copy()


def _leaps_to(square: Square, problem: Problem, method: Method) -> Sequence[int]:
    """How many leaps each piece needs to reach the square."""
    board, piece, starts, _ = problem
    if method == "floyd-warshall":
        from .search import floyd_warshall

        return floyd_warshall.leaps_to(square, problem)
    if method == "auto" and formula.holds(board, piece):
        return formula.distances(board.box, square, starts)
    grid = Grid(board, piece)
    return grid.at_squares(grid.search(grid.cell(*square)), starts)


def _explain_no_meeting(problem: Problem, method: Method) -> NoReturn:
    """Leaps can be reversed, so pieces that can all reach the first one can meet: one cannot."""
    first, name = square_at(problem.starts, 0), problem.piece.name
    stranded = _leaps_to(first, problem, method).index(NO_WAY)
    reason = f"{name} 1 on {{}} and {name} {stranded + 1} on {{}} cannot reach each other"
    raise NoMeetingError(reason, first, square_at(problem.starts, stranded))
