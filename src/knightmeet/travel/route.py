"""A quickest route: keep leaping to a square from which the goal is that much nearer.

Many routes are equally quick. This takes one that keeps near the straight line, as a person would
draw it. O(leaps) for each square of the route.
"""

from collections.abc import Iterator

from ..model.arrays import NO_WAY
from ..model.shapes import Leap
from ..model.squares import Square
from .base import Field, Travel


def quickest_route(travel: Travel, start: Square, goal: Square, field: Field) -> Iterator[Square]:
    """Yield the squares from the start to the goal. `field` holds the times towards the goal."""
    line = goal[0] - start[0], goal[1] - start[1]
    leaps_when_left = _preferred_leaps(travel, line, side=-1)
    leaps_when_right = _preferred_leaps(travel, line, side=1)
    # If every leap onto a free square is legal and takes a day, any that gets nearer will do.
    # Benchmark: "any nearer leap".
    any_nearer_will_do = travel.leaps_take_a_day and travel.needs_only_landings

    x, y = start
    time_left = field.at(x, y)
    drift = 0
    yield start
    while time_left:
        for leap, leap_drift in leaps_when_right if drift > 0 else leaps_when_left:
            time_after = field.at(x + leap[0], y + leap[1])
            if time_after == NO_WAY or time_after >= time_left:
                continue
            if any_nearer_will_do or time_left - time_after == travel.leap_time(x, y, leap):
                x += leap[0]
                y += leap[1]
                time_left = time_after
                drift += leap_drift
                break
        yield x, y


def _preferred_leaps(travel: Travel, line: Leap, side: int) -> list[tuple[Leap, int]]:
    """Return each leap with how far it drifts sideways, best first for a piece on this side."""
    ranked = []
    for dx, dy in travel.lengths:
        drift = dx * line[1] - dy * line[0]
        goes_back = dx * line[0] + dy * line[1] <= 0
        leaves_the_line = drift * side > 0
        ranked.append((goes_back, leaves_the_line, abs(drift), drift, (dx, dy)))
    return [(leap, drift) for *_, drift, leap in sorted(ranked)]
