"""The command that gives the same answer as a position on the page."""

import json
import shlex

import numpy as np

from ..model.pieces import spelling
from .position import Position, listed

_LISTED_BLOCKS = 40  # more go in costs.txt, which the page can save
_OPTIONS = {
    "goal": ["--minimize", "moves"],
    "collisions": ["--collision-free"],
    "corners": ["--no-corner-cutting"],
    "from": ["--one-based"],
}


def command_line(position: Position) -> str:
    """Return the command as a Unix shell needs it."""
    ground, pieces = position.ground, position.pieces
    blocked = [(x, y) for y, x in np.argwhere(ground.costs_in(ground.box) == 0).tolist()]
    needs_a_file = ground.highest_cost > 1 or len(blocked) > _LISTED_BLOCKS
    are_alike = len(set(pieces)) == 1 and pieces[0].speed == 1
    notation = position.notation
    if needs_a_file or not are_alike:
        notation = notation._replace(algebraic=False)

    words = ["knightmeet", "-k"]
    words.append(listed(position.starts, notation) if are_alike else _objects(position))
    if needs_a_file:
        words += ["--costs", "costs.txt"]
    else:
        if ground.box.shape != (8, 8):
            words += ["--board", str(ground)]
        if blocked:
            words += ["--block", listed(blocked, notation)]
    if are_alike and spelling(pieces[0]) != "knight":
        words += ["--piece", spelling(pieces[0])]
    if position.at:
        words += ["--at", notation.name(position.at)]
    if position.among:
        words += ["--among", listed(position.among, notation)]
    for switch, option in _OPTIONS.items():
        if switch in position.switched:
            words += option
    return shlex.join(words)


def _objects(position: Position) -> str:
    origin = position.notation.one_based
    objects = [
        {"x": x + origin, "y": y + origin, "piece": spelling(piece), "speed": piece.speed}
        for (x, y), piece in zip(position.starts, position.pieces, strict=True)
    ]
    return json.dumps(objects, separators=(",", ":"))
