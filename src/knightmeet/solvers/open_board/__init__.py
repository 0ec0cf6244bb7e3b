"""Knights, kings or wazirs on an open board of any size, at a cost that follows the pieces.

solver  joins the parts below
smooth  smooth days and moves, which are convex, and never more than the true ones
aim     walks downhill on those, to a square near the best one
window  exact days and moves in a small box
march   brings distant knights near that box, in bulk
boxes   rules out the rest of the board, for ties, trade-offs and allowed squares

docs/proof.md shows why the best square is always in the window around the aim.
"""

from .solver import solve, totals
from .window import SIDE as WINDOW_SIDE

__all__ = ["WINDOW_SIDE", "solve", "totals"]
