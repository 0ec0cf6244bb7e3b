"""The named pieces, the shapes of leaps, and the one parser for both.

A shape (a, b), with 0 <= a <= b, stands for that leap in every direction.
"""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..errors import InputError, quoted
from . import limits
from .numbers import as_pair

type Leap = tuple[int, int]  # columns and rows
type Shape = str | Leap  # a name in NAMED_PIECES, or a pair (a, b)


class NamedPiece(NamedTuple):
    pairs: tuple[Leap, ...]
    figure: str  # in pictures and on the page
    about: str  # It follows the name, in --help and on the page.


_KING = (0, 1), (1, 1)
_L_LEAP = "leaps in an L, 2 squares one way and 1 the other"
_ANY_STEP = "steps to any of the 8 squares around it"
NAMED_PIECES = {
    "knight": NamedPiece(((1, 2),), "♞", _L_LEAP),
    "king": NamedPiece(_KING, "♚", _ANY_STEP),
    "wazir": NamedPiece(((0, 1),), "♜", "steps up, down, left or right"),
    "camel": NamedPiece(((1, 3),), "♝", "leaps 3 squares one way and 1 the other"),
    "zebra": NamedPiece(((2, 3),), "♛", "leaps 3 squares one way and 2 the other"),
    "horse": NamedPiece(
        ((1, 2),), "H", f"{_L_LEAP}, unless a wall is right next to it in the long direction"
    ),
    "octile": NamedPiece(
        _KING, "♟", f"{_ANY_STEP}, but a diagonal takes 1.41 days and may not pass a wall"
    ),
}
_WRITTEN_PAIR = r"[(\[]?\s*(-?\d{1,20})\s*,\s*(-?\d{1,20})\s*[)\]]?"


def parse_shapes(given: Iterable[str | Sequence[int]]) -> list[Shape]:
    """Return the shapes in pairs of numbers, or in texts such as "King" or "knight+(0, 1)"."""
    written = [shape for each in given for shape in _as_written(each)]
    shapes = [each if isinstance(each, str) else _checked_pair(*each) for each in written]
    # A minus sign suggests a list of single leaps, as for a hex grid. Only a full one means that.
    listed = set(written)
    for leap, shape in zip(written, shapes, strict=True):
        if not isinstance(leap, str) and min(leap) < 0 and not listed >= set(leaps_of([shape])):
            fix = f"write {shape} if that is meant; hex grids and one-way leaps are not supported"
            raise InputError(
                f"leaps go in all directions, so {leap} needs all its mirror images; {fix}"
            )
    return shapes


def _as_written(given: str | Sequence[int]) -> list[str | Leap]:
    if not isinstance(given, str):
        return [as_pair(given)]
    shapes: list[str | Leap] = []
    for part in given.lower().split("+"):
        word = part.strip()
        if word in NAMED_PIECES:
            shapes.append(word)
        elif pair := re.fullmatch(_WRITTEN_PAIR, word):
            shapes.append((int(pair[1]), int(pair[2])))
        else:
            known = ", ".join(NAMED_PIECES)
            raise InputError(f"unknown piece {quoted(word)}; use {known} or a pair a,b")
    return shapes


def leaps_of(shapes: Iterable[Shape]) -> tuple[Leap, ...]:
    """Return every leap that the shapes allow, in the order of (dy, dx)."""
    leaps: set[Leap] = set()
    for shape in shapes:
        pairs = NAMED_PIECES[shape].pairs if isinstance(shape, str) else [shape]
        for a, b in pairs:
            leaps |= {(a, b), (a, -b), (-a, b), (-a, -b), (b, a), (b, -a), (-b, a), (-b, -a)}
    return tuple(sorted(leaps, key=lambda leap: (leap[1], leap[0])))


def shapes_of(leaps: Iterable[Leap]) -> list[Shape]:
    """Return shapes that make up the leaps, by name where they have one."""
    pairs = {(a, b) for a, b in leaps if 0 <= a <= b}
    names = []
    for name, named in NAMED_PIECES.items():
        if pairs.issuperset(named.pairs):
            names.append(name)
            pairs -= set(named.pairs)
    return [*names, *sorted(pairs)]


def _checked_pair(dx: int, dy: int) -> Leap:
    a, b = sorted([abs(dx), abs(dy)])
    limits.SIDE.check(b)
    if b == 0:
        raise InputError("a (0, 0) leaper cannot move")
    return a, b
