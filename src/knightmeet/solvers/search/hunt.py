"""Search from landmark after landmark, until every other square is ruled out.

The picks affect only the speed: a square drops out only when it has been scored, or when its
lower bounds leave it no chance.
"""

from collections.abc import Iterator

import numpy as np

from ...geometry import Array
from ...problem import NO_WAY, Goal, rank
from ...progress import tracked
from ..scores import UNLIMITED, Ceiling, Scores
from .candidates import Candidates
from .grid import Grid

Sighting = tuple[int, Array, Array]  # a landmark; its distances to the pieces and the candidates


class Hunt:
    """For the squares within a ceiling or, without one, for the best square."""

    def __init__(
        self, grid: Grid, pieces: Array, counts: Array, goal: Goal, ceiling: Ceiling | None
    ) -> None:
        self._grid, self._pieces, self._counts = grid, pieces, counts
        self._goal, self._ceiling = goal, ceiling
        self._scored: dict[int, tuple[int, int]] = {}  # each landmark's days and moves
        self._from_first = np.asarray(grid.search(int(pieces[0])))
        reachable = np.flatnonzero(self._from_first != NO_WAY)
        self._candidates = Candidates(reachable, grid, pieces, counts)
        self._straggler = int(pieces[0])  # the piece farthest from the last promising square

    def run(self) -> Scores | None:
        """Scores that include the wanted ones; None if the plain method had better answer."""
        first, cells = self._from_first, self._candidates.cells
        if NO_WAY in first[self._pieces]:
            return None
        self._learn([(int(self._pieces[0]), first[self._pieces], first[cells])])
        for _ in tracked(self._rounds(), "searches"):
            pass
        return None if len(self._candidates) else self._scores()

    def _scores(self) -> Scores:
        days, moves = np.array(list(self._scored.values())).T
        return Scores(*self._grid.square(np.array(list(self._scored))), days, moves)

    def _rounds(self) -> Iterator[int]:
        """Pick, search and learn while that pays, yielding each landmark when it is searched."""
        pieces = self._pieces
        while len(cells := self._candidates.cells):
            landmarks, sightings = self._pick(), []
            for landmark, found in zip(landmarks, self._grid.search_each(landmarks), strict=True):
                sightings.append((landmark, found[pieces], found[cells]))
                yield landmark
            self._learn(sightings)
            # After a fair trial, stop if the rest would take longer than the plain method.
            left, spent = len(self._candidates), len(self._scored) / len(pieces)
            pace = 1 if spent > 1 else (len(cells) - left) / len(landmarks)
            if spent > 1 / 8 and left > pace * len(pieces):
                return

    def _pick(self) -> list[int]:
        """The most promising candidates, and outlying pieces, which bound the rest well."""
        candidates, size, outliers = self._candidates, 2, [self._straggler]
        if self._moves_matter():
            # Bounding moves goes over all the landmarks each time, so rounds grow with them.
            size = min(2 * max(1, len(self._scored) // 8), candidates.room())
            outliers = candidates.outliers(size // 2) if len(candidates) > len(self._pieces) else []
        outliers = [cell for cell in outliers if cell not in self._scored]
        size = max(1, size - len(outliers))
        if self._ceiling and self._ceiling.unbeaten_only:
            promising = candidates.cheapest_of_their_day(size)
        else:
            promising = candidates.most_promising(self._goal, size)
        return list(dict.fromkeys(promising + outliers))

    def _learn(self, sightings: list[Sighting]) -> None:
        candidates = self._candidates
        for landmark, to_pieces, to_cells in sightings:
            self._scored[landmark] = int(to_pieces.max()), int(to_pieces @ self._counts)
            candidates.add_landmark(to_pieces, to_cells)
        self._straggler = int(self._pieces[sightings[0][1].argmax()])
        candidates.keep(self._hopeful(), but_not=[landmark for landmark, _, _ in sightings])
        if len(candidates) and self._moves_matter():
            candidates.bound_moves(searches=len(sightings))
            candidates.keep(self._hopeful())

    def _moves_matter(self) -> bool:
        """Whether bounds on days alone can no longer rule the candidates out."""
        if self._ceiling:
            return self._ceiling.moves < UNLIMITED
        earliest, _ = min(self._scored.values())
        return self._goal == "moves" or bool(self._candidates.days.min() >= earliest)

    def _hopeful(self) -> Array:
        """Which candidates' bounds still leave them a chance."""
        cells, days, moves = self._candidates.cells, self._candidates.days, self._candidates.moves
        if self._ceiling and self._ceiling.unbeaten_only:
            front = self._scores().unbeaten()
            # The fewest moves of any scored square that is no later than the candidate:
            to_beat = np.append(UNLIMITED, front.moves)[np.searchsorted(front.days, days, "right")]
            return self._ceiling.admits(days, moves) & (moves <= to_beat)
        if self._ceiling:
            return self._ceiling.admits(days, moves)
        # A cell stands in for both y and x.
        first, second, _, _ = rank(self._goal, cells, cells, days, moves)
        best = min(rank(self._goal, cell, cell, *cost) for cell, cost in self._scored.items())
        wins_a_tie = (second < best[1]) | (second == best[1]) & (cells < best[2])
        return (first < best[0]) | (first == best[0]) & wins_a_tie
