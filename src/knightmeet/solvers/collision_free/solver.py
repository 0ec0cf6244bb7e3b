"""Plan for square after square, in the order of a lower bound, until no other can be wanted.

Waiting only adds to a score. So there are three ways to rule a square out, each tighter and slower
than the last: its score with collisions, the matching of pieces to its doors, and its plan.
"""

from collections.abc import Iterator
from functools import partial
from itertools import count
from threading import Lock

import numpy as np

from ...model import limits
from ...model.box import Box, distinct
from ...model.ground import Ground
from ...model.pieces import NAMED, movement_of
from ...model.progress import tracked
from ...model.score import Days, Score
from ...model.squares import Square, SquareArray, as_array, from_columns
from ...running.parallel import in_parallel
from ...travel.search import Search
from ..problem import Problem
from ..scores import Scores
from ..shortlist import Best, Shortlist, Solver, Ties
from .distances import DistanceTable
from .plan import check_size, plan_for

# Benchmark: "one table".
_SMALL_JOB = 2**22  # Up to these pieces times squares, one table holds the whole board.
_LARGEST_TABLE = 2**23  # Pieces times candidates. With their doors, they take some 100 MB.


def solve(problem: Problem, shortlist: Shortlist, solve_with_collisions: Solver) -> None:
    """Offer the shortlist every square that it wants."""
    solver = _Solver(problem, shortlist)
    if len(problem.starts) * problem.ground.box.area <= _SMALL_JOB:
        solver.solve_by_one_table()
    else:
        solver.solve_around_the_best(solve_with_collisions)


def prepare() -> None:
    """Load the loops, by running them on two squares."""
    travel = Search(Ground.open(2, 1), movement_of(NAMED["wazir"]))
    squares = as_array([(0, 0), (1, 0)])
    plan_for(travel, squares, (0, 0))


class _Candidates(Ties):
    """The squares that would be as good as the ceiling if no piece had to wait."""

    def _check_count(self, count: int) -> None:
        limits.CANDIDATES.check(count, "this crowd")


class _Solver:
    def __init__(self, problem: Problem, shortlist: Shortlist) -> None:
        self._problem = problem
        self._shortlist = shortlist
        self._lock = Lock()  # Plans on several threads share the shortlist.
        self._travel = problem.groups[0].travel
        self._starts = as_array(problem.starts)
        self._table: DistanceTable | None = None  # one for the whole board, if that is small
        self._planned: dict[Square, Score | None] = {}

    def solve_by_one_table(self) -> None:
        ground = self._problem.ground
        free = np.flatnonzero(ground.costs_in(ground.box))
        table = DistanceTable(self._travel, self._starts, from_columns(*ground.box.square(free)))
        self._table = table
        candidates = table.scores_with_collisions()
        candidates = candidates.take(
            self._problem.allowed()[ground.box.number(candidates.x, candidates.y)]
        )
        for goal in self._shortlist.goals_to_optimize():
            best = Best(goal)
            best.offer_scores(candidates)
            if best.score is None:
                return
            self._plan(best.score.square)
        candidates = self._shortlist.prune(candidates)
        if candidates.size:
            self._plan_in_order(table.bounds(candidates.squares))

    def solve_around_the_best(self, solve_with_collisions: Solver) -> None:
        """Let the usual solvers find the squares that could match a first plan."""
        check_size(Box.around(self._starts).area, len(self._starts))
        shortlist = self._shortlist
        colliding = self._problem._replace(collision_free=False)
        none_waits = True
        for goal in shortlist.goals_to_optimize():
            best = Best(goal)
            solve_with_collisions(colliding, best)
            if best.score is None:
                return
            planned = self._plan(best.score.square)
            none_waits = none_waits and planned == best.score
        # Benchmark: "no piece waits".
        if none_waits and shortlist.wants_only_optima():
            return

        # A wanted square is no worse than a planned one on some goal.
        candidates = []
        for goal in shortlist.goals_to_optimize() or [shortlist.goal]:
            ties = _Candidates(goal, shortlist.ceiling)
            solve_with_collisions(colliding, ties)
            candidates.append(shortlist.prune(ties.scores()))
        joined = Scores.joined(candidates)
        if joined.size:
            squares, _ = distinct(joined.squares)
            self._plan_in_order(Scores.joined(list(self._bounds_in_batches(squares))))

    def _bounds_in_batches(self, squares: SquareArray) -> Iterator[Scores]:
        check_size(Box.around(squares).area, len(self._starts))
        size = _LARGEST_TABLE // len(self._starts) + 1
        for first in range(0, len(squares), size):
            batch = squares[first : first + size]
            table = DistanceTable.with_doors(self._travel, self._starts, batch)
            yield self._shortlist.prune(table.bounds(batch))

    def _plan_in_order(self, bounds: Scores) -> None:
        """Plan in batches, which grow so that several cores can share them."""

        def plan_if_wanted(bound: Score) -> None:
            if self._may_want(*bound):
                self._plan(bound.square)

        left = self._shortlist.prune(bounds).ranked(self._shortlist.goal)
        for size in tracked(count(1), "batches"):
            if not left.size:
                return
            batch = list(left.take(slice(size)).each())
            list(in_parallel(plan_if_wanted, batch, self._problem.ground.box, "plans"))
            left = self._shortlist.prune(left.take(slice(size, None)))

    def _plan(self, square: Square) -> Score | None:
        """Plan for a square once, and offer its score. Return that, unless it was given up."""
        if square not in self._planned:
            may_want = partial(self._may_want, square)
            plan = plan_for(self._travel, self._starts, square, may_want, self._table)
            self._planned[square] = plan.score if plan else None
            if plan:
                with self._lock:
                    self._shortlist.offer_scores(Scores.of(plan.score))
        return self._planned[square]

    def _may_want(self, square: Square, days: Days, moves: Days) -> bool:
        with self._lock:
            return self._shortlist.prune(Scores.of(Score(square, days, moves))).size > 0
