"""The pieces and their leaps."""

from functools import lru_cache
from typing import NamedTuple

from . import limits
from .checking import as_pair
from .errors import InputError, quoted


class Piece(NamedTuple):
    name: str
    leaps: tuple[tuple[int, int], ...]


def _leaps(*shapes: tuple[int, int]) -> tuple[tuple[int, int], ...]:
    """Each (a, b) in all its reflections, in order of (dy, dx)."""
    signed = {(sx * a, sy * b) for a, b in shapes for sx in (1, -1) for sy in (1, -1)}
    return tuple(sorted(signed | {(b, a) for a, b in signed}, key=lambda leap: leap[::-1]))


KNIGHT = Piece("knight", _leaps((1, 2)))
NAMED = {
    piece.name: piece
    for piece in (
        KNIGHT,
        Piece("king", _leaps((0, 1), (1, 1))),
        Piece("wazir", _leaps((0, 1))),
        Piece("camel", _leaps((1, 3))),
        Piece("zebra", _leaps((2, 3))),
    )
}


def as_piece(piece: object) -> Piece:
    """The piece for a name or an (a, b); a leaper that has a name gets it."""
    if not isinstance(piece, str):
        return _leaper(*as_pair(piece))
    if piece not in NAMED:
        raise InputError(f"unknown piece {quoted(piece)}; use {', '.join(NAMED)} or a pair a,b")
    return NAMED[piece]


@lru_cache
def _leaper(a: int, b: int) -> Piece:
    limits.SIDE.check(max(abs(a), abs(b)))
    if a == b == 0:
        raise InputError("a (0, 0) leaper cannot move")
    leaps = _leaps((a, b))
    return next((piece for piece in NAMED.values() if piece.leaps == leaps), Piece("piece", leaps))
