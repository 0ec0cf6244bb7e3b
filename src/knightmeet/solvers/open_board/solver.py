"""Score the window around each aim; then, if more is wanted, whatever the bounds leave."""

from __future__ import annotations

from functools import reduce

import numpy as np

from ...model.numbers import Array, holding
from ...model.progress import tracked
from ...model.score import NO_WAY
from ...model.squares import CHUNK, Box, Squares, chunks, columns, square_at
from ...travel.formula import Formula, Knight, Zigzag
from ..shortlist import Shortlist
from . import window
from .aim import aim
from .boxes import SMALLEST, Boxes, hopeful_boxes, hopeful_squares
from .smooth import Smooth
from .zigzag import Bent, Line

SMOOTH_RADIUS = 4  # as window.RADIUS, for a distance that needs no rounding
_TILE = window.SIDE // SMALLEST * SMALLEST


def solve(formula: Formula, starts: Squares, among: Squares | None, shortlist: Shortlist) -> None:
    if isinstance(formula, Zigzag):
        line = Line(formula, *square_at(starts, 0))
        places, allowed = line.places(starts), None if among is None else line.places(among)
        if len(places) == len(starts) and (allowed is None or len(allowed)):
            solve(line.wazir, places, allowed, Bent(shortlist, line))
        return None
    smooth, board = Smooth(formula, starts), formula.ground.box
    if among is not None:
        return _score_squares(smooth, hopeful_squares(smooth, shortlist, columns(among)), shortlist)
    if board.longest_side <= window.SIDE and formula.slack:
        return _score_window(smooth, board, shortlist)
    for goal in shortlist.aims:
        target, radius = aim(smooth, goal), window.RADIUS if formula.slack else SMOOTH_RADIUS
        _score_window(smooth, Box.between(target, target).grown(radius, board), shortlist)
    if not shortlist.is_settled_by_aims():
        tiles = _tiles(hopeful_boxes(smooth, shortlist), shortlist)
        for boxes in tracked(tiles, "windows", len(tiles)):
            if len((boxes := boxes.hopeful(shortlist)).x):
                _score_window(smooth, boxes.hull(), shortlist)
    return None


def survey(smooth: Smooth, box: Box) -> tuple[Array, Array]:
    """Days and moves over a box, whose ranges may skip squares. For knights it is one window."""
    if isinstance(formula := smooth.formula, Knight):
        return window.survey(smooth, formula, box)
    x, y = box.mesh()
    return smooth.days(x, y) // formula.scale, smooth.moves(x, y)[0] // formula.scale


def sketch(smooth: Smooth, box: Box) -> tuple[Array, Array]:
    """As `survey`, for any box; beyond one window, moves are the smooth ones, for a picture."""
    if all(side[-1] - side[0] < window.SIDE for side in box):
        return survey(smooth, box)
    outermost = zip(*smooth.outermost.tolist(), strict=True)
    days = reduce(np.maximum, (smooth.formula.field(start).over(box) for start in outermost))
    return days, smooth.moves(*box.mesh())[0] // smooth.formula.scale


def _score_window(smooth: Smooth, box: Box, shortlist: Shortlist) -> None:
    days, moves = survey(smooth, box)
    shortlist.offer(days.ravel(), moves.ravel(), box.square)


def _score_squares(smooth: Smooth, squares: Boxes, shortlist: Shortlist) -> None:
    """Where many share a window, that scores them. The others are scored piece by piece."""
    if not smooth.formula.slack:
        return shortlist.offer(squares.days, squares.moves, squares.corners)
    order, firsts = _by_tile(squares)
    sizes = np.diff(firsts, append=len(order))
    crowded = sizes * smooth.count > 6 * smooth.count + 2 * CHUNK
    for first, size in zip(firsts[crowded], sizes[crowded], strict=True):
        if len((some := squares.take(order[first : first + size]).hopeful(shortlist)).x):
            hull = some.hull()
            days, moves = (
                each.ravel()[hull.number(some.x, some.y)] for each in survey(smooth, hull)
            )
            shortlist.offer(days, moves, some.corners)
    rest = squares.take(order[~np.repeat(crowded, sizes)])
    rest, step = rest.take(np.argsort(getattr(rest, shortlist.goal))), CHUNK // smooth.count + 1
    for at in tracked(range(0, len(rest.x), step), "batches"):
        if len((some := rest.take(slice(at, at + step)).hopeful(shortlist)).x):
            shortlist.offer(*_piece_by_piece(smooth, some.x, some.y), some.corners)
    return None


def _piece_by_piece(smooth: Smooth, x: Array, y: Array) -> tuple[Array, Array]:
    days, moves = np.zeros(len(x), np.int64), np.zeros(len(x), holding(smooth.count * 2**42))
    for pieces in chunks(smooth.pieces):
        distances = smooth.formula.distance(pieces[0], pieces[1], x[:, None], y[:, None])
        days, moves = np.maximum(days, distances.max(axis=1)), moves + distances.sum(axis=1)
    return days, moves


def _by_tile(boxes: Boxes) -> tuple[Array, Array]:
    """An order of the boxes that keeps each tile's together, and where each tile starts in it."""
    tiles = np.array([(side - side.min(initial=2**62)) // _TILE for side in (boxes.x, boxes.y)])
    order = np.lexsort(tiles)
    return order, np.flatnonzero(np.diff(tiles[:, order], prepend=NO_WAY).any(axis=0))


def _tiles(boxes: Boxes, shortlist: Shortlist) -> list[Boxes]:
    """Those with promising boxes come first, since their scores rule out many of the rest."""
    order, firsts = _by_tile(boxes)
    is_promising = np.zeros(len(order), bool)
    is_promising[shortlist.promising(boxes.days, boxes.moves, len(firsts))] = True
    tiles = sorted(np.split(order, firsts[1:]), key=lambda places: not is_promising[places].any())
    return list(map(boxes.take, tiles))
