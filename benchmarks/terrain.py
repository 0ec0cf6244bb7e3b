"""Generated maps, as boolean arrays [y, x], and pieces that can meet on them."""

import numpy as np

from knightmeet import Board, distance_map


def city(rng, side):
    free = np.ones((side, side), bool)
    while free.mean() > 0.75:
        (x, y), (width, height) = rng.integers(side, size=2), rng.integers(2, side // 10, size=2)
        free[y : y + height, x : x + width] = False
    return free


def rubble(rng, side):
    return rng.random((side, side)) > 0.3


def maze(rng, side):
    """Corridors one square wide: every room opens either upward or to the left."""
    free = np.zeros((side, side), bool)
    free[::2, ::2] = free[0] = free[:, 0] = True
    upward = rng.random(free[2::2, 2::2].shape) < 0.5
    free[1:-1:2, 2::2], free[2::2, 1:-1:2] = upward, ~upward
    return free


def pieces_on(rng, free, piece, count):
    """Random squares of the largest part that a few tries find."""
    board = Board.from_mask(free)
    tries = rng.choice(np.argwhere(free)[:, ::-1], 8)
    part = max((distance_map(start, board, piece) >= 0 for start in tries), key=np.sum)
    return rng.choice(np.argwhere(part)[:, ::-1], count)


def drawn(free):
    return "".join("".join(row) + "\n" for row in np.where(free, ".", "#"))
