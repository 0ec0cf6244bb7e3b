"""Dijkstra's search, for leaps that differ in time: settle the cells in the order of their times.

Cells wait in *buckets*, each for a range of times no wider than the quickest leap (Dial's method).
No cell can then improve another of its own bucket, so the order within one does not matter, and
only the buckets need a heap.

A bucket is a linked list of *entries*, each with a cell and a link to the next entry, or 0. The
lists start in `heads`, which is a ring: no two buckets that are in use lie a whole turn apart.
O(squares * leaps) time, plus a logarithm for each bucket. Tested against a plain heap.
"""

from array import array
from heapq import heappop, heappush

from ..model import limits
from ..model.arrays import NO_WAY, largest_value
from ..model.squares import Square
from ..running.compiled import Buffer, loop
from .base import Travel
from .resumable import CELLS_SETTLED, HORIZON, TARGETS_SETTLED, WAITING, ResumableSearch

# More indices in `state`: how much of the queue was ever used, and the list of spare entries.
QUEUE_USED, FIRST_SPARE = 4, 5
LINK = 1  # An entry's cell is at its index in the queue, and its link is this much later.


class DijkstraSearch(ResumableSearch):
    """The search for any leaps, from a square or towards it."""

    def __init__(self, travel: Travel, square: Square, time_type: str, towards: bool) -> None:
        super().__init__(travel, square, time_type)
        lengths = array("q", travel.lengths.values())
        self._leaps = self._grid.steps, lengths, travel.needed_cells(towards), towards
        # A time's bucket is time >> shift.
        self._shift = min(lengths, default=1).bit_length() - 1
        ring_size = 1 << ((travel.slowest_leap >> self._shift) + 1).bit_length()
        limits.SEARCHED.check(ring_size, "so long a leap with such high terrain costs")
        self._heads = array("I", [0]) * ring_size

        # The start is the first entry, at index 2, since a link of 0 ends a list.
        self._state.extend([4, 0])
        if not self.is_finished:
            self._times[self._start] = 0
            self._heads[0] = 2
            self._queue[2] = self._start

    def _run(self, limit: int, targets: Buffer) -> bool:
        board = *self._leaps, self._grid.costs
        search = self._state, self._times, largest_value(self._times), limit, targets
        buckets = self._shift, self._heads, self._queue
        return settle(*board, *search, *buckets)


@loop(
    over=("steps", "times"),
    unsigned=("cell", "landing", "entry", "spare", "slot", "new_entry", "leap"),
)
def settle(
    steps: Buffer,
    lengths: Buffer,
    needed: Buffer,
    towards: int,
    costs: Buffer,
    state: Buffer,
    times: Buffer,
    largest_time: int,
    limit: int,
    targets: Buffer,
    shift: int,
    heads: Buffer,
    queue: Buffer,
) -> bool:
    """Settle one bucket after another. Return False if it has to stop for lack of space."""
    if state[HORIZON] < 0:
        _mark_unreached(times, costs, largest_time)
    ring_mask = len(heads) - 1
    first = (state[HORIZON] + 1) >> shift
    buckets = [each for each in range(first, first + len(heads)) if heads[each & ring_mask]]
    used = state[QUEUE_USED]
    spare = state[FIRST_SPARE]
    has_space = True

    while buckets and has_space and state[HORIZON] < limit:
        bucket = buckets[0]
        entry = heads[bucket & ring_mask]
        settled = 0
        while entry:
            if used + 2 * len(steps) > len(queue):
                has_space = False
                break
            # Take the entry out of the bucket, and put it on the list of spare ones.
            cell = queue[entry]
            next_entry = queue[entry + LINK]
            queue[entry + LINK] = spare
            spare = entry
            entry = next_entry
            time = times[cell]
            if time >> shift != bucket:  # A quicker way has settled this cell already.
                continue
            settled += 1

            for leap in range(len(steps)):
                landing = cell + steps[leap]
                # Backwards, the piece leaps from the landing to the cell, and pays for that.
                new_time = time + lengths[leap] * costs[cell if towards else landing]
                old_time = times[landing]
                if new_time >= old_time:
                    continue
                one, other = needed[2 * leap], needed[2 * leap + 1]
                if one and not (costs[cell + one] and costs[cell + other]):
                    continue
                times[landing] = new_time
                if new_time >> shift == old_time >> shift:  # It waits in that bucket already.
                    continue
                if spare:
                    new_entry = spare
                    spare = queue[spare + LINK]
                else:
                    new_entry = used
                    used += 2
                slot = (new_time >> shift) & ring_mask
                if not heads[slot]:
                    heappush(buckets, new_time >> shift)
                queue[new_entry] = landing
                queue[new_entry + LINK] = heads[slot]
                heads[slot] = new_entry

        heads[bucket & ring_mask] = entry
        state[CELLS_SETTLED] += settled
        if has_space:
            heappop(buckets)
            # All is exact up to the next bucket that has a cell.
            next_bucket = buckets[0] if buckets else bucket + 1
            state[HORIZON] = (next_bucket << shift) - 1
            if len(targets) and _are_settled(targets, times, state):
                break

    if not buckets:
        _unmark_unreached(times, largest_time)
    state[WAITING] = len(buckets)
    state[QUEUE_USED] = used
    state[FIRST_SPARE] = spare
    return has_space


def _are_settled(targets: Buffer, times: Buffer, state: Buffer) -> bool:
    while state[TARGETS_SETTLED] < len(targets):
        if not 0 <= times[targets[state[TARGETS_SETTLED]]] <= state[HORIZON]:
            return False
        state[TARGETS_SETTLED] += 1
    return True


def _mark_unreached(times: Buffer, costs: Buffer, largest_time: int) -> None:
    """Give free cells a time that any route improves. Blocked ones keep NO_WAY, which none does."""
    for index in range(len(times)):
        is_unreached = (times[index] == NO_WAY) & (costs[index] != 0)
        times[index] = largest_time if is_unreached else times[index]


def _unmark_unreached(times: Buffer, largest_time: int) -> None:
    for index in range(len(times)):
        times[index] = NO_WAY if times[index] == largest_time else times[index]
