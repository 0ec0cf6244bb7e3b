"""Answer questions about knights on an open board."""

from collections.abc import Iterator

import numpy as np

from ... import limits
from ...geometry import Array, Box
from ...problem import NO_WAY, Problem, Score
from ...progress import tracked
from ..scores import Ceiling, Scores, Survey
from . import formula, window, zigzag
from .aim import aim
from .crowd import Crowd, chunks


def best(problem: Problem) -> Score | None:
    """Aim, then compare every square of the window around the aim."""
    board = problem.board.box
    if formula.is_narrow(board):
        return zigzag.best(problem)
    crowd = Crowd.of(problem.starts)
    around = board
    if board.longest_side > window.SIDE:
        target = aim(crowd, board, problem.goal)
        around = Box.between(target, target).grown(window.RADIUS, board)
    found, shared_moves = window.survey(crowd, board, around)
    winner = found.best(problem.goal)
    return winner and winner._replace(moves=winner.moves + shared_moves)


def survey(problem: Problem, box: Box) -> Survey:
    return _survey(Crowd.of(problem.starts), problem.board.box, box)


def within(problem: Problem, ceiling: Ceiling) -> Scores:
    """Every square within the ceiling, found window by window."""
    crowd, board = Crowd.of(problem.starts), problem.board.box
    xs, ys = hull = Box.around(crowd.outposts)
    # Such a square is within the mean moves of some knight, and within the days of them all.
    region = hull.grown(2 * (ceiling.moves // len(problem.starts)), board)
    region = Box.between((xs[-1], ys[-1]), (xs[0], ys[0])).grown(2 * ceiling.days, region)
    if region.area > limits.SEARCHED.most:
        raise limits.SEARCHED.refusal(f"a region of {region.area:,} squares around the knights")
    windows = tracked(_promising_windows(crowd, region, ceiling), "windows")
    found = (_survey(crowd, board, box).within(ceiling) for box in windows)
    return Scores.joined(map(Scores.unbeaten, found) if ceiling.unbeaten_only else found)


def days_map(problem: Problem, box: Box) -> Array:
    """The days on each square of a box, whose ranges may skip squares."""
    x, y = box.mesh()
    days = np.zeros((len(box.ys), len(box.xs)), np.int64)
    for outpost in Crowd.of(problem.starts).outposts.T.tolist():
        np.maximum(days, leaps := formula.distance(problem.board.box, x, y, *outpost), out=days)
    return np.where(leaps == NO_WAY, NO_WAY, days)


def _survey(crowd: Crowd, board: Box, box: Box) -> Survey:
    found, shared_moves = window.survey(crowd, board, box)
    return found._replace(moves=found.moves + shared_moves)


def _promising_windows(crowd: Crowd, box: Box, ceiling: Ceiling) -> Iterator[Box]:
    """Halve the box down to windows, leaving out parts that cost too much just to get to."""
    if _twelfths_to(box, crowd.outposts).max() > 12 * ceiling.days:
        return
    twelfths = sum(int(_twelfths_to(box, part).sum()) for part in chunks(crowd.knights))
    if twelfths > 12 * ceiling.moves:
        return
    if box.longest_side <= window.SIDE:
        yield box
    else:
        for half in box.halves():
            yield from _promising_windows(crowd, half, ceiling)


def _twelfths_to(box: Box, knights: Array) -> Array:
    x, y = (row - row.clip(side[0], side[-1]) for row, side in zip(knights, box, strict=True))
    return formula.smooth_twelfths(x, y)
