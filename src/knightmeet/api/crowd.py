"""Which piece stands on each square."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence, Set
from functools import cache
from itertools import islice, repeat
from typing import Any

from ..errors import InputError
from ..model import limits
from ..model.ground import Ground
from ..model.numbers import np
from ..model.pieces import KNIGHT, Own, Piece, Pieces, altered, as_piece, own_by_letter
from ..model.squares import Squares
from ..reading.case import own_piece
from .squares import frame_columns, standing


def crowd(knights: Any, asked: Pieces, ground: Ground, noun: str) -> tuple[Squares, Pieces]:
    """The starts, and the pieces on them."""
    if hasattr(knights, "__next__"):  # it is read twice, for squares and for their letters
        knights = list(islice(knights, limits.PIECES.most + 1))
    starts = standing(knights, ground, noun)
    if isinstance(asked, list) and len(asked) != len(starts):
        raise InputError(f"piece lists {len(asked):,} pieces, for {len(starts):,} squares")
    if starts is knights:  # bare pairs, which name no piece
        return starts.copy(), asked
    return starts, with_their_own(None if asked == KNIGHT else asked, _own(knights))


def as_pieces(piece: Any) -> Pieces:
    """Two numbers are one leaper."""
    if isinstance(piece, (str, Piece, bytes, Set, Mapping)) or not isinstance(piece, Iterable):
        return as_piece(piece)
    items = list(islice(piece, limits.PIECES.most + 1))
    if items and not any(isinstance(item, (Piece, Iterable)) for item in items[:2]):
        return as_piece(items)
    known = cache(as_piece)
    return [known(item) if isinstance(item, str) else as_piece(item) for item in items]


def with_their_own(asked: Pieces | None, own: Sequence[Own]) -> Pieces:
    """What a square says of its piece comes first, then the piece asked for, then the knight."""
    given = KNIGHT if asked is None else asked
    if not any(own):
        return given
    is_overruled = asked is not None and all(each and each[0] for each in own)

    @cache
    def on_square(piece: Piece, its_own: Own) -> Piece:
        named, speed = its_own or (None, None)
        if is_overruled and named != piece:
            fault = f"the squares name their own pieces, and {named!r} is not {piece!r}"
            raise InputError(f"{fault}; leave out one or the other")
        return altered(named or piece, speed=speed) if speed else named or piece

    return list(map(on_square, repeat(given) if isinstance(given, Piece) else given, own))


def cutting_no_corners(pieces: Pieces) -> Pieces:
    return _careful(pieces) if isinstance(pieces, Piece) else list(map(_careful, pieces))


@cache
def _careful(piece: Piece) -> Piece:
    return altered(piece, cut_corners=False)


def _own(knights: Any) -> list[Own]:
    """What a data frame's columns say, or the letters of Ka1 and Nh8."""
    if found := frame_columns(knights):
        columns = [_cells(knights, column) for column in (found.piece, found.speed)]
        return list(map(own_piece, *columns)) if found[2:] != (None, None) else []
    if hasattr(knights, "__array__") and np.asarray(knights).dtype.kind not in "UTO":
        return []
    return [own_by_letter(square) if isinstance(square, str) else None for square in knights]


def _cells(frame: Any, column: int | None) -> Iterable[str]:
    """As text; pandas has several ways to say that one is empty."""
    if column is None:
        return repeat("")
    cells = map(str, np.asarray(frame[frame.columns[column]], object))
    return ("" if cell in ("None", "nan", "<NA>") else cell for cell in cells)
