"""A search that can stop part of the way, and go on later.

It settles the cells in the order of their times. When it stops, every time up to its *horizon* is
exact. Any other cell has NO_WAY or a time beyond the horizon, and is truly beyond it too.
"""

from array import array

from ..model import limits
from ..model.arrays import NO_WAY, largest_value, np
from ..model.squares import Square, Squares
from ..running.compiled import Buffer
from .base import NO_LIMIT, Travel
from .grid import GridField
from .ticks import TICKS_BY_LENGTH

# The array types for times, narrowest first, each with the farthest horizon that it allows. That
# is half of what it holds, which leaves space for the leaps beyond the horizon.
FARTHEST_HORIZON = {
    "h": 2**14 - 1,
    "i": 2**30 - 1,
    "q": limits.ROUTE_BY_LENGTH.most * TICKS_BY_LENGTH,
}
# The indices in a search's `state`. What waits, be it cells or buckets, is counted in the last.
HORIZON, CELLS_SETTLED, TARGETS_SETTLED, WAITING = range(4)

_QUEUE_PER_SIDE = 64  # A queue of this many times the board's side seldom has to grow.


class ResumableSearch:
    """A `Spread` over the board's grid. A subclass supplies the loop."""

    def __init__(self, travel: Travel, square: Square, time_type: str) -> None:
        self._grid = travel.grid
        self._times: Buffer = array(time_type, [NO_WAY]) * len(self._grid.costs)
        self._time_type = time_type
        self._start = self._grid.cell(*square)
        is_free = travel.ground.cost(*square) > 0  # The piece's own costs may block any square.
        self._queue = array("I", [0]) * (_QUEUE_PER_SIDE * min(self._grid.box.shape))
        self._state = array("q", [-1, 0, 0, int(is_free)])

    @property
    def field(self) -> GridField:
        return GridField(self._grid, self._times)

    @property
    def is_finished(self) -> bool:
        return self._state[WAITING] == 0

    @property
    def squares_settled(self) -> int:
        return self._state[CELLS_SETTLED]

    def advance(self, limit: int = NO_LIMIT, targets: Squares | None = None) -> None:
        """Go on until the horizon is at the limit, or until all the targets are settled."""
        cells = array("q") if targets is None else self._grid.cells(targets)
        self._state[TARGETS_SETTLED] = 0
        while not self.is_finished and self._state[HORIZON] < limit:
            if self._state[HORIZON] >= FARTHEST_HORIZON[self._time_type]:
                self._widen_times()
            farthest = FARTHEST_HORIZON[self._time_type]
            had_space = self._run(min(limit, farthest), cells)
            if not had_space:
                self._queue = self._queue + self._queue  # The second half is simply more space.
            elif self._state[TARGETS_SETTLED] == len(cells) > 0:
                return

    def _run(self, limit: int, targets: Buffer) -> bool:
        """Run the loop, which stops at the limit, or at the targets if there are any.

        Return False if it stopped sooner, for lack of space in the queue.
        """
        raise NotImplementedError

    def _widen_times(self) -> None:
        types = list(FARTHEST_HORIZON)
        if self._time_type == types[-1]:
            raise limits.ROUTE_BY_LENGTH.refusal("a route on this ground")
        self._time_type = types[types.index(self._time_type) + 1]
        narrow = np.asarray(self._times)
        wide = narrow.astype(self._time_type)
        wide[narrow == largest_value(narrow)] = largest_value(wide)  # This marks unreached cells.
        self._times = wide.data
