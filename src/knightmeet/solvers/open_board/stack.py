"""The best square for a few pieces on a board no larger than a window.

Every field is a slice of one table, so all are stacked in one step. The second goal is then
worked out only where the first is least. Tested against a plain search.
"""

from functools import cache, lru_cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from ...model.numbers import Array
from ...model.score import Score
from ...model.squares import Squares, columns, square_at
from ...travel.formula import Formula, Zigzag
from ..problem import Problem
from .window import REACH, SIDE, offset_table

_MOST_PIECES = 256  # so that moves fit 16 bits


def suits(formula: Formula, problem: Problem) -> bool:
    fits = problem.ground.box.longest_side <= SIDE and len(problem.starts) <= _MOST_PIECES
    is_plain = problem.among is None and not problem.collision_free
    return fits and is_plain and not isinstance(formula, Zigzag)


def best(formula: Formula, problem: Problem) -> Score:
    stack = _fields(formula).stacked(problem.starts)
    first, second = (_days, _moves) if problem.goal == "days" else (_moves, _days)
    firsts = first(stack)
    [tied] = (firsts == firsts[firsts.argmin()]).nonzero()
    seconds = second(stack.take(tied, axis=1))
    winner = seconds.argmin()  # the first of equals, in the order of (y, x)
    costs = firsts.item(tied[0]), seconds.item(winner)
    square = problem.ground.box.square(tied.item(winner))
    return Score(square, *costs) if problem.goal == "days" else Score(square, *costs[::-1])


def _days(stack: Array) -> Array:
    return np.maximum.reduce(stack)


def _moves(stack: Array) -> Array:
    return np.add.reduce(stack, dtype=np.uint16)


class _Fields:
    def __init__(self, formula: Formula) -> None:
        box, width = formula.ground.box, len(formula.ground.box.xs)
        rows, across = (slice(REACH - side + 1, REACH + side) for side in box.shape)
        offsets = offset_table(formula.piece)[rows, across].astype(np.uint8)
        # A strip for each column of starts, in which every field is one unbroken run.
        strips = sliding_window_view(offsets, width, axis=1).swapaxes(0, 1).reshape(width, -1)
        # Start (x, y) reads strip width - 1 - x, from row height - 1 - y on.
        self._by_start = sliding_window_view(strips, box.area, axis=1)[::-1, ::-width]
        self._feels_the_edge = formula.feels_the_edge(*box.mesh()).T
        self._near_the_edge = cache(lambda start: formula.field(start).over(box).ravel())

    def stacked(self, starts: Squares) -> Array:
        """The days from each start to each square."""
        x, y = columns(starts)
        stack = self._by_start[x, y]
        for place in self._feels_the_edge[x, y].nonzero()[0].tolist():
            stack[place] = self._near_the_edge(square_at(starts, place))
        return stack


_fields = lru_cache(maxsize=8)(_Fields)
