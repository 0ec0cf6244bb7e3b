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


def rooms(rng, side):
    """Rooms of 15x15, with a door in four walls of five."""
    free = np.ones((side, side), bool)
    free[::16] = free[:, ::16] = False
    for wall in range(16, side, 16):
        for room in range(0, side - 15, 16):
            free[wall, room + rng.integers(1, 16)] = rng.random() < 0.8
            free[room + rng.integers(1, 16), wall] = rng.random() < 0.8
    return free


def mask_of(board):
    ground = board._travels.ground
    return ground.costs_in(ground.box) > 0


def large_maps(folder, rng):
    """Names and masks, of 512x512 and larger: the folder's, or else generated ones; and rooms."""
    for path in sorted(folder.glob("*.map")) if folder else ():
        if min((free := mask_of(Board.from_file(path))).shape) >= 512:
            yield path.stem, free
    stand_ins = [] if folder else [(city, 1024), (rubble, 512), (maze, 512)]
    for make, side in [*stand_ins, (rooms, 512)]:
        yield f"{make.__name__} {side}x{side}, generated", make(rng, side)


def crowds(rng, squares, count):
    """Crowds of awkward shapes, picked from these squares."""
    where = (squares - squares.min(axis=0)) / np.maximum(np.ptp(squares, axis=0), 1)

    def nearest(measure, share, size):
        return rng.choice(squares[np.argsort(measure)[: int(share * len(squares))]], size)

    corner, far_corner, everywhere = where.max(axis=1), -where.min(axis=1), where[:, 0]
    return {
        "uniform": rng.choice(squares, count),
        "two camps": np.vstack([nearest(each, 0.04, count // 2) for each in (corner, far_corner)]),
        "ring": nearest(abs(np.hypot(*(where - 0.5).T) - 0.4), 0.02, count),
        "line": nearest(abs(where[:, 0] - where[:, 1]), 0.005, count),
        "lopsided": np.vstack(
            [nearest(corner, 0.01, 3 * count // 4), nearest(everywhere, 1, count // 4)]
        ),
    }


def reachable(rng, free, piece):
    """The squares of the largest part that a few tries find."""
    board = Board.from_mask(free)
    tries = rng.choice(np.argwhere(free)[:, ::-1], 8)
    part = max((distance_map(start, board, piece) >= 0 for start in tries), key=np.sum)
    return np.argwhere(part)[:, ::-1]


def pieces_on(rng, free, piece, count):
    return rng.choice(reachable(rng, free, piece), count)


def drawn(free):
    return "".join("".join(row) + "\n" for row in np.where(free, ".", "#"))
