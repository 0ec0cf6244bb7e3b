"""Many pieces on a large board: rule out most squares with a few searches.

A square that has been searched is a *landmark*. Its field bounds every other square's days and
moves, because a piece k needs at least

    time(k, landmark) - time(p, landmark)   and   time(landmark, p) - time(landmark, k)

to reach a square p. A search towards a candidate also scores it. A search from a piece also
settles that piece's share of every score, so the sweep is well on its way if the bounds fail.
For days this is the idea of Takes and Kosters' eccentricity bounds.

bounds      what the landmarks so far say of each candidate
candidates  the squares still in play, and which to search next

The choice of landmarks affects only the speed: a square drops out when it has been scored, or
when its bounds leave it no hope. Tested against a plain search on seeded maps.
"""

from ..problem import Problem
from ..shortlist import Shortlist
from .bounds import prepare as prepare
from .candidates import Candidates

_SMALL_SWEEP = 2_000_000  # squares in all its searches; up to here, the sweep is as quick


def suits(problem: Problem, shortlist: Shortlist) -> bool:
    """Whether this is likely to beat a search from each piece."""
    pieces, box = len(problem.starts), problem.ground.box
    if min(pieces, box.area) * (box.area + 10_000) <= _SMALL_SWEEP:
        return False
    if problem.among is not None and 2 * len(problem.among) < pieces:
        return True
    few = 20
    if shortlist.goal == "moves":  # its bounds are looser, and on rough ground much looser
        few = 160 if problem.groups[0].travel.is_rough else 90
    return pieces > few * len(problem.groups)


def solve(problem: Problem, shortlist: Shortlist) -> None:
    Candidates(problem, shortlist).exhaust()
