"""What a picture shows, worked out apart from how it is drawn."""

from itertools import chain
from typing import NamedTuple

import numpy as np

from .. import limits
from ..geometry import Array, Box, Square, columns
from ..problem import Problem, Score
from ..solvers.alternatives import days_map
from ..solvers.open_board import formula
from ..solvers.routes import Routes
from .view import view

_MOST_SAMPLES = 1024  # along a side of the heat map: more than a picture has pixels for
_MOST_TRACED = 200_000  # leaps, on an open board; beyond that a route is drawn straight


class Track(NamedTuple):
    """Where the pieces from one start are on some of the days; between those they go straight."""

    pieces: int
    days: Array
    squares: Array

    def on(self, day: int) -> tuple[float, float]:
        x, y = (float(np.interp(day, self.days, values)) for values in self.squares.T)
        return x, y


class Scene(NamedTuple):
    box: Box
    samples: Box  # the squares of the box for which the next two are known
    days: Array
    blocked: Array
    tracks: list[Track]
    traced: bool  # whether the tracks hold every leap

    @classmethod
    def of(cls, problem: Problem, score: Score) -> "Scene":
        board = problem.board
        box = view(problem, score.square)
        samples = Box(*map(_thinned, box, score.square))
        starts, counts = _distinct(problem)
        problem = problem._replace(starts=starts)
        days = days_map(problem, score.square, samples)
        if samples != box and formula.is_narrow(box):  # from afar, a zigzag fills its strip
            days[:] = days.max(axis=int(len(box.ys) > len(box.xs)), keepdims=True)
        tracks = _straight_tracks(problem, score.square, counts, is_to_scale(box))
        traced = tracks is None
        tracks = tracks or _traced_tracks(problem, score.square, counts)
        return cls(box, samples, days, ~board.mask(samples), tracks, traced)


def is_to_scale(box: Box) -> bool:
    """A long strip would be a mere line if drawn to scale, so it is stretched."""
    return box.longest_side <= max(32, 8 * min(map(len, box)))


def _thinned(side: range, through: int) -> range:
    """Every so many squares. Steps of 4 keep to the meeting's colour, and to its zigzag."""
    if len(side) <= _MOST_SAMPLES:
        return side
    step = 4 * -(-len(side) // (2 * _MOST_SAMPLES))
    return side[side.index(through) % step :: step]


def _distinct(problem: Problem) -> tuple[list[Square], list[int]]:
    x, y = columns(problem.starts)
    xs, x_index = np.unique(x, return_inverse=True)
    limits.PICTURED_PIECES.check(len(xs))
    ys, y_index = np.unique(y, return_inverse=True)
    codes, counts = np.unique(x_index * len(ys) + y_index, return_counts=True)
    limits.PICTURED_PIECES.check(len(codes))
    squares = zip(xs[codes // len(ys)].tolist(), ys[codes % len(ys)].tolist(), strict=True)
    return list(squares), counts.tolist()


def _straight_tracks(
    problem: Problem, meeting: Square, counts: list[int], to_scale: bool
) -> list[Track] | None:
    """Straight lines, where routes are too long to trace, or would zigzag all over a strip."""
    board, piece, starts, _ = problem
    if not formula.holds(board, piece):
        return None
    leaps = formula.distances(board.box, meeting, starts)
    if sum(leaps) <= _MOST_TRACED and (to_scale or max(leaps) <= 30):
        return None
    return [
        Track(count, np.array([0, days]), np.array([start, meeting]))
        for count, days, start in zip(counts, leaps, starts, strict=True)
    ]


def _traced_tracks(problem: Problem, meeting: Square, counts: list[int]) -> list[Track]:
    tracks = []
    for count, route in zip(counts, Routes(problem, meeting), strict=True):
        squares = np.fromiter(chain.from_iterable(route), np.int64).reshape(-1, 2)
        tracks.append(Track(count, np.arange(len(squares)), squares))
    return tracks
