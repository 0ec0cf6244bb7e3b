"""The days and moves of many squares at once."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from ..geometry import Array, Box
from ..problem import NO_WAY, Goal, Score, rank

UNLIMITED = 2**62  # more days or moves than a square that can be listed has


class Ceiling(NamedTuple):
    """Asks for every square that costs no more than this."""

    days: int = UNLIMITED
    moves: int = UNLIMITED
    unbeaten_only: bool = False  # those that another beats on both counts may be left out

    def admits(self, days: Array, moves: Array) -> Array:
        return (days <= self.days) & (moves <= self.moves)


class Scores(NamedTuple):
    """A list of scores, kept as four arrays."""

    x: Array
    y: Array
    days: Array
    moves: Array

    @classmethod
    def joined(cls, parts: Iterable[Scores]) -> Scores:
        return cls(*map(np.concatenate, zip(*parts, strict=True)))

    def take(self, which: Array) -> Scores:
        return Scores(*(column[which] for column in self))

    def ranked(self, goal: Goal) -> Scores:
        return self.take(np.lexsort(rank(goal, *self)[::-1]))

    def unbeaten(self) -> Scores:
        """The best square for each (days, moves) that no other beats on both, by rising days."""
        ranked = self.ranked("days")
        return ranked.take(np.diff(np.minimum.accumulate(ranked.moves), prepend=UNLIMITED) < 0)

    def as_list(self) -> list[Score]:
        x, y, days, moves = (column.tolist() for column in self)
        return list(map(Score, zip(x, y, strict=True), days, moves))


class Survey(NamedTuple):
    """Days and moves over a box, indexed [y, x]. Days is NO_WAY where the pieces cannot meet."""

    box: Box
    days: Array
    moves: Array

    def best(self, goal: Goal) -> Score | None:
        x, y = self.box.mesh()
        winners = self.days != NO_WAY
        if not winners.any():
            return None
        # The first square of the array is the one of least (y, x).
        for cost in rank(goal, x, y, self.days, self.moves)[:2]:
            winners &= cost == cost[winners].min()
        row, column = at = divmod(int(winners.argmax()), winners.shape[1])
        square = self.box.xs[column], self.box.ys[row]
        return Score(square, int(self.days[at]), int(self.moves[at]))

    def within(self, ceiling: Ceiling) -> Scores:
        at = rows, columns = np.nonzero(
            (self.days != NO_WAY) & ceiling.admits(self.days, self.moves)
        )
        left, low = self.box.xs.start, self.box.ys.start
        return Scores(columns + left, rows + low, self.days[at], self.moves[at])
