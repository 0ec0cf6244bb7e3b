"""The squares still in play: search in rounds, and drop those that the bounds rule out."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np

from ...model import limits
from ...model.numbers import Array, holding
from ...model.progress import tracked
from ...model.score import NO_WAY
from ...travel import compiled
from ..problem import Problem
from ..shortlist import Shortlist
from ..sweep import Tally, widened
from .bounds import GroupBounds, Landmark

_BYTES_FOR_LANDMARKS = 10  # for each square of the board
_LEAST_ROOM = 2**24
_TERMS_PER_SEARCH = 16  # of the bound on moves, for each square searched; a term is far cheaper
_SAMPLE = 4096  # candidates to pick from


class Job(NamedTuple):
    """A search towards a candidate or from a piece, which is at this place in its list."""

    bounds: GroupBounds
    place: int
    towards: bool


class Candidates:
    def __init__(self, problem: Problem, shortlist: Shortlist) -> None:
        self._shortlist, self._box = shortlist, problem.ground.box
        self._groups = [GroupBounds(group) for group in problem.groups]
        self._effort = problem.effort
        self._pieces = len(problem.starts)
        self._numbers: Array | None = None  # the squares of the arrays below; at first, all
        self._alive = problem.allowed()
        self._settled = Tally(self._box.area)  # its days also take in the landmarks' bounds
        self._moves = np.zeros(self._box.area, np.int16)
        self._latest = 1  # in any field so far
        self._searches, self._is_sweeping = 0, False
        # Scoring candidates does not bring the sweep nearer its end, so it is rationed.
        self._scorings_left = max(self._unsettled() // 5 - 12, 8)
        self._farthest: list[Job] = []  # the last piece to arrive on a promising square

    def exhaust(self) -> None:
        compiled.expect(self._unsettled() * self._effort)
        for _ in tracked(self._rounds(), "searches"):
            pass
        settled = self._settled
        self._keep(np.flatnonzero(self._alive))
        self._shortlist.offer(settled.days, settled.moves, self._locate)

    def _rounds(self) -> Iterator[None]:
        jobs = [
            Job(bounds, at, False) for bounds in self._groups for at in {0, len(bounds.numbers) - 1}
        ]
        while True:
            yield from self._search(jobs)
            if not self._alive.any() or not self._unsettled():
                return
            self._prune(len(jobs))
            if not self._alive.any():
                return
            jobs = self._pick()

    def _search(self, jobs: list[Job]) -> Iterator[None]:
        days = dict.fromkeys((job.place for job in jobs if job.towards), 0)
        moves = days.copy()
        self._farthest = []
        results = compiled.in_parallel(self._landmarks, jobs, self._effort)
        for (bounds, place, towards), landmarks in zip(jobs, results, strict=True):
            _, at_pieces, at_candidates = landmarks[0]
            if at_pieces.min() == NO_WAY:  # two of a kind are cut off from each other
                self._alive[:] = False
                return
            for landmark in () if self._is_sweeping else landmarks:
                self._learn(bounds, landmark)
            if towards:
                if place == jobs[0].place and at_pieces.max() >= days[place]:
                    self._farthest = [Job(bounds, int(at_pieces.argmax()), False)]
                days[place] = max(days[place], int(at_pieces.max()))
                moves[place] += int(at_pieces @ bounds.counts)
            else:
                self._settled.add(at_candidates, int(bounds.unsettled[place]))
                self._alive &= at_candidates != NO_WAY
                bounds.unsettled[place] = 0
            yield
        places = np.array(list(days), int)
        self._alive[places] = False
        scores = np.array([list(days.values()), list(moves.values())], np.int64)
        self._shortlist.offer(scores[0], scores[1], lambda which: self._locate(places[which]))
        self._searches += len(jobs)

    def _landmarks(self, job: Job) -> list[Landmark]:
        """The job's own; and where the way back differs, that too."""
        bounds, place, towards = job
        x, y = map(int, self._locate(place) if towards else self._box.square(bounds.numbers[place]))
        travel, landmarks = bounds.group.travel, []
        fields = {towards: travel.field((x, y), towards).over(self._box)}
        if self._shortlist.goal == "moves" and not (travel.is_symmetric or self._is_sweeping):
            fields[not towards] = travel.turned(fields[towards], (x, y), not towards)
        for way, field in fields.items():
            times = field.ravel()
            kept = times[bounds.numbers], times if self._numbers is None else times[self._numbers]
            landmarks.append(Landmark(way, *map(bounds.group.arrivals, kept)))
        return landmarks

    def _learn(self, bounds: GroupBounds, landmark: Landmark) -> None:
        self._latest = max(self._latest, *(int(times.max()) for times in landmark[1:]))
        limits.TICKS.check(self._pieces * self._latest, "this crowd")
        self._settled.days = widened(self._settled.days, self._latest)
        bounds.learn(landmark, self._settled.days)
        room = max(_BYTES_FOR_LANDMARKS * self._box.area, _LEAST_ROOM) // len(self._groups)
        size = landmark.at_candidates.nbytes + landmark.at_pieces.nbytes
        del bounds.landmarks[: -max(3, room // size)]

    def _prune(self, searches: int) -> None:
        self._drop_hopeless()
        if self._alive.any() and self._shortlist.ceiling and self._moves_matter():
            kind = np.promote_types(holding(2 * self._pieces * self._latest + 2), np.int32)
            moves = self._settled.moves.astype(kind)
            terms = searches * self._box.area * _TERMS_PER_SEARCH // len(moves) // len(self._groups)
            for bounds in self._groups:
                bounds.add_moves(moves, terms)
            self._moves = np.maximum(moves, self._moves, out=moves)
            self._drop_hopeless()

    def _drop_hopeless(self) -> None:
        self._alive &= self._shortlist.hopeful(self._settled.days, self._moves, self._locate)
        if 2 * np.count_nonzero(self._alive) <= len(self._alive):
            self._keep(np.flatnonzero(self._alive))

    def _keep(self, places: Array) -> None:
        self._numbers = places if self._numbers is None else self._numbers[places]
        self._alive, self._moves = self._alive[places], self._moves[places]
        self._settled.days = self._settled.days[places]
        self._settled.moves = self._settled.moves[places]
        for landmarks in (bounds.landmarks for bounds in self._groups):
            for at, landmark in enumerate(landmarks):
                landmarks[at] = landmark._replace(at_candidates=landmark.at_candidates[places])

    def _pick(self) -> list[Job]:
        """Promising candidates, which lower the ceiling, and outlying pieces, which bound well."""
        kinds, left = len(self._groups), int(np.count_nonzero(self._alive))
        # Bounding moves goes over all the landmarks, so the rounds grow with them.
        size = 2 * max(1, self._searches // 8 // kinds) if self._moves_matter() else 1
        farthest = [job for job in self._farthest if job.bounds.unsettled[job.place]]
        if left * kinds <= self._unsettled():
            scored, outliers = max(size, 2 - len(farthest)), 0
        elif self._scorings_left > 0:
            scored, outliers = max(1, size // 2), max(size // 2, 1 - len(farthest))
        else:  # finish the sweep, which needs no landmarks
            self._is_sweeping = True
            for bounds in self._groups:
                bounds.landmarks.clear()
            rest = ((each, np.flatnonzero(each.unsettled).tolist()) for each in self._groups)
            return [Job(bounds, place, False) for bounds, its in rest for place in its]
        self._scorings_left -= scored * kinds
        places = self._promising(scored)
        jobs = [Job(bounds, place, True) for place in places for bounds in self._groups] + farthest
        for bounds in self._groups if outliers else ():
            jobs += [Job(bounds, place, False) for place in bounds.outliers(outliers)]
        return list(dict.fromkeys(jobs))

    def _promising(self, count: int) -> list[int]:
        step = len(self._alive) // _SAMPLE | 1
        sample = np.flatnonzero(self._alive[::step]) * step
        sample = sample if len(sample) else np.flatnonzero(self._alive)
        days, moves = self._settled.days[sample], self._moves[sample]
        moves = moves if self._shortlist.ceiling else days  # with no bound yet, try the middle
        return sample[self._shortlist.promising(days, moves, count)].tolist()

    def _moves_matter(self) -> bool:
        """Whether bounds on days alone can no longer rule the candidates out."""
        goal, ceiling = self._shortlist.goal, self._shortlist.ceiling
        if goal == "moves" or not ceiling:
            return goal == "moves"
        return not (self._alive & (self._settled.days < ceiling.days)).any()

    def _unsettled(self) -> int:
        return sum(int(np.count_nonzero(bounds.unsettled)) for bounds in self._groups)

    def _locate(self, places: Any) -> tuple[Any, Any]:
        return self._box.square(places if self._numbers is None else self._numbers[places])
