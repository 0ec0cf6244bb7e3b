"""Meetings in which no two pieces share a square on the way, or swap places.

solver    plans for square after square, in the order of a lower bound
distances each piece's distance to the candidates and their neighbours
matching  that bound: the earliest way to share out a square's doors
plan      the plan for one square, on as small a part of the board as will do
flow      that plan as a flow through time
augment   the loop that brings pieces in one by one, earliest day first
untangle  takes swaps and needless crossings out of the routes

A *door* of a square is a neighbour from which a piece can leap onto it.
docs/collisions.md says why this is exact. Tested against a search over joint positions.
"""

from .plan import PlannedRoutes
from .solver import prepare, solve

__all__ = ["PlannedRoutes", "prepare", "solve"]
