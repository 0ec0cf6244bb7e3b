"""What the landmarks say about one group's arrivals on each candidate."""

from typing import NamedTuple

import numpy as np

from ...model.arrays import Array
from ...model.box import distinct
from ...model.squares import CHUNK, Square
from ...travel import compiled
from ...travel.parallel import in_parallel
from ..problem import Group


class Landmark(NamedTuple):
    """A field, as arrivals."""

    towards: bool
    at_pieces: Array
    at_candidates: Array


class GroupBounds:
    def __init__(self, group: Group) -> None:
        self.group, self.landmarks = group, list[Landmark]()
        points, counts = distinct(group.starts)
        numbers = group.travel.ground.box.number(*points)
        # In Z order, neighbours on the board are mostly neighbours in the list.
        x, y = points - points.min(axis=1, keepdims=True)
        z = np.zeros_like(x)
        for bit in range(int(max(x.max(), y.max())).bit_length()):
            z |= (x & 1 << bit) << bit | (y & 1 << bit) << bit + 1
        order = np.argsort(z)
        self.numbers, self.counts = numbers[order], counts[order]
        self._seams = np.argsort(-(z[order][1:] ^ z[order][:-1])) + 1  # the widest gaps first
        self.unsettled = self.counts.copy()  # 0 once a start has been searched from
        self.nearest = np.full(len(numbers), np.iinfo(np.int64).max)  # to any landmark

    def square(self, place: int) -> Square:
        return self.group.travel.ground.box.square(int(self.numbers[place]))

    def learn(self, landmark: Landmark, days: Array) -> None:
        """Keep the landmark, and raise the days by its farthest and nearest pieces."""
        towards, at_pieces, at_candidates = landmark
        self.landmarks.append(landmark)
        np.minimum(self.nearest, at_pieces, out=self.nearest)
        if towards or self.group.travel.same_time_both_ways:
            np.maximum(days, at_pieces.max() - at_candidates, out=days, casting="unsafe")
        if towards and self.group.travel.same_time_both_ways:  # a piece's own field is in the tally
            np.maximum(days, at_candidates - at_pieces.min(), out=days, casting="unsafe")

    def add_moves(self, moves: Array, terms: int) -> None:
        """Add a bound on the unsettled pieces' moves, with about this many terms a candidate.

        Each piece may use whichever landmark bounds it best. While the candidates are too many
        for that, the pieces of a cluster share one.
        """
        if not self.landmarks or not self.unsettled.any():
            return
        firsts = self._clusters(max(8, terms // len(self.landmarks)))
        sizes = np.add.reduceat(self.unsettled, firsts)
        weighted = (self.unsettled * landmark.at_pieces for landmark in self.landmarks)
        totals = np.array([np.add.reduceat(each, firsts)[sizes > 0] for each in weighted])
        towards = np.array([[landmark.towards] for landmark in self.landmarks])
        both_ways, kind = self.group.travel.same_time_both_ways, moves.dtype
        # A field that goes one way bounds only one side; the other gets a total that never counts.
        ahead = np.where(towards | both_ways, totals, 0).astype(kind, order="C")
        never = np.iinfo(kind).max // 2
        behind = np.where(~towards | both_ways, totals, never).astype(kind, order="C")
        sizes = sizes[sizes > 0].astype(kind)

        def bound(part: slice) -> None:
            times = np.array([landmark.at_candidates[part] for landmark in self.landmarks], kind)
            spare = np.empty(1024, kind)
            turns = 3 * times.size * len(sizes)
            _add_bound(times.ravel(), sizes, ahead, behind, spare, moves[part], iterations=turns)

        step = min(4 * CHUNK, max(1024, 2**19 // len(self.landmarks)), len(moves) // 2 + 1)
        parts = [slice(at, at + step) for at in range(0, len(moves), step)]
        list(in_parallel(bound, parts, step * ahead.size // 4))

    def outliers(self, count: int) -> list[int]:
        """The places of unsettled pieces that are far from every landmark, and from each other."""
        if not count:
            return []
        farness = np.where(self.unsettled, self.nearest, -1)
        firsts = self._clusters(4 * count).tolist()
        clusters = zip(firsts, np.split(farness, firsts[1:]), strict=True)
        places = [first + int(cluster.argmax()) for first, cluster in clusters]
        places.sort(key=lambda at: -farness[at])
        return [at for at in places[:count] if farness[at] >= 0]

    def _clusters(self, count: int) -> Array:
        """Where each of at most `count` compact clusters begins in the list of pieces."""
        return np.sort(np.append(0, self._seams[: count - 1]))


def prepare() -> None:
    for kind in (np.int32, np.int64):
        table, row = np.zeros((1, 1), kind), np.zeros(1, kind)
        _add_bound(row, row, table, table, row, row, iterations=0)


@compiled.loop(narrow=("together", "too_near", "too_far"))
def _add_bound(
    times: compiled.Buffer,
    sizes: compiled.Buffer,
    ahead: compiled.Buffer,
    behind: compiled.Buffer,
    best: compiled.Buffer,
    moves: compiled.Buffer,
) -> None:
    """A cluster's moves are at least its total less size * the candidate's time, or the reverse."""
    for first in range(0, len(moves), len(best)):
        some_moves = moves[first : first + len(best)]
        for cluster in range(len(sizes)):
            size = sizes[cluster]
            for at in range(len(some_moves)):
                best[at] = 0
            for landmark in range(len(ahead)):
                high, low = ahead[landmark, cluster], behind[landmark, cluster]
                some_times = times[landmark * len(moves) + first :]
                for at in range(len(some_moves)):
                    together = size * some_times[at]
                    too_near, too_far = high - together, together - low
                    best[at] = max(best[at], too_near, too_far)
            for at in range(len(some_moves)):
                some_moves[at] += best[at]
