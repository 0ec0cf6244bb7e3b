"""What a user could pick instead. Each function prepares, and returns the call to be timed.

The searches only find distances; taking their maxima and sums would add to their time.
"""

import networkit
import numpy as np
import tcod.path
from numpy.lib.stride_tricks import sliding_window_view
from ortools.graph.python.min_cost_flow import SimpleMinCostFlow
from scipy.sparse import csr_matrix
from scipy.sparse.csgraph import dijkstra

from knightmeet import Piece

BATCH = 50  # sources at a time, since a table for all of them would take gigabytes


def edges(free, piece):
    """Both directions of every leap, with the free squares numbered in order; and the numbers."""
    number = np.where(free, free.cumsum().reshape(free.shape) - 1, -1)
    padded, (height, width) = np.pad(number, 3, constant_values=-1), free.shape
    starts, ends = [], []
    for dx, dy in Piece(piece).leaps:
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
    for dx, dy in Piece(piece).leaps:
        leaps[3 + dy, 3 + dx] = 1

    def search(squares):
        for x, y in squares:
            field = tcod.path.maxarray(free.shape, np.int32)
            field[y, x] = 0
            tcod.path.dijkstra2d(field, cost, edge_map=leaps, out=field)

    return search


def with_numpy(side):
    """What a NumPy expert would write: tabulate the formula, and sweep it over the board.

    It leaves out the detour at the corners and checks no input, which would only add to its time.
    """

    def solve(squares):
        steps = np.abs(np.arange(1 - side, side, dtype=np.int16))
        x, y = steps[None, :], steps[:, None]
        table = np.maximum(np.maximum((x + 1) >> 1, (y + 1) >> 1), (x + y + 2) // 3)
        table += (table ^ x ^ y) & 1
        table[side - 2 : side + 1, side - 2 : side + 1] = [[2, 3, 2], [3, 0, 3], [2, 3, 2]]
        table[side - 3 : side + 2 : 4, side - 3 : side + 2 : 4] = 4
        fields = sliding_window_view(table, (side, side))

        days, moves = np.zeros((side, side), np.int16), np.zeros((side, side), np.int32)
        for column, row in side - 1 - np.asarray(squares):
            np.maximum(days, fields[row, column], out=days)
            moves += fields[row, column]
        tied = np.flatnonzero(days == days.min())
        row, column = divmod(tied[moves.ravel()[tied].argmin()], side)
        return column, row

    return solve


def with_ortools(free, starts, square, days):
    """Min-cost flow on the grid of so many days, for wazirs: the call gives the fewest moves."""
    tails, heads, number = edges(free, "wazir")
    count, meeting = int(free.sum()), number[square[::-1]]
    tails, heads = (np.append(each, np.arange(count)) for each in (tails, heads))  # waiting
    tails, heads = tails[tails != meeting], heads[tails != meeting]
    # Each square on each day is an entrance and an exit, with room for one between them.
    first, sink = 2 * count * np.arange(days + 1)[:, None], 2 * count * (days + 1)
    arcs = [
        (first + np.arange(count), first + count + np.arange(count), 1, 0),
        (first[:-1] + count + tails, first[1:] + heads, 1, 1),
        (first + meeting, np.full_like(first, sink), len(starts), 0),
    ]
    flow = SimpleMinCostFlow()
    for start, end, room, cost in arcs:
        ones = np.ones(start.size, int)
        flow.add_arcs_with_capacity_and_unit_cost(
            start.ravel(), end.ravel(), room * ones, cost * ones
        )
    flow.set_nodes_supplies(
        [*(number[y, x] for x, y in starts), sink], [1] * len(starts) + [-len(starts)]
    )
    return lambda: flow.optimal_cost() if flow.solve() == flow.OPTIMAL else None
