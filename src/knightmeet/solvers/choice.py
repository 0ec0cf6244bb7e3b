"""Choose the solver that suits a problem. docs/how-it-works.md has the same list, with reasons."""

from ..model.score import Score
from ..travel.base import Travel
from . import textbook
from .problem import Problem
from .shortlist import Best, Shortlist


def best_score(problem: Problem) -> Score | None:
    """Return the best square with its days and moves, or None if the pieces cannot meet."""
    if textbook.suits(problem):
        return textbook.best_score(problem)
    best = Best(problem.goal)
    solve(problem, best)
    return best.score


def solve(problem: Problem, shortlist: Shortlist) -> None:
    """Offer the shortlist the exact score of every square that it wants."""
    # These import NumPy, which takes longer than a small job.
    from . import collision_free, earliest, landmarks, nearby, open_board, sweep

    if problem.collision_free:
        collision_free.solve(problem, shortlist, solve)
    elif problem.method != "auto":
        sweep.solve(problem, shortlist)
    elif problem.formula:  # Knights, kings or wazirs, all alike, on an open board.
        open_board.solve(problem.formula, problem, shortlist)
    elif nearby.suits(problem):
        nearby.solve(problem, shortlist, solve)
    elif landmarks.suits(problem, shortlist):
        landmarks.solve(problem, shortlist)
    elif earliest.suits(problem, shortlist):
        earliest.solve(problem, shortlist)
    else:
        sweep.solve(problem, shortlist)


def prepare(travel: Travel) -> None:
    """Load every solver and every loop that a question about the travel may need."""
    from . import collision_free, earliest, landmarks, nearby, open_board, sweep  # noqa: F401

    travel.prepare()
    landmarks.prepare()
    collision_free.prepare()
