"""Many scores at once, as the solvers pass them round."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from ..model.arrays import Array, np
from ..model.score import Goal, Score, rank
from ..model.squares import CHUNK, SquareArray, from_columns
from ..model.tolerance import are_equal, merge_equal


class Scores(NamedTuple):
    """A list of scores, kept as four arrays."""

    x: Array
    y: Array
    days: Array
    moves: Array

    @classmethod
    def empty(cls) -> Scores:
        nothing = np.empty(0, np.int16)  # The narrowest type, so that joining widens no other.
        return cls(nothing, nothing, nothing, nothing)

    @classmethod
    def of(cls, score: Score) -> Scores:
        """Return a list of one score, which is in whole days."""
        return cls(*np.array([[*score.square, score.days, score.moves]], np.int64).T)

    @classmethod
    def joined(cls, parts: list[Scores]) -> Scores:
        return cls(*map(np.concatenate, zip(*parts, strict=True)))

    @property
    def size(self) -> int:
        return len(self.x)

    @property
    def squares(self) -> SquareArray:
        return from_columns(self.x, self.y)

    def take(self, which: Any) -> Scores:
        """Return the scores that a mask, a slice or some indices pick."""
        return Scores(self.x[which], self.y[which], self.days[which], self.moves[which])

    def locate(self, indices: Array) -> tuple[Array, Array]:
        return self.x[indices], self.y[indices]

    def ranked(self, goal: Goal) -> Scores:
        """Return the scores from best to worst."""
        merged = self._replace(days=merge_equal(self.days), moves=merge_equal(self.moves))
        return merged.take(sorting_order(*rank(goal, *merged)))

    def delayed(self, days: int, pieces: int) -> Scores:
        """Return the scores as they would be if so many pieces all set out so many days later."""
        if not days:
            return self
        later = np.int64(days)  # That widens narrow arrays.
        return self._replace(days=self.days + later, moves=self.moves + later * pieces)

    def agreeing_with(self, score: Score) -> Scores:
        """Return the scores, with the very digits of this one wherever they equal it."""
        if not isinstance(score.days, float):
            return self
        days = np.where(are_equal(self.days, score.days), score.days, self.days)
        moves = np.where(are_equal(self.moves, score.moves), score.moves, self.moves)
        return self._replace(days=days, moves=moves)

    def each(self) -> Iterator[Score]:
        for first in range(0, self.size, CHUNK):
            x, y, days, moves = (column[first : first + CHUNK].tolist() for column in self)
            yield from map(Score, zip(x, y, strict=True), days, moves, strict=True)


def sorting_order(*keys: Array) -> Array:
    """Return the indices that sort by the first key, then by the second, and so on."""
    return np.lexsort(keys[::-1])
