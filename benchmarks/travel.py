"""Terrain costs, lengths, paces and mixed crowds, beside dijkstra3d."""

from functools import partial
from itertools import product

import dijkstra3d
import numpy as np

from knightmeet import Board, Piece, distance_map, gather

from . import terrain
from .measuring import GOALS, duration, heading, row, seconds, side_by_side, times

KINDS = ["knight", "king", "wazir"]


def run(options, rng):
    heading("Map", "Job", "Ours", "Beside", "Its time", "Faster by")
    for name, free in terrain.large_maps(options.maps, rng):
        for job, ours, peer, theirs in compare(free, rng):
            ratios = ", ".join(times(theirs / each) for each in ours)
            row(name, job, ", ".join(map(duration, ours)), peer, duration(theirs), ratios)


def compare(free, rng):
    costs = free * rng.integers(1, 10, free.shape)
    plain, costly = (
        Board.from_mask(free).prepare([*KINDS, "octile"]),
        Board.from_costs(costs).prepare("wazir"),
    )
    crowd = terrain.pieces_on(rng, free, "wazir", 1000)
    start = tuple(crowd[0].tolist())
    # dijkstra3d indexes [x, y], in Fortran order: that is our array as it lies.
    weights, mask = np.where(free, costs, np.inf).astype(np.float32).T, free.T

    peer = partial(dijkstra3d.distance_field, weights, start, connectivity=4)
    ours, field = side_by_side(partial(distance_map, start, costly, "wazir"), peer, rounds=5)
    yield "A field, four ways, costs 1 to 9", [ours], "dijkstra3d", field
    peer = partial(dijkstra3d.euclidean_distance_field, mask, start)
    ours, theirs = side_by_side(partial(distance_map, start, plain, "octile"), peer, rounds=5)
    yield "An octile field", [ours], "dijkstra3d", theirs
    ours = [seconds(partial(gather, crowd, costly, "wazir", goal)) for goal in GOALS]
    yield "1,000 wazirs, costs 1 to 9", ours, "A dijkstra3d field for each", 1000 * field

    units = [Piece(shape, speed=speed) for shape in ("king", "wazir", "octile") for speed in (1, 2)]
    costly.prepare(units)
    kings_field = seconds(partial(distance_map, start, costly, "king"))
    crowds = rng.choice(crowd, (10, 12))
    ours = sorted(seconds(partial(gather, each, costly, units * 2), 0.05) for each in crowds)
    job = "12 mixed units, costs 1 to 9: the least, median and most of ten crowds"
    yield job, [ours[0], np.median(ours), ours[-1]], "One king's field", kings_field

    paces = {
        "50 speeds": [Piece("wazir", speed=1 + index % 50) for index in range(1000)],
        "50 delays": [Piece("wazir", delay=index % 50) for index in range(1000)],
        "speed 50": Piece("wazir", speed=50),
    }
    for (name, pieces), goal in product(paces.items(), GOALS):
        calls = [partial(gather, crowd, plain, each, goal) for each in (pieces, "wazir")]
        ours, theirs = side_by_side(*calls, rounds=3)
        yield f"1,000 wazirs of {name}, {goal} first", [ours], "Plain ones", theirs
    pieces = [Piece("wazir", speed=speed) for speed in range(1, 3001)]
    ours, theirs = side_by_side(
        partial(gather, np.tile(crowd, (3, 1)), plain, pieces, at=start),
        partial(distance_map, start, plain, "wazir"),
    )
    yield "3,000 speeds, at one square", [ours], "One field", theirs

    mixed = np.vstack([terrain.pieces_on(rng, free, kind, 333) for kind in KINDS])
    for goal in GOALS:
        ours = seconds(partial(gather, mixed, plain, np.repeat(KINDS, 333).tolist(), goal))
        alone = (terrain.pieces_on(rng, free, kind, 999) for kind in KINDS)
        each = [
            seconds(partial(gather, its, plain, kind, goal))
            for its, kind in zip(alone, KINDS, strict=True)
        ]
        yield f"999 of three kinds, {goal} first", [ours], "One kind, on average", np.mean(each)
