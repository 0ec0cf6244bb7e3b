"""Knights on a board 1 or 2 wide. Those that can meet share a zigzag, like wazirs on a line."""

from __future__ import annotations

from typing import Any

import numpy as np

from ...model.ground import Ground
from ...model.numbers import Array
from ...model.pieces import NAMED
from ...model.score import NO_WAY
from ...model.squares import Squares, columns
from ...travel.formula import Formula, Wazir
from ..shortlist import Locate, Shortlist


class Line:
    """The zigzag through a square, with its squares numbered along the board."""

    def __init__(self, formula: Formula, x: int, y: int) -> None:
        height, width = formula.ground.box.shape
        self._formula, self._through, self._along = formula, (x, y), int(height > width)
        self._first = self._through[self._along] % 2 if min(height, width) == 2 else max(x, y)
        length = (max(height, width) - self._first + 1) // 2 if min(height, width) == 2 else 1
        self.wazir = Wazir(Ground.open(length, 1), NAMED["wazir"])

    def places(self, squares: Squares) -> Array:
        """Those of the squares that are on the zigzag, as squares of the line."""
        points = columns(squares)
        times = self._formula.distance(points[0], points[1], *self._through)
        along = points[self._along][times != NO_WAY]
        return np.array([(along - self._first) // 2, np.zeros_like(along)]).T

    def squares(self, places: Any) -> tuple[Any, Any]:
        along = self._first + 2 * places
        across = (self._through[1 - self._along] + (along - self._through[self._along]) // 2) % 2
        return (across, along) if self._along else (along, across)


class Bent(Shortlist):
    """A shortlist for the board, as the solver of the line sees it."""

    def __init__(self, shortlist: Shortlist, line: Line) -> None:
        self._shortlist, self._line = shortlist, line
        self.goal, self.aims, self.ceiling = shortlist.goal, shortlist.aims, shortlist.ceiling

    def fresh(self) -> Bent:
        return Bent(self._shortlist.fresh(), self._line)

    def is_settled_by_aims(self) -> bool:
        return self._shortlist.is_settled_by_aims()

    def offer(self, days: Array, moves: Array, locate: Locate) -> None:
        self._shortlist.offer(days, moves, lambda which: self._line.squares(locate(which)[0]))
        self.ceiling = self._shortlist.ceiling

    def hopeful(self, days: Array, moves: Array, locate: Locate) -> Array:
        """A square of the line comes no later in (y, x) than on the board, so it is a bound too."""
        return self._shortlist.hopeful(days, moves, locate)
