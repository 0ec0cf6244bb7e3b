"""A problem with its meeting, and all that can be asked of the two."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from itertools import chain
from typing import Any

from ..model.numbers import Array, np
from ..model.score import NO_WAY, Score
from ..model.squares import Box, Square, square_at
from ..travel import compiled
from ..travel.base import Field, Travel
from ..travel.formula import Formula, Zigzag
from . import nearby, reasons, small, sweep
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

    def tradeoffs(self) -> Scores:
        return self._in_days(_solve(self.problem, Tradeoffs()).scores())

    def route(self, place: int) -> Iterator[Square]:
        """The route of the piece at this place in the input."""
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
        return Score(self.square, days, moves)

    def __getstate__(self) -> dict[str, Any]:
        return {name: vars(self)[name] for name in ("problem", "square", "score")}


def survey(problem: Problem, box: Box) -> tuple[Array, Array]:
    """Days and moves over a box, whose ranges may skip squares; NO_WAY for no meeting."""
    formula = _formula(problem)
    if not formula or isinstance(formula, Zigzag) or len(problem.starts) * box.area < 10**8:
        return sweep.survey(problem, box)
    from .open_board import smooth, solver

    return solver.survey(smooth.Smooth(formula, problem.starts), box)


def prepare(travel: Travel) -> None:
    """Do all the one-time work that any question about this travel may need."""
    from .landmarks import bounds, candidates  # noqa: F401
    from .open_board import solver  # noqa: F401

    compiled.load()
    travel.prepare()
    bounds.prepare()


def _solve(problem: Problem, question: Question) -> Question:
    if formula := _formula(problem):
        from .open_board import solver

        solver.solve(formula, problem.starts, problem.among, question)
    elif problem.method == "auto":
        job = "a mixed crowd" if len(problem.groups) > 1 else repr(problem.groups[0].piece)
        problem.ground.check_searchable(f"{job} on")
        return nearby.solve(problem, question)
    else:
        sweep.solve(problem, question)
    return question


def _formula(problem: Problem) -> Formula | None:
    """The formula that gives every arrival, if there is one."""
    (piece, travel, *_), *others = problem.groups
    return travel if isinstance(travel, Formula) and not others and piece.speed == 1 else None
