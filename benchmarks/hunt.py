"""Hunt for cliffs: generated jobs over every feature, each beside the plain method.

The plain method is a `distance_map` for each piece, with a maximum and a sum. `gather` must agree
with it, take at most 1.5 times as long plus 5 ms, and keep to the memory that the manual states.
"""

from functools import partial
from math import inf
from time import perf_counter
from typing import NamedTuple

import numpy as np

from knightmeet import Board, NoMeetingError, Piece, distance_map, gather

from . import terrain
from .measuring import GOALS, duration, heading, peak_bytes, row, times

SHAPES = ["knight", "king", "wazir", "octile", "horse", "camel", "zebra", "knight+wazir", "0,1+5,9"]
WORST_SHOWN = 5


class Job(NamedTuple):
    name: str
    board: Board
    starts: np.ndarray
    pieces: list
    options: dict


class Result(NamedTuple):
    name: str
    ours: float
    plain: float
    share_of_memory: float

    @property
    def share_of_time(self):
        return self.ours / (1.5 * self.plain + 0.005)

    @property
    def is_miss(self):
        return max(self.share_of_time, self.share_of_memory) > 1


def run(options, rng):
    """`--only SEED` repeats one job."""
    seeds = [int(options.only)] if options.only else rng.integers(10**9, size=options.jobs).tolist()
    heading("Job", "Time", "Plain", "Takes", "Of the stated memory")
    results, in_a_row = [], 0
    for seed in seeds:
        results.append(measure(generated(seed)))
        in_a_row = 0 if results[-1].is_miss else in_a_row + 1
        if results[-1].is_miss:
            report(results[-1], "Miss")
    for label, key in (("Slowest", "share_of_time"), ("Largest", "share_of_memory")):
        for result in sorted(results, key=lambda each: -getattr(each, key))[:WORST_SHOWN]:
            report(result, label)
    median = np.median([result.ours / result.plain for result in results])
    print(f"\nThe median takes {times(median)}. The last {in_a_row:,} in a row meet both targets.")


def report(result, label):
    cells = duration(result.ours), duration(result.plain), times(result.ours / result.plain)
    row(f"{label}: {result.name}", *cells, f"{result.share_of_memory:.0%}")


def measure(job):
    ours, plain = partial(by_gather, job), partial(by_the_plain_method, job)
    job.board.prepare(job.pieces)
    by_length = any(piece.by_length for piece in job.pieces)
    stated = (110 if by_length else 40) * job.board.width * job.board.height + 64e6
    result = Result(job.name, inf, inf, peak_bytes(ours) / stated)
    for _ in range(3):  # A miss is timed again before it counts.
        (our_time, found), (plain_time, expected) = timed(ours), timed(plain)
        assert np.isclose(found, expected, rtol=1e-10, atol=0), job.name
        result = result._replace(
            ours=min(result.ours, our_time), plain=min(result.plain, plain_time)
        )
        if result.share_of_time <= 1:
            break
    return result


def timed(call):
    start = perf_counter()
    value = call()
    return perf_counter() - start, value


def by_gather(job):
    try:
        return getattr(
            gather(job.starts, job.board, job.pieces, **job.options), job.options["minimize"]
        )
    except NoMeetingError:
        return inf


def by_the_plain_method(job):
    """Return the best value of the first goal. Breaking ties would only add to its time."""
    dtype = float if any(piece.by_length for piece in job.pieces) else np.int64
    days, moves = np.zeros((2, job.board.height, job.board.width), dtype)
    is_shared = np.ones(days.shape, bool)
    for start, piece in zip(job.starts, job.pieces, strict=True):
        arrivals = distance_map(start, job.board, piece)
        np.maximum(days, arrivals, out=days)
        moves += arrivals
        is_shared &= arrivals >= 0
    first = days if job.options["minimize"] == "days" else moves
    among = job.options.get("among")
    if "at" in job.options:
        among = np.array([job.options["at"]])
    if among is None:
        values = first[is_shared]
    elif among.dtype == bool:
        values = first[is_shared & among]
    else:
        x, y = among.T
        values = first[y, x][is_shared[y, x]]
    return values.min() if len(values) else inf


