"""The part of the page's address after the #. docs/page.md defines the format.

People bookmark these, so every version must open in every later release. This is the only reader:
the page sends its address here, and gets the position back. static/address.js is the only writer.
"""

from array import array
from collections.abc import Callable
from functools import cache
from typing import Any, Literal
from urllib.parse import parse_qsl

import numpy as np

from ..errors import InputError, quoted
from ..model import limits
from ..model.ground import Ground
from ..model.pieces import Piece
from ..model.squares import Square
from ..reading.numbers import integer
from .position import Position

# Version 2 adds delays, which a reader of version 1 would ignore. It is written only for those.
_VERSIONS = "1", "2"
# The fields with two values: the default, and the other.
_SWITCHES = {
    "answer": ("shown", "hidden"),
    "goal": ("days", "moves"),
    "collisions": ("yes", "no"),
    "corners": ("yes", "no"),
    "top": ("no", "yes"),
    "from": ("0", "1"),
    "first": ("column", "row"),
}
_MOST_SHAPES = 200  # of one piece; more would take long to set up
_MOST_PIECES_SHOWN = 5 * limits.PAGE_PIECES.most  # Too many to solve are still shown, up to here.


def parse(address: str) -> tuple[Position, list[str]]:
    """Return all that can be read of the position, and a sentence for each part that cannot."""
    reader = _Reader(address)
    return reader.position(), reader.faults


class _Reader:
    def __init__(self, address: str) -> None:
        self.faults: list[str] = []
        self._pieces: list[str] = []
        self._fields: dict[str, str] = {}
        for name, value in parse_qsl(address, keep_blank_values=True):
            if name == "piece":
                self._pieces.append(value)
            elif name not in ("v", "size", "ground", "at", "among", *_SWITCHES):
                self._complain(name, value, "there is no such field")
            elif self._fields.setdefault(name, value) != value:
                self._complain(name, value, f"{name} is given twice, and the first counts")
        if self._fields.get("v") not in _VERSIONS:
            self.faults.append("It is damaged at its start, or is from a newer knightmeet.")

    def position(self) -> Position:
        ground = self._field("size", _open_ground) or Ground.open(8, 8)
        if "ground" in self._fields:
            ground = self._with_costs(ground, self._fields["ground"])
        ground = ground._replace(top_down=self._is_switched("top"))

        if len(self._pieces) > _MOST_PIECES_SHOWN:
            self.faults.append(f"Only its first {_MOST_PIECES_SHOWN:,} pieces are shown.")
        placed = [
            self._attempt("piece", text, lambda each: _placed_piece(each, ground))
            for text in self._pieces[:_MOST_PIECES_SHOWN]
        ]
        # If it is not clear whether the answer is hidden, the puzzle must not be given away.
        self._is_switched("answer")
        return Position(
            ground,
            starts=[each[0] for each in placed if each],
            pieces=[each[1] for each in placed if each],
            goal="moves" if self._is_switched("goal") else "days",
            collision_free=self._is_switched("collisions"),
            cut_corners=not self._is_switched("corners"),
            one_based=self._is_switched("from"),
            row_first=self._is_switched("first"),
            is_hidden=self._fields.get("answer", "shown") != "shown",
            at=self._field("at", lambda text: _square(text, ground)),
            among=self._among(ground),
        )

    def _is_switched(self, name: str) -> bool:
        default, other = _SWITCHES[name]
        value = self._fields.get(name, default)
        if value not in (default, other):
            self._complain(name, value, f"{name} is {default} or {other}")
        return value == other

    def _among(self, ground: Ground) -> list[Square] | Literal["starts"] | None:
        text = self._fields.get("among")
        if text is None:
            return None
        if text == "starts":
            return "starts"
        read = (
            self._attempt("among", each, lambda at: _square(at, ground)) for each in text.split(";")
        )
        return [square for square in read if square] or None

    def _with_costs(self, ground: Ground, runs: str) -> Ground:
        """Fill in the runs as far as they are sound. The squares after that are free."""
        area = ground.box.area
        read_run = cache(_run)  # A map has thousands of runs, but few different ones.
        costs = array("H")
        is_sound = True
        for run in runs.split(","):
            try:
                length, cost = read_run(run)
            except InputError:
                is_sound = False
                break
            if len(costs) + length > area:
                is_sound = False
                break
            costs.fromlist([cost] * length)
        if len(costs) < area or not is_sound:
            read = f"{len(costs):,} of its {area:,} squares were read"
            self._complain("ground", runs, f"it does not fit the {ground} board; {read}")
            costs.fromlist([1] * (area - len(costs)))
        return Ground.of_costs(np.reshape(costs, ground.box.shape))

    def _field(self, name: str, read: Callable[[str], Any]) -> Any:
        return self._attempt(name, self._fields[name], read) if name in self._fields else None

    def _attempt(self, name: str, text: str, read: Callable[[str], Any]) -> Any:
        """Return what is read from a field's text, or None if that is refused."""
        try:
            return read(text)
        except InputError as error:
            self._complain(name, text, error)
            return None

    def _complain(self, name: str, value: str, fault: object) -> None:
        self.faults.append(f"{quoted(f'{name}={value}')}: {fault}.")


def _open_ground(size: str) -> Ground:
    width, _, height = size.partition("x")
    ground = Ground.open(integer(width), integer(height))
    limits.PAGE_SIDE.check(ground.box.longest_side)
    return ground


def _run(text: str) -> tuple[int, int]:
    length_text, _, cost_text = text.partition("*")
    length, cost = integer(length_text), integer(cost_text)
    if length < 0 or not 0 <= cost <= limits.COST.most:
        raise InputError("no such run")
    return length, cost


def _square(text: str, ground: Ground) -> Square:
    x, _, y = text.partition(",")
    square = integer(x), integer(y)
    if not ground.box.holds(*square):
        raise InputError(f"it is off the {ground} board")
    return square


def _placed_piece(text: str, ground: Ground) -> tuple[Square, Piece]:
    square, *given = text.split(":")
    defaults = ["knight", "1", "0"]
    if len(given) > len(defaults):
        raise InputError("a piece has a square, a name, a speed and a delay, and no more")
    name, speed, delay = given + defaults[len(given) :]
    if name.count("+") >= _MOST_SHAPES:
        raise InputError(f"a piece has at most {_MOST_SHAPES} shapes here")
    name = name.replace("-", "")  # In an address, a leap's signs have never mattered.
    return _square(square, ground), Piece(name, speed=integer(speed), delay=integer(delay))
