"""A problem with its meeting, and all that can be asked of the two."""

from functools import cache, cached_property
from types import ModuleType
from typing import Any

from ..model.score import Score
from . import reasons, small
from .problem import Problem
from .routes import Routes
from .shortlist import Scores, Ties, Tradeoffs


class Answer:
    """Its `score` is in ticks; all else is in days."""

    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        if problem.at:
            self.square = problem.at
            score: Score | None = self.routes.score()
        else:
            score = small.best(problem) if small.suits(problem) else _choice().best(problem)
        if not score:
            raise reasons.explain(problem)
        self.square, self.score = score.square, score

    @property
    def published(self) -> Score:
        in_days = self.problem.in_days
        return Score(self.square, in_days(self.score.days), in_days(self.score.moves))

    @cached_property
    def routes(self) -> Routes:
        kind = _choice().Plan if self.problem.collision_free else Routes
        return kind(self.problem, self.square)

    def ties(self) -> Scores:
        return self._listed(Ties(self.problem.goal, self.score))

    def tradeoffs(self) -> Scores:
        return self._listed(Tradeoffs("moves"))

    def _listed(self, question: Ties | Tradeoffs) -> Scores:
        x, y, days, moves = _choice().solve(self.problem, question).scores()
        return Scores(x, y, self.problem.in_days(days), self.problem.in_days(moves))

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "routes"}


@cache
def _choice() -> ModuleType:
    """The solvers that need NumPy, which a small job has no time to import."""
    from . import choice

    return choice
