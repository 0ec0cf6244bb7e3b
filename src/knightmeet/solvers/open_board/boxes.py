"""Rule out the board box by box, with the smooth days and moves as lower bounds.

Boxes that may hold a wanted square are cut into smaller ones. What is left follows the wanted
squares: a band along the ties or the trade-offs, however large the board around it.

A list of boxes is a `Scores` of their least corners, with lower bounds for all their squares.
"""

import numpy as np

from ...model import limits
from ...model.arrays import divide_up
from ...model.box import Box, distinct
from ...model.squares import SquareArray, as_array, from_columns
from ..scores import Scores
from ..shortlist import Shortlist
from .smooth import Smooth

SMALLEST_SIDE = 8  # Scoring a box of this side costs less than cutting it again.
_CUTS = 4  # Each round cuts a box into this many along each side.
# Benchmark: "thinning".
_GRID_CUTS = 32  # A long list of allowed squares is sorted into this many boxes along each side.
_COUNTED_SIDE = 24  # Towards the limit, a box that is yet to be cut counts as this large.


def candidate_boxes(smooth: Smooth, shortlist: Shortlist) -> Scores:
    """Return boxes of SMALLEST_SIDE that hold every wanted square."""
    assert shortlist.ceiling
    # A wanted square is no farther than the ceiling's days from its nearest piece.
    margin = smooth.formula.reach * int(shortlist.ceiling.days)
    region = smooth.hull.grown(margin, smooth.formula.ground.box)
    bounds = _Bounds(smooth, region, shortlist)

    side = SMALLEST_SIDE
    while _CUTS * side < region.longest_side:
        side *= _CUTS
    corners = _least_corner(region)
    while side >= SMALLEST_SIDE:
        boxes = bounds.not_ruled_out(_cut(corners, region, side, _CUTS), side)
        height, width = (min(side, _COUNTED_SIDE, length) for length in region.shape)
        limits.SEARCHED.check(boxes.size * height * width, "the region that could hold them")
        corners = boxes.squares
        side //= _CUTS
    return boxes


def candidate_squares(smooth: Smooth, shortlist: Shortlist, allowed: SquareArray) -> Scores:
    """Return the distinct allowed squares that may be wanted, as boxes of side 1."""
    region = Box.around(allowed)
    bounds = _Bounds(smooth, region, shortlist)
    if len(allowed) > _GRID_CUTS**2:
        allowed = _thinned(allowed, region, bounds)
    if not len(allowed):
        return Scores.empty()
    squares, _ = distinct(allowed)
    return bounds.not_ruled_out(squares, side=1)


class _Bounds:
    """Bounds for boxes within a region, from below and from above.

    An upper bound on a real square rules others out just as its exact score would. But it must not
    become the answer, so upper bounds go to a shortlist of their own.
    """

    def __init__(self, smooth: Smooth, region: Box, shortlist: Shortlist) -> None:
        self._smooth = smooth
        self._region = region
        self._shortlist = shortlist
        self._upper_bounds = shortlist.empty_copy()

    def not_ruled_out(self, corners: SquareArray, side: int, may_meet_there: bool = True) -> Scores:
        """Return the boxes that may hold a wanted square, of those with these least corners.

        If the middle of each box is an allowed square, its upper bound is remembered, and helps to
        rule out these boxes and later ones.
        """
        smooth = self._smooth
        # Smooth values are in parts of a day, `scale` to the day. A true distance is at least the
        # smooth one, and at most `slack` more.
        scale, slack = smooth.formula.scale, smooth.formula.slack
        left, low = corners.T
        half_width = np.minimum(side, self._region.xs.stop - left) // 2
        half_height = np.minimum(side, self._region.ys.stop - low) // 2
        middle_x, middle_y = left + half_width, low + half_height
        moves, slope_x, slope_y = smooth.moves(middle_x, middle_y)

        if may_meet_there:
            most_days = (smooth.days(middle_x, middle_y) + slack) // scale
            most_moves = (moves + slack * smooth.count) // scale
            self._upper_bounds.offer_scores(Scores(middle_x, middle_y, most_days, most_moves))

        # A convex function lies above its tangent plane.
        least_moves = np.maximum(moves - abs(slope_x) * half_width - abs(slope_y) * half_height, 0)
        least_days = smooth.days(middle_x, middle_y, half_width, half_height)
        # A box goes by its least corner, which wins any tie among its squares.
        boxes = Scores(left, low, divide_up(least_days, scale), divide_up(least_moves, scale))
        return self._shortlist.prune(self._upper_bounds.prune(boxes))


def _thinned(allowed: SquareArray, region: Box, bounds: _Bounds) -> SquareArray:
    """Drop most of many allowed squares: a sample sets a standard, and whole boxes fall short."""
    bounds.not_ruled_out(allowed[:: len(allowed) // _GRID_CUTS**2], side=1)

    side = region.longest_side // _GRID_CUTS + 1
    origin = _least_corner(region)
    boxes = bounds.not_ruled_out(_cut(origin, region, side, _GRID_CUTS), side, may_meet_there=False)
    is_kept = np.zeros((_GRID_CUTS, _GRID_CUTS), bool)
    column, row = ((boxes.squares - origin) // side).T
    is_kept[row, column] = True
    column, row = ((allowed - origin) // side).T
    return allowed[is_kept[row, column]]


def _least_corner(region: Box) -> SquareArray:
    return as_array([(region.xs.start, region.ys.start)])


def _cut(corners: SquareArray, region: Box, side: int, cuts: int) -> SquareArray:
    """Lay cuts x cuts boxes from each of the corners; return the corners of those in the region."""
    across, down = side * np.indices((cuts, cuts), np.int64).reshape(2, -1)
    x, y = (corners[:, :1] + across).ravel(), (corners[:, 1:] + down).ravel()
    is_inside = region.holds(x, y)
    return from_columns(x[is_inside], y[is_inside])
