"""The squares besides the best one: ties, trade-offs, and the cost of all the rest."""

from ..geometry import Array, Box, Square
from ..problem import Problem, Score
from . import best
from .open_board import formula, solver
from .scores import Ceiling, Scores, Survey
from .search import bfs, landmarks


def ties(problem: Problem, score: Score) -> list[Score]:
    _check_listable(problem)
    ceiling = Ceiling(days=score.days) if problem.goal == "days" else Ceiling(moves=score.moves)
    return _within(problem, ceiling).ranked(problem.goal).as_list()


def tradeoffs(problem: Problem) -> list[Score]:
    _check_listable(problem)
    earliest = best(problem._replace(goal="days"))
    cheapest = best(problem._replace(goal="moves"))
    if earliest == cheapest:
        return [earliest]
    # A square later than the cheapest or dearer than the earliest is beaten by that one.
    ceiling = Ceiling(cheapest.days, earliest.moves, unbeaten_only=True)
    return _within(problem, ceiling).unbeaten().as_list()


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


def _within(problem: Problem, ceiling: Ceiling) -> Scores:
    if _is_open_and_wide(problem):
        return solver.within(problem, ceiling)
    return landmarks.within(problem, ceiling)


def _check_listable(problem: Problem) -> None:
    # On the infinite board the limit applies to the part that can hold an answer.
    if not problem.board.is_infinite:
        problem.board.check_searchable()


def _is_open_and_wide(problem: Problem) -> bool:
    board = problem.board
    return formula.holds(board, problem.piece) and not formula.is_narrow(board.box)
