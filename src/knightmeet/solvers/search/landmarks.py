"""Many pieces on a large board: rule out most squares with a few searches.

A square that has been searched from is a *landmark*. Its search gives its own days and moves
exactly, and bounds everyone else's, because a piece k needs at least

    |distance(landmark, k) - distance(landmark, p)|

leaps to reach a square p. Squares whose bounds are too high drop out, and the next landmarks
are picked from those that remain and from the pieces. For days this is the idea of Takes and
Kosters, "Computing the Eccentricity Distribution of Large Graphs" (2013).

The picks affect only the speed. When they prune too little, the plain method takes over, so the
worst case is a small multiple of its cost. Tested against a plain search on seeded maps.
"""

from collections.abc import Iterator

import numpy as np

from ...geometry import Array, Box, Square
from ...problem import NO_WAY, Goal, Problem, Score, rank
from ...progress import tracked
from ..scores import UNLIMITED, Scores
from . import bfs, compiled
from .candidates import Candidates
from .grid import Grid

_FEW_PIECES = 32  # up to here, a search from each piece is as quick
_PATIENCE = 4  # give up on pruning after a search for every this many pieces


def best(problem: Problem) -> Score | None:
    scores = _contenders(problem, None)
    return bfs.best(problem) if scores is None else scores.ranked(problem.goal).as_list()[0]


def within(problem: Problem, days: int, moves: int) -> Scores:
    """Every square that costs no more than this."""
    scores = _contenders(problem, (days, moves))
    if scores is None:
        return bfs.survey(problem, problem.board.box).within(days, moves)
    return scores.take((scores.days <= days) & (scores.moves <= moves))


def days_map(problem: Problem, meeting: Square, box: Box) -> Array:
    """The days on each square of the box, searching from the outermost pieces first.

    A piece can get anywhere by way of the meeting. Once that roundabout way is nowhere longer
    than the days found so far, neither it nor any piece nearer the meeting can raise them.
    """
    grid = Grid(problem.board, problem.piece)
    pieces, _ = grid.occupied(problem.starts)
    compiled.expect(len(pieces) * grid.turns)
    from_meeting = np.asarray(grid.search(grid.cell(*meeting)))
    pieces = pieces[np.argsort(-from_meeting[pieces])].tolist()
    onward = grid.crop(from_meeting, box).copy()
    days, reachable = np.full_like(onward, NO_WAY), onward != NO_WAY
    searches = grid.search_each(pieces, lambda distances: grid.crop(distances, box))
    for done, leaps in enumerate(tracked(searches, "searches")):
        np.maximum(days, leaps, out=days)
        if done % 16 == 15 and from_meeting[pieces[done]] <= (days - onward)[reachable].min():
            break
    return days


def _contenders(problem: Problem, ceiling: tuple[int, int] | None) -> Scores | None:
    """Scores that include all within the ceiling, or else the best; None if pruning is no help."""
    grid = Grid(problem.board, problem.piece)
    pieces, counts = grid.occupied(problem.starts)
    if len(pieces) <= _FEW_PIECES or not compiled.pays(len(pieces) * grid.turns):
        return None
    compiled.expect(len(pieces) * grid.turns)
    hunt = _Hunt(grid, pieces, counts, problem.goal, ceiling)
    for _ in tracked(hunt.searches(), "searches"):
        pass
    if len(hunt.candidates) or not hunt.scored:
        return None
    days, moves = np.array(list(hunt.scored.values())).T
    return Scores(*grid.square(np.array(list(hunt.scored))), days, moves)


class _Hunt:
    def __init__(
        self, grid: Grid, pieces: Array, counts: Array, goal: Goal, ceiling: tuple[int, int] | None
    ) -> None:
        self._grid, self._pieces, self._counts = grid, pieces, counts
        self._goal, self._ceiling = goal, ceiling
        self.scored: dict[int, tuple[int, int]] = {}  # each landmark's days and moves

        [first] = grid.search_each([int(pieces[0])], lambda distances: distances)
        self.candidates = Candidates(np.flatnonzero(first != NO_WAY), grid, pieces, counts)
        self._latest = first[pieces]  # each piece's distance from the last promising square
        self._unsearched = np.ones(len(pieces), bool)
        if NO_WAY not in self._latest:
            self._learn([int(pieces[0])], [(self._latest, first[self.candidates.cells])])

    def searches(self) -> Iterator[int]:
        """Search, round by round, until no candidate is left or hope runs out."""
        pieces, candidates = self._pieces, self.candidates
        while self.scored and len(candidates):
            if _PATIENCE * len(self.scored) > len(pieces) < 2 * len(candidates):
                return
            landmarks, found = self._pick(), []
            for landmark, sighting in zip(
                landmarks,
                self._grid.search_each(landmarks, lambda d: (d[pieces], d[candidates.cells])),
                strict=True,
            ):
                found.append(sighting)
                yield landmark
            self._learn(landmarks, found)

    def _pick(self) -> list[int]:
        """The most promising candidates, and pieces far enough out to bound the rest well."""
        candidates = self.candidates
        # Bounding moves takes all landmarks each time, so the rounds grow with their number.
        size = max(2, len(self.scored) // 4) if self._moves_matter() else 2
        size = min(size + size % 2, candidates.room())
        picks = candidates.most_promising(self._goal, size)
        farthest = int(self._latest.argmax())
        if self._moves_matter():
            outliers = candidates.outliers(size // 2) if len(candidates) > len(self._pieces) else []
        else:
            outliers = [farthest] if self._unsearched[farthest] else []
        self._unsearched[outliers] = False
        picks[max(1, size - len(outliers)) :] = self._pieces[outliers].tolist()
        return list(dict.fromkeys(picks))

    def _learn(self, landmarks: list[int], found: list[tuple[Array, Array]]) -> None:
        for landmark, (to_pieces, to_candidates) in zip(landmarks, found, strict=True):
            self.scored[landmark] = int(to_pieces.max()), int(to_pieces @ self._counts)
            self.candidates.add_landmark(to_pieces, to_candidates)
        self._latest = found[0][0]
        self.candidates.keep(self._hopeful(), but_not=landmarks)
        if len(self.candidates) and self._moves_matter():
            self.candidates.bound_moves(searches=len(landmarks))
            self.candidates.keep(self._hopeful())

    def _moves_matter(self) -> bool:
        """Whether bounds on days alone can no longer tell the candidates from the best."""
        if self._ceiling:
            return self._ceiling[1] < UNLIMITED
        earliest = min(self.scored.values())[0]
        return self._goal == "moves" or bool(self.candidates.days.min() >= earliest)

    def _hopeful(self) -> Array:
        """Which candidates' bounds still leave them a chance."""
        cells, days, moves = self.candidates.cells, self.candidates.days, self.candidates.moves
        if self._ceiling:
            return (days <= self._ceiling[0]) & (moves <= self._ceiling[1])
        leader = min(rank(self._goal, cell, cell, *cost) for cell, cost in self.scored.items())
        ahead = cells < leader[2]
        for ours, theirs in zip(
            rank(self._goal, cells, cells, days, moves)[1::-1], leader[1::-1], strict=True
        ):
            ahead = (ours < theirs) | (ours == theirs) & ahead
        return ahead
