"""A position and its answer, as data for the scripts. static/position.js and reply.js mirror it."""

import json
from collections.abc import Sequence
from typing import Any

import numpy as np

from ...errors import NoMeetingError, message_in_notation
from ...model import limits
from ...model.arrays import Array
from ...model.ground import Ground
from ...model.pieces import Piece, spelling, with_rules
from ...model.squares import Square
from ...solvers.answer import Answer
from ...solvers.problem import Problem
from ..notation import Notation, rules_in_words
from ..question import in_words
from ..scene import Scene


def check_size(ground: Ground, pieces: int) -> None:
    ground.check_area("showing", limits.PAGE_SQUARES)
    limits.PAGE_SIDE.check(ground.box.longest_side, f"showing the {ground} board")
    limits.PAGE_PIECES.check(pieces)
    limits.PAGE_WORK.check(pieces * ground.box.area, f"{pieces} pieces on the {ground} board")


def board_data(ground: Ground, starts: Sequence[Square], pieces: Sequence[Piece]) -> dict[str, Any]:
    """Return the part of a position that says what is on the board."""
    return {
        "width": ground.box.width,
        "height": ground.box.height,
        "costs": ground.flat_costs.tolist(),
        "isTopDown": ground.top_down,
        "pieces": [
            {"x": x, "y": y} | _kind_data(piece)
            for (x, y), piece in zip(starts, pieces, strict=True)
        ],
    }


def reply_for(
    problem: Problem, outcome: Answer | NoMeetingError, notation: Notation, **facts: object
) -> bytes:
    """Return all that is shown of a solved position, with any other facts."""
    facts["question"] = in_words(problem, notation)._asdict()
    if isinstance(outcome, NoMeetingError):
        return packed(facts | {"noMeeting": message_in_notation(outcome, notation.in_prose)})
    scene = Scene(outcome, problem.ground.box)
    tracks = map(outcome.routes.track, range(len(outcome.routes)))
    facts["meeting"] = {
        "square": outcome.square,
        "days": outcome.score.days,
        "moves": outcome.score.moves,
        "ignoresWaiting": scene.ignores_waiting,
        "routes": [
            {"squares": squares.tolist(), "days": days.tolist()} for squares, days in tracks
        ],
    }
    return packed(facts, [*scene.totals, scene.ties, *scene.arrivals])


def packed(facts: dict[str, Any], layers: Sequence[Array] = ()) -> bytes:
    """Return a line of JSON, padded to a multiple of 8 bytes, and then layers of 64-bit floats.

    The layers are indexed [y, x]. They are the days, the moves, the ties and each piece's days.
    """
    line = json.dumps(facts).encode()
    padding = b" " * (7 - len(line) % 8)
    return line + padding + b"\n" + np.array(layers, "<f8").tobytes()


def planned_arrivals(problem: Problem, square: Square) -> list[int | float] | None:
    """Return each piece's arrival on a square, waiting included; None if some piece has no way."""
    try:
        return Answer(problem._replace(at=square, among=None)).routes.arrivals()
    except NoMeetingError:
        return None


def _kind_data(piece: Piece) -> dict[str, Any]:
    # The speed and the delay have fields of their own. The other rules are only shown.
    other_rules = rules_in_words(with_rules(piece, speed=1, delay=0))
    return {
        "shape": spelling(piece),
        "speed": piece.speed,
        "delay": piece.delay,
        "otherRules": ", ".join(other_rules),
    }
