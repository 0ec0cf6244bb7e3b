"""What a picture shows, worked out apart from how it is drawn."""

from collections import Counter
from itertools import chain
from typing import NamedTuple

import numpy as np

from .. import limits
from ..geometry import Array, Box, Square, columns
from ..problem import Problem, Score
from ..solvers.alternatives import days_map
from ..solvers.open_board import formula
from ..solvers.open_board.crowd import chunks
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
        crowd = _crowd(problem)
        problem = problem._replace(starts=list(crowd))
        straight = _straight_tracks(problem, score.square, crowd)
        tracks = straight or _traced_tracks(problem, score.square, crowd)
        box = view(problem, np.vstack([track.squares for track in tracks]))
        samples = Box(*map(_thinned, box, score.square))
        days = days_map(problem, score.square, samples)
        if samples != box and formula.is_narrow(box):  # from afar, a zigzag fills its strip
            days[:] = days.max(axis=int(len(box.ys) > len(box.xs)), keepdims=True)
        return cls(box, samples, days, ~problem.board.mask(samples), tracks, not straight)


def is_to_scale(box: Box) -> bool:
    """A long strip would be a mere line if drawn to scale, so it is stretched."""
    return box.longest_side <= max(32, 8 * min(map(len, box)))


def _thinned(side: range, through: int) -> range:
    """Every so many squares. Steps of 4 keep to the meeting's colour, and to its zigzag."""
    if len(side) <= _MOST_SAMPLES:
        return side
    step = 4 * -(-len(side) // (2 * _MOST_SAMPLES))
    return side[side.index(through) % step :: step]


def _crowd(problem: Problem) -> Counter[Square]:
    crowd: Counter[Square] = Counter()
    for part in chunks(columns(problem.starts)):
        crowd.update(zip(*part.tolist(), strict=True))
        if len(crowd) > limits.PICTURED_PIECES.most:
            raise limits.PICTURED_PIECES.refusal("this crowd")
    return crowd


def _straight_tracks(problem: Problem, meeting: Square, crowd: Counter[Square]) -> list[Track]:
    """Straight lines, if routes are too long to trace or would zigzag all over a strip."""
    board, piece, starts, _ = problem
    if not formula.holds(board, piece):
        return []
    leaps = formula.distances(board.box, meeting, starts)
    legible = max(leaps) <= 30 or is_to_scale(view(problem, [meeting]))
    if legible and sum(leaps) <= _MOST_TRACED:
        return []
    return [
        Track(count, np.array([0, days]), np.array([start, meeting]))
        for (start, count), days in zip(crowd.items(), leaps, strict=True)
    ]


def _traced_tracks(problem: Problem, meeting: Square, crowd: Counter[Square]) -> list[Track]:
    tracks = []
    for count, route in zip(crowd.values(), Routes(problem, meeting), strict=True):
        squares = np.fromiter(chain.from_iterable(route), np.int64).reshape(-1, 2)
        tracks.append(Track(count, np.arange(len(squares)), squares))
    return tracks
