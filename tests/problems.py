"""Seeded grounds and pieces under every rule, and a few fixed ones."""

import numpy as np
import plain
from checking import (
    as_board,
)
from plain import Kind

from knightmeet import (
    Board,
    Piece,
)

SHAPES = [*plain.SHAPES, (0, 2), (3, 3), (4, 1), (1, 10**9)]


OCTILE = Kind(("king",), cut_corners=False, by_length=True)


KINDS = [
    OCTILE,
    Kind(("king",), cut_corners=False),
    Kind(("knight", "king")),
    Kind(("knight",), speed=3),
    Kind(("wazir", (2, 2), (1, 1)), speed=2, by_length=True),
    Kind(("horse", "wazir"), delay=4),
    Kind(("horse", "king"), cut_corners=False, by_length=True),
]


CORNERED = Board(9, 10, blocked=[(0, 1), (1, 0), (8, 8), (7, 9)])


LAKE = Board.from_costs([[1, 5, 5, 1], [1, 9, 9, 1], [1, 1, 1, 1]])


BOAT, RIDER = Piece("wazir", costs={5: 1}), Piece("wazir", costs={5: 0, 9: 0})


OPEN, COSTS = Board(8), Board.from_costs([[1, 9, 1, 1], [1, 9, 0, 1], [1, 1, 1, 1]])


def random_ground(rng, width, height, density, highest_cost=1, keeping=()):
    blocked = {square for square in plain.squares(width, height) if rng.random() < density}
    free = plain.squares(width, height, blocked - {*keeping} - {(0, 0)})
    return {square: rng.choice([1, rng.randint(1, highest_cost)]) for square in free}


def random_pace(rng):
    speed = rng.choice([1, 1, 2, rng.randint(1, 100)])
    return {"speed": speed, "delay": rng.choice([0, rng.randint(1, 9)])}


def random_movement(rng):
    shapes = rng.choice([("horse",), ("horse",), ("wazir",), ("king",), ("horse", "camel", (1, 1))])
    costs = rng.choice([(), (), ((5, 1), (9, 0)), ((1, 2), (2, 1), (5, 300))])
    return {"shapes": shapes, "cut_corners": rng.random() < 0.5, "costs": costs}


def random_problem(rng, size, starts, blocked_share):
    """A ground and mixed pieces of a few movements, each with a pace of its own."""
    terrain = rng.choice([[1], [1, 1, 1, 2, 5, 9]])
    free = {at: rng.choice(terrain) for at in plain.squares(*size) if rng.random() > blocked_share}
    free |= dict.fromkeys(starts, 1)
    by_length = rng.random() < 0.25
    movements = [random_movement(rng) for _ in range(rng.choice([1, 1, 2, 3]))]
    movements[0]["by_length"] = by_length
    kinds = [Kind(**rng.choice(movements), **random_pace(rng)) for _ in starts]
    return as_board(*size, free), free, kinds


def snake(side, cost=1):
    free = np.ones((side, side), bool)
    free[1::2] = False
    free[1::4, -1] = free[3::4, 0] = True
    return Board.from_costs(free * cost), int(free.sum()) - 1
