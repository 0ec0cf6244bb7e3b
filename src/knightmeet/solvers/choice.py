"""Choose the solver that suits a problem. docs/how-it-works.md has the same list, with reasons."""

from ..travel import compiled
from ..travel.base import Travel
from . import textbook
from .problem import Problem
from .shortlist import Best, Shortlist


def solve(problem: Problem, shortlist: Shortlist) -> None:
    """Offer the shortlist the exact score of every square that it wants."""
    if isinstance(shortlist, Best) and textbook.suits(problem):
        textbook.solve(problem, shortlist)
        return

    # This is the door to NumPy, which a small job has no time to import. The solvers behind it
    # get their squares as arrays.
    from . import collision_free, landmarks, nearby, open_board, sweep

    problem = problem.with_arrays()
    if problem.collision_free:
        collision_free.solve(problem, shortlist, solve)
    elif problem.method != "auto":
        sweep.solve(problem, shortlist)
    elif problem.formula:
        open_board.solve(problem.formula, problem, shortlist)
    elif nearby.suits(problem):
        nearby.solve(problem, shortlist, solve)
    elif landmarks.suits(problem, shortlist):
        landmarks.solve(problem, shortlist)
    else:
        sweep.solve(problem, shortlist)


def prepare(travel: Travel) -> None:
    """Load every solver and every loop that a question about the travel may need."""
    from . import collision_free, landmarks, nearby, open_board, sweep  # noqa: F401

    compiled.use_numba()
    travel.prepare()
    landmarks.prepare()
    collision_free.prepare()
