"""Sort squares into compact clusters, of any number, with one sort.

A square's Z value interleaves the bits of its x and y. In that order the squares of each quarter
of the board come together, and so do those of each quarter of a quarter. So cutting the sorted
list where the highest bits change leaves compact clusters.
"""

import numpy as np

from ...model.arrays import Array


class Clusters:
    """`order` sorts the squares so that each cluster is one run."""

    def __init__(self, x: Array, y: Array) -> None:
        z = _z_values(x - x.min(), y - y.min())
        self.order = np.argsort(z, kind="stable")
        in_order = z[self.order]
        changed_bits = in_order[1:] ^ in_order[:-1]
        self._cuts = np.argsort(changed_bits)[::-1] + 1  # the widest gaps first

    def firsts(self, count: int) -> Array:
        """Return where each of at most `count` clusters begins in the sorted list."""
        return np.sort(np.append(0, self._cuts[: count - 1]))


def _z_values(x: Array, y: Array) -> Array:
    z = np.zeros_like(x)
    for bit in range(int(max(x.max(), y.max())).bit_length()):
        z |= ((x >> bit) & 1) << (2 * bit)
        z |= ((y >> bit) & 1) << (2 * bit + 1)
    return z
