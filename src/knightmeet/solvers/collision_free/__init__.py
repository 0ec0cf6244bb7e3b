"""Meetings in which no two pieces share a square on the way, or swap places.

augment  brings pieces in one by one, earliest day first
flow     the plan for one square, as a flow through time
untangle takes swaps and needless crossings out of the routes
solver   tries squares in the order of a lower bound

docs/how-it-works.md says why this is exact. Tested against a search over joint positions.
"""

from .flow import plan
from .solver import Plan, solve

__all__ = ["Plan", "plan", "solve"]
