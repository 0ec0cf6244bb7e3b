"""All that the page shows for a position."""

import json
from typing import Any

import numpy as np

from ..errors import InputError, NoMeetingError, message_in_notation
from ..model.arrays import Array
from ..showing.notation import counted
from ..showing.palette import HEAT, colours, figures
from ..showing.scene import Scene
from .command_line import command_line
from .position import Position


def reply(address: str) -> bytes:
    """A line of JSON, padded to a multiple of 8 bytes, and then layers of 64-bit floats [y, x].

    The layers are the days, the moves, the ties, the allowed squares, and each piece's days.
    """
    facts: dict[str, Any] = {"heat": HEAT}
    layers: list[Array] = []
    try:
        position = Position.parse(address)
        facts |= _labels(position)
        if position.starts:
            facts["command"] = command_line(position)
            scene = Scene(position.answer(), position.ground.box)
            layers = [*scene.totals, scene.ties, scene.allowed, *scene.arrivals]
            facts["meeting"] = _meeting(scene, position)
    except NoMeetingError as error:
        facts["message"] = f"No meeting: {message_in_notation(error, position.notation.in_prose)}"
    except InputError as error:
        facts["message"], layers = str(error), []
    line = json.dumps(facts).encode()
    padding = b" " * (7 - len(line) % 8)
    return line + padding + b"\n" + np.array(layers, "<f8").tobytes()


def _labels(position: Position) -> dict[str, Any]:
    xs, ys = position.ground.box
    notation = position.notation
    kinds = figures(position.pieces)
    return {
        "columns": list(map(notation.column, xs)),
        "rows": list(map(notation.row, ys)),
        "algebraic": notation.algebraic,
        "figures": [kinds[piece] for piece in position.pieces],
        "colours": colours(len(position.pieces)),
    }


def _meeting(scene: Scene, position: Position) -> dict[str, Any]:
    square, days, moves = scene.score
    tracks = map(scene.answer.routes.track, range(len(position.starts)))
    return {
        "square": square,
        "days": days,
        "moves": moves,
        "cost": f"{counted(days, 'day')}, {counted(moves, 'move')}",
        "ignoresWaiting": scene.ignores_waiting,
        "routes": [
            {"squares": squares.tolist(), "days": days.tolist()} for squares, days in tracks
        ],
    }
