"""Plan for square after square, in the order of a lower bound, until no other can be wanted."""

from collections.abc import Iterator
from functools import partial

import numpy as np

from ...model.numbers import Array
from ...model.progress import tracked
from ...model.score import NO_WAY, Score, rank
from ...model.squares import CHUNK, Box, Square, Squares, columns, distinct, square_at
from ...travel.base import Travel
from ...travel.compiled import in_parallel
from ...travel.search import parts_around
from .. import choice
from ..problem import Problem
from ..routes import Routes
from ..shortlist import Best, Locate, Question, Shortlist, Ties
from .flow import Hope, check_size, earliest, plan


class Plan(Routes):
    """Routes that have a square for each day, waits included."""

    def __init__(self, problem: Problem, square: Square) -> None:
        check_size(Box.around(problem.starts, [square]).area, len(problem.starts))
        super().__init__(problem, square)
        super().score()  # which raises if some piece is cut off
        flow = plan(problem.groups[0].travel, problem.starts, square)
        assert flow
        self._routes = flow.routes()

    def score(self) -> Score:
        arrivals = [len(route) - 1 for route in self._routes]
        return Score(self._square, max(arrivals), sum(arrivals))

    def route(self, place: int) -> Iterator[Square]:
        return zip(*self._routes[place].T.tolist(), strict=True)

    def timetable(self, place: int, traced: bool = True) -> tuple[Array, Array]:
        return self._routes[place], np.arange(len(self._routes[place]))


def score(problem: Problem, square: Square, hope: Hope | None = None) -> Score | None:
    """For a square that every piece can reach; None once there is no hope."""
    flow = plan(problem.groups[0].travel, problem.starts, square, hope)
    if not flow:
        return None
    return Score(square, int(flow.arrivals.max(initial=0)), int(flow.arrivals.sum()))


def solve(problem: Problem, shortlist: Question) -> Question:
    x, y = candidates = _candidates(problem, shortlist)
    if not len(x):
        return shortlist
    days, moves = _bounds(problem.groups[0].travel, problem.starts, candidates)

    def each_hopeful() -> Iterator[int]:
        left = np.lexsort(rank(shortlist.goal, x, y, days, moves)[::-1])
        left = left[days[left] != NO_WAY]
        while True:
            left = left[shortlist.hopeful(days[left], moves[left], _of(candidates[:, left]))]
            if not len(left):
                return
            yield left[0]
            left = left[1:]

    for place in tracked(each_hopeful(), "squares"):
        locate = _of(candidates[:, [place]])
        hope = partial(_is_hopeful, shortlist, locate)
        if found := score(problem, square_at(candidates.T, place), hope):
            shortlist.offer(np.array([found.days]), np.array([found.moves]), locate)
    return shortlist


def _is_hopeful(shortlist: Shortlist, locate: Locate, arrivals: Array) -> bool:
    return shortlist.hopeful(arrivals[-1:], arrivals.sum(keepdims=True), locate)[0]


def _candidates(problem: Problem, shortlist: Shortlist) -> Array:
    """All allowed squares, if the pieces are all over the board.

    Otherwise, those that would be wanted if collisions cost nothing there.
    """
    board, hull = problem.ground.box, Box.around(problem.starts)
    if not any(parts_around(hull, board, problem.groups[0].travel.reach)):
        check_size(board.area, len(problem.starts))
        is_free = problem.ground.over(board).ravel() > 0
        return np.array(board.square(np.flatnonzero(is_free & problem.allowed())))
    check_size(hull.area, len(problem.starts))
    if not (ceiling := shortlist.ceiling):
        if not (best := choice.solve(problem, Best(shortlist.goal)).ceiling):
            return np.empty((2, 0), int)
        ceiling = score(problem, best.square)
    assert ceiling
    goals = shortlist.aims or [shortlist.goal]
    lists = [choice.solve(problem, Ties(goal, ceiling)).scores() for goal in goals]
    candidates = distinct(np.hstack([scores[:2] for scores in lists]).T)[0]
    check_size(candidates.shape[1], len(problem.starts))
    return candidates


def _bounds(travel: Travel, starts: Squares, candidates: Array) -> tuple[Array, Array]:
    """Lower bounds on the days and moves of each; the days are NO_WAY if it is out of reach."""
    hull, starts = Box.around(candidates.T), list(zip(*columns(starts).tolist(), strict=True))
    numbers, doors = hull.number(*candidates), _doors(travel, hull, candidates)

    def distances(start: Square) -> Array:
        return travel.field_for(candidates.T, start, towards=False).over(hull).take(numbers)

    table = list(tracked(in_parallel(distances, starts, travel.effort), "searches", len(starts)))
    days, moves = np.zeros((2, len(doors)), np.int64)
    step = 64 * CHUNK // len(starts) + 1
    for first in range(0, len(doors), step):
        block = np.sort(np.array([row[first : first + step] for row in table]).T.copy())
        for count in np.flatnonzero(np.bincount(doors[first : first + step])).tolist():
            which = np.flatnonzero(doors[first : first + step] == count)
            arrivals = earliest(block[which].T.copy(), max(count, 1))
            days[first + which] = np.where(block[which, 0] == NO_WAY, NO_WAY, arrivals[-1])
            moves[first + which] = arrivals.sum(axis=0)
    return days, moves


def _doors(travel: Travel, hull: Box, squares: Array) -> Array:
    """How many squares each can be entered from."""
    part = travel.part(hull.grown(travel.reach, travel.ground.box))
    free, cells = np.asarray(part.grid.costs), part.grid.cell(*squares)
    doors = np.zeros(len(cells), int)
    for step, side in zip(part.grid.steps, part.sides, strict=True):
        doors += free[cells + step] & free[cells + side] & free[cells + step - side]
    return doors


def _of(squares: Array) -> Locate:
    return lambda which: (squares[0, which], squares[1, which])
