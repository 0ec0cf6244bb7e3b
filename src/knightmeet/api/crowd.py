"""Which piece stands on each square, and the crowd sorted into groups."""

from collections.abc import Iterable, Mapping, Sequence, Set
from functools import cache
from itertools import islice, repeat
from math import lcm
from typing import Any, TypeAlias

from ..errors import InputError
from ..model import limits
from ..model.ground import Ground
from ..model.numbers import np
from ..model.pieces import NAMED, Piece, altered, as_piece, piece_named
from ..model.squares import Squares, piece_in
from ..solvers.problem import Group
from ..travel import Method, Travels
from ..travel.base import TICKS_BY_LENGTH
from .squares import frame_columns, standing

Pieces: TypeAlias = Piece | list[Piece]  # one for all, or one for each square


def crowd(knights: Any, pieces: Pieces, ground: Ground, noun: str) -> tuple[Squares, Pieces]:
    """The starts, and the pieces on them."""
    if hasattr(knights, "__next__"):  # it is read twice, for squares and for their letters
        knights = list(islice(knights, limits.PIECES.most + 1))
    starts = standing(knights, ground, noun)
    if not isinstance(pieces, Piece) and len(pieces) != len(starts):
        raise InputError(f"piece lists {len(pieces):,} pieces, for {len(starts):,} squares")
    if starts is knights:  # bare pairs, which name no piece
        return starts.copy(), pieces
    return starts, with_their_own(pieces, *_own(knights), insist=pieces != NAMED["knight"])


def as_pieces(piece: Any) -> Pieces:
    """Two numbers are one leaper."""
    if isinstance(piece, (str, Piece, bytes, Set, Mapping)) or not isinstance(piece, Iterable):
        return as_piece(piece)
    items = list(islice(piece, limits.PIECES.most + 1))
    if items and not any(isinstance(item, (Piece, Iterable)) for item in items[:2]):
        return as_piece(items)
    known = cache(as_piece)
    return [known(item) if isinstance(item, str) else as_piece(item) for item in items]


def with_their_own(
    given: Pieces, names: Sequence[Any], speeds: Sequence[Any], insist: bool
) -> Pieces:
    """The pieces, once each square's own name and speed have had their say, where it has them.

    With `insist`, the given piece was asked for, so it may not be overruled on every square.
    """
    if not any(names) and not speeds:
        return given

    @cache
    def own(piece: Piece, name: str | None, speed: Any) -> Piece:
        piece = piece_named(name) if name else piece
        return piece if speed is None else altered(piece, speed=speed)

    defaults = repeat(given) if isinstance(given, Piece) else given
    if insist and all(names):
        for piece, name in dict.fromkeys(zip(defaults, names, strict=False)):
            if (named := own(piece, name, None)) != piece:
                fault = f"the squares name their own pieces, and {named!r} is not {piece!r}"
                raise InputError(f"{fault}; leave out one or the other")
    return list(map(own, defaults, names or repeat(None), speeds or repeat(None)))


def cutting_no_corners(pieces: Pieces) -> Pieces:
    return _careful(pieces) if isinstance(pieces, Piece) else list(map(_careful, pieces))


def group(travels: Travels, starts: Squares, pieces: Pieces, method: Method) -> list[Group]:
    """A tick is made so short that every arrival is a whole number of them."""
    if isinstance(pieces, Piece):
        ticks_a_day = TICKS_BY_LENGTH * pieces.speed if pieces.by_length else 1
        return [Group(pieces, travels.of(pieces, method), starts, range(len(starts)), ticks_a_day)]
    places: dict[Piece, list[int]] = {}
    for place, piece in enumerate(pieces):
        places.setdefault(piece, []).append(place)
    speeds = [piece.speed for piece in places if piece.by_length]
    ticks_a_day = TICKS_BY_LENGTH * lcm(*speeds) if speeds else 1
    limits.TICKS.check(ticks_a_day, "this mix of speeds")
    groups = []
    for piece, its in places.items():
        its_starts = [starts[at] for at in its] if isinstance(starts, list) else starts[its]
        groups.append(Group(piece, travels.of(piece, method), its_starts, its, ticks_a_day))
    return groups


@cache
def _careful(piece: Piece) -> Piece:
    return altered(piece, cut_corners=False)


def _own(knights: Any) -> tuple[list[Any], list[Any]]:
    """The names and speeds in a data frame's columns, or the names that Ka1 and Nh8 give."""
    if found := frame_columns(knights):
        names = [name and str(name) for name in _cells(knights, found.piece)]
        return names, _cells(knights, found.speed)
    if hasattr(knights, "__array__") and np.asarray(knights).dtype.kind not in "UTO":
        return [], []
    return [isinstance(square, str) and piece_in(square) for square in knights], []


def _cells(frame: Any, column: int | None) -> list[Any]:
    """With None for an empty one, which pandas has several ways to say."""
    values = [] if column is None else np.asarray(frame[frame.columns[column]], object).tolist()
    return [None if str(value) in ("", "None", "nan", "<NA>") else value for value in values]
