"""Rule out the board box by box, with the smooth days and moves as lower bounds.

Boxes that are still hopeful are cut into smaller ones. What is left follows the wanted squares:
a band along the ties or the trade-offs, however large the board around it.
"""

from __future__ import annotations

from typing import Any, NamedTuple

import numpy as np

from ...model import limits
from ...model.numbers import Array
from ...model.squares import Box
from ..shortlist import Shortlist
from .smooth import Smooth

SMALLEST = 8
_COUNTED_SIDE = 64  # towards the limit, a box that is yet to be cut counts as this large


class Boxes(NamedTuple):
    """Each has its least corner, its last corner, and lower bounds for its squares."""

    x: Array
    y: Array
    last_x: Array
    last_y: Array
    days: Array
    moves: Array

    def take(self, which: Any) -> Boxes:
        return Boxes(*(column[which] for column in self))

    def corners(self, which: Any) -> tuple[Array, Array]:
        return self.x[which], self.y[which]

    def hopeful(self, shortlist: Shortlist) -> Boxes:
        return self.take(shortlist.hopeful(self.days, self.moves, self.corners))

    def hull(self) -> Box:
        return Box.between((self.x.min(), self.y.min()), (self.last_x.max(), self.last_y.max()))


def hopeful_boxes(smooth: Smooth, shortlist: Shortlist) -> Boxes:
    """Boxes no larger than SMALLEST that hold every wanted square."""
    assert shortlist.ceiling
    # Such a square is no farther than the ceiling's days from its nearest piece.
    margin = smooth.formula.reach * int(shortlist.ceiling.days)
    xs, ys = region = smooth.hull.grown(margin, smooth.formula.ground.box)
    size = SMALLEST
    while 4 * size < region.longest_side:
        size *= 4
    x, y, estimates = np.array([xs.start]), np.array([ys.start]), shortlist.fresh()
    while size >= SMALLEST:
        rows, columns = np.divmod(np.arange(16), 4)
        x, y = (x[:, None] + size * columns).ravel(), (y[:, None] + size * rows).ravel()
        x, y = np.array([x, y])[:, region.holds(x, y)]
        last_x, last_y = np.minimum(x + size - 1, xs[-1]), np.minimum(y + size - 1, ys[-1])
        boxes = _bounded(smooth, estimates, x, y, last_x, last_y).hopeful(shortlist)
        sides = np.minimum([boxes.last_x - boxes.x + 1, boxes.last_y - boxes.y + 1], _COUNTED_SIDE)
        limits.SEARCHED.check(int(sides.prod(axis=0).sum()), "the region that could hold them")
        x, y, size = boxes.x, boxes.y, size // 4
    return boxes


def hopeful_squares(smooth: Smooth, shortlist: Shortlist, among: Array) -> Boxes:
    """The distinct allowed squares that may be wanted, as boxes of one square."""
    x, y = among
    boxes = _bounded(smooth, shortlist.fresh(), x, y, x, y).hopeful(shortlist)
    return boxes.take(np.unique(np.array([boxes.y, boxes.x]), axis=1, return_index=True)[1])


def _bounded(
    smooth: Smooth, estimates: Shortlist, x: Array, y: Array, last_x: Array, last_y: Array
) -> Boxes:
    """The boxes with their bounds, less those that are beaten by the estimates.

    Those are upper bounds for the middle of each box, which rule squares out as scores would.
    """
    scale, slack = smooth.formula.scale, smooth.formula.slack
    across, down = (last_x - x + 1) // 2, (last_y - y + 1) // 2
    middle_x, middle_y = x + across, y + down
    moves, along_x, along_y = smooth.moves(middle_x, middle_y)
    estimates.offer(
        (smooth.days(middle_x, middle_y) + slack) // scale,
        (moves + slack * smooth.count) // scale,
        lambda which: (middle_x[which], middle_y[which]),
    )
    # A convex function lies above its tangent plane.
    moves = np.maximum(moves - abs(along_x) * across - abs(along_y) * down, 0)
    days = smooth.days(middle_x, middle_y, across, down)
    boxes = Boxes(x, y, last_x, last_y, -(-days // scale), -(-moves // scale))
    return boxes.hopeful(estimates)