def generated(seed):
    rng = np.random.default_rng(seed)

    def pick(*choices):
        return choices[rng.integers(len(choices))]

    def spread_between(least, most):
        return int(np.exp(rng.uniform(np.log(least), np.log(most + 1))))

    count = spread_between(2, 30) if rng.random() < 0.9 else spread_between(30, 400)
    side = pick(spread_between(30, 500), *rng.integers(500, 1201, 3).tolist())
    side = side if rng.random() < 0.97 else spread_between(1200, 4000)
    side = min(side, int((6e7 / count) ** 0.5))  # The plain method then takes a second or so.
    ground = pick("open", "open but for a square", "city", "rubble", "maze", "rooms")
    if ground.startswith("open"):
        free = np.ones((side, side), bool)
        free[0, 0] = ground == "open"
    else:
        free = getattr(terrain, ground)(rng, side)
    if rng.random() < 0.1:
        free = free[: max(side // 10, 3)]
    highest_cost = pick(1, 1, 1, 9, 9, 1000)
    costs = free * rng.integers(1, highest_cost + 1, free.shape)

    kinds = []
    for _ in range(pick(1, 1, 1, 2, 3, 6)):
        own_costs = pick(None, None, None, {1: 3}, {9: 1, 5: 20})
        kinds.append((pick(*SHAPES), {"costs": own_costs, "cut_corners": pick(None, None, False)}))
    speeds = (
        [1] * count,
        [spread_between(2, 65535)] * count,
        rng.integers(1, spread_between(2, 3000), count),
    )
    delays = (
        [0] * count,
        [spread_between(1, 10**9)] * count,
        rng.integers(spread_between(2, 5000), size=count),
    )
    one_late = [spread_between(1, 10**6)] + [0] * (count - 1)
    speeds, delays = pick(speeds[0], *speeds), pick(delays[0], delays[0], *delays, one_late)
    pieces = [
        Piece(shape, speed=speed, delay=delay, **rules)
        for (shape, rules), speed, delay in zip(
            (pick(*kinds) for _ in speeds), speeds, delays, strict=True
        )
    ]

    squares = np.argwhere(free)[:, ::-1]
    if rng.random() < 0.9:  # Otherwise some pieces may be cut off.
        squares = terrain.reachable(rng, free, kinds[0][0])
    sample = rng.choice(squares, 20_000)
    crowds = terrain.crowds(rng, sample, count + 4)
    near = np.argsort(abs(sample - sample[0]).max(axis=1))[: spread_between(3, 300)]
    crowds |= {"close": rng.choice(sample[near], count), "heaped": rng.choice(sample[:3], count)}
    shape = pick(*crowds)
    starts = rng.permutation(crowds[shape])[:count]

    options = {"minimize": pick(*GOALS)}
    where = pick("at", "among a few", "among many", "among a mask", *["anywhere"] * 8)
    if where == "at":
        options["at"] = sample[0]
    elif where == "among a mask":
        options["among"] = rng.random(free.shape) < rng.random()
        options["among"][sample[0, 1], sample[0, 0]] = True
    elif where != "anywhere":
        options["among"] = sample[: 5 if where == "among a few" else 5000]

    name = (
        f"{seed}: {free.shape[1]}x{free.shape[0]} {ground}, costs to {highest_cost}, {count}"
        f" {'/'.join(sorted({piece.name for piece in pieces}))}, {shape},"
        f" speeds {min(speeds)} to {max(speeds)}, delays {min(delays)} to {max(delays)},"
        f" {options['minimize']}, {where}"
    )
    return Job(name, Board.from_costs(costs), starts, pieces, options)
