"""What a picture, a table or the page shows, worked out apart from how it is drawn."""

from __future__ import annotations

from collections import Counter
from functools import cached_property
from typing import Literal, NamedTuple

import numpy as np

from ..model import limits
from ..model.numbers import Array
from ..model.pieces import Piece
from ..model.score import NO_WAY
from ..model.squares import Box, Square, Squares, distinct, square_at
from ..solvers.answer import Answer
from ..solvers.choice import survey
from ..solvers.problem import Problem

Show = Literal["days", "moves", "each", "question"]

_MOST_SAMPLES = 1024  # along a side of the heat map: more than a picture has pixels for
_MOST_TRACED = 200_000  # leaps, on an open board; beyond that a route is drawn straight


class Track(NamedTuple):
    """Where like pieces from one start are on some days; between those they go straight."""

    piece: Piece
    pieces: int
    squares: Array
    days: Array

    def on(self, day: float) -> tuple[float, float]:
        x, y = (float(np.interp(day, self.days, values)) for values in self.squares.T)
        return x, y


class Scene:
    """Each part is worked out when first asked for. Arrays are [y, x] over `samples`, in days."""

    def __init__(self, answer: Answer, box: Box | None = None) -> None:
        self.answer, self.problem = answer, answer.problem
        self.score = self.problem.published(answer.score)
        self.box = box or view(self.problem, np.vstack([track.squares for track in self.tracks]))
        self.samples = Box(*map(_thinned, self.box, answer.square))
        self.costs = self.problem.ground.over(self.samples)

    @cached_property
    def totals(self) -> tuple[Array, Array]:
        """Days and moves, with NO_WAY where the pieces cannot meet."""
        days, moves = (self._in_days(each) for each in survey(self.problem, self.samples))
        if self.samples != self.box and min(self.box.shape) <= 2 and not self.problem.ground.costs:
            across = int(len(self.box.ys) > len(self.box.xs))  # from afar, a zigzag fills its strip
            days[:], moves[:] = (each.max(axis=across, keepdims=True) for each in (days, moves))
        return days, moves

    @cached_property
    def each(self) -> Array:
        """Every piece's arrivals, [piece, y, x]."""
        layers = []
        for place in range(len(self.problem.starts)):
            group, start = self.answer.group_of(place), square_at(self.problem.starts, place)
            layers.append(group.arrivals(group.travel.field(start).over(self.samples)))
        return self._in_days(np.array(layers))

    @cached_property
    def is_traced(self) -> bool:
        """Whether the tracks hold every leap: not if too many, or zigzagging all over a strip."""
        problem, answer = self.problem, self.answer
        if problem.ground.costs or problem.collision_free:
            return True
        speed = max(group.piece.speed for group in problem.groups)
        legible = speed * self.score.days <= 30 or is_to_scale(view(problem, [answer.square]))
        leaps = self.score.moves * speed * len(self._crowd) / len(problem.starts)
        return legible and max(leaps, speed * self.score.days) <= _MOST_TRACED

    @cached_property
    def tracks(self) -> list[Track]:
        tracks = []
        for place, count in self._crowd.items():
            group, start = self.answer.group_of(place), square_at(self.problem.starts, place)
            if self.is_traced:
                squares, days = self.answer.timetable(place)
            else:
                time = self.answer.fields[self.problem.groups.index(group)].at(*start)
                squares = np.array([start, self.answer.square])
                days = np.array([0, group.in_days(group.arrival(time))])
            tracks.append(Track(group.piece, count, squares, days))
        return tracks

    @cached_property
    def _crowd(self) -> Counter[int]:
        """For each kind on each start, the place of the first such piece, and their number."""
        crowd: Counter[int] = Counter()
        for group in self.problem.groups:
            points = np.array(group.starts).T
            order = np.lexsort(points)
            firsts = np.flatnonzero(np.diff(points[:, order], prepend=2**62).any(axis=0))
            counts = np.diff(firsts, append=len(order)).tolist()
            crowd.update({group.places[at]: n for at, n in zip(order[firsts], counts, strict=True)})
        return Counter(dict(sorted(crowd.items())))

    def _in_days(self, ticks: Array) -> Array:
        return np.where(ticks == NO_WAY, NO_WAY, self.problem.in_days(ticks))


def view(problem: Problem, also: Squares) -> Box:
    """All of a small board or a map; of a larger open one, the pieces and these squares."""
    ground = problem.ground
    if ground.costs or ground.box.longest_side <= limits.TABLE_SIDE.most:
        return ground.box
    hull = Box.around(problem.starts, also)
    return hull.grown(max(2, hull.longest_side // 10), ground.box)


def occupied(problem: Problem) -> set[Square]:
    points, counts = distinct(problem.starts)
    limits.PICTURED_PIECES.check(len(counts), "this crowd")
    return set(zip(*points.tolist(), strict=True))


def is_to_scale(box: Box) -> bool:
    """A long strip would be a mere line if drawn to scale, so it is stretched."""
    return box.longest_side <= max(32, 8 * min(box.shape))


def _thinned(side: range, through: int) -> range:
    """Every so many squares. Steps of 4 keep to the meeting's colour, and to its zigzag."""
    if len(side) <= _MOST_SAMPLES:
        return side
    step = 4 * -(-len(side) // (2 * _MOST_SAMPLES))
    return side[side.index(through) % step :: step]
