"""Breadth-first search, tuned: several times as quick as the textbook loop among obstacles.

It keeps only the *frontier*, which is today's cells and tomorrow's, so they stay in the processor's
cache. O(squares * leaps) time. Tested against a search over plain squares.
"""

from ..model.squares import Square
from ..running.compiled import Buffer, loop
from .base import Travel
from .resumable import CELLS_SETTLED, HORIZON, TARGETS_SETTLED, WAITING, ResumableSearch


class FrontierSearch(ResumableSearch):
    """The search for leaps that each take a day, and need only their landing free."""

    def __init__(self, travel: Travel, square: Square, time_type: str) -> None:
        super().__init__(travel, square, time_type)
        self._is_rough = travel.is_rough
        self._steps = self._grid.steps[:]
        while len(self._steps) % 4 or not self._steps:  # A step of 0 fills up, and goes nowhere.
            self._steps.append(0)
        self._is_unseen = self._grid.costs[:]
        self._is_unseen[self._start] = 0
        self._queue[0] = self._start

    def _run(self, limit: int, targets: Buffer) -> bool:
        board = self._steps, self._is_unseen, self._is_rough
        search = self._state, self._times, self._queue
        return spread(*board, *search, limit, targets)


@loop(over=("steps", "days"), unsigned=("index", "found", "cell", "landing"))
def spread(
    steps: Buffer,
    is_unseen: Buffer,
    is_rough: int,
    state: Buffer,
    days: Buffer,
    queue: Buffer,
    limit: int,
    targets: Buffer,
) -> bool:
    """Settle one day after another. Return False if it has to stop for lack of space.

    The cells that wait are at the front of the queue.
    """
    day, waiting = state[HORIZON], state[WAITING]
    cells_settled, targets_settled = state[CELLS_SETTLED], state[TARGETS_SETTLED]
    has_space = True
    while waiting and day < limit:
        today = queue[:waiting]
        tomorrow = queue[waiting:]
        has_space = len(tomorrow) > min(waiting * len(steps), len(is_unseen))
        if not has_space:
            break
        day += 1
        cells_settled += waiting
        if is_rough:
            waiting = _leap_without_branches(steps, is_unseen, days, day, today, tomorrow)
        else:
            waiting = _leap_four_ways_at_a_time(steps, is_unseen, days, day, today, tomorrow)
        for index in range(waiting):
            queue[index] = tomorrow[index]

        while targets_settled < len(targets) and days[targets[targets_settled]] >= 0:
            targets_settled += 1
        if targets_settled == len(targets) > 0:
            break

    state[HORIZON], state[WAITING] = day, waiting
    state[CELLS_SETTLED], state[TARGETS_SETTLED] = cells_settled, targets_settled
    return has_space


def _leap_four_ways_at_a_time(
    steps: Buffer, is_unseen: Buffer, days: Buffer, day: int, today: Buffer, tomorrow: Buffer
) -> int:
    """Settle today's cells, list their unseen landings in `tomorrow`, and return how many."""
    found = 0
    for first in range(0, len(steps), 4):
        # The compiler unrolls a loop over a tuple.
        four_steps = steps[first], steps[first + 1], steps[first + 2], steps[first + 3]
        for index in range(len(today)):
            cell = today[index]
            days[cell] = day
            for step in four_steps:
                landing = cell + step
                if is_unseen[landing]:
                    is_unseen[landing] = 0
                    tomorrow[found] = landing
                    found += 1
    return found


def _leap_without_branches(
    steps: Buffer, is_unseen: Buffer, days: Buffer, day: int, today: Buffer, tomorrow: Buffer
) -> int:
    """Do the same on rough ground, where the processor would often guess an `if` wrong.

    Every landing is written down, but only an unseen one is counted, so the next overwrites it.
    """
    found = 0
    for cell in today:
        days[cell] = day
    for step in steps:
        for cell in today:
            landing = cell + step
            is_new = is_unseen[landing]
            is_unseen[landing] = 0
            tomorrow[found] = landing
            found += is_new
    return found
