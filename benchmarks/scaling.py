"""Time against the side of an open board, for 64 knights."""

from functools import partial

import numpy as np
from matplotlib.figure import Figure

from knightmeet import Board, gather

from . import peers
from .measuring import as_list, duration, heading, row, seconds

SIDES = [8, 16, 32, 100, 300, 1000, 3000, 10**4, 10**6, 10**9, 10**12]


def ours(method, side):
    return lambda knights: gather(as_list(knights), Board(side), method=method)


def searching(prepare, side):
    return prepare(np.ones((side, side), bool), "knight")


SOLVERS = {  # how to prepare for a side, and the largest side tried
    "knightmeet": (partial(ours, "auto"), 10**12),
    "knightmeet, bfs": (partial(ours, "bfs"), 3000),
    "NumPy sweep": (peers.with_numpy, 10**4),
    "NetworKit": (partial(searching, peers.with_networkit), 1000),
    "SciPy": (partial(searching, peers.with_scipy), 1000),
    "tcod": (partial(searching, peers.with_tcod), 1000),
}


def run(options, rng):
    heading("Side", *SOLVERS)
    lines = {name: [] for name in SOLVERS}
    for side in SIDES:
        knights = rng.integers(side, size=(64, 2))
        for name, (prepare, largest) in SOLVERS.items():
            lines[name].append(
                seconds(partial(prepare(side), knights)) if side <= largest else np.nan
            )
        row(
            f"{side:,}",
            *("" if np.isnan(line[-1]) else duration(line[-1]) for line in lines.values()),
        )
    if options.plot:
        plot(lines, options.plot)


def plot(lines, path):
    figure = Figure((7.5, 4.2), layout="constrained")
    ax = figure.add_subplot(
        xlabel="side of the board", ylabel="seconds", title="Gathering 64 knights"
    )
    colours = ["#000000", "#999999", "#0072b2", "#d55e00", "#009e73", "#cc79a7"]
    for (name, line), marker, colour in zip(lines.items(), "osD^vx", colours, strict=True):
        ax.loglog(SIDES, line, marker=marker, color=colour, markersize=4, label=name)
    ax.grid(alpha=0.3)
    ax.legend()
    figure.savefig(path, dpi=110)
