"""Which piece stands on each square."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import islice, repeat
from typing import Any

from ..errors import InputError
from ..model import limits
from ..model.ground import Ground
from ..model.numbers import is_list, np
from ..model.pieces import KNIGHT, Own, Piece, Pieces, altered, as_piece, own_by_letter
from ..model.squares import Squares
from ..reading.case import own_piece
from .squares import Name, frame_columns, standing


def crowd(knights: Any, asked: Pieces, ground: Ground, name: Name) -> tuple[Squares, Pieces]:
    """The starts, and the pieces on them."""
    if type(knights) is not list and not hasattr(knights, "__array__") and is_list(knights):
        knights = list(islice(knights, limits.PIECES.most + 1))  # it is read twice
    starts = standing(knights, ground, name)
    if isinstance(asked, list) and len(asked) != len(starts):
        raise InputError(f"piece lists {len(asked):,} pieces, for {len(starts):,} squares")
    if starts is knights:  # only plain pairs come back as they are, and those name no piece
        return starts.copy(), asked
    # The knight is the default, so it gives way to what the squares say.
    return starts, with_their_own(None if asked == KNIGHT else asked, _own(knights))


def as_pieces(piece: Any) -> Pieces:
    """Two numbers are one leaper."""
    if not is_list(piece):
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
    must_agree = asked is not None and all(each and each[0] for each in own)

    @cache
    def on_square(piece: Piece, its_own: Own) -> Piece:
        named, speed = its_own or (None, None)
        if must_agree and named != piece:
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
