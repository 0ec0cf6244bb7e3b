"""Score the window around each aim; then, if more is wanted, whatever the bounds leave."""

from functools import reduce

import numpy as np

from ...model.numbers import Array, holding
from ...model.progress import tracked
from ...model.score import NO_WAY
from ...model.squares import CHUNK, Box, Squares, chunks, columns, pairs, sorted_runs, square_at
from ...travel.formula import Formula, Knight, Zigzag
from ..shortlist import Scores, Shortlist
from . import window
from .aim import aim
from .boxes import SMALLEST, hopeful_boxes, hopeful_squares
from .smooth import Smooth

SMOOTH_RADIUS = 4  # as window.RADIUS, for a distance that needs no rounding
_TILE = window.SIDE // SMALLEST * SMALLEST  # boxes that share a tile are scored in one window


def solve(formula: Formula, starts: Squares, among: Squares | None, shortlist: Shortlist) -> None:
    smooth, board = Smooth(formula, starts), formula.ground.box
    if _reached(smooth, smooth.pieces).size < smooth.pieces.size:
        return
    if among is not None:
        if (allowed := _reached(smooth, columns(among))).size:
            _score_squares(smooth, hopeful_squares(smooth, shortlist, allowed), shortlist)
    elif board.longest_side <= window.SIDE and formula.slack:
        _score_window(smooth, board, shortlist)
    else:
        radius = window.RADIUS if formula.slack else SMOOTH_RADIUS
        for goal in shortlist.aims:
            _score_window(smooth, Box.around([aim(smooth, goal)]).grown(radius, board), shortlist)
        if not shortlist.is_settled_by_aims():
            _score_boxes(smooth, hopeful_boxes(smooth, shortlist), SMALLEST, shortlist)


def sketch(formula: Formula, starts: Squares, box: Box) -> tuple[Array, Array]:
    """Days and moves over any box. Beyond one window, moves are the smooth ones, for a picture."""
    smooth = Smooth(formula, starts)
    if all(side[-1] - side[0] < window.SIDE for side in box):
        return _survey(smooth, box)
    days = (formula.field(start).over(box) for start in pairs(smooth.outermost.T))
    return reduce(np.maximum, days), smooth.moves(*box.mesh())[0] // formula.scale


def _survey(smooth: Smooth, box: Box) -> tuple[Array, Array]:
    """Exact days and moves in a window."""
    if isinstance(formula := smooth.formula, Knight):
        return window.survey(smooth, formula, box)
    x, y = box.mesh()
    return smooth.days(x, y) // formula.scale, smooth.moves(x, y)[0] // formula.scale


def _reached(smooth: Smooth, squares: Array) -> Array:
    """Those of the (2, n) squares that the first piece can reach; all, but for a zigzag."""
    if not isinstance(formula := smooth.formula, Zigzag):
        return squares
    x, y = squares
    return squares[:, formula.distance(x, y, *square_at(smooth.pieces.T, 0)) != NO_WAY]


def _score_window(
    smooth: Smooth, box: Box, shortlist: Shortlist, only: Array | None = None
) -> None:
    days, moves = (values.ravel() for values in _survey(smooth, box))
    if only is None and isinstance(smooth.formula, Zigzag):
        only = _reached(smooth, np.array(box.square(np.arange(box.area))))
    if only is None:
        shortlist.offer(days, moves, box.square)
    else:
        shortlist.add(Scores(only[0], only[1], days[box.number(*only)], moves[box.number(*only)]))


def _score_boxes(smooth: Smooth, boxes: Scores, side: int, shortlist: Shortlist) -> None:
    """Tiles with promising boxes come first, since their scores rule out many of the rest."""
    order, firsts = _by_tile(boxes)
    is_promising = np.zeros(len(order), bool)
    is_promising[shortlist.promising(boxes.days, boxes.moves, len(firsts))] = True
    tiles = sorted(np.split(order, firsts[1:]), key=lambda places: not is_promising[places].any())
    for places in tracked(tiles, "windows", len(tiles)):
        if (corners := np.array(shortlist.sift(boxes.take(places))[:2])).size:
            hull = Box.around(corners.T, corners.T + side - 1).grown(0, smooth.formula.ground.box)
            _score_window(smooth, hull, shortlist, only=corners if side == 1 else None)


def _score_squares(smooth: Smooth, squares: Scores, shortlist: Shortlist) -> None:
    """Where many share a tile, its window scores them. The others are scored piece by piece."""
    if not smooth.formula.slack:  # the bounds are the scores
        shortlist.add(squares)
        return
    order, firsts = _by_tile(squares)
    sizes = np.diff(firsts, append=len(order))
    is_crowded = np.repeat(sizes > 6 + 2 * CHUNK // smooth.count, sizes)
    if is_crowded.any():
        _score_boxes(smooth, squares.take(order[is_crowded]), 1, shortlist)
    rest, step = squares.take(order[~is_crowded]).ranked(shortlist.goal), CHUNK // smooth.count + 1
    for at in tracked(range(0, len(rest.x), step), "batches"):
        x, y, *_ = shortlist.sift(rest.take(slice(at, at + step)))
        if len(x):
            shortlist.add(_piece_by_piece(smooth, x, y))


def _piece_by_piece(smooth: Smooth, x: Array, y: Array) -> Scores:
    days, moves = np.zeros(len(x), np.int64), np.zeros(len(x), holding(smooth.count * 2**42))
    for pieces in chunks(smooth.pieces):
        distances = smooth.formula.distance(pieces[0], pieces[1], x[:, None], y[:, None])
        days, moves = np.maximum(days, distances.max(axis=1)), moves + distances.sum(axis=1)
    return Scores(x, y, days, moves)


def _by_tile(boxes: Scores) -> tuple[Array, Array]:
    corners = np.array([boxes.x, boxes.y])
    return sorted_runs((corners - corners.min(axis=1, keepdims=True, initial=2**62)) // _TILE)
