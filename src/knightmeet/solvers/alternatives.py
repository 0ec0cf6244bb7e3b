"""The squares besides the best one: ties, trade-offs, and the cost of all the rest."""

import numpy as np

from ..geometry import Array, Box, Square
from ..problem import Problem, Score
from . import best
from .open_board import formula, solver
from .scores import UNLIMITED, Scores, Survey
from .search import bfs, landmarks


def ties(problem: Problem, score: Score) -> list[Score]:
    _check_listable(problem)
    if problem.goal == "days":
        found = _within(problem, score.days, UNLIMITED)
    else:
        found = _within(problem, UNLIMITED, score.moves)
    return found.ranked(problem.goal).as_list()


def tradeoffs(problem: Problem) -> list[Score]:
    _check_listable(problem)
    earliest = best(problem._replace(goal="days"))
    cheapest = best(problem._replace(goal="moves"))
    if earliest == cheapest:
        return [earliest]
    # A square later than the cheapest or dearer than the earliest is beaten by that one.
    found = _within(problem, cheapest.days, earliest.moves).ranked("days")
    cheaper_than_all_before = np.diff(np.minimum.accumulate(found.moves), prepend=UNLIMITED) < 0
    return found.take(cheaper_than_all_before).as_list()


def survey(problem: Problem, box: Box) -> Survey:
    """Days and moves on every square of a small box."""
    if _is_open_and_wide(problem):
        return solver.survey(problem, box)
    return bfs.survey(problem, box)


def days_map(problem: Problem, meeting: Square, box: Box) -> Array:
    """The days on every square of a box, whose ranges may skip squares."""
    if formula.holds(problem.board, problem.piece):
        return solver.days_map(problem, box)
    return landmarks.days_map(problem, meeting, box)


def _within(problem: Problem, days: int, moves: int) -> Scores:
    if _is_open_and_wide(problem):
        return solver.within(problem, days, moves)
    return landmarks.within(problem, days, moves)


def _check_listable(problem: Problem) -> None:
    # On the infinite board the limit applies to the part that can hold an answer.
    if not problem.board.is_infinite:
        problem.board.check_searchable()


def _is_open_and_wide(problem: Problem) -> bool:
    board = problem.board
    return formula.holds(board, problem.piece) and not formula.is_narrow(board.box)
