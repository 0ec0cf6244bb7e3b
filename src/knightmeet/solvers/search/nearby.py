"""Pieces that stand close together on a large board need only the board around them.

A meeting found on part of the board is a real one, and bounds the best. If it takes D days, no
better square is more than 3 D leaps from any piece: for days that is plain, and a square with no
more moves is within 2 D of this one. So if the part reaches that far, nothing outside it matters.
"""

from ...board import Board
from ...geometry import Box, columns
from ...problem import Problem, Score
from . import landmarks


def best(problem: Problem) -> Score | None:
    board, piece, starts, goal = problem
    board.check_searchable()
    points = columns(starts)
    hull, stride = Box.around(points), max(dx for dx, _ in piece.leaps)
    margin = 2 * hull.longest_side + 9 * stride
    while 8 * (part := hull.grown(margin, board.box)).area < board.box.area:
        left, low = corner = part.xs.start, part.ys.start
        local = Problem(Board.from_mask(board.mask(part)), piece, points.T - corner, goal)
        found = landmarks.best(local)
        if found and (1 if goal == "days" else 3) * found.days * stride <= margin:
            return found._replace(square=(found.square[0] + left, found.square[1] + low))
        margin *= 3
    return landmarks.best(problem)
