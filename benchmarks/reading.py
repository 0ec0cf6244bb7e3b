"""From a file of 10^6 knights to their squares, beside np.loadtxt where that can read it."""

from functools import partial

import numpy as np

from knightmeet.reading import read
from knightmeet.reading.text import read_text
from tests.forms import FORMS, OTHER_FORMS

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


def run(options, rng):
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
