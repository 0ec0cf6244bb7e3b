"""What a user could pick instead. Each function prepares, and returns the call to be timed.

The searches only find distances; taking their maxima and sums would add to their time.
"""

import networkit
import numpy as np
import tcod.path
from scipy.sparse import csr_matrix
from scipy.sparse.csgraph import dijkstra

from knightmeet.pieces import NAMED

BATCH = 50  # sources at a time, since a table for all of them would take gigabytes


def edges(free, piece):
    """Both directions of every leap, with the free squares numbered in order; and the numbers."""
    number = np.where(free, free.cumsum().reshape(free.shape) - 1, -1)
    padded, (height, width) = np.pad(number, 3, constant_values=-1), free.shape
    starts, ends = [], []
    for dx, dy in NAMED[piece].leaps:
        landing = padded[3 + dy : 3 + dy + height, 3 + dx : 3 + dx + width]
        legal = free & (landing >= 0)
        starts.append(number[legal])
        ends.append(landing[legal])
    return np.concatenate(starts), np.concatenate(ends), number


def batches(number, squares):
    sources = number[squares[:, 1], squares[:, 0]].tolist()
    return [sources[at : at + BATCH] for at in range(0, len(sources), BATCH)]


def with_networkit(free, piece):
    starts, ends, number = edges(free, piece)
    graph = networkit.Graph(int(free.sum()))
    graph.addEdges((starts[starts < ends], ends[starts < ends]))

    def search(squares):
        for sources in batches(number, squares):
            networkit.distance.SPSP(graph, sources).run()

    return search


def scipy_graph(free, piece):
    starts, ends, number = edges(free, piece)
    places = starts.astype(np.int32), ends.astype(np.int32)
    # dijkstra takes a csr_matrix sooner than a csr_array.
    return csr_matrix((np.ones(len(starts)), places), shape=(free.sum(),) * 2), number


def with_scipy(free, piece):
    graph, number = scipy_graph(free, piece)

    def search(squares):
        for sources in batches(number, squares):
            dijkstra(graph, indices=sources)

    return search


def with_tcod(free, piece):
    leaps, cost = np.zeros((7, 7), int), free.astype(np.int8)
    for dx, dy in NAMED[piece].leaps:
        leaps[3 + dy, 3 + dx] = 1

    def search(squares):
        for x, y in squares:
            field = tcod.path.maxarray(free.shape, np.int32)
            field[y, x] = 0
            tcod.path.dijkstra2d(field, cost, edge_map=leaps, out=field)

    return search


def with_numpy(side):
    """What a NumPy expert would write: tabulate the formula once, and sweep it over the board.

    It leaves out the detour at the corners, which would only add to its time.
    """

    def solve(squares):
        steps = np.abs(np.arange(1 - side, side, dtype=np.int16))
        x, y = steps[None, :], steps[:, None]
        table = np.maximum((np.maximum(x, y) + 1) // 2, (x + y + 2) // 3)
        table += (table + x + y) & 1
        table[(x + y == 1) | (x == 2) & (y == 2)] += 2
        days, moves = np.zeros((side, side), np.int16), np.zeros((side, side), np.int32)
        for x, y in side - 1 - squares:
            leaps = table[y : y + side, x : x + side]
            np.maximum(days, leaps, out=days)
            moves += leaps
        earliest = np.flatnonzero(days == days.min())
        return divmod(earliest[moves.ravel()[earliest].argmin()], side)[::-1]

    return solve
