"""Maps of 512x512 and larger, beside the graph libraries."""

from functools import partial

import numpy as np

from knightmeet import Board, gather

from . import peers, terrain
from .measuring import (
    GOALS,
    KNIGHTMEET,
    counted,
    duration,
    heading,
    megabytes,
    row,
    scratch_file,
    seconds,
    times,
    whole_process,
)

SAMPLE = 16  # a peer's time is a search for each piece, so a sample of them gives it


def run(options, rng):
    heading(
        "Map", "Pieces", "Days first", "Moves first", "NetworKit", "Faster by", "SciPy*", "tcod*"
    )
    for name, free in terrain.large_maps(options.maps, rng):
        for piece in ("knight", "king", "wazir"):
            searches = prepared(free, piece)
            for count in (1000, 4) if piece == "knight" else (1000,):
                crowds = [terrain.pieces_on(rng, free, piece, count) for _ in range(5)]
                compare(name, free, piece, crowds, searches)

    heading("10,000 knights on a 1024x1024 city, whole process", "Time", "Peak memory")
    free = terrain.city(rng, 1024)
    source = scratch_file(counted(terrain.pieces_on(rng, free, "knight", 10_000)))
    board = scratch_file(terrain.drawn(free), "board.txt")
    for goal in GOALS:
        time, peak = whole_process([KNIGHTMEET, "-b", board, "--minimize", goal], source)
        row(f"{goal.capitalize()} first", duration(time), megabytes(peak))


def prepared(free, piece):
    return [
        prepare(free, piece)
        for prepare in (peers.with_networkit, peers.with_scipy, peers.with_tcod)
    ]


def compare(name, free, piece, crowds, searches):
    """Our time depends on the crowd, so it is the mean over several."""
    board, crowd = Board.from_mask(free).prepare(piece), crowds[0]
    ours = [
        np.mean([seconds(partial(gather, each, board, piece, goal), 0.1) for each in crowds])
        for goal in GOALS
    ]
    sizes = [len(crowd) if piece == "knight" else 100, SAMPLE, SAMPLE]
    networkit, *others = (
        seconds(partial(search, crowd[:size])) * max(1, len(crowd) / size)
        for search, size in zip(searches, sizes, strict=True)
    )
    ratios = ", ".join(times(networkit / each) for each in ours)
    measured = duration(networkit) + "*" * (sizes[0] < len(crowd))
    row(
        name,
        f"{len(crowd):,} {piece}s",
        *map(duration, ours),
        measured,
        ratios,
        *map(duration, others),
    )
