"""The plan for one square: a flow through time, with one piece to a square each day."""

from collections.abc import Iterator

import numpy as np

from ...model.arrays import Array
from ...model.squares import Square, SquareArray
from ...travel.base import Travel
from . import augment
from .augment import ARRIVED, DAY, LAST_FAILURE, PAGE_BITS, PAGE_SIZE, SEEN

_BATCH = 200_000  # nodes, or about a hundredth of a second; a caller can give up between batches
_FIRST_PAGES = 256
_FIRST_TRAIL = 2**19  # Only the entries that are used take memory.


class Flow:
    """The pieces that have been brought in so far. Those that start on the square do not count."""

    def __init__(
        self, travel: Travel, starts: SquareArray, square: Square, least_arrivals: Array
    ) -> None:
        """`least_arrivals` has a lower bound on the first arrival, on the second, and so on."""
        self._grid = grid = travel.grid
        times = travel.field(square).over(travel.ground.box)  # The leaps are reversible.
        distances = np.asarray(grid.field(times.astype(np.int32)).times)
        self._network = augment.Network(
            steps=np.array([*grid.steps, 0]),
            needed=np.array([*travel.needed_cells(backwards=True), 0, 0]),
            costs=np.asarray(grid.costs),
            distances=distances,
            meeting=grid.cell(*square),
            least_arrivals=least_arrivals[least_arrivals > 0],
        )
        self._doors = sum(travel.leap_time(*square, leap) > 0 for leap in travel.lengths)
        self._cells = grid.cells(starts)
        away = self._cells[self._cells != self._network.meeting]
        self._starts = away[distances[away].argsort(kind="stable")]
        self.distances = distances[self._starts]  # rising, and NO_WAY first
        self.arrivals = np.zeros(len(away), np.int64)  # rising, as far as they are filled in

        # Each row brings in at least one piece, so there are no more rows than pieces.
        page_of = np.zeros((len(away), (len(distances) >> PAGE_BITS) + 1), np.int32)
        self._nodes = augment.Nodes(page_of, np.zeros(_FIRST_PAGES * PAGE_SIZE, np.uint8))
        self._state = np.zeros(augment.STATE_SIZE, np.int64)
        self._state[augment.ROW] = -1
        self._state[augment.PAGES_USED] = 1  # Page 0 stands for none, and stays free.

    @property
    def last_failure(self) -> int:
        """The last day on which the lower bounds allowed another arrival, but it had no way."""
        return int(self._state[LAST_FAILURE])

    def batches(self) -> Iterator[None]:
        """Bring all the pieces in, which must have a way. Yield after each batch of the work."""
        cells = len(self._network.distances)
        guide = augment.Guide(*(np.zeros(cells, np.int32) for _ in augment.Guide._fields))
        trail = np.empty((_FIRST_TRAIL, augment.TRAIL_COLUMNS), np.uint32)
        while self._state[ARRIVED] < len(self._starts):
            work = guide, trail, self._state, self._starts, self.arrivals, _BATCH
            outcome = augment.bring_in(self._network, self._nodes, *work)
            if outcome == augment.NEEDS_TRAIL:
                trail = np.empty((4 * len(trail), augment.TRAIL_COLUMNS), np.uint32)
            elif outcome == augment.NEEDS_PAGES:
                pages = np.zeros(4 * len(self._nodes.pages), np.uint8)
                pages[: len(self._nodes.pages)] = self._nodes.pages
                self._nodes = self._nodes._replace(pages=pages)
            yield

    def arrivals_at_best(self) -> Array:
        """Return the arrivals so far, and a lower bound on each of the rest."""
        arrived = self._state[ARRIVED]
        first_day = max(self._state[DAY], self.last_failure + 1)
        rest = np.maximum(self._network.least_arrivals[arrived:], first_day).astype(np.int64)
        doors = self._doors
        for door in range(min(doors, len(rest))):
            # Pieces that many apart in the order of arrival come on different days.
            turns = np.arange(len(rest[door::doors]))
            rest[door::doors] = np.maximum.accumulate(rest[door::doors] - turns) + turns
        return np.append(self.arrivals[:arrived], rest)

    def routes(self) -> list[Array]:
        """Return, for each piece, an (n, 2) array with its square on each day until it arrives."""
        network, nodes = self._network, self._nodes
        layers = np.unique(self.arrivals)  # the layer of each row
        by_day = [self._cells]
        for day in range(self.arrivals.max(initial=0)):
            cells = by_day[-1].copy()
            is_away = cells != network.meeting
            away = cells[is_away]
            rows = layers.searchsorted(day + network.distances[away])
            pages = nodes.page_of[rows, away >> PAGE_BITS]
            taken = nodes.pages[pages.astype(np.int64) * PAGE_SIZE + away % PAGE_SIZE] % SEEN
            cells[is_away] -= network.steps[taken - 1]
            by_day.append(cells)
        routes = []
        for cells in np.array(by_day).T:
            arrival = (cells == network.meeting).argmax()
            routes.append(np.column_stack(self._grid.square(cells[: arrival + 1])))
        return routes
