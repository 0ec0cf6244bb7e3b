"""The library's functions."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any

from ..errors import InputError
from ..model.numbers import Array, np
from ..model.pieces import PieceLike, as_piece
from ..model.score import NO_WAY, Goal
from ..model.squares import Squares, columns, square_at
from ..solvers.answer import Answer
from ..solvers.problem import Group
from ..travel import Method
from .board import Board, travels_on
from .crowd import crowd, group
from .meeting import Meeting
from .posing import pose
from .squares import SquareLike, SquaresLike, standing

CHESSBOARD = Board(8)


def gather(
    knights: SquaresLike,
    board: Board = CHESSBOARD,
    piece: PieceLike | Iterable[PieceLike] = "knight",
    minimize: Goal = "days",
    method: Method = "auto",
    at: SquareLike | None = None,
    *,
    among: SquaresLike | None = None,
    collision_free: bool = False,
) -> Meeting:
    """The meeting with the least (days, moves, y, x), or (moves, days, y, x) for "moves".

    `piece` is one for all, or one for each square. Every method gives the same square. The
    pieces meet `at` a given square, or on the best of those `among` a list or a mask. If they are
    `collision_free`, no two share a square on the way.
    Raises InputError for bad input, and NoMeetingError if the pieces cannot meet.

    >>> gather([(0, 0), (7, 7), (0, 7), (7, 0)])
    Meeting(square=(3, 1), days=4, moves=12)
    >>> gather(["a1", "h8"], piece=["king", "knight"], minimize="moves")
    Meeting(square=(1, 1), days=4, moves=5)
    """
    problem = pose(travels_on(board), knights, piece, minimize, method, among, collision_free)
    if at is None:
        return Meeting(Answer(problem))
    if among is not None:
        raise InputError("at names the one square to meet on, so it cannot go with among")
    return Meeting(Answer(problem, square_at(standing([at], problem.ground, "at"), 0)))


def distance(
    a: SquareLike | SquaresLike,
    b: SquareLike | SquaresLike,
    board: Board = CHESSBOARD,
    piece: PieceLike = "knight",
) -> Any:
    """The days from a to b, or None where there is no way.

    With many squares for either or both, an array, with -1 where there is no way.

    >>> distance("a1", "b2"), distance((0, 0), [(1, 1), (2, 1)], Board.infinite()).tolist()
    (4, [2, 1])
    """
    one_a, one_b = _is_one(a), _is_one(b)
    starts, alone = _alone([a] if one_a else a, board, piece, "a" if one_a else "a {}")
    ends = standing([b] if one_b else b, alone.travel.ground, "b" if one_b else "b {}")
    if one_a and one_b:
        [time] = alone.travel.field_for(starts, square_at(ends, 0), towards=True).of(starts)
        return None if time == NO_WAY else alone.in_days(alone.arrival(time))
    if not one_a and not one_b and len(starts) != len(ends):
        raise InputError(f"a has {len(starts):,} squares, but b has {len(ends):,}")
    times = alone.travel.between(*np.broadcast_arrays(columns(starts), columns(ends)))
    return _published(alone, times)


def distance_map(a: SquareLike, board: Board = CHESSBOARD, piece: PieceLike = "knight") -> Array:
    """The days from a to every square, indexed [y, x], with -1 where there is no way.

    >>> distance_map("a1", Board(3)).tolist()
    [[0, 3, 2], [3, -1, 1], [2, 1, 4]]
    """
    starts, alone = _alone([a], board, piece, "a")
    alone.travel.ground.check_searchable("a map of")
    field = alone.travel.field(square_at(starts, 0))
    return _published(alone, field.over(alone.travel.ground.box))


def _is_one(squares: Any) -> bool:
    """Whether this is meant as one square, well formed or not."""
    if hasattr(squares, "__array__"):
        return np.ndim(squares) < 2 and np.asarray(squares).dtype.kind not in "UTO"
    listed = isinstance(squares, Sequence) and not isinstance(squares, str)
    return not (listed and all(isinstance(item, Iterable) for item in squares[:1]))


def _alone(squares: Any, board: Board, piece: PieceLike, noun: str) -> tuple[Squares, Group]:
    starts, pieces = crowd(squares, as_piece(piece), travels_on(board).ground, noun)
    alone, *others = group(travels_on(board), starts, pieces, "auto")
    if others:
        raise InputError("a distance is for one kind of piece, but these squares name several")
    return starts, alone


def _published(alone: Group, times: Array) -> Array:
    """A new array of days, of at least 32 bits so that the caller's sums do not wrap."""
    days = alone.in_days(alone.arrivals(times))
    return days if alone.piece.by_length else days.astype(np.promote_types(days.dtype, np.int32))
