"""Meetings without collisions, on the public scenarios, beside min-cost flow in OR-tools."""

from functools import partial
from unittest.mock import patch

from knightmeet import gather, read
from knightmeet.solvers.collision_free import solver

from . import peers, terrain
from .measuring import (
    GOALS,
    KNIGHTMEET,
    duration,
    heading,
    megabytes,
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
    if not options.maps:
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


def baseline(call, starts, board):
    """Its solving alone, for the squares that we plan, and told just how many days each needs."""
    with patch.object(solver, "score", wraps=solver.score) as score:
        call()
    total = 0
    for square in (each.args[1] for each in score.call_args_list):
        ours = gather(starts, board, "wazir", at=square, collision_free=True)
        assert peers.with_ortools(terrain.mask_of(board), starts, square, ours.days)() == ours.moves
        total += seconds(peers.with_ortools(terrain.mask_of(board), starts, square, ours.days), 0)
    return total
