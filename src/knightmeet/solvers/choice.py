"""The solver that suits a problem, if collisions do not count."""

from ..model.numbers import Array
from ..model.squares import Box
from ..travel.formula import Formula, Zigzag
from . import nearby, sweep
from .problem import Problem
from .shortlist import Question


def solve(problem: Problem, shortlist: Question) -> Question:
    if formula := _formula(problem):
        from .open_board import solver

        solver.solve(formula, problem.starts, problem.among, shortlist)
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
    from .open_board import smooth, solver

    return solver.sketch(smooth.Smooth(formula, problem.starts), box)


def _formula(problem: Problem) -> Formula | None:
    """The formula that gives every arrival, if there is one."""
    (piece, travel, *_), *others = problem.groups
    return travel if isinstance(travel, Formula) and not others and piece.speed == 1 else None
