"""A position, as the page's address spells it after the #. docs/page.md defines the format.

People bookmark these, so version 1 must open in every later release.
"""

from __future__ import annotations

import shlex
from itertools import groupby
from json import dumps
from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode

import numpy as np

from ..api.posing import GOALS, pose
from ..api.squares import standing
from ..errors import InputError, blaming, quoted
from ..model import limits
from ..model.ground import Ground
from ..model.pieces import Piece, altered, piece_named, spelling
from ..model.score import Goal
from ..model.squares import Square, square_at
from ..reading.numbers import integer, integers
from ..showing.notation import Notation
from ..solvers.problem import Problem
from ..travel import Travels

_CHOICES = {  # the first of each is the default
    "goal": GOALS,
    "collisions": ("yes", "no"),
    "corners": ("yes", "no"),
    "top": ("no", "yes"),
    "from": ("0", "1"),
}
_LISTED_BLOCKS = 40  # in a command; more go in a file


class Position(NamedTuple):
    ground: Ground
    starts: list[Square]
    pieces: list[Piece]
    goal: Goal = "days"
    collision_free: bool = False
    cut_corners: bool = True
    one_based: bool = False
    at: Square | None = None
    among: list[Square] | str | None = None  # or "starts"

    @classmethod
    def parse(cls, address: str) -> Position:
        pairs = parse_qsl(address, keep_blank_values=True)
        fields = dict(pairs)
        if fields.get("v") != "1":
            raise InputError("this address is damaged, or from a newer knightmeet")
        for name, value in fields.items():
            known = name in ("v", "size", "ground", "piece", "at", "among", "answer")
            if not known and value not in _CHOICES.get(name, ()):
                raise InputError(f"{quoted(f'{name}={value}')} means nothing in an address")
        goal, collisions, corners, top, origin = (
            fields.get(name, each[0]) for name, each in _CHOICES.items()
        )
        ground = _ground(fields.get("size", "8x8"), fields.get("ground"), top == "yes")
        written = [value.split(":") for name, value in pairs if name == "piece"]
        check_size(ground, len(written))
        starts, pieces = (
            [_square(each[0]) for each in written],
            [_piece(*each[1:3]) for each in written],
        )
        at = _square(fields["at"]) if "at" in fields else None
        among = fields.get("among")
        allowed = among if among in (None, "starts") else list(map(_square, str(among).split(";")))
        rules = collisions == "no", corners == "yes", origin == "1"
        return cls(ground, starts, pieces, goal, *rules, at, allowed)  # type: ignore[arg-type]

    def address(self) -> str:
        ground = self.ground
        fields: list[tuple[str, object]] = [("v", 1), ("size", ground)]
        for (x, y), piece in zip(self.starts, self.pieces, strict=True):
            fields.append(
                ("piece", f"{x},{y}:{spelling(piece)}" + f":{piece.speed}" * (piece.speed > 1))
            )
        if ground.costs:
            runs = (f"{len(list(run))}*{cost}" for cost, run in groupby(ground.flat))
            fields.append(("ground", ",".join(runs)))
        chosen = (
            self.goal == "moves",
            self.collision_free,
            not self.cut_corners,
            ground.top_down,
            self.one_based,
        )
        fields += [
            (name, each[1])
            for (name, each), is_on in zip(_CHOICES.items(), chosen, strict=True)
            if is_on
        ]
        fields += [("at", _listed([self.at], Notation(), ";"))] if self.at else []
        fields += [("among", _listed(self.among, Notation(), ";"))] if self.among else []
        return urlencode(fields, safe=",:;*")

    @property
    def notation(self) -> Notation:
        return Notation(not self.ground.top_down and len(self.ground.box.xs) <= 26, self.one_based)

    def problem(self) -> tuple[Problem, Square | None]:
        pieces = (
            [altered(each, cut_corners=False) for each in self.pieces]
            if not self.cut_corners
            else self.pieces
        )
        among = self.starts if self.among == "starts" else self.among
        problem = pose(
            Travels(self.ground), self.starts, pieces, self.goal, "auto", among, self.collision_free
        )
        if self.at and among:
            raise InputError("at cannot go with among")
        return problem, self.at and square_at(
            standing([self.at], self.ground, "the chosen square"), 0
        )

    def command(self) -> str:
        """The command that gives the same answer; much ground goes in a file, costs.txt."""
        ground, blocked = self.ground, np.argwhere(self.ground.over(self.ground.box) == 0)
        in_a_file, is_mixed = (
            ground.dearest > 1 or len(blocked) > _LISTED_BLOCKS,
            len(set(self.pieces)) > 1,
        )
        in_json = is_mixed or self.pieces[0].speed > 1
        notation = self.notation._replace(
            algebraic=self.notation.algebraic and not (in_a_file or in_json)
        )

        objects = [
            {"x": x + self.one_based, "y": y + self.one_based, "piece": spelling(piece)}
            | ({"speed": piece.speed} if piece.speed > 1 else {})
            for (x, y), piece in zip(self.starts, self.pieces, strict=True)
        ]
        options = {
            "-k": dumps(objects, separators=(",", ":"))
            if in_json
            else _listed(self.starts, notation),
            "--costs": in_a_file and "costs.txt",
            "--board": not in_a_file and str(ground) != "8x8" and str(ground),
            "--block": not in_a_file and _listed(blocked[:, ::-1].tolist(), notation),
            "--piece": not in_json
            and spelling(self.pieces[0]) != "knight"
            and spelling(self.pieces[0]),
            "--minimize": self.goal == "moves" and "moves",
            "--at": self.at and _listed([self.at], notation),
            "--among": self.among and _listed(self.among, notation),
            "--collision-free": self.collision_free,
            "--no-corner-cutting": not self.cut_corners,
            "--one-based": self.one_based,
        }
        words = [word for name, value in options.items() if value for word in (name, value)]
        return shlex.join(["knightmeet", *(word for word in words if isinstance(word, str))])


def check_size(ground: Ground, pieces: int) -> None:
    ground.check_searchable("showing", limits.PAGE_SQUARES)
    limits.PAGE_SIDE.check(ground.box.longest_side, f"showing the {ground} board")
    limits.PAGE_PIECES.check(pieces)
    limits.PAGE_WORK.check(pieces * ground.box.area, f"{pieces} pieces on the {ground} board")


def _ground(size: str, runs: str | None, top_down: bool) -> Ground:
    width, _, height = size.partition("x")
    with blaming("size"):
        ground = Ground.open(integer(width), integer(height))._replace(top_down=top_down)
    check_size(ground, 0)
    if runs is None:
        return ground
    numbers = np.array(integers(runs.replace("*", " ").replace(",", " ")), object)
    lengths, costs = numbers[::2], numbers[1::2]
    if len(lengths) != len(costs) or lengths.sum() != ground.box.area or numbers.min() < 0:
        raise InputError(f"the ground in this address does not fit the {ground} board")
    limits.COST.check(costs.max())
    return Ground.of_costs(
        costs.astype(int).repeat(lengths.astype(int)).reshape(ground.box.shape), top_down
    )


def _listed(squares: list[Square] | str, notation: Notation, between: str = " ") -> str:
    return squares if isinstance(squares, str) else between.join(map(notation.name, squares))


def _square(text: str) -> Square:
    x, _, y = text.partition(",")
    return integer(x), integer(y)


def _piece(name: str = "knight", speed: str = "1") -> Piece:
    limits.PAGE_PIECES.check(name.count("+"), "a piece of so many shapes")
    return altered(piece_named(name), speed=integer(speed))
