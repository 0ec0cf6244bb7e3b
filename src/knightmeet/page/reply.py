"""All that the page shows for a position."""

import json
from typing import Any

import numpy as np

from ..errors import InputError, NoMeetingError, respelled
from ..model.numbers import Array
from ..showing.notation import counted
from ..showing.scene import HEAT, Scene, colours, figures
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
            layers = [*scene.totals, scene.ties, scene.allowed, *scene.each]
            facts["meeting"] = _meeting(scene, position)
    except NoMeetingError as error:
        facts["message"] = f"No meeting: {respelled(error, position.notation.in_prose)}"
    except InputError as error:
        facts["message"], layers = str(error), []
    line = json.dumps(facts).encode()
    return b"".join([line, b" " * (7 - len(line) % 8), b"\n", np.array(layers, "<f8").tobytes()])


def _labels(position: Position) -> dict[str, Any]:
    (xs, ys), notation, kinds = position.ground.box, position.notation, figures(position.pieces)
    return {
        "columns": list(map(notation.column, xs)),
        "rows": list(map(notation.row, ys)),
        "algebraic": notation.algebraic,
        "figures": [kinds[piece] for piece in position.pieces],
        "colours": colours(len(position.pieces)),
    }


def _meeting(scene: Scene, position: Position) -> dict[str, Any]:
    square, days, moves = scene.score
    timetables = map(scene.answer.routes.timetable, range(len(position.starts)))
    return {
        "square": square,
        "days": days,
        "moves": moves,
        "cost": f"{counted(days, 'day')}, {counted(moves, 'move')}",
        "ignoresWaiting": scene.ignores_waiting,
        "routes": [
            {"squares": squares.tolist(), "days": days.tolist()} for squares, days in timetables
        ],
    }
