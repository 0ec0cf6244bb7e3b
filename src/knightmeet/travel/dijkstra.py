"""Dijkstra's search, for leaps that differ in time: settle the cells in order of their times.

Cells wait in buckets no wider than the quickest leap (Dial's method). No cell can then improve
another of its own bucket, so the order within one does not matter, and only the buckets need a
heap. O(squares * leaps) time, plus a logarithm for each bucket that is used.
Tested against Dijkstra's search with a plain heap.
"""

from heapq import heappop, heappush

from ..model.arrays import NO_WAY
from .compiled import BUFFER_FULL, DONE, TIME_OVERFLOW, Buffer, loop


@loop(unsigned=("cell", "landing", "entry", "spare", "slot", "new"))
def dijkstra(
    start: int,
    towards: int,
    steps: Buffer,
    lengths: Buffer,
    needed: Buffer,
    costs: Buffer,
    times: Buffer,
    latest: int,
    shift: int,
    heads: Buffer,
    buffer: Buffer,
) -> int:
    """Fill in `times`, which must hold 2 * latest. No leap may take more than latest / 4.

    Each step needs two cells free, whose offsets are in `needed`.
    Bucket b has the times t with t >> shift == b. It is a linked list in `buffer`, where an entry
    is a cell and then the next entry, or 0. The lists start in `heads`, which is used as a ring.
    """
    far, ring = 2 * latest, len(heads) - 1
    for at in range(len(times)):
        times[at] = far if costs[at] else NO_WAY  # no time improves on NO_WAY
    times[start], buffer[2], buffer[3], heads[0] = 0, start, 0, 2
    buckets, used, spare = [0], 4, 0  # settled entries go into a list of spare ones
    while buckets:
        bucket = heappop(buckets)
        if bucket << shift > latest:
            return TIME_OVERFLOW
        entry, heads[bucket & ring] = heads[bucket & ring], 0
        while entry:
            cell, following = buffer[entry], buffer[entry + 1]
            buffer[entry + 1], spare, entry = spare, entry, following
            time = times[cell]
            if time >> shift != bucket:  # it has since been settled by a quicker way
                continue
            if used + 2 * len(steps) > len(buffer):
                return BUFFER_FULL
            for leap in range(len(steps)):
                landing = cell + steps[leap]
                known = times[landing]
                new_time = time + lengths[leap] * costs[cell if towards else landing]
                if new_time >= known:
                    continue
                if not (costs[cell + needed[2 * leap]] and costs[cell + needed[2 * leap + 1]]):
                    continue
                times[landing] = new_time
                if new_time >> shift != known >> shift:
                    if spare:
                        new, spare = spare, buffer[spare + 1]
                    else:
                        new, used = used, used + 2
                    slot = (new_time >> shift) & ring
                    if not heads[slot]:
                        heappush(buckets, new_time >> shift)
                    buffer[new], buffer[new + 1], heads[slot] = landing, heads[slot], new
    for at in range(len(times)):
        times[at] = NO_WAY if times[at] == far else times[at]
    return DONE
