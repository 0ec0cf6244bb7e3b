"""Straighten a plan's routes: where two pieces would swap or cross, they trade steps.

The pieces are alike, so two of them can trade one day's steps and then take over each other's
routes. The same squares are occupied on every day, so no score changes. Two that would swap squares
then both wait, and two that would cross in an X go side by side. Each trade makes the steps shorter
in all, so the trading ends.
"""

from math import dist

from ...model.squares import Square
from ...travel.base import Travel

_REAL_GAIN = 1e-12  # A saving of a smaller share of the length is only rounding.


def untangled(routes: list[list[Square]], travel: Travel) -> list[list[Square]]:
    """Return routes from the same starts, given routes that have a square for each day."""
    result = [route[:1] for route in routes]
    follows = list(routes)  # For each piece, the given route that it is on now.
    for day in range(max(map(len, routes)) - 1):
        here = {piece: route[day] for piece, route in enumerate(follows) if day + 1 < len(route)}
        while _trade_steps(follows, here, day, travel):
            pass
        for piece in here:
            result[piece].append(follows[piece][day + 1])
    return result


def _trade_steps(
    follows: list[list[Square]], here: dict[int, Square], day: int, travel: Travel
) -> bool:
    """Make the trades that one pass finds, and tell whether there were any.

    `here` has the square of each piece that is still on its way.
    """
    # Several may land on the meeting square. Each of those finds its partner from its own side.
    piece_landing_on = {follows[piece][day + 1]: piece for piece in here}
    steps = [(0, 0), *travel.lengths]
    has_traded = False
    for piece, start in here.items():
        x, y = start
        for dx, dy in steps:
            other = piece_landing_on.get((x + dx, y + dy), piece)
            if other == piece:
                continue
            landing, other_landing = follows[piece][day + 1], follows[other][day + 1]
            now = dist(start, landing) + dist(here[other], other_landing)
            traded = dist(start, other_landing) + dist(here[other], landing)
            if traded >= now * (1 - _REAL_GAIN):
                continue
            if _can_step(travel, start, other_landing) and _can_step(travel, here[other], landing):
                follows[piece], follows[other] = follows[other], follows[piece]
                piece_landing_on[landing] = other
                piece_landing_on[other_landing] = piece
                has_traded = True
    return has_traded


def _can_step(travel: Travel, start: Square, end: Square) -> bool:
    leap = end[0] - start[0], end[1] - start[1]
    return start == end or (leap in travel.lengths and travel.leap_time(*start, leap) > 0)
