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
_CUTS = 32  # along each side of the allowed squares
_COUNTED_SIDE = 24  # towards the limit, a box that is yet to be cut counts as this large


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
    region = smooth.hull.grown(margin, smooth.formula.ground.box)
    size = SMALLEST
    while 4 * size < region.longest_side:
        size *= 4
    x, y, estimates = np.array([region.xs.start]), np.array([region.ys.start]), shortlist.fresh()
    while size >= SMALLEST:
        boxes = _cut(smooth, region, x, y, size, 4, estimates).hopeful(estimates).hopeful(shortlist)
        sides = np.minimum([boxes.last_x - boxes.x + 1, boxes.last_y - boxes.y + 1], _COUNTED_SIDE)
        limits.SEARCHED.check(int(sides.prod(axis=0).sum()), "the region that could hold them")
        x, y, size = boxes.x, boxes.y, size // 4
    return boxes


def hopeful_squares(smooth: Smooth, shortlist: Shortlist, among: Array) -> Boxes:
    """The distinct allowed squares that may be wanted, as boxes of one square."""
    region, estimates = Box.around(among.T), shortlist.fresh()
    if among.shape[1] > _CUTS**2:  # a sample sets the standard, and whole boxes fall short of it
        x, y = among[:, :: among.shape[1] // _CUTS**2]
        _bounded(smooth, x, y, x, y, estimates)
        shift, corner = (region.longest_side // _CUTS).bit_length(), among.min(axis=1)[:, None]
        boxes = _cut(smooth, region, corner[0], corner[1], 1 << shift, _CUTS, None)
        is_hopeful = np.zeros((_CUTS, _CUTS), bool)
        is_hopeful[*np.array(boxes.hopeful(estimates)[:2]) - corner >> shift] = True
        among = among[:, is_hopeful[*among - corner >> shift]]
    x, y = among
    boxes = _bounded(smooth, x, y, x, y, estimates).hopeful(estimates).hopeful(shortlist)
    order = np.lexsort(boxes[:2])
    return boxes.take(order[np.diff(np.array(boxes[:2])[:, order], prepend=2**62).any(axis=0)])


def _cut(
    smooth: Smooth,
    region: Box,
    x: Array,
    y: Array,
    size: int,
    cuts: int,
    estimates: Shortlist | None,
) -> Boxes:
    """From each corner, cuts x cuts boxes of the size, as far as they lie in the region."""
    rows, columns = np.divmod(np.arange(cuts**2), cuts)
    x, y = (x[:, None] + size * columns).ravel(), (y[:, None] + size * rows).ravel()
    x, y = np.array([x, y])[:, region.holds(x, y)]
    last_x = np.minimum(x + size - 1, region.xs[-1])
    last_y = np.minimum(y + size - 1, region.ys[-1])
    return _bounded(smooth, x, y, last_x, last_y, estimates)


def _bounded(
    smooth: Smooth, x: Array, y: Array, last_x: Array, last_y: Array, estimates: Shortlist | None
) -> Boxes:
    """The estimates get upper bounds for each box's middle, which rule others out as scores do."""
    scale, slack = smooth.formula.scale, smooth.formula.slack
    across, down = (last_x - x + 1) // 2, (last_y - y + 1) // 2
    middles = np.array([x + across, y + down])
    moves, along_x, along_y = smooth.moves(*middles)
    if estimates:
        most = (smooth.days(*middles) + slack) // scale, (moves + slack * smooth.count) // scale
        estimates.offer(*most, lambda which: (middles[0, which], middles[1, which]))
    # A convex function lies above its tangent plane.
    moves = np.maximum(moves - abs(along_x) * across - abs(along_y) * down, 0)
    days = smooth.days(middles[0], middles[1], across, down)
    return Boxes(x, y, last_x, last_y, -(-days // scale), -(-moves // scale))
