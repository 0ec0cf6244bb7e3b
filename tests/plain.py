"""The problem solved in the plainest way, sharing no code with the package.

A board is a dict from each free square to its cost. Lengths are Decimals of 40 digits, rounded to
20 once they are added up, so that the same leaps in any order tie.
"""

from decimal import Context, Decimal, localcontext
from functools import cache
from heapq import heappop, heappush
from itertools import pairwise
from typing import NamedTuple

SHAPES = {
    "knight": [(1, 2)],
    "king": [(0, 1), (1, 1)],
    "wazir": [(0, 1)],
    "camel": [(1, 3)],
    "zebra": [(2, 3)],
    "horse": [(1, 2)],
}
PRECISE = Context(prec=40)


class Kind(NamedTuple):
    shapes: tuple
    speed: int = 1
    cut_corners: bool = True
    by_length: bool = False
    delay: int = 0
    costs: tuple = ()  # pairs of what the board says and what the piece pays


def kind(piece):
    return piece if isinstance(piece, Kind) else Kind((piece,))


@cache
def leaps(piece):
    return {
        leap
        for shape in kind(piece).shapes
        for a, b in SHAPES.get(shape, [shape])
        for x in (a, -a)
        for y in (b, -b)
        for leap in ((x, y), (y, x))
    }


def squares(width, height, blocked=()):
    every = {(x, y) for x in range(width) for y in range(height)}
    return dict.fromkeys(sorted(every - set(blocked)), 1)


def cost(square, free, piece):
    """What the piece pays to land there; 0 if it may not."""
    on_the_board = free.get(square, 0)
    return dict(piece.costs).get(on_the_board, on_the_board)


def leap_time(here, there, free, piece):
    """None if the piece may not leap so."""
    (x, y), dx, dy = here, there[0] - here[0], there[1] - here[1]
    needed = [there]
    if abs(dx) == abs(dy) == 1 and not piece.cut_corners:
        needed += [(x + dx, y), (x, y + dy)]
    if "horse" in piece.shapes:
        other_shapes = tuple(shape for shape in piece.shapes if shape != "horse")
        if (dx, dy) not in leaps(Kind(other_shapes)):
            needed.append((x + int(dx / 2), y + int(dy / 2)))
    if not all(cost(square, free, piece) for square in needed):
        return None
    return cost(there, free, piece) * (root(dx * dx + dy * dy) if piece.by_length else 1)


root = cache(PRECISE.sqrt)


def arrival(time, piece):
    days = PRECISE.divide(time, piece.speed) if piece.by_length else -(-time // piece.speed)
    return days + piece.delay


def search(start, free, piece="knight"):
    """The arrival on each square that can be reached."""
    found, heap, piece, steps = {}, [(0, start)], kind(piece), leaps(piece)
    with localcontext(PRECISE):
        while heap:
            time, here = heappop(heap)
            if here not in found:
                found[here] = arrival(time, piece)
                for dx, dy in steps:
                    there = here[0] + dx, here[1] + dy
                    if there not in found and (more := leap_time(here, there, free, piece)):
                        heappush(heap, (time + more, there))
    return found


def timetable(route, free, piece):
    """The arrival on each square of a route; fails if a leap is not allowed."""
    times, piece = [0], kind(piece)
    for here, there in pairwise(route):
        assert (there[0] - here[0], there[1] - here[1]) in leaps(piece)
        times.append(times[-1] + leap_time(here, there, free, piece))
    return [arrival(time, piece) for time in times]


def scores(starts, free, piece="knight", among=None):
    """(square, days, moves) for every square where the pieces can meet."""
    crowd = list(
        zip(starts, piece if isinstance(piece, list) else [piece] * len(starts), strict=True)
    )
    searches = {(start, its): search(start, free, its) for start, its in set(crowd)}
    shared = set(free if among is None else among).intersection(*searches.values())
    with localcontext(PRECISE):
        return [
            (square, settled(max(costs)), settled(sum(costs)))
            for square in sorted(shared)
            for costs in [[searches[each][square] for each in crowd]]
        ]


def settled(value):
    return round(value, 20) if isinstance(value, Decimal) else value


def ranked(scored, goal):
    first, second = (1, 2) if goal == "days" else (2, 1)
    return sorted(scored, key=lambda score: (score[first], score[second], score[0][::-1]))


def best(scored, goal):
    return ranked(scored, goal)[0] if scored else None


def ties(scored, goal):
    first, order = 1 if goal == "days" else 2, ranked(scored, goal)
    return [score for score in order if score[first] == order[0][first]]


def tradeoffs(scored):
    front = []
    for score in ranked(scored, "days"):
        if not any(other[1] <= score[1] and other[2] <= score[2] for other in front):
            front.append(score)
    return front
