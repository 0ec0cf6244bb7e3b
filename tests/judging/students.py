"""Students' programs for 8x8: `students.py NAME` has that usual mistake, or that right habit."""

import sys

MISTAKES = [
    "no second goal",
    "the most moves",
    "moves first",
    "x and y swapped",
    "counts from 1",
    "prints the moves",
    "leaps off the board",
    "wraps round the edge",
    "no waiting",
    "equal starts merged",
    "array one too short",
    "a leap left out",
    "a leap mistyped",
    "the last row left out",
    "the first knight left out",
    "starts ruled out",
    "a start counts a day",
    "formula without corners",
    "depth first",
    "small infinity",
    "floyd-warshall in the wrong order",
]
HABITS = ["ties by x", "the last tie", "a value a line", "floats and no line end"]
SQUARES = [(x, y) for y in range(8) for x in range(8)]
FAR = 99


def leaps(name):
    leaps = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]
    if name == "a leap left out":
        return leaps[:7]
    if name == "a leap mistyped":
        return [*leaps[:7], (-1, 1)]
    return leaps


def landings(name, square):
    for dx, dy in leaps(name):
        x, y = square[0] + dx, square[1] + dy
        if name == "wraps round the edge":
            y, x = divmod(8 * y + x, 8)
        margin = {"leaps off the board": 1, "formula without corners": 4}.get(name, 0)
        if -margin <= x < 8 + margin and -margin <= y < 8 + margin:
            yield x, y


def search(name, start):
    days, waiting = {start: 0}, [start]
    while waiting:
        square = waiting.pop(-1 if name == "depth first" else 0)
        for landing in landings(name, square):
            if landing not in days:
                days[landing] = days[square] + 1
                waiting.append(landing)
    if name == "a start counts a day":
        days[start] = 2
    return [days.get(square, FAR) for square in SQUARES]


def floyd_warshall_in_the_wrong_order(name):
    table = [[FAR * (a != b) for b in SQUARES] for a in SQUARES]
    for a, square in enumerate(SQUARES):
        for x, y in landings(name, square):
            table[a][8 * y + x] = 1
    for from_a in table:
        for b in range(64):
            from_a[b] = min(from_a[stop] + table[stop][b] for stop in range(64))
    return table


def answer(name, starts):
    if name == "equal starts merged":
        starts = list(set(starts))
    if name == "array one too short" and len(starts) > 63:
        raise IndexError(63)
    if name == "the first knight left out":
        starts = starts[1:] or starts
    if name == "floyd-warshall in the wrong order":
        table = floyd_warshall_in_the_wrong_order(name)
        by_knight = [table[8 * y + x] for x, y in starts]
    else:
        by_knight = [search(name, start) for start in starts]

    ranked = []
    for (x, y), arrivals in zip(SQUARES, zip(*by_knight, strict=True), strict=True):
        days, moves = max(arrivals), sum(arrivals)
        is_skipped = {
            "no waiting": any((days - each) % 2 for each in arrivals),
            "the last row left out": y == 7,
            "starts ruled out": len(starts) > 1 and (x, y) in starts,
        }
        rank = {
            "no second goal": (days, y, x),
            "the most moves": (days, -moves),
            "moves first": (moves, days),
            "small infinity": (days, min(moves, 100)),
            "ties by x": (days, moves, x, y),
            "the last tie": (days, moves, -y, -x),
        }
        if not is_skipped.get(name):
            ranked.append((rank.get(name, (days, moves, y, x)), x, y, days, moves))
    if not ranked:
        return "impossible\n"
    _, x, y, days, moves = min(ranked)
    printed = {
        "x and y swapped": f"{y} {x} {days}\n",
        "counts from 1": f"{x + 1} {y + 1} {days}\n",
        "prints the moves": f"{x} {y} {moves}\n",
        "a value a line": f"\r\n{x}\r\n\t{y}\r\n {days} \r\n\r\n",
        "floats and no line end": f"{x:.1f}  {y:.1f}  {days:e}",
    }
    return printed.get(name, f"{x} {y} {days}\n")


def printed(name, text):
    _, *numbers = map(int, text.split())
    return answer(name, list(zip(numbers[::2], numbers[1::2], strict=True)))


if __name__ == "__main__":
    print(end=printed(sys.argv[1], sys.stdin.read()))
