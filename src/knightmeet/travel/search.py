"""Travel by searching the board: any piece, at a cost that follows the area searched."""

from array import array
from collections.abc import Iterator

from ..model import limits
from ..model.arrays import NO_WAY, narrowest_type
from ..model.box import Box
from ..model.ground import Ground
from ..model.pieces import Movement
from ..model.squares import Square, Squares
from .base import Field, Spread, Travel
from .breadth_first import breadth_first
from .dijkstra import DijkstraSearch
from .frontier import FrontierSearch
from .grid import GridField
from .resumable import FARTHEST_HORIZON, ResumableSearch

NO_EDGE = 2**62  # The margin of a whole board, which no route can cross.
# Benchmark: "nearby".
_FIRST_MARGIN_LEAPS = 6  # Enough for any short trip on an open board.


class Search(Travel):
    """The tuned searches, which "auto" uses."""

    def __init__(self, ground: Ground, movement: Movement) -> None:
        super().__init__(ground, movement)
        self._is_breadth_first = self.leaps_take_a_day and self.needs_only_landings
        # Narrow times are quicker. A search begins with the narrowest that has space for a few
        # leaps, and widens them if it must. Benchmark: "narrow times".
        self._time_types = [
            code for code, horizon in FARTHEST_HORIZON.items() if horizon >= 4 * self.slowest_leap
        ]

    def field(self, square: Square, towards: bool = False) -> Field:
        search = self.spread(square, towards)
        search.advance()
        return search.field

    def spread(self, square: Square, towards: bool = False) -> Spread:
        if not self._time_types:
            raise limits.ROUTE_BY_LENGTH.refusal("a route on this ground")
        return self._new_search(square, towards, self._time_types[0])

    def field_for(self, others: Squares, square: Square, towards: bool) -> Field:
        """Search ever larger parts of the board, until no route that leaves one can be quicker."""
        board = self.ground.box
        for box, margin in parts_around(Box.around(others, [square]), board, self.reach):
            search = self.part(box).spread(square, towards)
            search.advance(targets=others)
            if box == board:
                break
            times = search.field.of(others)
            # A route that left the part would cross the margin twice.
            quickest_way_round = 2 * margin * self.clock.ticks_a_day // self.reach
            if NO_WAY not in times and max(times) <= quickest_way_round:
                break
        return search.field

    def prepare(self) -> None:
        """Load the loop for each type of time that a search of this board could come to."""
        first_free = next((at for at, cost in enumerate(self.ground.flat_costs) if cost), 0)
        for code in self._time_types:
            self._new_search(self.ground.box.square(first_free), False, code).advance(limit=0)
            if FARTHEST_HORIZON[code] > self.slowest_leap * self.ground.box.area:
                break

    def _new_search(self, square: Square, towards: bool, time_type: str) -> ResumableSearch:
        if self._is_breadth_first:  # Such leaps take the same time both ways.
            return FrontierSearch(self, square, time_type)
        return DijkstraSearch(self, square, time_type, towards)


class TextbookSearch(Search):
    """The method "bfs": always the whole board, by the textbook loop where that applies."""

    def field(self, square: Square, towards: bool = False) -> Field:
        if not self._is_breadth_first or not self.ground.cost(*square):
            return super().field(square, towards)
        grid = self.grid
        area = self.ground.box.area
        days = array(narrowest_type(area), [NO_WAY]) * len(grid.costs)
        queue = array("I", [0]) * area
        start = grid.cell(*square)
        breadth_first(start, grid.steps, grid.costs, days, queue)
        return GridField(grid, days)

    def field_for(self, others: Squares, square: Square, towards: bool) -> Field:
        return self.field(square, towards)


class RememberedSearch(TextbookSearch):
    """The same for a small board, where every field can be kept."""

    def __init__(self, ground: Ground, movement: Movement) -> None:
        super().__init__(ground, movement)
        # Benchmark: "remembered fields".
        self._fields: dict[tuple[Square, bool], Field] = {}

    def field(self, square: Square, towards: bool = False) -> Field:
        if (square, towards) not in self._fields:
            self._fields[square, towards] = super().field(square, towards)
        return self._fields[square, towards]


def parts_around(hull: Box, board: Box, reach: int) -> Iterator[tuple[Box, int]]:
    """Yield ever larger boxes around the hull, each with its margin. The last is the whole board.

    A part is worth trying only if it is under a quarter of the board, since the try may fail.
    """
    margin = hull.longest_side + _FIRST_MARGIN_LEAPS * reach
    box = hull.grown(margin, board)
    while 4 * box.area < board.area:
        yield box, margin
        margin *= 3
        box = hull.grown(margin, board)
    yield board, NO_EDGE
