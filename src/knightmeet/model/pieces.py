"""The pieces and their leaps."""

import re
from collections.abc import Sequence
from typing import Any, NoReturn, TypeAlias

from ..errors import InputError, blaming, quoted
from . import limits
from .numbers import as_integer, as_pair

Leap: TypeAlias = tuple[int, int]

SHAPES: dict[str, tuple[Leap, ...]] = {
    "knight": ((1, 2),),
    "king": ((0, 1), (1, 1)),
    "wazir": ((0, 1),),
    "camel": ((1, 3),),
    "zebra": ((2, 3),),
    "octile": ((0, 1), (1, 1)),  # a king by length that cuts no corners
}


class Piece:
    """A kind of piece, which may make the leaps of any of its shapes: names, or pairs (a, b).

    speed        it covers this many days' way in one; its arrival is rounded up to a whole day
    cut_corners  if false, a (1, 1) step needs both squares beside it free
    by_length    a leap takes its length in days, and arrivals are not rounded

    >>> Piece("king", (2, 1), speed=3)
    Piece('knight', 'king', speed=3)
    """

    name: str
    leaps: tuple[Leap, ...]
    speed: int
    cut_corners: bool
    by_length: bool
    _hash: int

    def __init__(
        self,
        *shapes: str | Sequence[int],
        speed: int = 1,
        cut_corners: bool = True,
        by_length: bool = False,
    ) -> None:
        if not shapes:
            raise InputError("a piece needs a shape, as in Piece('knight')")
        if cut_corners not in (True, False) or by_length not in (True, False):
            raise InputError("cut_corners and by_length are True or False")
        parts: list[Any] = []
        for shape in shapes:
            parts += shape.split("+") if isinstance(shape, str) else [as_pair(shape)]
        pairs = {pair for part in parts for pair in _pairs(part)}
        signed = {(sx * a, sy * b) for a, b in pairs for sx in (1, -1) for sy in (1, -1)}
        members = {
            "leaps": tuple(sorted(signed | {(b, a) for a, b in signed}, key=lambda at: at[::-1])),
            "speed": as_speed(speed),
            # Only a (1, 1) step has corners, so the rule makes no other piece different.
            "cut_corners": (bool(cut_corners) and "octile" not in parts) or (1, 1) not in pairs,
            "by_length": bool(by_length) or "octile" in parts,
        }
        vars(self).update(members, _hash=hash(tuple(members.values())))
        vars(self)["name"] = "piece" if "," in spelling(self) else spelling(self)

    def __setattr__(self, name: str, value: object = None) -> NoReturn:
        raise AttributeError("a Piece cannot be changed")

    __delattr__ = __setattr__

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Piece) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return self._hash

    def __repr__(self) -> str:
        defaults = {"speed": 1, "cut_corners": True, "by_length": False}
        rules = [f"{key}={vars(self)[key]}" for key in defaults if vars(self)[key] != defaults[key]]
        return f"Piece({', '.join([*map(repr, _shapes(self.leaps)), *rules])})"


PieceLike: TypeAlias = Piece | str | Sequence[int]
Pieces: TypeAlias = Piece | list[Piece]  # one for all, or one for each square
Own: TypeAlias = tuple[Piece | None, int | None] | None  # the piece and speed that a square names


def as_piece(piece: Any) -> Piece:
    if isinstance(piece, str) and piece in NAMED:
        return NAMED[piece]
    return piece if isinstance(piece, Piece) else Piece(piece)


def as_speed(value: object) -> int:
    with blaming("speed"):
        if (speed := as_integer(value)) < 1:
            raise InputError(f"must be at least 1, not {quoted(speed)}")
        limits.COST.check(speed)
    return speed


def piece_named(text: str) -> Piece:
    """The piece as people write it: King, 1,2 or knight+(0, 1)."""
    shapes: list[Any] = []
    for part in text.lower().split("+"):
        pair = re.fullmatch(r"\s*[(\[]?\s*(-?\d{1,20})\s*,\s*(-?\d{1,20})\s*[)\]]?\s*", part)
        shapes.append((int(pair[1]), int(pair[2])) if pair else part.strip())
    return Piece(*shapes)


def own_by_letter(square: str) -> Own:
    """The piece that a chess book's letter puts on an algebraic square, as in Ka1."""
    return _LETTERS.get(square[0]) if square[1].islower() else None


def spelling(piece: Piece) -> str:
    """Its shapes, as `piece_named` reads them."""
    each = (s if isinstance(s, str) else "{},{}".format(*s) for s in _shapes(piece.leaps))
    is_octile = piece.by_length and not piece.cut_corners
    return "+".join(each).replace("king", "octile" if is_octile else "king")


def altered(piece: Piece, **changes: Any) -> Piece:
    """The piece with another speed or rule."""
    rules = {name: getattr(piece, name) for name in ("speed", "cut_corners", "by_length")}
    return Piece(*piece.leaps, **rules | changes)


def _pairs(shape: str | Leap) -> Sequence[Leap]:
    """The leaps (a, b) of a shape, with 0 <= a <= b."""
    if isinstance(shape, str):
        if shape not in SHAPES:
            known = ", ".join(SHAPES)
            raise InputError(f"unknown piece {quoted(shape)}; use {known} or a pair a,b")
        return SHAPES[shape]
    a, b = sorted(map(abs, shape))
    limits.SIDE.check(b)
    if b == 0:
        raise InputError("a (0, 0) leaper cannot move")
    return [(a, b)]


def _shapes(leaps: Sequence[Leap]) -> list[str | Leap]:
    """Shapes that make up the leaps, by name where they have one."""
    pairs = {(a, b) for a, b in leaps if 0 <= a <= b}
    names = []
    for name, its_pairs in SHAPES.items():
        if pairs.issuperset(its_pairs):
            names.append(name)
            pairs -= set(its_pairs)
    return [*names, *sorted(pairs)]


NAMED = {name: Piece(name) for name in SHAPES}
KNIGHT = NAMED["knight"]
_LETTERS = {"N": (KNIGHT, None), "K": (NAMED["king"], None)}
