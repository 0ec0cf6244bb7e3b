"""The days and moves of every square in a box, for tables and pictures."""

from math import isqrt

from ..model.arrays import Array
from ..model.box import Box, distinct
from ..model.squares import as_array
from ..travel.formula import Knight, Zigzag
from . import open_board, sweep
from .problem import Problem

_LARGEST_SWEEP = 10**8  # Pieces times squares, which takes about a second by the formula.
_ANY_SIDE = 10**4  # The side of the largest board that can be searched.


def survey(problem: Problem, box: Box) -> tuple[Array, Array]:
    """Return days and moves over a box, whose ranges may skip squares; NO_WAY for no meeting."""
    formula = problem.formula
    is_large = len(problem.starts) * box.area >= _LARGEST_SWEEP
    if is_large and formula and not isinstance(formula, Zigzag):
        is_one_window = all(
            side[-1] - side[0] < open_board.WINDOW_SIDE and side.step == 1 for side in box
        )
        if is_one_window or not isinstance(formula, Knight):
            return open_board.totals(formula, as_array(problem.starts), box)
    return sweep.totals(problem, box)


def longest_side_to_survey(problem: Problem) -> int:
    """Return how many squares along a side `survey` can take in about a second, by a formula."""
    if not isinstance(problem.formula, Knight):
        return _ANY_SIDE
    _, counts = distinct(problem.starts)
    return max(isqrt(_LARGEST_SWEEP // len(counts)), open_board.WINDOW_SIDE)
