"""Meetings without collisions, solved in the plainest way: a search over joint positions."""

from heapq import heappop, heappush
from itertools import count, product

import plain


def onward(here, free, piece):
    landings = [(here[0] + dx, here[1] + dy) for dx, dy in plain.leaps(piece)]
    return [here] + [at for at in landings if plain.leap_time(here, at, free, plain.kind(piece))]


def jointly(starts, square, free, piece, goal):
    """The least (days, moves) or (moves, days), by a search over where all the pieces are."""
    far = plain.search(square, free, piece)
    ways = {here: onward(here, free, piece) for here in free}
    heap, seen, order = [((0, 0), 0, 0, 0, frozenset(starts) - {square})], set(), count(1)
    while True:
        _, _, days, moves, standing = heappop(heap)
        if not standing:
            return square, days, moves
        if (standing, days, moves) in seen:
            continue
        seen.add((standing, days, moves))
        for landings in product(*(ways[here] for here in standing)):
            steps = {step for step in zip(standing, landings, strict=True) if step[0] != step[1]}
            left = [at for at in landings if at != square]
            if len(set(left)) == len(left) and not any((b, a) in steps for a, b in steps):
                spent, rest = (days + 1, moves + len(standing)), [far[at] for at in left]
                bound = spent[0] + max(rest, default=0), spent[1] + sum(rest)
                heappush(
                    heap,
                    (bound[:: 1 if goal == "days" else -1], -next(order), *spent, frozenset(left)),
                )
