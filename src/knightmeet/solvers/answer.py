"""A problem with its meeting, and all that can be asked of the two."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from itertools import chain
from typing import Any

from ..model.ground import Ground
from ..model.numbers import Array, np
from ..model.pieces import NAMED
from ..model.score import NO_WAY, Score
from ..model.squares import Square, square_at
from ..travel import compiled
from ..travel.base import Field, Travel
from ..travel.search import Search
from . import choice, reasons, small
from .problem import Group, Problem
from .shortlist import Best, Question, Scores, Ties, Tradeoffs


class Answer:
    def __init__(self, problem: Problem, at: Square | None = None) -> None:
        """Find the best square, or score the given one."""
        self.problem = problem
        if at:
            self.square = at
            self.score = self._score_square()
            return
        if problem.method == "auto" and small.suits(problem):
            best = small.best(problem)
        else:
            best = _solve(problem, Best(problem.goal)).ceiling
        if not best:
            raise reasons.explain(problem)
        self.square, self.score = best.square, best

    def ties(self) -> Scores:
        """In days, not ticks; and so are the trade-offs."""
        return self._in_days(_solve(self.problem, Ties(self.problem.goal, self.score)).scores())

    def every_score(self) -> Scores:
        """In ticks, for each square of a small board, be it allowed or not."""
        any_days = Score(self.square, 2**62, 2**62)
        return _solve(self.problem._replace(among=None), Ties("days", any_days)).scores()

    def tradeoffs(self) -> Scores:
        return self._in_days(_solve(self.problem, Tradeoffs()).scores())

    def route(self, place: int) -> Iterator[Square]:
        """The route of the piece at this place in the input."""
        if self.problem.collision_free:
            return zip(*self._plan[place].T.tolist(), strict=True)
        kind, start = self._kinds[place], square_at(self.problem.starts, place)
        return self.problem.groups[kind].travel.route(start, self.square, self.fields[kind])

    def leaps_at_least(self) -> int:
        """In all the routes; a leap takes no longer than its length on the dearest square."""
        slowest = max(group.arrival(group.travel.slowest_leap) for group in self.problem.groups)
        return int(self.score.moves // slowest)

    def timetable(self, place: int) -> tuple[Array, Array]:
        """The route as an (n, 2) array, and the day on which the piece reaches each square."""
        kind, route = self._kinds[place], self.route(place)
        squares = np.fromiter(chain.from_iterable(route), np.int64).reshape(-1, 2)
        if self.problem.collision_free:
            return squares, np.arange(len(squares))
        left, (piece, travel, *_) = (
            np.array(self.fields[kind].of(squares)),
            self.problem.groups[kind],
        )
        return squares, (left[0] - left) / (travel.ticks_a_day * piece.speed)

    def group_of(self, place: int) -> Group:
        return self.problem.groups[self._kinds[place]]

    @cached_property
    def fields(self) -> list[Field]:
        """For each group, the field towards the meeting."""
        return [
            group.travel.field_for(group.starts, self.square, towards=True)
            for group in self.problem.groups
        ]

    @cached_property
    def _kinds(self) -> list[int]:
        """For each piece, the place of its group."""
        kinds = [0] * len(self.problem.starts)
        for kind, group in enumerate(self.problem.groups[1:], 1):
            for place in group.places:
                kinds[place] = kind
        return kinds

    def _in_days(self, scores: Scores) -> Scores:
        return Scores(scores.x, scores.y, *map(self.problem.in_days, scores[2:]))

    def _score_square(self) -> Score:
        days = moves = 0
        for group, field in zip(self.problem.groups, self.fields, strict=True):
            times = field.of(group.starts)
            if NO_WAY in times:
                raise reasons.cannot_reach(group, times.index(NO_WAY), self.square)
            days = max(days, group.arrival(max(times)))
            moves += (
                group.arrival(sum(times))
                if group.piece.speed == 1
                else sum(map(group.arrival, times))
            )
        if self.problem.collision_free:
            days, moves = max(map(len, self._plan)) - 1, sum(map(len, self._plan)) - len(self._plan)
        return Score(self.square, days, moves)

    @cached_property
    def _plan(self) -> list[Array]:
        from .collision_free.flow import plan

        flow = plan(self.problem.groups[0].travel, self.problem.starts, self.square)
        assert flow
        return flow.routes()

    def __getstate__(self) -> dict[str, Any]:
        return {name: vars(self)[name] for name in ("problem", "square", "score")}


def prepare(travel: Travel) -> None:
    """Do all the one-time work that any question about this travel may need."""
    from .collision_free import flow
    from .landmarks import bounds, candidates  # noqa: F401
    from .open_board import solver  # noqa: F401

    compiled.load()
    travel.prepare()
    bounds.prepare()
    flow.plan(Search(Ground.open(2, 1), NAMED["wazir"]), [(0, 0)], (1, 0))


def _solve(problem: Problem, question: Question) -> Question:
    if not problem.collision_free:
        return choice.solve(problem, question)
    from .collision_free import solver

    solver.solve(problem, question)
    return question
