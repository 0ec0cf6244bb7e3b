"""The shapes of leaps, and the one parser for their names.

A shape (a, b), with 0 <= a <= b, stands for that leap in every direction.
"""

import re
from collections.abc import Iterable, Sequence
from typing import TypeAlias

from ..errors import InputError, quoted
from . import limits
from .numbers import as_pair

Leap: TypeAlias = tuple[int, int]  # columns and rows
Shape: TypeAlias = str | Leap  # a name in NAMED_SHAPES, or a pair (a, b)

NAMED_SHAPES: dict[str, tuple[Leap, ...]] = {
    "knight": ((1, 2),),
    "king": ((0, 1), (1, 1)),
    "wazir": ((0, 1),),
    "camel": ((1, 3),),
    "zebra": ((2, 3),),
    "horse": ((1, 2),),  # The Xiangqi horse: a knight whose leg must be free.
    "octile": ((0, 1), (1, 1)),  # A king that goes by length and cuts no corners.
}
_WRITTEN_PAIR = r"[(\[]?\s*(-?\d{1,20})\s*,\s*(-?\d{1,20})\s*[)\]]?"


def parse_shapes(given: str | Sequence[int]) -> list[Shape]:
    """Return the shapes in a pair of numbers, or in text such as "King" or "knight+(0, 1)"."""
    if not isinstance(given, str):
        return [_checked_pair(*as_pair(given))]
    shapes: list[Shape] = []
    for part in given.lower().split("+"):
        word = part.strip()
        if word in NAMED_SHAPES:
            shapes.append(word)
        elif pair := re.fullmatch(_WRITTEN_PAIR, word):
            shapes.append(_checked_pair(int(pair[1]), int(pair[2])))
        else:
            known = ", ".join(NAMED_SHAPES)
            raise InputError(f"unknown piece {quoted(word)}; use {known} or a pair a,b")
    return shapes


def leaps_of(shapes: Iterable[Shape]) -> tuple[Leap, ...]:
    """Return every leap that the shapes allow, in the order of (dy, dx)."""
    leaps: set[Leap] = set()
    for shape in shapes:
        pairs = NAMED_SHAPES[shape] if isinstance(shape, str) else [shape]
        for a, b in pairs:
            leaps |= {(a, b), (a, -b), (-a, b), (-a, -b), (b, a), (b, -a), (-b, a), (-b, -a)}
    return tuple(sorted(leaps, key=lambda leap: (leap[1], leap[0])))


def shapes_of(leaps: Iterable[Leap]) -> list[Shape]:
    """Return shapes that make up the leaps, by name where they have one."""
    pairs = {(a, b) for a, b in leaps if 0 <= a <= b}
    names = []
    for name, named_pairs in NAMED_SHAPES.items():
        if pairs.issuperset(named_pairs):
            names.append(name)
            pairs -= set(named_pairs)
    return [*names, *sorted(pairs)]


def _checked_pair(dx: int, dy: int) -> Leap:
    a, b = sorted([abs(dx), abs(dy)])
    limits.SIDE.check(b)
    if b == 0:
        raise InputError("a (0, 0) leaper cannot move")
    return a, b
