"""The same jobs with an earlier release, side by side in one process."""

import importlib.util
import sys
from functools import partial

import numpy as np

import knightmeet

from . import terrain
from .measuring import GOALS, heading, missing, row, side_by_side, span

CROWDS = 8  # fresh ones for each row


def run(options, rng):
    if not options.release:
        missing("The earlier release", "--release")
        return
    earlier = load(options.release / "src" / "knightmeet")
    heading("Job", "Time", "The release", "Faster by")
    for name, prepare, crowds, arguments in jobs(options.maps, rng):
        if options.only not in name:
            continue
        calls = [
            partial(package.gather, board=prepare(package), **arguments)
            for package in (knightmeet, earlier)
        ]
        ours, theirs = np.transpose([compare(calls, crowd) for crowd in crowds])
        row(name, span(ours), span(theirs), span(theirs / ours, "x"))


def load(folder):
    """Import a second copy of the package, under another name."""
    spec = importlib.util.spec_from_file_location("earlier_knightmeet", folder / "__init__.py")
    package = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(package)
    return package


def compare(calls, crowd):
    """Both must find the same square."""
    [_] = {call(crowd).square for call in calls}
    return side_by_side(*(partial(call, crowd) for call in calls), rounds=3, budget=0.005)


def open_board(side, package):
    return package.Board(side)


def prepared(costs, piece, package):
    return package.Board.from_costs(costs).prepare(piece)


def jobs(folder, rng):
    """Yield a name, a function from the package to the board, crowds, and more arguments."""
    for side, count in ((1000, 64), (10**12, 64), (10**9, 10**5)):
        crowds = rng.integers(side, size=(CROWDS, count, 2))
        for goal in GOALS:
            name = f"Open side {side:,}, {count:,} knights, {goal}"
            yield name, partial(open_board, side), crowds, {"minimize": goal}

    for map_name, free in terrain.large_maps(folder, rng):
        costs = free * rng.integers(1, 10, free.shape)
        for ground, label, piece, counts in [
            (free, "", "wazir", (3, 9, 12, 100, 1000)),
            (free, "", "knight", (4, 1000)),
            (free, "", "octile", (4,)),
            (costs, " with costs", "wazir", (4, 1000)),
        ]:
            squares = terrain.reachable(rng, free, piece)
            for count in counts:
                crowds = rng.choice(squares, (CROWDS, count))
                for goal in GOALS:
                    name = f"{map_name}{label}, {count:,} {piece}s, {goal}"
                    arguments = {"piece": piece, "minimize": goal}
                    yield name, partial(prepared, ground, piece), crowds, arguments

    free = terrain.rooms(rng, 64)
    squares = terrain.reachable(rng, free, "wazir")
    for count in (20, 100):
        crowds = [rng.choice(squares, count, replace=False) for _ in range(CROWDS)]
        for goal in GOALS:
            name = f"Rooms 64x64, {count} wazirs without collisions, {goal}"
            arguments = {"piece": "wazir", "minimize": goal, "collision_free": True}
            yield name, partial(prepared, free, "wazir"), crowds, arguments
