"""Meetings without collisions, on the public scenarios, beside min-cost flow in OR-tools."""

from functools import partial
from itertools import product
from unittest.mock import patch

import numpy as np

from knightmeet import Board, gather, read
from knightmeet.solvers.collision_free import solver

from . import peers, terrain
from .measuring import (
    GOALS,
    KNIGHTMEET,
    counted,
    duration,
    heading,
    megabytes,
    missing,
    row,
    scratch_file,
    seconds,
    times,
    whole_process,
)

JOBS = {
    "random-32-32-20": (50,),
    "room-64-64-8": (50, 100, 200, 1000),
    "warehouse-20-40-10-2-2": (20, 1000),
    "Berlin_1_256": (100, 1000),
}


def run(options, rng):
    Board().prepare()
    camps(rng)
    whole_processes(options.maps, rng)
    if not options.maps:
        missing("The folder of scenarios, on which OR-tools is timed,", "--maps")
        return
    heading(
        "Map",
        "Wazirs",
        "Days first",
        "Moves first",
        "OR-tools, moves first",
        "At one square, whole process",
    )
    for name, counts in JOBS.items():
        [case] = read(path := options.maps / f"{name}-random-1.scen")
        board = case.board.prepare("wazir")
        for count in counts:
            starts = case.knights[:count]
            calls = [
                partial(gather, starts, board, "wazir", goal, collision_free=True) for goal in GOALS
            ]
            ours, flow, plan = list(map(seconds, calls)), "", ""
            if count == 50:
                theirs = baseline(calls[1], starts, board)
                flow = f"{duration(theirs)}, {times(theirs / ours[1])}"
            if count == 1000:
                at = "{},{}".format(*gather(starts, board, "wazir").square)
                command = [KNIGHTMEET, path, "--first", count, "--piece", "wazir", "--at", at]
                time, peak = whole_process(
                    [*command, "--collision-free", "--routes"], scratch_file("")
                )
                plan = f"{duration(time)}, {megabytes(peak)}"
            row(name, f"{count:,}", *map(duration, ours), flow, plan)


def camps(rng):
    heading("Two 4x4 camps", "Time", "32 scattered", "Takes")
    camp = np.argwhere(np.ones((4, 4)))
    for side, piece, goal in product((100, 200, 300), ("knight", "wazir"), GOALS):
        call = partial(gather, board=Board(side), piece=piece, minimize=goal, collision_free=True)
        ours = seconds(partial(call, np.vstack([camp, side - 1 - camp])))
        crowds = (divmod(rng.choice(side**2, 32, replace=False), side) for _ in range(10))
        scattered = np.median([seconds(partial(call, np.transpose(each)), 0.02) for each in crowds])
        name = f"Side {side}, {piece}s, {goal} first"
        row(name, duration(ours), duration(scattered), times(ours / scattered))


def whole_processes(folder, rng):
    heading("Without collisions, whole process", "Time", "Peak memory", "With collisions")
    jobs = {
        "Two knights in opposite corners of side 5000": ([(0, 0), (4999, 4999)], ["-b", 5000]),
        "A knight on every square of side 45": (np.argwhere(np.ones((45, 45))), ["-b", 45]),
    }
    if folder:
        path = folder / "Berlin_0_1024.map"
        squares = terrain.reachable(rng, terrain.mask_of(Board.from_file(path)), "wazir")
        for goal in GOALS:
            arguments = ["-b", path, "--piece", "wazir", "--minimize", goal]
            crowd = rng.choice(squares, 200, replace=False)
            jobs[f"200 wazirs on Berlin_0_1024, {goal} first"] = crowd, arguments
    for name, (crowd, arguments) in jobs.items():
        source = scratch_file(counted(crowd))
        time, peak = whole_process([KNIGHTMEET, *arguments, "--collision-free"], source)
        usual, _ = whole_process([KNIGHTMEET, *arguments], source)
        row(name, duration(time), megabytes(peak), duration(usual))


def baseline(call, starts, board):
    """Its solving alone, for the squares that we plan, and told just how many days each needs."""
    with patch.object(solver, "plan_for", wraps=solver.plan_for) as plan_for:
        call()
    total = 0
    for square in (each.args[2] for each in plan_for.call_args_list):
        ours = gather(starts, board, "wazir", at=square, collision_free=True)
        assert peers.with_ortools(terrain.mask_of(board), starts, square, ours.days)() == ours.moves
        total += seconds(peers.with_ortools(terrain.mask_of(board), starts, square, ours.days), 0)
    return total
