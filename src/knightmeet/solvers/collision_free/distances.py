"""Each piece's distance to some squares, and the lower bounds that follow from those."""

from typing import Self

import numpy as np

from ...model.arrays import NO_WAY, Array, copy_no_way, no_way_largest
from ...model.box import Box, distinct
from ...model.squares import Square, SquareArray, as_list, from_columns
from ...running.parallel import in_parallel
from ...travel.base import Travel
from ..scores import Scores
from .matching import NO_DOOR, SLOT_ROWS, earliest_arrivals

# Benchmark: "sparse targets".
_SPARSE = 10  # With this many times as many squares in their hull, picking them out is quicker.
_DISTANCES_PER_TASK = 2**17  # A task sorts this many, and takes some milliseconds.


class DistanceTable:
    def __init__(self, travel: Travel, starts: SquareArray, squares: SquareArray) -> None:
        """Neither array has a square twice."""
        self._travel = travel
        self._squares = squares
        self._hull = Box.around(squares)
        self._column_of = np.zeros(self._hull.area, np.int32)
        self._column_of[self._hull.number(*squares.T)] = np.arange(len(squares))
        # The table is indexed [piece, column]. Leaps are reversible, so searches may go either way.
        if len(squares) < len(starts):
            self._table = np.ascontiguousarray(_distances(travel, squares, starts).T)
        else:
            self._table = _distances(travel, starts, squares)

    @classmethod
    def with_doors(cls, travel: Travel, starts: SquareArray, squares: SquareArray) -> Self:
        """Return the table for the squares and all their doors."""
        x, y, is_door = _doors_of(travel, squares)
        with_doors, _ = distinct(np.vstack([squares, from_columns(x[is_door], y[is_door])]))
        return cls(travel, starts, with_doors)

    def scores_with_collisions(self) -> Scores:
        """Return the scores of the squares that all can reach, if no piece had to wait."""
        days = no_way_largest(self._table).max(axis=0).view(np.int32)
        moves = copy_no_way(days, self._table.sum(axis=0, dtype=np.int64))
        x, y = self._squares.T
        return Scores(x, y, days, moves).take(days != NO_WAY)

    def bounds(self, squares: SquareArray) -> Scores:
        """Return lower bounds for squares that all can reach. The table must have their doors."""
        pieces = len(self._table)
        size = _DISTANCES_PER_TASK // pieces + 1
        parts = [squares[first : first + size] for first in range(0, len(squares), size)]

        def bound(part: SquareArray) -> Scores:
            arrivals = self.least_arrivals(part)
            x, y = part.T
            return Scores(x, y, arrivals[:, -1].copy(), arrivals.sum(axis=1, dtype=np.int64))

        return Scores.joined(list(in_parallel(bound, parts, self._hull, "batches")))

    def least_arrivals(self, squares: SquareArray) -> Array:
        """Return, for each such square, a row of lower bounds on a plan's sorted arrivals."""
        columns = self._columns(*squares.T)
        door_x, door_y, is_door = _doors_of(self._travel, squares)
        doors = np.full(is_door.shape, NO_DOOR, np.int32)
        doors[is_door] = self._columns(door_x[is_door], door_y[is_door])
        orders = np.ascontiguousarray(self._table[:, columns].T).argsort(axis=1)
        slots = np.empty((SLOT_ROWS, len(self._table)), np.int32)
        arrivals = np.empty(orders.shape, np.int32)
        earliest_arrivals(self._table, columns, doors, orders, slots, arrivals)
        return arrivals

    def _columns(self, x: Array, y: Array) -> Array:
        return self._column_of[self._hull.number(x, y)]


def _distances(travel: Travel, sources: SquareArray, targets: SquareArray) -> Array:
    """Return the distance from each source to each target, indexed in that order."""
    hull = Box.around(targets)
    numbers = hull.number(*targets.T)

    def search(source: Square) -> Array:
        field = travel.field_for(targets, source, towards=False)
        if hull.area > _SPARSE * len(targets):
            return field.pick(targets)
        return field.over(hull).ravel()[numbers]

    table = np.empty((len(sources), len(targets)), np.int32)
    for index, row in enumerate(in_parallel(search, as_list(sources), travel.ground.box)):
        table[index] = row
    return table


def _doors_of(travel: Travel, squares: SquareArray) -> tuple[Array, Array, Array]:
    """Return x and y after each leap from each square, and whether the leap is legal.

    All three are indexed [square, leap]. Leaps are reversible, so the legal ones lead to doors.
    """
    leaps = np.array(list(travel.lengths), np.int64).reshape(-1, 2)
    x, y = squares[:, :1] + leaps[:, 0], squares[:, 1:] + leaps[:, 1]
    is_door = travel.ground.box.holds(x, y)
    if not travel.ground.is_open:
        costs, cells = np.asarray(travel.grid.costs), travel.grid.cells(squares)[:, None]
        needed = np.asarray(travel.needed_cells(backwards=False))
        for offsets in (np.asarray(travel.grid.steps), needed[::2], needed[1::2]):
            is_door &= costs[cells + offsets] > 0
    return x, y, is_door
