"""The jobs on which shortcuts are timed. Each prepares, and returns the call to be timed.

`python -m benchmarks.shortcut_jobs SEED JOB` prints the seconds of one, given as a call in Python.
"""

import subprocess
import sys
from functools import partial

import numpy as np

from knightmeet import Board, Piece, distance_map, gather

from . import terrain
from .measuring import as_list, seconds


def ground(rng, kind, side, highest_cost=1):
    """A mask, and the board."""
    if kind == "open":
        free = np.ones((side, side), bool)
    elif kind == "nearly open":
        free = np.arange(side**2).reshape(side, side) > 0
    else:
        free = getattr(terrain, kind)(rng, side)
    return free, Board.from_costs(free * rng.integers(1, highest_cost + 1, free.shape))


def crowd(rng, kind, side, piece, count, goal="days", cost=1, shape="uniform", **more):
    """Several crowds on a map. `then` is asked of each meeting, and `among` is a number."""
    free, board = ground(rng, kind, side, cost)
    pieces = more.pop("pieces", piece)
    then = more.pop("then", lambda meeting: None)
    squares = terrain.reachable(rng, free, piece)
    if "among" in more:
        more["among"] = rng.choice(squares, more["among"])
    if more.get("collision_free"):
        crowds = [rng.choice(squares, count, replace=False) for _ in range(1 if count > 200 else 8)]
    else:
        sample = rng.choice(squares, 20_000)
        crowds = [terrain.crowds(rng, sample, count)[shape] for _ in range(3 if count > 50 else 12)]
    board.prepare(pieces)
    return lambda: [then(gather(each, board, pieces, goal, **more)) for each in crowds]


def field(rng, kind, side, piece, cost=1):
    free, board = ground(rng, kind, side, cost)
    starts = terrain.pieces_on(rng, free, piece, 5)
    board.prepare(piece)
    return lambda: [distance_map(start, board, piece) for start in starts]


def open_crowd(rng, side, count, piece="knight", goal="days", then=None, among=0, lopsided=False):
    crowds = rng.integers(side, size=(max(1, min(20, 10**5 // count)), count, 2))
    if lopsided:
        crowds[:, : 3 * count // 4] //= 10
    more = {"among": rng.integers(side, size=(among, 2))} if among else {}
    board, then = Board(side), then or (lambda meeting: None)
    return lambda: [then(gather(each, board, piece, goal, **more)) for each in crowds]


def small_cases(rng, side, count, then=None):
    cases, then = list(map(as_list, rng.integers(side, size=(200, count, 2)))), then or str
    return lambda: [then(gather(case, Board(side))) for case in cases]


def close_pieces(rng, side):
    board = Board(side, blocked=[(0, 0)]).prepare()
    cases = list(map(as_list, rng.integers(side // 2, side // 2 + 9, (50, 3, 2))))
    return lambda: [gather(case, board) for case in cases]


def tall_board(rng):
    return lambda: distance_map((0, 0), Board(3, 10**6, blocked=[(1, 1)]).prepare("wazir"), "wazir")


def camps(rng, side, piece, goal, size=4):
    camp = np.argwhere(np.ones((size, size)))
    board = Board(side).prepare(piece)
    starts = np.vstack([camp, side - 1 - camp])
    return partial(gather, starts, board, piece, goal, collision_free=True)


def paces_on_a_square(rng):
    pieces = [Piece("wazir", speed=speed) for speed in range(1, 301)] * 2
    board = Board(500, blocked=[(0, 0)]).prepare("wazir")
    return partial(gather, [(9, 9)] * 300 + [(490, 490)] * 300, board, pieces, "moves", "bfs")


def command(rng, *arguments):
    line = [sys.executable, "-m", "knightmeet", *map(str, arguments)]
    return partial(subprocess.run, line, stdout=subprocess.DEVNULL, check=True)


def ties(meeting):
    """As arrays, since making the list would hide the solver's time."""
    return meeting._answer.ties()


def tradeoffs(meeting):
    return meeting._answer.tradeoffs()


def arrivals(meeting):
    return meeting.arrivals()


def routes(meeting):
    return list(map(list, meeting.routes()))


if __name__ == "__main__":
    name, _, arguments = sys.argv[2].partition("(")
    rng = np.random.default_rng(int(sys.argv[1]))
    call = eval(f"{name}(rng, {arguments}")
    call()
    print(seconds(call, 0.25))
