"""Breadth-first search, tuned: several times as quick among obstacles.

It keeps only today's cells and tomorrow's, which stay in the cache. And on rough ground, where
the processor would guess an `if` wrong, it has none: every landing is written down, but only a
new one is counted.
Tested against the textbook loop.
"""

from .compiled import BUFFER_FULL, DONE, TIME_OVERFLOW, Buffer, loop

_BATCH = 128  # cells whose neighbours fit the nearest cache


@loop(unsigned=("found", "cell", "landing"))
def spread(
    start: int,
    steps: Buffer,
    unseen: Buffer,
    days: Buffer,
    last_day: int,
    rough: int,
    buffer: Buffer,
) -> int:
    """Fill in `days` for the cells reached. The steps come in fours."""
    today, tomorrow = buffer[: len(buffer) // 2], buffer[len(buffer) // 2 :]
    today[0], unseen[start], count = start, 0, 1
    for day in range(last_day):
        if count * len(steps) >= len(tomorrow):
            return BUFFER_FULL
        found = 0
        if rough:
            for first in range(0, count, _BATCH):
                batch = today[first : min(count, first + _BATCH)]
                for cell in batch:
                    days[cell] = day
                for step in steps:
                    for cell in batch:
                        landing = cell + step
                        is_new, unseen[landing] = unseen[landing], 0
                        tomorrow[found] = landing
                        found += is_new
        else:
            for at in range(0, len(steps), 4):
                four = steps[at], steps[at + 1], steps[at + 2], steps[at + 3]  # a tuple unrolls
                for cell in today[:count]:
                    days[cell] = day
                    for step in four:
                        landing = cell + step
                        if unseen[landing]:
                            unseen[landing], tomorrow[found] = 0, landing
                            found += 1
        if not found:
            return DONE
        today, tomorrow, count = tomorrow, today, found
    return TIME_OVERFLOW
