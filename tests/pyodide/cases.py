"""Seeded cases over all the solvers. Run as a script, it prints a line of results for each."""

import random
import tempfile
import warnings
from hashlib import sha256
from itertools import islice
from pathlib import Path

import numpy as np

from knightmeet import Board, InputError, NoMeetingError, Piece, distance, distance_map, gather

SHAPES = ["knight", "king", "wazir", "octile", "horse", "camel"]


def scattered(rng, low, high, count):
    return [(rng.randrange(low, high), rng.randrange(low, high)) for _ in range(count)]


def small(rng):
    side = rng.randint(1, 12)
    options = {"method": rng.choice(["auto", "bfs", "floyd-warshall"])}
    return scattered(rng, 0, side, rng.randint(1, 6)), Board(side), rng.choice(SHAPES), options


def open_board(rng):
    side = rng.choice([30, 1000, 10**8, 2**31, 2**32 + 5, 10**12, None])
    low, high = (0, side) if side else (-(10**12), 10**12)
    if rng.random() < 0.5:  # Close pieces far from 0 have tables, and few ties.
        low = max(low, high - rng.choice([9, 40, 3000]))
    starts = scattered(rng, low, high, rng.choice([1, 2, 5, 64, 3000]))
    options = rng.choice([{}, {}, {"among": scattered(rng, low, high, rng.choice([3, 2000]))}])
    return starts, Board(side) if side else Board.infinite(), rng.choice(SHAPES[:3]), options


def strip(rng):
    height = rng.randint(2, 4)
    steps = [rng.randrange(10**11) for _ in range(rng.randint(1, 5))]
    return [(2 * step, step % 2) for step in steps], Board(10**12, height), "knight", {}


def on_a_map(rng, side, count, spread=None):
    terrain = rng.choice([[0] + [1] * 9, [0, 1, 1, 2, 9], [1, 60000]])
    costs = np.array([rng.choices(terrain, k=side) for _ in range(side)])
    starts = scattered(rng, 0, spread or side, count)
    costs[tuple(np.transpose(starts)[::-1])] = 1
    shape = rng.choice(["knight", "king", "wazir", "octile", "horse+wazir"])
    paces = rng.choice([[(1, 0)], [(1, 0), (3, 2)], [(1000, 10**9), (1, 10**9 - 5)]])
    pieces = [
        Piece(shape, speed=speed, delay=delay) for speed, delay in rng.choices(paces, k=count)
    ]
    return starts, Board.from_costs(costs), pieces, {}


def without_collisions(rng):
    side = rng.choice([5, 9, 2000, 10**12])
    low = max(0, side - 9)
    starts = list(dict.fromkeys(scattered(rng, low, side, rng.randint(2, 9))))
    return starts, Board(side), rng.choice(SHAPES[:3]), {"collision_free": True}


KINDS = {
    "textbook and sweep": (small, 80),
    "open board": (open_board, 100),
    "strip": (strip, 20),
    "stopping": (lambda rng: on_a_map(rng, 150, rng.randint(2, 5)), 15),
    "nearby": (lambda rng: on_a_map(rng, 200, 3, spread=6), 25),
    "landmarks": (lambda rng: on_a_map(rng, 40, 200), 20),
    "without collisions": (without_collisions, 40),
}


def lesson(meeting):
    with tempfile.TemporaryDirectory() as folder:
        meeting.save(path := Path(folder, "lesson.html"))
        return path.read_bytes()


def results(starts, board, piece, options, goal):
    def outcome(call):
        try:
            return call()
        except (InputError, NoMeetingError) as error:
            return str(error)

    meeting = outcome(lambda: gather(starts, board, piece, goal, **options))
    if isinstance(meeting, str):
        return {"refusal": meeting}
    first = piece[0] if isinstance(piece, list) else piece
    is_close = np.ptp(np.array([*starts, meeting.square], np.int64), axis=0).max() < 100
    calls = {
        "meeting": lambda: meeting,
        "at": lambda: gather(starts, board, piece, at=starts[0]),
        "arrivals": meeting.arrivals,
        "distance": lambda: distance(starts, starts[-1], board, first).tolist(),
        "map": lambda: (board.width or 0) < 2000 and distance_map(starts[0], board, first).tolist(),
        "table": meeting.table,
        "ties": lambda: is_close and meeting.ties()[:100],
        "tradeoffs": lambda: is_close and meeting.tradeoffs(),
        "route": lambda: list(islice(meeting.timetables()[0], 100)),
        "lesson": lambda: len(starts) < 10 and (board.width or 0) < 50 and lesson(meeting),
    }
    return {name: outcome(call) for name, call in calls.items()}


if __name__ == "__main__":
    warnings.filterwarnings("ignore", "this job is slow")
    for kind, (make, count) in KINDS.items():
        for seed in range(count):
            rng = random.Random(f"{kind} {seed}")
            found = results(*make(rng), goal=rng.choice(["days", "moves"]))
            digests = (
                f"{name}={sha256(repr(each).encode()).hexdigest()[:8]}"
                for name, each in found.items()
            )
            print(kind, seed, *digests, flush=True)
