"""The command that gives the same answer as a position on the page."""

import json
import shlex
from zlib import crc32

import numpy as np

from ..model.pieces import Pace, pace_of, spelling
from ..model.squares import Square
from ..showing.notation import Notation
from .position import Position

_LISTED_BLOCKS = 40  # More go in a file of costs, which the page can save.


def costs_file_name(position: Position) -> str | None:
    """Return the name of the file that the command needs, if it needs one.

    Each board has a name of its own, so that a command never runs on a file saved for another.
    """
    ground = position.ground
    costs = ground.costs_in(ground.box)
    if ground.highest_cost == 1 and costs.size - np.count_nonzero(costs) <= _LISTED_BLOCKS:
        return None
    return f"costs-{crc32(costs.tobytes(), ground.box.width):08x}.txt"


def command_line(position: Position) -> str:
    """Return the command as a Unix shell needs it."""
    ground, pieces = position.ground, position.pieces
    costs_file = costs_file_name(position)
    are_alike = len(set(pieces)) == 1 and pace_of(pieces[0]) == Pace()
    notation = position.notation
    if costs_file or not are_alike:
        notation = notation._replace(algebraic=False)

    words = ["knightmeet", "-k"]
    words.append(_listed(position.starts, notation) if are_alike else _objects(position))
    if costs_file:
        words += ["--costs", costs_file]
    else:
        if ground.box.shape != (8, 8):
            words += ["--board", str(ground)]
        blocked = [(x, y) for y, x in np.argwhere(ground.costs_in(ground.box) == 0).tolist()]
        if blocked:
            words += ["--block", _listed(blocked, notation)]
    if are_alike and spelling(pieces[0]) != "knight":
        words += ["--piece", spelling(pieces[0])]
    if position.at:
        words += ["--at", notation.name(position.at)]
    if position.among:
        words += ["--among", _listed(position.among, notation)]
    if position.goal == "moves":
        words += ["--minimize", "moves"]
    flags = {
        "--collision-free": position.collision_free,
        "--no-corner-cutting": not position.cut_corners,
        "--one-based": position.one_based,
        "--row-first": position.row_first,
    }
    return shlex.join(words + [flag for flag, is_on in flags.items() if is_on])


def _listed(squares: list[Square] | str, notation: Notation) -> str:
    return squares if isinstance(squares, str) else " ".join(map(notation.name, squares))


def _objects(position: Position) -> str:
    objects = []
    for start, piece in zip(position.starts, position.pieces, strict=True):
        names = ("row", "col") if position.row_first else ("x", "y")
        fields: dict[str, object] = dict(zip(names, position.notation.pair(start), strict=True))
        fields["piece"] = spelling(piece)
        if piece.speed > 1:
            fields["speed"] = piece.speed
        if piece.delay:
            fields["delay"] = piece.delay
        objects.append(fields)
    return json.dumps(objects, separators=(",", ":"))
