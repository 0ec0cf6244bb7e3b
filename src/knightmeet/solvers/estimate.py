"""Guess, with no search, which pieces will take longest to meet.

Along any direction, two pieces close the gap between them at the sum of their top rates. That
ignores obstacles and terrain costs, so the true days are no fewer.
"""

from functools import lru_cache
from typing import NamedTuple

from ..model.pieces import Movement
from ..travel.ticks import TICKS_BY_LENGTH, length_in_ticks
from .starts import Start

# Benchmark: "the estimate".
_DIRECTIONS = (1, 0), (0, 1), (1, 1), (1, -1)  # These are enough for kings and wazirs.


class _Runner(NamedTuple):
    """A start's position and top rate along each direction, and the day that it sets out."""

    positions: list[int]
    rates: list[float]
    delay: int


def hardest_first(starts: list[Start]) -> tuple[list[Start], float]:
    """Return the starts, beginning with two that are far apart, and their days."""
    runners = [_runner(start) for start in starts]
    indices = range(len(starts))
    first = max(indices, key=lambda index: _days_to_meet(runners[0], runners[index]))
    to_first = [_days_to_meet(runners[first], runner) for runner in runners]
    second = max(indices, key=to_first.__getitem__)

    def hardness(index: int) -> tuple[bool, float]:
        to_second = _days_to_meet(runners[second], runners[index])
        return index in (first, second), max(to_first[index], to_second)

    order = sorted(indices, key=hardness, reverse=True)
    return [starts[index] for index in order], to_first[second]


def _runner(start: Start) -> _Runner:
    x, y = start.square
    speed = min(pace.speed for pace in start.counts)
    return _Runner(
        positions=[a * x + b * y for a, b in _DIRECTIONS],
        rates=[speed * rate for rate in _top_rates(start.travel.movement)],
        delay=max(pace.delay for pace in start.counts),
    )


@lru_cache
def _top_rates(movement: Movement) -> list[float]:
    """Return how far a day's way can take the piece along each direction."""
    days = {
        leap: length_in_ticks(*leap) / TICKS_BY_LENGTH if movement.by_length else 1
        for leap in movement.leaps
    }
    return [max((a * dx + b * dy) / days[dx, dy] for dx, dy in days) for a, b in _DIRECTIONS]


def _days_to_meet(one: _Runner, other: _Runner) -> float:
    days: float = max(one.delay, other.delay)
    for direction, (rate, other_rate) in enumerate(zip(one.rates, other.rates, strict=True)):
        gap = abs(one.positions[direction] - other.positions[direction])
        lost_by_waiting = rate * one.delay + other_rate * other.delay
        days = max(days, (gap + lost_by_waiting) / (rate + other_rate))
    return days
