"""Breadth-first search: the days from one square to all others, when every leap takes a day.

The queue holds cells in the order that they are reached: the start, then all of day 1, then all
of day 2, and so on. So the first leap to land on a cell ends a quickest route to it.
O(squares * leaps) time and O(squares) memory. Tested against a search over plain squares.
"""

from ..model.arrays import NO_WAY
from ..running.compiled import Buffer, loop


# `loop` lets Numba compile this for a large job.
@loop(over=("steps", "days"), unsigned=("head", "tail", "cell", "landing"))
def breadth_first(start: int, steps: Buffer, free: Buffer, days: Buffer, queue: Buffer) -> None:
    """Fill in `days`, which begins as NO_WAY everywhere."""
    days[start] = 0
    queue[0] = start
    head, tail = 0, 1
    while head < tail:
        cell = queue[head]
        head += 1
        for step in steps:
            landing = cell + step
            if days[landing] == NO_WAY and free[landing]:
                # Marked as it joins the queue, not as it leaves, so that it never joins twice.
                days[landing] = days[cell] + 1
                queue[tail] = landing
                tail += 1
