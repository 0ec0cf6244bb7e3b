"""Wazirs on prepared maps, beside MM* in C++, the algorithm made for this problem."""

import subprocess
from functools import partial
from pathlib import Path

import numpy as np

from knightmeet import Board, gather

from . import terrain
from .measuring import GOALS, SCRATCH, heading, row, scratch_file, seconds, span


def run(options, rng):
    if not options.peers:
        return
    program = Path(SCRATCH.name, "mmstar")
    subprocess.run(
        ["g++", "-O2", "-std=c++17", "-o", program, options.peers / "mmstar.cpp"], check=True
    )
    heading("Map", "Wazirs", "Days first", "Moves first", "Faster than MM*, days", "Moves")
    for name, free in terrain.large_maps(options.maps, rng):
        board, squares = (
            Board.from_mask(free).prepare("wazir"),
            terrain.reachable(rng, free, "wazir"),
        )
        header = "type octile\nheight {}\nwidth {}\nmap\n".format(*free.shape)
        command = [program, scratch_file(header + terrain.drawn(free), "rival.map")]
        for count, crowds in ((3, 15), (9, 10), (100, 10)):
            each = [[*compare(command, board, rng.choice(squares, count))] for _ in range(crowds)]
            ours, theirs = np.transpose(each)  # indexed [goal, crowd]
            ratios = [span(each, "x") for each in theirs / ours]
            row(name, str(count), *map(span, ours), *ratios)


def compare(command, board, crowd):
    """For each goal, our time and that of its search alone; the two must agree on the cost."""
    starts = scratch_file("".join(f"{x} {y}\n" for x, y in crowd))
    for goal in GOALS:
        cost, milliseconds = subprocess.check_output([*command, starts, goal]).split()
        call = partial(gather, crowd, board, "wazir", goal)
        assert getattr(call(), goal) == int(cost)
        yield seconds(call, 0.02), float(milliseconds) / 1000
