"""A problem with its meeting, and all that can be asked of the two."""

from functools import cached_property
from typing import Any

from ..errors import NoMeetingError
from . import reasons
from .choice import solve
from .problem import Problem
from .routes import Routes
from .shortlist import Best, Scores, Ties, Tradeoffs


class Answer:
    """Making one solves the problem, or raises NoMeetingError."""

    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        if problem.at:
            self.square = problem.at
            self.score = self.routes.score()
            return
        best = Best(problem.goal)  # The solver offers it scores, and it keeps the best.
        solve(problem, best)
        if best.score is None:
            raise reasons.explain(problem)
        self.square = best.score.square
        self.score = best.score

    @cached_property
    def routes(self) -> Routes:
        if self.problem.collision_free:
            from .collision_free import PlannedRoutes

            return PlannedRoutes(self.problem, self.square)
        return Routes(self.problem, self.square)

    def ties(self) -> Scores:
        ties = Ties(self.problem.goal, self.score)
        solve(self.problem, ties)
        return ties.scores().agreeing_with(self.score)

    def tradeoffs(self) -> Scores:
        tradeoffs = Tradeoffs("moves")
        solve(self.problem, tradeoffs)
        return tradeoffs.scores().agreeing_with(self.score)

    def __getstate__(self) -> dict[str, Any]:
        """Leave the routes out of a pickle, since their fields are large."""
        return {name: value for name, value in vars(self).items() if name != "routes"}


def outcome_of(problem: Problem) -> Answer | NoMeetingError:
    """Return the answer, or the reason why there is none, for callers that show either."""
    try:
        return Answer(problem)
    except NoMeetingError as error:
        return error
