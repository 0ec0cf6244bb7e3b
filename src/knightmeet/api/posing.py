"""From the arguments of `gather` to a problem, with the crowd sorted into groups."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence, Set
from functools import cache
from itertools import islice, repeat
from math import lcm
from typing import Any, TypeAlias, get_args

from ..errors import InputError, blaming, misplaced, quoted
from ..model import limits
from ..model.ground import Ground
from ..model.numbers import np
from ..model.pieces import NAMED, Piece, altered, as_piece, piece_named
from ..model.score import Goal
from ..model.squares import Squares, columns, distinct, piece_in, square_at
from ..solvers.problem import Group, Problem
from ..travel import Method, Travels
from ..travel.base import TICKS_BY_LENGTH
from .squares import frame_columns, standing

Pieces: TypeAlias = Piece | list[Piece]  # one for all, or one for each square

GOALS: tuple[Goal, ...] = get_args(Goal)
METHODS: tuple[Method, ...] = get_args(Method)


def pose(
    travels: Travels,
    knights: Any,
    piece: Any = "knight",
    goal: Goal = "days",
    method: Method = "auto",
    among: Any = None,
    collision_free: bool = False,
) -> Problem:
    if goal not in GOALS:
        raise InputError(f"minimize is one of {', '.join(GOALS)}, not {quoted(goal)}")
    if method not in METHODS:
        raise InputError(f"method is one of {', '.join(METHODS)}, not {quoted(method)}")
    ground = travels.ground
    starts, pieces = crowd(knights, piece, ground)
    if len(starts) == 0:
        raise InputError(f"there are no {_noun(pieces)}s to gather")
    allowed = None if among is None else _allowed(among, ground).copy()
    groups = group(travels, starts, pieces, method)
    if collision_free:
        _check_for_collisions(starts, groups)
    return Problem(ground, starts, groups, goal, method, allowed, bool(collision_free))


def crowd(knights: Any, piece: Any, ground: Ground, noun: str = "") -> tuple[Squares, Pieces]:
    """The starts, and the pieces on them."""
    pieces = as_pieces(piece)
    if hasattr(knights, "__next__"):  # it is read twice, for squares and for their letters
        knights = list(islice(knights, limits.PIECES.most + 1))
    starts = standing(knights, ground, noun or _noun(pieces) + " {}")
    if not isinstance(pieces, Piece) and len(pieces) != len(starts):
        raise InputError(f"piece lists {len(pieces):,} pieces, for {len(starts):,} squares")
    if starts is knights:  # bare pairs, which name no piece
        return starts.copy(), pieces
    return starts, with_their_own(pieces, *_own(knights), insist=pieces != NAMED["knight"])


def _noun(pieces: Pieces) -> str:
    return pieces.name if isinstance(pieces, Piece) else "piece"


def as_pieces(piece: Any) -> Pieces:
    """One piece for all, or one for each. Two numbers are one leaper."""
    if isinstance(piece, (str, Piece, bytes, Set, Mapping)) or not isinstance(piece, Iterable):
        return as_piece(piece)
    items = list(islice(piece, limits.PIECES.most + 1))
    if not any(isinstance(item, (Piece, Iterable)) for item in items[:2]) and items:
        return as_piece(items)
    known = cache(as_piece)
    return [known(item) if isinstance(item, (str, Piece)) else as_piece(item) for item in items]


def with_their_own(
    given: Pieces,
    names: Sequence[str | None] | None,
    speeds: Sequence[Any] | None,
    insist: bool,
) -> Pieces:
    """The pieces, once each square's own name and speed have had their say, where it has them.

    With `insist`, the given piece was asked for, so it may not be overruled on every square.
    """
    if not any(names or ()) and not speeds:
        return given

    @cache
    def own(piece: Piece, name: str | None, speed: Any) -> Piece:
        piece = piece_named(name) if name else piece
        return piece if speed is None else altered(piece, speed=speed)

    defaults = repeat(given) if isinstance(given, Piece) else given
    if insist and names and all(names):
        for piece, name in dict.fromkeys(zip(defaults, names, strict=False)):
            if (named := own(piece, name, None)) != piece:
                fault = f"the squares name their own pieces, and {named!r} is not {piece!r}"
                raise InputError(f"{fault}; leave out one or the other")
    return list(map(own, defaults, names or repeat(None), speeds or repeat(None)))


def group(travels: Travels, starts: Squares, pieces: Pieces, method: Method) -> list[Group]:
    if isinstance(pieces, Piece):
        ticks_a_day = TICKS_BY_LENGTH * pieces.speed if pieces.by_length else 1
        return [Group(pieces, travels.of(pieces, method), starts, range(len(starts)), ticks_a_day)]
    places: dict[Piece, list[int]] = {}
    for place, piece in enumerate(pieces):
        places.setdefault(piece, []).append(place)
    # A tick is so short that every arrival is a whole number of them.
    speeds = [piece.speed for piece in places if piece.by_length]
    ticks_a_day = TICKS_BY_LENGTH * lcm(*speeds) if speeds else 1
    limits.TICKS.check(ticks_a_day, "this mix of speeds")
    return [
        Group(piece, travels.of(piece, method), _some(starts, its), its, ticks_a_day)
        for piece, its in places.items()
    ]


def _check_for_collisions(starts: Squares, groups: list[Group]) -> None:
    piece, travel, *_ = groups[0]
    faults = {
        "the pieces are of several kinds": len(groups) > 1,
        "a piece has a speed": piece.speed > 1,
        "a piece goes by length": piece.by_length,
        "the board has dear ground": travel.ground.dearest > 1,
        "a piece has over 120 leaps": len(travel.lengths) > 120,
    }
    for fault in filter(faults.get, faults):
        rule = "only pieces of one kind, whose leaps take a day each, can be kept from colliding"
        raise InputError(f"{rule}; but {fault}")
    points, counts = distinct(starts)
    if counts.max() > 1:
        index = np.flatnonzero((points[:, counts.argmax()] == columns(starts).T).all(axis=1))[1]
        name = f"{piece.name} {index + 1}: {square_at(starts, index)}"
        raise misplaced(name, index, "has two pieces on it, which may not share a square")


def _some(squares: Squares, places: list[int]) -> Squares:
    return [squares[at] for at in places] if isinstance(squares, list) else squares[places]


def _own(knights: Any) -> tuple[list[Any] | None, list[Any] | None]:
    """The names and speeds in a data frame's columns, or the names that Ka1 and Nh8 give."""
    if found := frame_columns(knights):
        names, speeds = (
            None if at is None else _cells(knights[knights.columns[at]]) for at in found[2:]
        )
        return names and [name and str(name) for name in names], speeds
    if hasattr(knights, "__array__") and np.asarray(knights).dtype.kind not in "UTO":
        return None, None
    names = [piece_in(square) if isinstance(square, str) else None for square in knights]
    return (names if any(names) else None), None


