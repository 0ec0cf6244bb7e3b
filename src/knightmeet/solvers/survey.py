"""The days and moves of every square in a box, for tables and pictures."""

from ..model.arrays import Array
from ..model.box import Box
from ..model.squares import as_array
from ..travel.formula import Zigzag
from . import open_board, sweep
from .problem import Problem

_LARGEST_SWEEP = 10**8  # Pieces times squares, which takes about a second by the formula.


def survey(problem: Problem, box: Box) -> tuple[Array, Array]:
    """Return days and moves over a box, whose ranges may skip squares; NO_WAY for no meeting."""
    formula = problem.formula
    is_large = len(problem.starts) * box.area >= _LARGEST_SWEEP
    if is_large and formula and not isinstance(formula, Zigzag):
        return open_board.sketch(formula, as_array(problem.starts), box)
    return sweep.totals(problem, box)
