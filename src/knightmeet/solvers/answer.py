"""A problem with its meeting, and all that can be asked of the two.

The solvers are imported on first use: a small board's best square needs none of them.
"""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING, Any

from ..model.score import Score
from ..model.squares import Square
from . import reasons, small
from .problem import Problem

if TYPE_CHECKING:
    from .routes import Routes
    from .shortlist import Question, Scores


class Answer:
    def __init__(self, problem: Problem, at: Square | None = None) -> None:
        """Find the best square, or score the given one."""
        self.problem = problem
        if at:
            self.square = at
            score: Score | None = self.routes.score()
        elif small.suits(problem):
            score = small.best(problem)
        else:
            from .shortlist import Best

            score = _solve(problem, Best(problem.goal)).ceiling
        if not score:
            raise reasons.explain(problem)
        self.square, self.score = score.square, score

    def ties(self, ceiling: Score | None = None) -> Scores:
        """In days, not ticks; and so are the trade-offs."""
        from .shortlist import Ties

        return self._listed(Ties(self.problem.goal, ceiling or self.score))

    def tradeoffs(self) -> Scores:
        from .shortlist import Tradeoffs

        return self._listed(Tradeoffs())

    @cached_property
    def routes(self) -> Routes:
        if self.problem.collision_free:
            from .collision_free.solver import Plan

            return Plan(self.problem, self.square)
        from .routes import Routes

        return Routes(self.problem, self.square)

    def _listed(self, question: Any) -> Scores:
        scores = _solve(self.problem, question).scores()
        days, moves = map(self.problem.in_days, (scores.days, scores.moves))
        return scores._replace(days=days, moves=moves)

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "routes"}


def _solve(problem: Problem, question: Question) -> Question:
    if problem.collision_free:
        from .collision_free.solver import solve
    else:
        from .choice import solve
    return solve(problem, question)
