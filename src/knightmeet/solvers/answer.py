"""A problem with its meeting, and all that can be asked of the two."""

from functools import cached_property
from typing import Any

from ..errors import NoMeetingError
from ..model.score import Score
from . import reasons
from .choice import best_score, solve
from .problem import Problem
from .routes import Routes
from .scores import Scores
from .shortlist import Ties, Tradeoffs


class Answer:
    """Making one solves the problem, or raises NoMeetingError."""

    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        # The solvers get the problem without a delay that all the pieces share. It is added last.
        self._undelayed, self._delay = problem.without_shared_delay()
        if problem.at:
            self.square = problem.at  # The routes lead there, or raise the error if they cannot.
            score: Score | None = self.routes.score(sooner_by=self._delay)
        else:
            score = best_score(self._undelayed)
        if score is None:
            raise reasons.explain(problem)
        self.undelayed_score = score
        self.square = score.square
        all_delays = self._delay * len(problem.starts)
        self.score = Score(score.square, score.days + self._delay, score.moves + all_delays)

    @cached_property
    def routes(self) -> Routes:
        if self.problem.collision_free:
            from .collision_free import PlannedRoutes

            return PlannedRoutes(self.problem, self.square)
        return Routes(self.problem, self.square)

    def ties(self) -> Scores:
        return self._listed(Ties(self.problem.goal, self.undelayed_score))

    def tradeoffs(self) -> Scores:
        return self._listed(Tradeoffs("moves"))

    def _listed(self, shortlist: Ties | Tradeoffs) -> Scores:
        solve(self._undelayed, shortlist)
        scores = shortlist.scores().agreeing_with(self.undelayed_score)
        return scores.delayed(self._delay, len(self.problem.starts))

    def __getstate__(self) -> dict[str, Any]:
        """Leave the routes out of a pickle, since their fields are large."""
        return {name: value for name, value in vars(self).items() if name != "routes"}


def outcome_of(problem: Problem) -> Answer | NoMeetingError:
    """Return the answer, or the reason why there is none, for callers that show either."""
    try:
        return Answer(problem)
    except NoMeetingError as error:
        return error
