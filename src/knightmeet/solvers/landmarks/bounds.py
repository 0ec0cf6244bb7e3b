"""What the landmarks say about one group's arrivals on each candidate."""

from typing import Any, NamedTuple

import numpy as np

from ...model.arrays import Array, widened
from ...model.pieces import Pace
from ...model.score import Days
from ...model.squares import CHUNK, Square
from ...running.parallel import in_parallel
from ..problem import Census, Group
from ..starts import Start, starts_in
from ..tally import Tally
from .add_moves import add_moves
from .clusters import Clusters

# So many terms for each piece and square cost a tenth of the whole sweep.
# Benchmark: "rounding piece by piece".
_EXTRA_TERMS = 2
_TIMES_PER_TASK = 2**19  # The landmarks' times for one task then take 4 MB at most.


class Landmark(NamedTuple):
    """A field's times for the group's pieces and for the candidates.

    None is NO_WAY: a time beyond all the others stands in for it. Capping the times of a field
    only shrinks their differences, so the bounds still hold, even for leaps that are one-way.
    """

    towards: bool
    at_pieces: Array
    at_candidates: Array
    longest: int  # No time is more than this.


class GroupBounds:
    """A group's landmarks. Its *pieces* are the entries of its census, in cluster order."""

    def __init__(self, group: Group) -> None:
        self.travel = group.travel
        census = group.census()
        self._clusters = Clusters(census.x, census.y)
        self._census = Census(*(column[self._clusters.order] for column in census))
        self._is_rounded = census.speeds.max() > 1 and not self.travel.clock.by_length
        self.numbers = self.travel.ground.box.number(self._census.x, self._census.y)
        self.is_unsettled = np.ones(len(self.numbers), bool)
        self.landmarks: list[Landmark] = []
        self._nearest_landmark = np.full(len(self.numbers), np.iinfo(np.int64).max)

    def square(self, piece: int) -> Square:
        return int(self._census.x[piece]), int(self._census.y[piece])

    def arrivals(self, at_pieces: Array) -> Array:
        """Return each piece's arrival, after these times."""
        return self.travel.clock.arrival(at_pieces, self._census.speeds, self._census.delays)

    def total(self, arrivals: Array) -> Days:
        """Return the moves of the whole group, for these arrivals."""
        return (arrivals * self._census.counts).sum().item()

    def settle(self, which: Array) -> list[Start]:
        """Mark the pieces of a mask as settled, and return the starts of those that were not."""
        newly = which & self.is_unsettled
        self.is_unsettled &= ~which
        return starts_in(Census(*(column[newly] for column in self._census)), self.travel)

    def add(self, landmark: Landmark, most_bytes: int) -> None:
        """Keep the landmark, and drop the oldest ones that no longer fit."""
        self.landmarks.append(landmark)
        np.minimum(self._nearest_landmark, landmark.at_pieces, out=self._nearest_landmark)
        most = most_bytes // (landmark.at_candidates.nbytes + landmark.at_pieces.nbytes)
        del self.landmarks[: max(len(self.landmarks) - most, 0)]

    def keep_candidates(self, kept: Array) -> None:
        for index, landmark in enumerate(self.landmarks):
            self.landmarks[index] = landmark._replace(at_candidates=landmark.at_candidates[kept])

    def bound_days(self, landmark: Landmark, tally: Tally) -> None:
        """Raise the candidates' days, by the piece that bounds them best on each side."""
        at_pieces, at_candidates = landmark.at_pieces, landmark.at_candidates
        both_ways = self.travel.same_time_both_ways
        if landmark.towards or both_ways:
            # The last piece to reach the landmark is late for the candidates near it, too.
            piece = int(self.arrivals(at_pieces).argmax())
            self._bound_by(piece, int(at_pieces[piece]) - at_candidates, landmark.longest, tally)
        if landmark.towards and both_ways:  # A field from a piece is in the tally already.
            # A slow piece near the landmark is late for the candidates far from it.
            piece = int(self.arrivals(landmark.longest - at_pieces).argmax())
            self._bound_by(piece, at_candidates - int(at_pieces[piece]), landmark.longest, tally)

    def bound_moves(self, moves: Array, terms: int) -> None:
        """Add a bound on the unsettled pieces' moves, with about this many terms a candidate.

        Each piece would best use a landmark of its own. While the candidates are too many for
        that, the pieces of a cluster share one.
        """
        counts = self._census.counts * self.is_unsettled
        if not self.landmarks or not counts.any():
            return
        moves += int(counts @ self._census.delays)
        clusters = terms // len(self.landmarks)
        work_for_each_piece = len(moves) * len(self.landmarks)
        if self._is_rounded and work_for_each_piece <= _EXTRA_TERMS * self.travel.ground.box.area:
            clusters = len(counts)  # Clusters miss the rounding up, of half a day for each piece.
        terms_of_moves = self._cluster_terms(counts, clusters)
        dtype = terms_of_moves.weights.dtype
        whole_days = not self.travel.clock.by_length

        def add_to(part: slice) -> None:
            times = np.array([landmark.at_candidates[part] for landmark in self.landmarks], dtype)
            scratch, bound = np.zeros((2, times.shape[1]), dtype)
            add_moves(times.ravel(), *terms_of_moves, whole_days, scratch, bound)
            moves[part] += bound.astype(moves.dtype)

        # A part's times fit the processor's cache, and there is work for a second thread.
        # Benchmark: "bounds in parts".
        size = min(_TIMES_PER_TASK // len(self.landmarks), CHUNK, len(moves) // 2) + 1
        parts = [slice(first, first + size) for first in range(0, len(moves), size)]
        list(in_parallel(add_to, parts, self.travel.ground.box, "batches"))

    def outliers(self, count: int) -> list[int]:
        """Return unsettled pieces that are far from every landmark, and from each other."""
        if not count:
            return []
        distances = np.where(self.is_unsettled, self._nearest_landmark, -1)
        firsts = self._clusters.firsts(count).tolist()
        farthest_of_each = [
            first + int(cluster.argmax())
            for first, cluster in zip(firsts, np.split(distances, firsts[1:]), strict=True)
        ]
        return [piece for piece in farthest_of_each if self.is_unsettled[piece]]

    def _bound_by(self, piece: int, least_times: Array, longest: int, tally: Tally) -> None:
        """Raise the days to one piece's arrivals after these times, which may be negative."""
        pace = Pace(int(self._census.speeds[piece]), int(self._census.delays[piece]))
        clock = self.travel.clock
        times = widened(least_times, longest + pace.speed + pace.delay)
        tally.bound_days(clock.arrival(times, *pace), clock.arrival(longest, *pace))

    def _cluster_terms(self, counts: Array, clusters: int) -> _Terms:
        """Return what `add_moves` needs to know about these pieces, in so many clusters."""
        weights = counts / (self._census.speeds * self.travel.clock.ticks_a_day)
        firsts = self._clusters.firsts(max(clusters, 1))
        cluster_weights = np.add.reduceat(weights, firsts)
        has_pieces = cluster_weights > 0
        totals = np.array(
            [
                np.add.reduceat(weights * each.at_pieces, firsts)[has_pieces]
                for each in self.landmarks
            ]
        )

        # 32-bit floats add up small whole numbers exactly. Benchmark: "32-bit bounds".
        longest = max(landmark.longest for landmark in self.landmarks)
        largest_sum = weights.sum() * longest + len(firsts)
        if self.travel.clock.by_length or largest_sum >= 2**24:
            dtype: type[np.floating[Any]] = np.float64
            error = (len(weights) + 4) * np.finfo(dtype).eps * largest_sum
        else:
            dtype = np.float32
            largest_term = cluster_weights.max() * longest
            error = 4 * np.finfo(dtype).eps * largest_term if self._is_rounded else 0

        # A field that goes one way bounds only one side. The other gets a total that never counts.
        is_towards = np.array([[landmark.towards] for landmark in self.landmarks])
        both_ways = self.travel.same_time_both_ways
        return _Terms(
            cluster_weights[has_pieces].astype(dtype),
            np.where(is_towards | both_ways, totals, 0).astype(dtype, order="C"),
            np.where(~is_towards | both_ways, totals, np.inf).astype(dtype, order="C"),
            np.array([error], dtype),
        )


class _Terms(NamedTuple):
    weights: Array
    totals_towards: Array
    totals_from: Array
    error: Array
