"""Breadth-first search, tuned: several times as quick among scattered obstacles.

It keeps only today's cells and tomorrow's, which stay in the cache. And on rough ground, where
the processor would guess an `if` wrong, it has none: every landing is written down, but only a
new one is counted.
Tested against the textbook loop.
"""

from .compiled import DONE, NO_ROOM, TOO_LATE, Buffer, loop


@loop(unsigned=("found", "cell", "landing"))
def spread(
    start: int, steps: Buffer, unseen: Buffer, days: Buffer, last_day: int, rough: int, room: Buffer
) -> int:
    """Fill in `days` for the cells reached. The steps come in fours, which unroll."""
    today, tomorrow = room[: len(room) // 2], room[len(room) // 2 :]
    today[0] = start
    unseen[start] = 0
    count = 1
    for day in range(last_day):
        if count * len(steps) >= len(tomorrow):
            return NO_ROOM
        found = 0
        for at in range(0, len(steps), 4):
            four = steps[at], steps[at + 1], steps[at + 2], steps[at + 3]
            for cell in today[:count]:
                days[cell] = day
                for step in four:
                    landing = cell + step
                    if rough or unseen[landing]:
                        tomorrow[found] = landing
                        found += unseen[landing]
                        unseen[landing] = 0
        if not found:
            return DONE
        today, tomorrow, count = tomorrow, today, found
    return TOO_LATE
