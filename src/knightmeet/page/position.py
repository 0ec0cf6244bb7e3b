"""A position, as the page's address writes it after the #. docs/page.md defines the format.

People bookmark these, so version 1 must open in every later release.
"""

from __future__ import annotations

from itertools import groupby
from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode

import numpy as np

from ..api.board import board_on
from ..api.crowd import without_corner_cutting
from ..api.posing import Labels, pose
from ..api.squares import numbered
from ..errors import InputError, error_prefix, quoted
from ..model import limits
from ..model.ground import Ground
from ..model.pieces import Piece, spelling, with_rules
from ..model.score import Goal
from ..model.squares import Square
from ..reading.numbers import integer
from ..showing.notation import Notation
from ..solvers.answer import Answer

# The fields with two values: the default, and the other.
_SWITCHES = {
    "goal": ("days", "moves"),
    "collisions": ("yes", "no"),
    "corners": ("yes", "no"),
    "top": ("no", "yes"),
    "from": ("0", "1"),
    "answer": ("shown", "hidden"),
}


class Position(NamedTuple):
    ground: Ground
    starts: list[Square]
    pieces: list[Piece]
    switched: set[str]  # the switches that are not at their default
    at: Square | None = None
    among: list[Square] | str | None = None  # or "starts"

    @classmethod
    def parse(cls, address: str) -> Position:
        pairs = parse_qsl(address, keep_blank_values=True)
        fields = dict(pairs)
        if fields.get("v") != "1":
            raise InputError("this address is damaged, or from a newer knightmeet")
        for name in fields.keys() - {"v", "size", "ground", "piece", "at", "among"}:
            if fields[name] not in _SWITCHES.get(name, ()):
                raise InputError(f"{quoted(f'{name}={fields[name]}')} means nothing in an address")
        switched = {name for name, (_, other) in _SWITCHES.items() if fields.get(name) == other}
        ground = _ground(fields.get("size", "8x8"), fields.get("ground"))
        written = [value.split(":") for name, value in pairs if name == "piece"]
        check_size(ground, len(written))
        among = fields.get("among")
        return cls(
            ground._replace(top_down="top" in switched),
            [_square(each[0]) for each in written],
            [_piece(*each[1:3]) for each in written],
            switched,
            _square(fields["at"]) if "at" in fields else None,
            among if among is None or among == "starts" else list(map(_square, among.split(";"))),
        )

    def address(self) -> str:
        fields: list[tuple[str, object]] = [("v", 1), ("size", self.ground)]
        for (x, y), piece in zip(self.starts, self.pieces, strict=True):
            speed = f":{piece.speed}" if piece.speed > 1 else ""
            fields.append(("piece", f"{x},{y}:{spelling(piece)}{speed}"))
        if self.ground.costs:
            runs = (f"{len(list(run))}*{cost}" for cost, run in groupby(self.ground.flat_costs))
            fields.append(("ground", ",".join(runs)))
        fields += [(name, _SWITCHES[name][1]) for name in _SWITCHES if name in self.switched]
        if self.at:
            fields.append(("at", Notation().name(self.at)))
        if self.among:
            fields.append(("among", listed(self.among, Notation(), ";")))
        return urlencode(fields, safe=",:;*")

    @property
    def notation(self) -> Notation:
        has_letters = not self.ground.top_down and len(self.ground.box.xs) <= 26
        return Notation(has_letters, "from" in self.switched)

    def answer(self) -> Answer:
        """Solve the position, just as `gather` would."""
        pieces = without_corner_cutting(self.pieces) if "corners" in self.switched else self.pieces
        goal: Goal = "moves" if "goal" in self.switched else "days"
        among = self.starts if isinstance(self.among, str) else self.among
        collision_free = "collisions" in self.switched
        labels = Labels(at=numbered("the chosen square"))
        board = board_on(self.ground)
        return Answer(
            pose(self.starts, board, pieces, goal, "auto", self.at, among, collision_free, labels)
        )


def check_size(ground: Ground, pieces: int) -> None:
    ground.check_area("showing", limits.PAGE_SQUARES)
    limits.PAGE_SIDE.check(ground.box.longest_side, f"showing the {ground} board")
    limits.PAGE_PIECES.check(pieces)
    limits.PAGE_WORK.check(pieces * ground.box.area, f"{pieces} pieces on the {ground} board")


def listed(squares: list[Square] | str, notation: Notation, between: str = " ") -> str:
    return squares if isinstance(squares, str) else between.join(map(notation.name, squares))


def _ground(size: str, runs: str | None) -> Ground:
    width, _, height = size.partition("x")
    with error_prefix("size"):
        ground = Ground.open(integer(width), integer(height))
    check_size(ground, 0)
    if runs is None:
        return ground
    numbers = [integer(word) for word in runs.replace("*", " ").replace(",", " ").split()]
    lengths, costs = numbers[::2], numbers[1::2]
    if len(lengths) != len(costs) or sum(lengths) != ground.box.area or min(numbers) < 0:
        raise InputError(f"the ground in this address does not fit the {ground} board")
    limits.COST.check(max(costs))
    return Ground.of_costs(np.repeat(costs, lengths).reshape(ground.box.shape))


def _square(text: str) -> Square:
    x, _, y = text.partition(",")
    return integer(x), integer(y)


def _piece(name: str = "knight", speed: str = "1") -> Piece:
    limits.PAGE_PIECES.check(name.count("+"), "a piece of so many shapes")
    return with_rules(Piece(name), speed=integer(speed))
