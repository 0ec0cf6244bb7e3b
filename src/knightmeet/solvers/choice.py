"""The solver that suits a problem."""

from ..model.ground import Ground
from ..model.numbers import Array
from ..model.pieces import NAMED
from ..model.score import Score
from ..model.squares import Box
from ..travel import compiled
from ..travel.base import Travel
from ..travel.formula import Formula, Zigzag
from ..travel.search import Search
from . import nearby, sweep
from .collision_free import flow
from .collision_free import solver as collision_free
from .collision_free.solver import Plan as Plan
from .landmarks import bounds
from .open_board import solver as open_board
from .open_board import stack
from .problem import Problem
from .shortlist import Best, Question


def best(problem: Problem) -> Score | None:
    if (formula := _formula(problem)) and stack.suits(formula, problem):
        return stack.best(formula, problem)
    return solve(problem, Best(problem.goal)).ceiling


def solve(problem: Problem, shortlist: Question) -> Question:
    if problem.collision_free:
        collision_free.solve(problem, shortlist, solve)
    elif formula := _formula(problem):
        open_board.solve(formula, problem.starts, problem.among, shortlist)
    elif problem.method == "auto":
        job = "a mixed crowd" if len(problem.groups) > 1 else repr(problem.groups[0].piece)
        problem.ground.check_searchable(f"{job} on")
        return nearby.solve(problem, shortlist)
    else:
        sweep.solve(problem, shortlist)
    return shortlist


def survey(problem: Problem, box: Box) -> tuple[Array, Array]:
    """Days and moves over a box, whose ranges may skip squares; NO_WAY for no meeting."""
    formula = _formula(problem)
    if not formula or isinstance(formula, Zigzag) or len(problem.starts) * box.area < 10**8:
        return sweep.survey(problem, box)
    return open_board.sketch(formula, problem.starts, box)


def prepare(travel: Travel) -> None:
    """Load every loop that a question about the travel may need."""
    compiled.load()
    travel.prepare()
    bounds.prepare()
    flow.plan(Search(Ground.open(2, 1), NAMED["wazir"]), [(0, 0)], (1, 0))


def _formula(problem: Problem) -> Formula | None:
    """The formula that gives every arrival, if there is one."""
    group = problem.groups[0]
    is_plain = len(problem.groups) == 1 and group.piece.speed == 1
    return group.travel if is_plain and isinstance(group.travel, Formula) else None
