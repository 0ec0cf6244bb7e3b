"""Work out which piece stands on each square."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache
from itertools import islice, repeat
from typing import Any

from ..errors import InputError
from ..model import limits
from ..model.arrays import np
from ..model.ground import Ground
from ..model.numbers import as_pair, is_ordered
from ..model.pieces import (
    KNIGHT,
    Piece,
    PieceOverride,
    Pieces,
    as_piece,
    override_by_letter,
    with_rules,
)
from ..model.squares import Squares, square_at
from ..reading.case import parse_override
from ..solvers.problem import Group
from .squares import Label, frame_columns, free_squares, holds_text

_EMPTY_CELLS = "None", "nan", "<NA>"  # pandas has several ways to say that a cell is empty.


def checked_crowd(
    knights: Any, asked: Pieces | None, ground: Ground, label: Label
) -> tuple[Squares, Pieces]:
    """Return the checked starts, and the pieces on them."""
    if isinstance(knights, Mapping):
        fix = "pass list(squares), and give a list of their pieces as piece"
        raise InputError(f"the values of a dict of squares would be ignored; {fix}")
    knights = rereadable(knights)
    starts = free_squares(knights, ground, label)
    if isinstance(asked, list) and len(asked) != len(starts):
        raise InputError(f"piece lists {len(asked):,} pieces, for {len(starts):,} squares")
    return starts, apply_overrides(asked, _overrides(knights))


def rereadable(knights: Any) -> Any:
    """Return the squares in a form that can be read more than once, which an iterator cannot."""
    if isinstance(knights, list) or hasattr(knights, "__array__") or not is_ordered(knights):
        return knights
    return list(islice(knights, limits.PIECES.most + 1))


def are_all_names(knights: Any) -> bool:
    """Tell whether checked squares are all written like "a1"."""
    return not hasattr(knights, "columns") and all(isinstance(each, str) for each in knights)


def check_own_ground(groups: list[Group], ground: Ground, label: Label) -> None:
    """Refuse a start that is blocked by its own piece's costs."""
    for group in groups:
        if group.travel.ground != ground:
            index = group.travel.ground.first_blocked(group.starts)
            if index is not None:
                spelling = str(square_at(group.starts, index))
                raise label.error(
                    group.indices[index], spelling, "is blocked by the piece's own costs"
                )


def as_pieces(piece: Any) -> Pieces:
    """Return one piece for all, or a list with one for each square. Two numbers are one leaper."""
    if isinstance(piece, (Piece, str)) or not is_ordered(piece):
        return as_piece(piece)
    items = list(islice(piece, limits.PIECES.most + 1))
    are_numbers = not any(isinstance(item, (Piece, Iterable)) for item in items[:2])
    if items and are_numbers:
        return as_piece(items)
    make_once = cache(as_piece)  # A long list has few kinds, and making a piece is slow.
    return [make_once(item if isinstance(item, (Piece, str)) else as_pair(item)) for item in items]


def apply_overrides(asked: Pieces | None, overrides: Sequence[PieceOverride | None]) -> Pieces:
    """Return the pieces: what a square says comes first, then `asked`, and then the knight."""
    usual = KNIGHT if asked is None else asked
    if not any(overrides):
        return usual
    # If every square names its piece, `asked` would be ignored, so it must say the same.
    must_agree = asked is not None and all(each and each.piece for each in overrides)

    @cache
    def overridden(piece: Piece, override: PieceOverride | None) -> Piece:
        if override is None:
            return piece
        if must_agree and override.piece != piece:
            fault = f"the squares name their own pieces, and {override.piece!r} is not {piece!r}"
            raise InputError(f"{fault}; leave out one or the other")
        piece = override.piece or piece
        if override.speed is not None:
            piece = with_rules(piece, speed=override.speed)
        if override.delay is not None:
            piece = with_rules(piece, delay=override.delay)
        return piece

    pieces = repeat(usual) if isinstance(usual, Piece) else usual
    return list(map(overridden, pieces, overrides, strict=False))


def without_corner_cutting(pieces: Pieces) -> Pieces:
    if isinstance(pieces, Piece):
        return _without_corner_cutting(pieces)
    return [_without_corner_cutting(piece) for piece in pieces]


@lru_cache
def _without_corner_cutting(piece: Piece) -> Piece:
    return with_rules(piece, cut_corners=False)


def _overrides(knights: Any) -> list[PieceOverride | None]:
    """Return what a data frame's columns say, or the letters of Ka1 and Nh8; or an empty list."""
    if columns := frame_columns(knights):
        if not columns.has_rules:
            return []
        cells = [_cells(knights, index) for index in columns.rules]
        return list(map(parse_override, *cells, strict=False))
    if not _may_hold_names(knights):
        return []
    return [override_by_letter(square) if isinstance(square, str) else None for square in knights]


def _may_hold_names(knights: Any) -> bool:
    """Tell, without a slow pass over millions of pairs, whether some square could be like "Ka1"."""
    if hasattr(knights, "__array__"):
        return holds_text(np.asarray(knights))
    return set(map(type, knights)) != {tuple}


def _cells(frame: Any, column: int | None) -> Iterable[str]:
    """Return a data frame's column as text, or empty cells if it has no such column."""
    if column is None:
        return repeat("")
    cells = map(str, np.asarray(frame[frame.columns[column]], object))
    return ("" if cell in _EMPTY_CELLS else cell for cell in cells)
