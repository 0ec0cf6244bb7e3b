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
    ground, starts, pieces, switched, at, among = position
    blocked = np.argwhere(ground.over(ground.box) == 0)[:, ::-1]
    in_a_file = ground.dearest > 1 or len(blocked) > _LISTED_BLOCKS
    are_alike = len(set(pieces)) == 1 and pieces[0].speed == 1
    notation = position.notation
    if in_a_file or not are_alike:
        notation = notation._replace(algebraic=False)

    words = ["knightmeet", "-k", listed(starts, notation) if are_alike else _objects(position)]
    if in_a_file:
        words += ["--costs", "costs.txt"]
    else:
        words += ["--board", str(ground)] * (str(ground) != "8x8")
        words += ["--block", listed(blocked.tolist(), notation)] * (len(blocked) > 0)
    if are_alike and spelling(pieces[0]) != "knight":
        words += ["--piece", spelling(pieces[0])]
    if at:
        words += ["--at", notation.name(at)]
    if among:
        words += ["--among", listed(among, notation)]
    words += [word for name, option in _OPTIONS.items() if name in switched for word in option]
    return shlex.join(words)


def _objects(position: Position) -> str:
    origin = position.notation.one_based
    objects = [
        {"x": x + origin, "y": y + origin, "piece": spelling(piece), "speed": piece.speed}
        for (x, y), piece in zip(position.starts, position.pieces, strict=True)
    ]
    return json.dumps(objects, separators=(",", ":"))
