"""The squares still in play: search in rounds, and drop those that the bounds rule out."""

from itertools import count
from typing import Any, NamedTuple

import numpy as np

from ...model import limits
from ...model.arrays import NO_WAY, Array, narrowest_type, widened
from ...model.progress import tracked
from ...travel import compiled
from ...travel.parallel import in_parallel
from ..problem import Problem
from ..shortlist import Scores, Shortlist
from ..sweep import Start, Tally
from .bounds import GroupBounds, Landmark

_BYTES_FOR_LANDMARKS = 10  # for each square of the board
_LEAST_ROOM = 2**24
_TERMS_PER_SEARCH = 16  # of the bound on moves, for each square searched; a term is far cheaper
_SAMPLE = 4096  # candidates to pick from


class SearchTask(NamedTuple):
    """A search towards a candidate or from a piece, which is at this place in its list."""

    bounds: GroupBounds
    place: int
    towards: bool = False


class Candidates:
    def __init__(self, problem: Problem, shortlist: Shortlist) -> None:
        self._problem, self._shortlist, self._box = problem, shortlist, problem.ground.box
        self._groups = [GroupBounds(group) for group in problem.groups]
        self._numbers: Array | None = None  # the squares of the next three; at first, all
        self._alive = problem.allowed()
        # Its days take in the bounds too, which never pass the days that all pieces add up to.
        self._settled = Tally(self._box.area)
        self._moves = np.zeros(self._box.area, np.int16)
        self._latest, self._searches = 1, 0  # in all the fields so far, and their number
        # Scoring candidates does not bring the sweep nearer its end, so it may add only a quarter.
        self._scorings_left = max(self._unsettled() // 4 - 15, 8)

    def exhaust(self) -> None:
        compiled.expect(self._unsettled() * self._problem.iterations)
        jobs = [SearchTask(each, at) for each in self._groups for at in {0, len(each.numbers) - 1}]
        for _ in tracked(count(), "rounds"):
            last_to_arrive = self._search(jobs)
            self._prune(len(jobs))
            if not self._alive.any():
                return
            if not (jobs := self._pick(last_to_arrive)):
                break
        self._sweep()

    def _search(self, jobs: list[SearchTask]) -> list[SearchTask]:
        """Learn from the jobs. Returns one for the piece that is last to the first job's square."""
        days = {job.place: 0 for job in jobs if job.towards}
        moves, last_to_arrive = days.copy(), []
        results = in_parallel(self._landmarks, jobs, self._problem.iterations)
        for (bounds, place, towards), landmarks in zip(jobs, results, strict=True):
            _, at_pieces, at_candidates = landmarks[0]
            if at_pieces.min() == NO_WAY:  # two of a kind are cut off from each other
                self._alive[:] = False
                return []
            for landmark in landmarks:
                self._learn(bounds, landmark)
            if towards:
                if place == jobs[0].place and at_pieces.max() >= days[place]:
                    last_to_arrive = [SearchTask(bounds, int(at_pieces.argmax()))]
                days[place] = max(days[place], int(at_pieces.max()))
                moves[place] += int(at_pieces @ bounds.counts)
            else:
                self._settled.add(at_candidates, int(bounds.unsettled[place]))
                self._alive &= at_candidates != NO_WAY
                bounds.unsettled[place] = 0
        places, *scores = (np.fromiter(each, int) for each in (days, days.values(), moves.values()))
        self._alive[places] = False
        self._shortlist.offer_scores(Scores(*self._locate(places), *scores))
        self._searches += len(jobs)
        return [job for job in last_to_arrive if job.bounds.unsettled[job.place]]

    def _landmarks(self, job: SearchTask) -> list[Landmark]:
        """The job's own; and where the way back differs, that too."""
        bounds, place, towards = job
        x, y = map(int, self._locate(place) if towards else bounds.square(place))
        group, travel = bounds.group, bounds.group.travel
        fields = {towards: travel.field((x, y), towards).over(self._box).ravel()}
        if self._shortlist.goal == "moves" and not travel.same_time_both_ways:
            fields[not towards] = travel.opposite_field(fields[towards], (x, y), not towards)
        return [
            Landmark(way, group.arrivals(times[bounds.numbers]), group.arrivals(self._kept(times)))
            for way, times in fields.items()
        ]

    def _learn(self, bounds: GroupBounds, landmark: Landmark) -> None:
        _, at_pieces, at_candidates = landmark
        self._latest = max(self._latest, int(at_pieces.max()), int(at_candidates.max()))
        limits.TICKS.check(len(self._problem.starts) * self._latest, "this crowd")
        self._settled.days = widened(self._settled.days, self._latest)
        bounds.learn(landmark, self._settled.days)
        room = max(_BYTES_FOR_LANDMARKS * self._box.area, _LEAST_ROOM) // len(self._groups)
        del bounds.landmarks[: -max(3, room // (at_candidates.nbytes + at_pieces.nbytes))]

    def _prune(self, searches: int) -> None:
        """First by days, whose bounds cost nothing more; then by moves, if that is not enough."""
        self._drop_hopeless()
        if self._alive.any() and self._shortlist.ceiling and self._moves_matter():
            most = 2 * len(self._problem.starts) * self._latest + 2
            moves = self._settled.moves.astype(np.promote_types(narrowest_type(most), np.int32))
            terms = searches * self._box.area * _TERMS_PER_SEARCH // len(moves) // len(self._groups)
            for bounds in self._groups:
                bounds.add_moves(moves, terms)
            self._moves = np.maximum(moves, self._moves, out=moves)
            self._drop_hopeless()

    def _drop_hopeless(self) -> None:
        self._alive &= self._shortlist.may_want(self._settled.days, self._moves, self._locate)
        if 2 * np.count_nonzero(self._alive) <= len(self._alive):
            self._compact()

    def _compact(self) -> None:
        places, settled = np.flatnonzero(self._alive), self._settled
        self._numbers = places if self._numbers is None else self._numbers[places]
        self._alive, self._moves = self._alive[places], self._moves[places]
        settled.days, settled.moves = settled.days[places], settled.moves[places]
        for bounds in self._groups:
            for at, old in enumerate(bounds.landmarks):
                bounds.landmarks[at] = old._replace(at_candidates=old.at_candidates[places])

    def _pick(self, last_to_arrive: list[SearchTask]) -> list[SearchTask]:
        """Promising candidates, which lower the ceiling, and outlying pieces, which bound well.

        There are none when it is time to finish the sweep instead.
        """
        kinds = len(self._groups)
        # Bounding moves goes over all the landmarks, so the rounds grow with them.
        half = max(1, self._searches // 8 // kinds)
        scorings = outliers = half
        if not self._moves_matter():  # for days, one piece will do: the last, or else an outlier
            scorings, outliers = 1, 0 if last_to_arrive else 1
        if np.count_nonzero(self._alive) * kinds <= self._unsettled():  # scoring all is quicker
            scorings, outliers = scorings + outliers, 0
        elif self._scorings_left <= 0 or not self._unsettled():
            return []
        self._scorings_left -= scorings * kinds
        places = self._promising(scorings)
        jobs = [
            SearchTask(bounds, place, towards=True) for place in places for bounds in self._groups
        ]
        jobs += [
            SearchTask(each, place) for each in self._groups for place in each.outliers(outliers)
        ]
        return list(dict.fromkeys(jobs + last_to_arrive))

    def _promising(self, count: int) -> list[int]:
        step = len(self._alive) // _SAMPLE | 1
        sample = np.flatnonzero(self._alive[::step]) * step
        sample = sample if len(sample) else np.flatnonzero(self._alive)
        days, moves = self._settled.days[sample], self._moves[sample]
        moves = moves if self._shortlist.ceiling else days  # with no bound yet, try the middle
        return sample[self._shortlist.promising(days, moves, count)].tolist()

    def _sweep(self) -> None:
        """Search from all the pieces that are left, which needs no landmarks."""
        starts = []
        for bounds in self._groups:
            bounds.landmarks.clear()
            for at in np.flatnonzero(bounds.unsettled).tolist():
                starts.append(Start(bounds.group, bounds.square(at), int(bounds.counts[at])))
        self._compact()
        days, moves = self._settled.finish(
            starts,
            lambda field: self._kept(field.over(self._box).ravel()),
            self._problem.iterations,
        )
        self._shortlist.offer(days, moves, self._locate)

    def _moves_matter(self) -> bool:
        """Whether bounds on days alone can no longer rule the candidates out."""
        goal, ceiling = self._shortlist.goal, self._shortlist.ceiling
        if goal == "moves" or not ceiling:
            return goal == "moves"
        return not (self._alive & (self._settled.days < ceiling.days)).any()

    def _unsettled(self) -> int:
        return sum(int(np.count_nonzero(bounds.unsettled)) for bounds in self._groups)

    def _kept(self, times: Array) -> Array:
        return times if self._numbers is None else times[self._numbers]

    def _locate(self, places: Any) -> tuple[Any, Any]:
        return self._box.square(places if self._numbers is None else self._numbers[places])
