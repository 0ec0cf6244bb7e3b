"""Which part of the board is worth showing."""

import numpy as np

from .. import limits
from ..geometry import Box, Squares, columns
from ..problem import Problem


def view(problem: Problem, also: Squares) -> Box:
    """All of a small board or a map; of a larger open one, the pieces and these squares."""
    board = problem.board
    if board.free or board.box.longest_side <= limits.TABLE_SIDE.most:
        return board.box
    hull = Box.around(np.hstack([columns(problem.starts), columns(also)]))
    return hull.grown(max(2, hull.longest_side // 10), board.box)
