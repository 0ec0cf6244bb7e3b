"""Wazirs on maps, beside MM*, the algorithm made for this problem. mmstar.cpp is our own."""

import shutil
import subprocess
from functools import partial
from pathlib import Path

import numpy as np

from knightmeet import Board, gather

from . import terrain
from .measuring import (
    GOALS,
    KNIGHTMEET,
    SCRATCH,
    heading,
    missing,
    row,
    scratch_file,
    seconds,
    span,
    whole_process,
)


def run(options, rng):
    if not shutil.which("g++"):
        missing("MM*", "it a compiler, g++")
        return
    program = Path(SCRATCH.name, "mmstar")
    source = Path(__file__).with_name("mmstar.cpp")
    subprocess.run(["g++", "-O2", "-std=c++17", "-o", program, source], check=True)

    heading("Map", "Wazirs", "Days first", "Moves first", "Faster than MM*, days", "Moves")
    whole_commands = []
    for name, free in terrain.large_maps(options.maps, rng):
        board = Board.from_mask(free).prepare("wazir")
        squares = terrain.reachable(rng, free, "wazir")
        header = "type octile\nheight {}\nwidth {}\nmap\n".format(*free.shape)
        map_file = scratch_file(header + terrain.drawn(free).replace("#", "@"), "rival.map")
        for count, crowds in ((3, 31), (9, 10), (100, 10)):
            each = [
                [*compare([program, map_file], board, rng.choice(squares, count))]
                for _ in range(crowds)
            ]
            ours, theirs = np.transpose(each)  # indexed [goal, crowd]
            ratios = [span(each, "x") for each in theirs / ours]
            row(name, str(count), *map(span, ours), *ratios)
        each = [compare_commands(program, map_file, rng.choice(squares, 3)) for _ in range(5)]
        whole_commands.append((name, *np.transpose(each)))

    heading("The whole command, 3 wazirs, days first", "Time", "MM*", "Takes")
    for name, ours, theirs in whole_commands:
        row(name, span(ours), span(theirs), span(ours / theirs, "x"))


def compare(command, board, crowd):
    """For each goal, our time and that of its search alone; the two must agree on the cost."""
    starts = starts_file(crowd)
    for goal in GOALS:
        cost, milliseconds = subprocess.check_output([*command, starts, goal]).split()
        call = partial(gather, crowd, board, "wazir", goal)
        assert getattr(call(), goal) == int(cost)
        yield seconds(call, 0.02), float(milliseconds) / 1000


def compare_commands(program, map_file, crowd):
    starts = starts_file(crowd)
    ours = [KNIGHTMEET, "--board", map_file, "--piece", "wazir", "--layout", "squares"]
    return [
        whole_process(each, starts, 3)[0] for each in (ours, [program, map_file, starts, "days"])
    ]


def starts_file(crowd):
    return scratch_file("".join(f"{x} {y}\n" for x, y in crowd))
