"""Plan for square after square, in the order of a lower bound, until no other can be wanted."""

from collections.abc import Iterator
from functools import partial
from itertools import count

import numpy as np

from ...model.arrays import NO_WAY, Array
from ...model.box import Box, distinct
from ...model.progress import tracked
from ...model.score import Days, Score
from ...model.squares import CHUNK, Square, Squares, as_list
from ...travel.base import Travel
from ...travel.parallel import in_parallel
from ...travel.search import parts_around
from ..problem import Problem
from ..routes import Routes
from ..shortlist import Best, Locate, Scores, Shortlist, Solver, Ties
from .flow import Hope, check_size, earliest, plan
from .untangle import untangled


class Plan(Routes):
    """Routes that have a square for each day, waits included."""

    def __init__(self, problem: Problem, square: Square) -> None:
        check_size(Box.around(problem.starts, [square]).area, len(problem.starts))
        super().__init__(problem, square)
        travel = problem.groups[0].travel
        flow = plan(travel, problem.starts, square)
        assert flow
        self._routes = untangled([as_list(route) for route in flow.routes()], travel)

    def arrivals(self) -> list[Days]:
        return [len(route) - 1 for route in self._routes]

    def route(self, index: int) -> Iterator[Square]:
        return iter(self._routes[index])

    def timetable(self, index: int) -> Iterator[tuple[Days, Square]]:
        return enumerate(self._routes[index])

    def track(self, index: int, ends_only: bool = False) -> tuple[Array, Array]:
        return np.array(self._routes[index]), np.arange(len(self._routes[index]))


def score(problem: Problem, square: Square, hope: Hope | None = None) -> Score | None:
    """For a square that every piece can reach; None once there is no hope."""
    flow = plan(problem.groups[0].travel, problem.starts, square, hope)
    if not flow:
        return None
    return Score(square, int(flow.arrivals.max(initial=0)), int(flow.arrivals.sum()))


def solve(problem: Problem, shortlist: Shortlist, usual: Solver) -> None:
    """`usual` solves problems in which collisions do not count."""
    candidates = _candidates(problem, shortlist, usual)
    if not candidates.size:
        return
    left = _bounds(problem.groups[0].travel, problem.starts, candidates).ranked(shortlist.goal)
    left = left.take(left.days != NO_WAY)
    for _ in tracked(count(), "squares"):
        if not len((left := shortlist.prune(left)).x):
            return
        first, left = left.take([0]), left.take(slice(1, None))
        hope = partial(_is_hopeful, shortlist, first.locate)
        if found := score(problem, (first.x.item(), first.y.item()), hope):
            shortlist.offer(np.array([found.days]), np.array([found.moves]), first.locate)


def _is_hopeful(shortlist: Shortlist, locate: Locate, arrivals: Array) -> bool:
    return shortlist.may_want(arrivals[-1:], arrivals.sum(keepdims=True), locate)[0]


def _candidates(problem: Problem, shortlist: Shortlist, usual: Solver) -> Array:
    """All allowed squares, if the pieces are all over the board.

    Otherwise, those that would be wanted if collisions cost nothing there.
    """
    board, hull = problem.ground.box, Box.around(problem.starts)
    if next(parts_around(hull, board, problem.groups[0].travel.reach))[0] == board:
        check_size(board.area, len(problem.starts))
        is_free = problem.ground.costs_in(board).ravel() > 0
        return np.array(board.square(np.flatnonzero(is_free & problem.allowed())))
    check_size(hull.area, len(problem.starts))
    colliding = problem._replace(collision_free=False)
    if not (ceiling := shortlist.ceiling):
        best = Best(shortlist.goal)
        usual(colliding, best)
        if not best.ceiling:
            return np.empty((2, 0), int)
        ceiling = score(problem, best.ceiling.square)
    assert ceiling
    # A wanted square is no worse than the ceiling on some aim, and waiting only adds to a score.
    lists = [Ties(goal, ceiling) for goal in shortlist.goals_to_optimize() or [shortlist.goal]]
    for ties in lists:
        usual(colliding, ties)
    candidates = distinct(np.hstack([ties.scores().points for ties in lists]).T)[0]
    check_size(candidates.shape[1], len(problem.starts))
    return candidates


def _bounds(travel: Travel, starts: Squares, candidates: Array) -> Scores:
    """Lower bounds for each; the days are NO_WAY if it is out of reach."""
    hull, starts = Box.around(candidates.T), as_list(starts)
    numbers, doors = hull.number(*candidates), _doors(travel, hull, candidates)

    def distances(start: Square) -> Array:
        return travel.field_for(candidates.T, start, towards=False).over(hull).take(numbers)

    table = list(
        tracked(in_parallel(distances, starts, travel.iterations), "searches", len(starts))
    )
    days, moves = np.zeros((2, len(doors)), np.int64)
    step = 64 * CHUNK // len(starts) + 1
    for first in range(0, len(doors), step):
        block = np.sort(np.array([row[first : first + step] for row in table]).T.copy())
        for its_doors in np.flatnonzero(np.bincount(doors[first : first + step])).tolist():
            which = np.flatnonzero(doors[first : first + step] == its_doors)
            arrivals = earliest(block[which].T.copy(), max(its_doors, 1))
            days[first + which] = np.where(block[which, 0] == NO_WAY, NO_WAY, arrivals[-1])
            moves[first + which] = arrivals.sum(axis=0)
    return Scores(candidates[0], candidates[1], days, moves)


def _doors(travel: Travel, hull: Box, squares: Array) -> Array:
    """How many squares each can be entered from."""
    part = travel.part(hull.grown(travel.reach, travel.ground.box))
    free, cells = np.asarray(part.grid.costs), part.grid.cell(*squares)
    doors = np.zeros(len(cells), int)
    for step, side in zip(part.grid.steps, part.sides, strict=True):
        doors += free[cells + step] & free[cells + side] & free[cells + step - side]
    return doors
