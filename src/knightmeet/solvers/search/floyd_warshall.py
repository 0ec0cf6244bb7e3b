"""The Floyd-Warshall method: find the distance between every two squares, then read it off.

Start with a table that knows only single leaps. Then take each square in turn as a stop on the
way: if going from a to b by that stop is shorter than the best way known, write that down.
When every square has had its turn, every shortest way has been pieced together.
O(squares^3) time, O(squares^2) memory.
"""

from functools import lru_cache

import numpy as np

from ... import limits
from ...board import Board
from ...geometry import Array, Square, columns
from ...pieces import Piece
from ...problem import NO_WAY, Problem, Score
from ...progress import tracked
from ..scores import Survey
from . import compiled

FAR = 2 * limits.FLOYD_WARSHALL.most  # beyond any route, yet two of them fit 16 bits


def best(problem: Problem) -> Score | None:
    board = problem.board
    table = all_distances(board, problem.piece)
    occupied, counts = np.unique(board.box.number(*columns(problem.starts)), return_counts=True)
    leaps = table[occupied]
    days, moves = leaps.max(axis=0), np.einsum("p,ps->s", counts, leaps)
    days[days == FAR] = NO_WAY
    shape = len(board.box.ys), len(board.box.xs)
    return Survey(board.box, days.reshape(shape), moves.reshape(shape)).best(problem.goal)


def leaps_to(square: Square, problem: Problem) -> list[int]:
    board = problem.board
    table = all_distances(board, problem.piece)
    leaps = table[board.box.number(*square), board.box.number(*columns(problem.starts))]
    return np.where(leaps == FAR, NO_WAY, leaps).tolist()


@lru_cache(maxsize=1)  # the cases of one input share their board
def all_distances(board: Board, piece: Piece) -> Array:
    board.check_searchable(limits.FLOYD_WARSHALL)
    table = _single_leaps(board, piece)
    count = len(table)
    compiled.expect(count**3)
    flat = table.reshape(-1).data
    for stop in tracked(range(count), "squares", count):
        compiled.run(_go_by, count**2, stop, count, flat)
    return table


def _go_by(stop: int, count: int, table: memoryview) -> None:
    """Shorten every way that is shorter by this stop."""
    onward = table[stop * count : (stop + 1) * count]
    for a in range(count):
        from_a = table[a * count : (a + 1) * count]
        to_stop = from_a[stop]
        if to_stop < FAR:
            for b in range(count):
                from_a[b] = min(from_a[b], to_stop + onward[b])


def _single_leaps(board: Board, piece: Piece) -> Array:
    """The table at the start: 0 from a square to itself, 1 for a leap, FAR for the rest."""
    box = xs, ys = board.box
    table = np.full((box.area, box.area), FAR, np.int16)
    np.fill_diagonal(table, 0)
    free = {(x, y) for y in ys for x in xs if not board.free or board.free[board.box.number(x, y)]}
    for x, y in free:
        for dx, dy in piece.leaps:
            if (x + dx, y + dy) in free:
                table[board.box.number(x, y), board.box.number(x + dx, y + dy)] = 1
    return table
