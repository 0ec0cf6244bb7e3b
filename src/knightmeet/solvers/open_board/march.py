"""Bring distant knights near a small box, the window, by making their first leaps in bulk.

A distant knight's first leaps bring it closer to every square of the window at once. So its
distance to any of them is the number of those leaps, plus a short distance that one table holds.
docs/proof.md has the reasons for the constants. O(n). Tested against the formula.
"""

from typing import NamedTuple

import numpy as np

from ...model.arrays import Array, narrowest_type
from ...model.shapes import Leap
from ...model.squares import SquareArray

RADIUS = 55  # The window reaches this many columns and rows from its centre.


class _Cone(NamedTuple):
    """The offsets from which one leap leads straight towards a square.

    Its two edges are lines a*x + b*y, given as (a, b). Inside the cone, both are at least 0.
    """

    leap: Leap
    lowered_by_3: tuple[int, int]  # Each leap lowers this line by 3, and the next by 4.
    lowered_by_4: tuple[int, int]


# A leap gains a day on a square if it ends in its cone, measured from that square.
# From the centre to a corner of the window, a line varies by 3 * RADIUS.
_CLEARANCE = 3 * RADIUS
_CONES = (
    _Cone(leap=(2, 1), lowered_by_3=(2, -1), lowered_by_4=(1, 2)),
    _Cone(leap=(1, 2), lowered_by_3=(-1, 2), lowered_by_4=(2, 1)),
    _Cone(leap=(2, -1), lowered_by_3=(2, 1), lowered_by_4=(1, -2)),
    _Cone(leap=(-1, 2), lowered_by_3=(1, 2), lowered_by_4=(-2, 1)),
)
NEAR = _CLEARANCE + 3  # No marched knight is farther than this from the centre, in x or in y.


def march(offsets: SquareArray) -> tuple[SquareArray, Array]:
    """Return where knights end up, as offsets from the centre, and each one's leaps."""
    # By symmetry, every knight marches as if it came from the quarter where x, y >= 0.
    sizes = np.abs(offsets)
    largest = int(sizes.max())
    if largest <= NEAR:
        return offsets, np.zeros(len(offsets), np.int64)
    sizes = sizes.astype(narrowest_type(8 * largest))  # That leaves space for the lines' values.
    x, y = sizes.T  # These are views, so marching them changes `sizes`.
    leaps = np.zeros_like(x)
    for (dx, dy), (a, b), (c, d) in _CONES:
        # Make as many leaps as keep both lines at least _CLEARANCE.
        bulk = np.minimum((a * x + b * y - _CLEARANCE) // 3, (c * x + d * y - _CLEARANCE) // 4)
        np.maximum(bulk, 0, out=bulk)
        x -= dx * bulk
        y -= dy * bulk
        leaps += bulk
    signs = 1 - 2 * (offsets < 0).astype(np.int8)
    return (sizes * signs).astype(np.int64), leaps
