"""Travel times, and the arrivals that they lead to.

A time is a whole number of *ticks*, so that the same leaps add up to the same time in any order.
A tick is a day, unless the piece goes by length. Then it is so short that each leap's length is
right to 5 parts in 10^11, and the times of two routes that differ by one part in 10^10 differ too.
"""

from math import gcd, isqrt

from ..model.arrays import NO_WAY, Array, NumberOrArray, copy_no_way, divide_up, np, widened
from ..model.pieces import Pace
from ..model.score import Days
from ..model.tolerance import highest_equal

TICKS_BY_LENGTH = 2**33  # A power of two, so that dividing by it is exact in floats.
_LARGEST_SQUARE_FACTOR = 1000  # Trying more would take longer than a search.


def length_in_ticks(dx: int, dy: int) -> int:
    """Only a root with no square factor is rounded, so √125 takes just as long as five of √5."""
    repeats = gcd(dx, dy)
    squared = (dx * dx + dy * dy) // repeats**2
    factors = range(1, min(isqrt(squared), _LARGEST_SQUARE_FACTOR) + 1)
    factor = max(each for each in factors if squared % each**2 == 0)
    twice_the_root = isqrt(4 * TICKS_BY_LENGTH**2 * (squared // factor**2))
    return repeats * factor * ((twice_the_root + 1) // 2)


class Clock:
    """Turns a travel's times into arrivals. A longer time never gives an earlier arrival."""

    def __init__(self, by_length: bool) -> None:
        self.by_length = by_length
        self.ticks_a_day = TICKS_BY_LENGTH if by_length else 1

    def arrival(
        self, time: NumberOrArray, speed: NumberOrArray, delay: NumberOrArray
    ) -> NumberOrArray:
        """Return the day on which a piece arrives that has travelled for this time."""
        if self.by_length:
            return time / (self.ticks_a_day * speed) + delay
        return divide_up(time, speed) + delay

    def arrivals(self, times: Array, pace: Pace) -> Array:
        """Return the arrivals for a field's times, which may be narrow and may be NO_WAY."""
        if self.by_length:
            days = times / (self.ticks_a_day * pace.speed)
            np.minimum(days, times, out=days)  # Dividing lowers every time, but raises NO_WAY.
            if pace.delay:
                days += pace.delay * (times != NO_WAY)
            return days
        if pace == Pace():
            return times
        largest = int(times.max(initial=0)) + pace.speed + pace.delay
        return copy_no_way(times, self.arrival(widened(times, largest), *pace))

    def time_until(self, day: Days, pace: Pace) -> int:
        """Return the longest time that gives an arrival by this day; negative if there is none."""
        days_on_the_way = highest_equal(day) - pace.delay
        if self.by_length:
            return int(days_on_the_way * self.ticks_a_day * pace.speed // 1)
        return int(days_on_the_way // 1) * pace.speed
