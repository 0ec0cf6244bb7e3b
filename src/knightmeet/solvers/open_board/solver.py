"""Score the window around each aim. Then, if more is wanted, score whatever the bounds leave."""

import numpy as np

from ...model.arrays import NO_WAY, Array, narrowest_type
from ...model.box import Box
from ...model.progress import tracked
from ...model.squares import (
    CHUNK,
    SquareArray,
    as_array,
    chunks,
    from_columns,
    group_equal_rows,
    square_at,
)
from ...travel.formula import Formula, Knight, Zigzag
from ..problem import Problem
from ..scores import Scores
from ..shortlist import Shortlist
from . import window
from .aim import aim
from .boxes import SMALLEST_SIDE, candidate_boxes, candidate_squares
from .march import RADIUS
from .smooth import Smooth

# Benchmark: "a small window for kings".
SMOOTH_RADIUS = 4  # As RADIUS, for kings and wazirs, whose smooth distance is the true one.
# Boxes that share a tile of this side are scored in one window.
_TILE_SIDE = window.SIDE // SMALLEST_SIDE * SMALLEST_SIDE
# A window takes as long as this many squares do piece by piece, plus this many single distances.
# Benchmark: "crowded tiles" and "scattered squares".
_SQUARES_PER_WINDOW = 6
_DISTANCES_PER_WINDOW = 2 * CHUNK
_LONGEST_DISTANCE = 2**42  # More than any on a board within the limits.


def solve(formula: Formula, problem: Problem, shortlist: Shortlist) -> None:
    """Offer the shortlist every square that it wants."""
    smooth = Smooth(formula, as_array(problem.starts))
    board = formula.ground.box
    if len(_within_reach(smooth, smooth.starts)) < smooth.count:
        return
    if problem.among is not None:
        allowed = _within_reach(smooth, as_array(problem.among.squares))
        if allowed.size:
            _score_squares(smooth, candidate_squares(smooth, shortlist, allowed), shortlist)
        return
    # Benchmark: "the board as one window".
    if formula.slack and board.longest_side <= window.SIDE:
        _score_window(smooth, board, shortlist)
        return
    radius = RADIUS if formula.slack else SMOOTH_RADIUS
    for goal in shortlist.goals_to_optimize():
        _score_window(smooth, Box.around([aim(smooth, goal)]).grown(radius, board), shortlist)
    if not shortlist.wants_only_optima():
        _score_boxes(smooth, candidate_boxes(smooth, shortlist), SMALLEST_SIDE, shortlist)


def totals(formula: Formula, starts: SquareArray, box: Box) -> tuple[Array, Array]:
    """Return the days and moves over a box, which for knights is no larger than a window."""
    return _totals(Smooth(formula, starts), box)


def _totals(smooth: Smooth, box: Box) -> tuple[Array, Array]:
    """Return the exact days and moves in a box."""
    formula = smooth.formula
    if isinstance(formula, Knight):
        return window.totals(smooth, formula, box)
    x, y = box.mesh()
    moves, _, _ = smooth.moves(x, y)
    return smooth.days(x, y) // formula.scale, moves // formula.scale


def _within_reach(smooth: Smooth, squares: SquareArray) -> SquareArray:
    """Return those of the squares that the first piece can reach: all, but on a zigzag."""
    formula = smooth.formula
    if not isinstance(formula, Zigzag):
        return squares
    return squares[formula.field(square_at(smooth.starts, 0)).pick(squares) != NO_WAY]


def _score_window(
    smooth: Smooth, box: Box, shortlist: Shortlist, only: SquareArray | None = None
) -> None:
    """Offer every square of the box that is within reach, or `only` these squares of it."""
    days, moves = _totals(smooth, box)
    if only is None and isinstance(smooth.formula, Zigzag):
        only = _within_reach(smooth, from_columns(*box.square(np.arange(box.area))))
    if only is None:
        shortlist.offer(days.ravel(), moves.ravel(), box.square)
        return
    x, y = only.T
    numbers = box.number(x, y)
    shortlist.offer_scores(Scores(x, y, days.ravel()[numbers], moves.ravel()[numbers]))


def _score_boxes(smooth: Smooth, boxes: Scores, side: int, shortlist: Shortlist) -> None:
    """Score boxes of this side, with one window for each tile."""
    order, firsts = _by_tile(boxes)
    tiles = np.split(order, firsts[1:])
    # Tiles with promising boxes come first, since their scores rule out many of the rest.
    # Benchmark: "promising tiles first".
    is_promising = np.zeros(boxes.size, bool)
    is_promising[shortlist.promising(boxes.days, boxes.moves, len(tiles))] = True
    tiles.sort(key=lambda indices: not is_promising[indices].any())
    for indices in tracked(tiles, "windows", len(tiles)):
        corners = shortlist.prune(boxes.take(indices)).squares
        if corners.size:
            hull = Box.around(corners, corners + side - 1)
            on_the_board = hull.intersection(smooth.formula.ground.box)
            _score_window(smooth, on_the_board, shortlist, only=corners if side == 1 else None)


def _score_squares(smooth: Smooth, squares: Scores, shortlist: Shortlist) -> None:
    """Score single squares: by a window where many share a tile, and otherwise piece by piece."""
    if not smooth.formula.slack:  # The bounds are the scores.
        shortlist.offer_scores(squares)
        return
    order, firsts = _by_tile(squares)
    tile_sizes = np.diff(firsts, append=len(order))
    worth_a_window = tile_sizes > _SQUARES_PER_WINDOW + _DISTANCES_PER_WINDOW // smooth.count
    is_crowded = np.repeat(worth_a_window, tile_sizes)
    if is_crowded.any():
        _score_boxes(smooth, squares.take(order[is_crowded]), 1, shortlist)

    scattered = squares.take(order[~is_crowded]).ranked(shortlist.goal)
    batch_size = CHUNK // smooth.count + 1
    for first in tracked(range(0, scattered.size, batch_size), "batches"):
        batch = shortlist.prune(scattered.take(slice(first, first + batch_size)))
        if batch.size:
            shortlist.offer_scores(_piece_by_piece(smooth, batch.x, batch.y))


def _piece_by_piece(smooth: Smooth, x: Array, y: Array) -> Scores:
    days = np.zeros(len(x), np.int64)
    moves = np.zeros(len(x), narrowest_type(smooth.count * _LONGEST_DISTANCE))
    for starts in chunks(smooth.starts):
        distances = smooth.formula.distance(starts[:, 0], starts[:, 1], x[:, None], y[:, None])
        days = np.maximum(days, distances.max(axis=1))
        moves = moves + distances.sum(axis=1)
    return Scores(x, y, days, moves)


def _by_tile(boxes: Scores) -> tuple[Array, Array]:
    """Return an order that puts the boxes of a tile together, and where each tile starts in it."""
    corners = boxes.squares
    if boxes.size:
        corners = corners - corners.min(axis=0)
    return group_equal_rows(corners // _TILE_SIDE)
