"""The problem solved in the plainest way, sharing no code with the package."""

from collections import deque

SHAPES = {
    "knight": [(1, 2)],
    "king": [(0, 1), (1, 1)],
    "wazir": [(0, 1)],
    "camel": [(1, 3)],
    "zebra": [(2, 3)],
}


def leaps(piece):
    return {
        leap
        for a, b in SHAPES.get(piece, [piece])
        for x in (a, -a)
        for y in (b, -b)
        for leap in ((x, y), (y, x))
    }


def squares(width, height, blocked=()):
    return {(x, y) for x in range(width) for y in range(height)} - set(blocked)


def search(start, free, piece="knight"):
    found, queue, steps = {start: 0}, deque([start]), leaps(piece)
    while queue:
        x, y = here = queue.popleft()
        for dx, dy in steps:
            there = x + dx, y + dy
            if there in free and there not in found:
                found[there] = found[here] + 1
                queue.append(there)
    return found


def scores(starts, free, piece="knight"):
    """(square, days, moves) for every square where the pieces can meet."""
    searches = {start: search(start, free, piece) for start in set(starts)}
    return [
        (square, max(costs), sum(costs))
        for square in set.intersection(*map(set, searches.values()))
        for costs in [[searches[start][square] for start in starts]]
    ]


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
