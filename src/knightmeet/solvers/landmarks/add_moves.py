"""The loop that bounds the moves of clusters of pieces, on many candidates.

Add up the two bounds of `__init__.py` over the pieces of a cluster, each weighted by how many days
a tick takes it. With `total` for their weighted times to or from a landmark, and `weight` for the
sum of their weights, the cluster's days on the way to a candidate are at least

    total - weight * time    if the landmark's field is towards it, and
    weight * time - total    if the field is from it,

where `time` is the candidate's in that field. Each cluster takes its best landmark.
O(candidates * clusters * landmarks), at several terms to a processor cycle.
"""

import numpy as np

from ...running.compiled import Buffer, loop


@loop(over=("times", "weights"))
def add_moves(
    times: Buffer,
    weights: Buffer,
    totals_towards: Buffer,
    totals_from: Buffer,
    error: Buffer,
    whole_days: int,
    best: Buffer,
    moves: Buffer,
) -> None:
    """Add each cluster's bound to `moves`, which has an entry for each candidate.

    `times` holds one landmark's times after another. The totals are indexed [landmark, cluster].
    `error[0]` is the most that floats may be off by, and `best` is scratch space like `moves`.
    """
    candidates = len(moves)
    for cluster in range(len(weights)):
        weight = weights[cluster]
        for candidate in range(candidates):
            best[candidate] = 0
        for landmark in range(len(totals_towards)):
            total_towards = totals_towards[landmark, cluster]
            total_from = totals_from[landmark, cluster]
            its_times = times[landmark * candidates :]
            for candidate in range(candidates):
                weighted = weight * its_times[candidate]
                best[candidate] = max(
                    best[candidate], total_towards - weighted, weighted - total_from
                )
        for candidate in range(candidates):
            if whole_days:  # A cluster of one piece is then rounded just as its arrival is.
                moves[candidate] += np.ceil(best[candidate] - error[0])
            else:
                moves[candidate] += best[candidate] - error[0]


def prepare() -> None:
    """Load the loop for both types of float."""
    for dtype in (np.float32, np.float64):
        row, table = np.zeros(1, dtype), np.zeros((1, 1), dtype)
        add_moves(row, row, table, table, row, True, row, row)
