"""Many pieces on a large board: rule out most squares with a few searches.

A square that has been searched is a *landmark*. Its field bounds every other square's days and
moves, because by the triangle inequality a piece k needs at least

    time(k, landmark) - time(p, landmark)   and   time(landmark, p) - time(landmark, k)

to reach a square p. These bound travel times, so pieces of any speed and delay can share them.
A search towards a candidate also scores it. A search from a piece also *settles* that piece: its
share of every score is then exact, so the sweep is well on its way if the bounds fail.
For days this is the idea of Takes and Kosters' eccentricity bounds.

solver      the rounds: search, rule squares out, and pick the next searches
candidates  the squares still in play, with their lower bounds
bounds      what the landmarks say about one group
clusters    sorts a group's pieces into compact clusters
add_moves   the loop that bounds the moves

The choice of landmarks affects only the speed: a square drops out when it has been scored, or
when its bounds show that it is not wanted. Tested against a plain search on seeded maps.
"""

from .add_moves import prepare
from .solver import solve, suits

__all__ = ["prepare", "solve", "suits"]
