"""The squares that may still be the answer, with lower bounds on their days and moves."""

from collections.abc import Sequence
from math import isqrt

import numpy as np

from ...geometry import Array
from ...problem import Goal, rank
from . import compiled
from .grid import Grid

_BOARDS_KEPT = 8  # memory for the landmarks' distances, in arrays of the board's size
_TERMS_PER_TURN = 2  # terms of a bound allowed for each turn of a search; they are far cheaper


class Candidates:
    def __init__(self, cells: Array, grid: Grid, pieces: Array, counts: Array) -> None:
        self.cells = cells
        self.days = np.zeros(len(cells), np.int32)
        self.moves = np.zeros(len(cells), np.int64)
        self._grid, self._pieces, self._counts = grid, pieces, counts
        self._to_pieces: list[Array] = []  # for each landmark, its distance to each piece
        self._to_cells: list[Array] = []  # and to each candidate

    def __len__(self) -> int:
        return len(self.cells)

    def room(self) -> int:
        """How many landmarks' distances there is memory for."""
        entries = max(_BOARDS_KEPT * self._grid.size, 2**23)
        return entries // (len(self.cells) + len(self._pieces))

    def add_landmark(self, to_pieces: Array, to_cells: Array) -> None:
        """Remember a search, and raise the days: its farthest and nearest pieces bound them."""
        np.maximum(self.days, to_pieces.max() - to_cells, out=self.days)
        np.maximum(self.days, to_cells - to_pieces.min(), out=self.days)
        self._to_pieces = [*self._to_pieces, to_pieces][-self.room() :]
        self._to_cells = [*self._to_cells, to_cells][-self.room() :]

    def bound_moves(self, searches: int) -> None:
        """Raise the moves, in a fraction of the time that this many searches take.

        Each piece may use whichever landmark bounds it best. While the candidates are too many
        for that, neighbouring pieces share a landmark, as a group.
        """
        terms = searches * self._grid.turns * _TERMS_PER_TURN
        order, firsts = self._groups(max(8, terms // (len(self) * len(self._to_cells))))
        sizes = np.add.reduceat(self._counts[order], firsts)
        totals = np.add.reduceat((self._counts * self._to_pieces)[:, order], firsts, axis=1)
        to_cells = np.array(self._to_cells)
        kind = np.int32 if max(totals.max(), sizes.max() * to_cells.max()) < 2**31 else np.int64
        sizes, totals = sizes.astype(kind), np.ascontiguousarray(totals, kind)

        def bound(part: range) -> None:
            compiled.run(
                _raise_moves, 0, part.start, part.stop, to_cells, totals, sizes, self.moves
            )

        step = -(-len(self) // 4)
        parts = [range(len(self))[at : at + step] for at in range(0, len(self), step)]
        list(compiled.in_parallel(bound, parts, step * totals.size))

    def keep(self, which: Array, but_not: Sequence[int] = ()) -> None:
        at = np.searchsorted(self.cells, but_not).clip(max=len(self) - 1)
        which[at[self.cells[at] == but_not]] = False
        kept = np.flatnonzero(which)
        self.cells, self.days, self.moves = self.cells[kept], self.days[kept], self.moves[kept]
        self._to_cells = [distances[kept] for distances in self._to_cells]

    def most_promising(self, goal: Goal, count: int) -> list[int]:
        """The cell with the lowest bounds, then others spread among the low ones."""
        first, second, *_ = rank(goal, self.cells, self.cells, self.days, self.moves)
        few = min(len(self), 8 * count)
        low = np.flatnonzero(first <= np.partition(first, few - 1)[few - 1])
        low = low[np.lexsort((second[low], first[low]))][:few]
        return self.cells[low[:: max(1, few // count)][:count]].tolist()

    def cheapest_of_their_day(self, count: int) -> list[int]:
        """For days spread over their whole range, the cell with the lowest bound on moves."""
        levels = np.unique(self.days)
        levels = levels[np.linspace(0, len(levels), count, endpoint=False, dtype=int)]
        groups = (np.flatnonzero(self.days == level) for level in set(levels.tolist()))
        return [int(self.cells[group[self.moves[group].argmin()]]) for group in groups]

    def outliers(self, count: int) -> list[int]:
        """The cells of pieces that are far from every landmark, spread over the board."""
        nearest = np.min(self._to_pieces, axis=0)
        order, firsts = self._groups(max(1, count))
        farthest = [group[nearest[group].argmax()] for group in np.split(order, firsts[1:])]
        return self._pieces[farthest].tolist()

    def _groups(self, count: int) -> tuple[Array, Array]:
        """An order of the pieces, and where each of at most `count` compact groups starts in it."""
        total = len(self._pieces)
        if count >= total:
            return np.arange(total), np.arange(total)
        bands = isqrt(count)
        count -= count % bands
        # The pieces come row by row: cut them into bands, and each band from left to right.
        band = np.arange(total) * bands // total
        order = np.lexsort((self._grid.square(self._pieces)[0], band))
        return order, -(-np.arange(count) * total // count)


def _raise_moves(
    start: int, stop: int, to_cells: Array, totals: Array, sizes: Array, moves: Array
) -> None:
    """A group's moves to a cell are at least |its total - its size * the cell's distance|."""
    least = np.empty_like(sizes)
    narrow = sizes.dtype.type  # Numba would widen each step to 64 bits, and fill fewer lanes
    for cell in range(start, stop):
        least[:] = 0
        for landmark in range(len(totals)):
            distance, total = to_cells[landmark, cell], totals[landmark]
            for group in range(len(sizes)):
                gap = narrow(total[group] - sizes[group] * distance)
                least[group] = max(least[group], narrow(abs(gap)))
        moves[cell] = max(moves[cell], least.sum())
