"""From a file to its squares or its board, beside np.loadtxt where that can read it."""

from functools import partial

import numpy as np

from knightmeet.reading import read, read_board
from knightmeet.reading.files import read_text
from knightmeet.reading.grids.legend import Legend
from tests.forms import FORMS, GRIDS, OTHER_FORMS

from .measuring import as_list, duration, heading, row, scratch_file, seconds, side_by_side, times

PLAIN = {"counted": (None, 1), "commas": (",", 0), "header": (",", 1)}  # delimiter, lines to skip
OTHERS = [
    "floats",
    "names",
    "pieces",
    "brackets",
    "joined",
    "algebraic",
    "JSON",
    "JSON objects",
    "scenario",
]


def squares_in(path):
    [case] = read(read_text(path))
    return case.squares()


def board_in(path, grid):
    return read_board(read_text(path), grid.form, grid.legend and Legend.of(grid.legend))


def grids(rng):
    heading("A 1024x1024 grid", "Reading", "`np.loadtxt` of its costs", "Takes", "2048x2048 takes")
    for name, grid in GRIDS.items():
        costs, larger = (rng.choice(list(grid.cells), (side, side)) for side in (1024, 2048))
        path = scratch_file(grid.write(costs.tolist()))
        plain = scratch_file(
            "\n".join(" ".join(map(str, each)) for each in costs.tolist()), "plain"
        )
        calls = partial(board_in, path, grid), partial(np.loadtxt, plain, np.int64)
        ours, theirs = side_by_side(*calls, rounds=3)
        fourfold = seconds(partial(board_in, scratch_file(grid.write(larger.tolist())), grid))
        row(name, duration(ours), duration(theirs), times(ours / theirs), times(fourfold / ours))


def run(options, rng):
    grids(rng)
    heading("10^6 knights", "Reading", "Beside", "Its time", "Takes")
    for side in (8, 10**9):
        squares = as_list(rng.integers(2, side, size=(10**6, 2)))
        for form, (delimiter, skipped) in PLAIN.items():
            path = scratch_file(FORMS[form](squares))
            loadtxt = partial(np.loadtxt, path, np.int64, delimiter=delimiter, skiprows=skipped)
            ours, theirs = side_by_side(partial(squares_in, path), loadtxt, rounds=3)
            row(
                f"{form}, side {side:,}",
                duration(ours),
                "`np.loadtxt`",
                duration(theirs),
                times(ours / theirs),
            )
    squares = as_list(rng.integers(2, 26, size=(10**6, 2)))
    for form in OTHERS:
        write = (FORMS | OTHER_FORMS)[form]
        tenth, whole = (
            seconds(partial(squares_in, scratch_file(write(some))))
            for some in (squares[: 10**5], squares)
        )
        row(form, duration(whole), "10^5", duration(tenth), times(whole / tenth))
