"""Knights on a board 1 or 2 wide. Those that can meet share a zigzag, like wazirs on a line."""

from typing import Any

import numpy as np

from ...model.ground import Ground
from ...model.numbers import Array
from ...model.pieces import NAMED
from ...model.score import NO_WAY
from ...model.squares import Squares, columns, square_at
from ...travel.formula import Formula, Wazir
from ..shortlist import Locate, Shortlist


class Line(Shortlist):
    """The zigzag through the first start; and the board's shortlist, as seen from that line."""

    def __init__(self, formula: Formula, starts: Squares, shortlist: Shortlist) -> None:
        self._formula, self._starts, self._shortlist = formula, starts, shortlist
        self.goal, self.aims, self.ceiling = shortlist.goal, shortlist.aims, shortlist.ceiling
        height, width = formula.ground.box.shape
        self._through, self._axis = square_at(starts, 0), int(height > width)
        along = self._through[self._axis]
        # The columns or rows that it visits; on a board 1 wide, a knight cannot leap at all.
        self._stops = range(along % 2, max(height, width), 2)
        self._stops = self._stops if min(height, width) == 2 else range(along, along + 1)
        self.wazir = Wazir(Ground.open(len(self._stops), 1), NAMED["wazir"])

    def places(self, squares: Squares) -> Array:
        """Those of the squares that are on the zigzag, as squares of the line."""
        points = columns(squares)
        times = self._formula.distance(points[0], points[1], *self._through)
        along = points[self._axis][times != NO_WAY]
        return np.transpose([(along - self._stops.start) // 2, np.zeros_like(along)])

    def fresh(self) -> "Line":
        return Line(self._formula, self._starts, self._shortlist.fresh())

    def is_settled_by_aims(self) -> bool:
        return self._shortlist.is_settled_by_aims()

    def offer(self, days: Array, moves: Array, locate: Locate) -> None:
        def on_the_board(which: Any) -> tuple[Any, Any]:
            along = self._stops.start + 2 * locate(which)[0]
            across = (self._through[1 - self._axis] + (along - self._through[self._axis]) // 2) % 2
            return (across, along) if self._axis else (along, across)

        self._shortlist.offer(days, moves, on_the_board)
        self.ceiling = self._shortlist.ceiling

    def hopeful(self, days: Array, moves: Array, locate: Locate) -> Array:
        """A square of the line comes no later in (y, x) than on the board, so it is a bound too."""
        return self._shortlist.hopeful(days, moves, locate)