def _cells(column: Any) -> list[Any]:
    """With None for an empty one, which pandas has three ways to say."""
    values = np.asarray(column, object).tolist()
    return [None if str(value) in ("", "None", "nan", "<NA>") else value for value in values]


def _allowed(among: Any, ground: Ground) -> Squares:
    first = among[0] if isinstance(among, list) and among else among
    if isinstance(first, (list, np.ndarray)) and np.asarray(first).dtype == bool:
        mask = as_table(among, "among")
        if mask.shape != ground.box.shape or mask.dtype != bool:
            fault = f"a mask is indexed [y, x], so {mask.shape} does not fit the {ground} board"
            raise InputError(f"among: {fault}")
        squares: Any = np.array(np.nonzero(mask & (ground.over(ground.box) > 0))[::-1]).T
    else:
        squares = standing(among, ground, "allowed square {}", limits.SEARCHED)
    if len(squares) == 0:
        raise InputError("among allows no free square")
    return squares


def as_table(values: Any, noun: str) -> Any:
    """The values as a 2-D array that could be a board."""
    with blaming(noun):
        try:
            table = np.asanyarray(values)
        except ValueError:
            raise InputError("the rows differ in length") from None
        if table.ndim != 2:
            raise InputError(f"expected a 2-D array, not {table.ndim}-D")
        limits.SEARCHED.check(table.size)
        if type(table) is not np.ndarray and np.ma.is_masked(table):
            raise InputError("the array has masked values")
    return np.asarray(table)
