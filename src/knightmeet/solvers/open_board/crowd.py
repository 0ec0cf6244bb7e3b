"""A crowd of knights, and the few of them that decide every square's days. O(n)."""

from typing import NamedTuple

import numpy as np

from ...geometry import Array, Box, Squares, columns
from .formula import CHUNK, FORMS

# A detour makes a distance of at most 5. Once a crowd is wider than this, some knight is at
# least that far from any square, so detours no longer affect the days.
_HUDDLE = 17
_MOST_EXTREMES = 2 * len(FORMS)


class Crowd(NamedTuple):
    """Both are (2, n) arrays. From any square, some outpost is as far as the farthest knight."""

    knights: Array
    outposts: Array

    @classmethod
    def of(cls, starts: Squares) -> "Crowd":
        knights = columns(starts)
        if knights.shape[1] <= _MOST_EXTREMES:
            return cls(knights, knights)
        hull = Box.around(knights)
        if hull.longest_side <= _HUDDLE:
            return cls(knights, _occupied(knights, hull))
        outposts = knights
        while outposts.shape[1] > _MOST_EXTREMES:
            outposts = np.hstack([_extremes(part) for part in chunks(outposts)])
        return cls(knights, outposts)


def chunks(knights: Array) -> list[Array]:
    return [knights[:, at : at + CHUNK] for at in range(0, knights.shape[1], CHUNK)]


def _occupied(knights: Array, hull: Box) -> Array:
    corner = np.array([[hull.xs.start], [hull.ys.start]])
    x, y = knights - corner
    return np.array(np.divmod(np.flatnonzero(np.bincount(x * _HUDDLE + y)), _HUDDLE)) + corner


def _extremes(knights: Array) -> Array:
    """The outermost knight of each colour in each of the eight directions.

    The smooth distance is the largest of eight forms, and rounding it up depends only on the
    knight's colour, so one of these is the farthest.
    """
    x, y = knights
    total = x + y
    colour = (total & 1) << 50  # added or taken away, it puts one colour beyond the other
    picks = set()
    for along in (x, y, total, x - y):
        for key in (along + colour, along - colour):
            picks |= {key.argmin(), key.argmax()}
    return knights[:, sorted(picks)]
