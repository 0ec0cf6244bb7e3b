"""Rule out the board box by box, with the smooth days and moves as lower bounds.

Boxes that are still hopeful are cut into smaller ones. What is left follows the wanted squares:
a band along the ties or the trade-offs, however large the board around it.
A list of boxes is a `Scores` of their least corners, with bounds for all their squares.
"""

import numpy as np

from ...model import limits
from ...model.numbers import Array
from ...model.squares import Box, distinct
from ..shortlist import Scores, Shortlist
from .smooth import Smooth

SMALLEST = 8
_CUTS = 32  # along each side of the allowed squares
_COUNTED_SIDE = 24  # towards the limit, a box that is yet to be cut counts as this large


def hopeful_boxes(smooth: Smooth, shortlist: Shortlist) -> Scores:
    """Boxes of side SMALLEST that hold every wanted square."""
    assert shortlist.ceiling
    # Such a square is no farther than the ceiling's days from its nearest piece.
    margin = smooth.formula.reach * int(shortlist.ceiling.days)
    region, side = smooth.hull.grown(margin, smooth.formula.ground.box), SMALLEST
    while 4 * side < region.longest_side:
        side *= 4
    corners, estimates = np.array([region.xs[:1], region.ys[:1]]), shortlist.fresh()
    while side >= SMALLEST:
        boxes = _bounded(smooth, region, _cut(corners, region, side, 4), side, estimates)
        boxes = shortlist.sift(estimates.sift(boxes))
        height, width = (min(side, _COUNTED_SIDE, most) for most in region.shape)
        limits.SEARCHED.check(len(boxes.x) * height * width, "the region that could hold them")
        corners, side = np.array([boxes.x, boxes.y]), side // 4
    return boxes


def hopeful_squares(smooth: Smooth, shortlist: Shortlist, among: Array) -> Scores:
    """The distinct allowed squares that may be wanted, as boxes of side 1."""
    region, estimates = Box.around(among.T), shortlist.fresh()
    if among.shape[1] > _CUTS**2:  # a sample sets the standard, and whole boxes fall short of it
        _bounded(smooth, region, among[:, :: among.shape[1] // _CUTS**2], 1, estimates)
        shift, corner = (region.longest_side // _CUTS).bit_length(), among.min(1, keepdims=True)
        corners = _cut(corner, region, 1 << shift, _CUTS)
        boxes = estimates.sift(_bounded(smooth, region, corners, 1 << shift, None))
        is_hopeful = np.zeros((_CUTS, _CUTS), bool)
        is_hopeful[*np.array([boxes.x, boxes.y]) - corner >> shift] = True
        among = among[:, is_hopeful[*among - corner >> shift]]
    squares = _bounded(smooth, region, distinct(among.T)[0], 1, estimates)
    return shortlist.sift(estimates.sift(squares))


def _cut(corners: Array, region: Box, side: int, cuts: int) -> Array:
    """From each of the (2, n) corners, those of cuts x cuts boxes that start in the region."""
    offsets = side * np.indices((cuts, cuts)).reshape(2, 1, -1)
    corners = (corners[:, :, None] + offsets).reshape(2, -1)
    return corners[:, region.holds(*corners)]


def _bounded(
    smooth: Smooth, region: Box, corners: Array, side: int, estimates: Shortlist | None
) -> Scores:
    """The estimates get upper bounds for each box's middle, which rule others out as scores do."""
    scale, slack = smooth.formula.scale, smooth.formula.slack
    across, down = np.minimum(side, [[region.xs.stop], [region.ys.stop]] - corners) // 2
    x, y = corners[0] + across, corners[1] + down
    moves, along_x, along_y = smooth.moves(x, y)
    if estimates:
        most_days, most_moves = smooth.days(x, y) + slack, moves + slack * smooth.count
        estimates.add(Scores(x, y, most_days // scale, most_moves // scale))
    # A convex function lies above its tangent plane.
    moves = np.maximum(moves - abs(along_x) * across - abs(along_y) * down, 0)
    days = smooth.days(x, y, across, down)
    return Scores(corners[0], corners[1], -(-days // scale), -(-moves // scale))
