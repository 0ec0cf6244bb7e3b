"""The library's functions."""

from collections.abc import Iterable, Sequence
from typing import Any

from ..errors import InputError, quoted
from ..model.numbers import Array, np
from ..model.pieces import KNIGHT, PieceLike, as_piece
from ..model.score import GOALS, NO_WAY, Goal
from ..model.squares import columns, square_at
from ..solvers.answer import Answer
from ..solvers.problem import Group, pose
from ..travel import METHODS, Method
from .board import Board, travels_on
from .crowd import as_pieces, crowd
from .meeting import Meeting
from .squares import SquareLike, SquaresLike, allowed, check_apart, numbered, standing

CHESSBOARD = Board(8)


def gather(
    knights: SquaresLike,
    board: Board = CHESSBOARD,
    piece: PieceLike | Iterable[PieceLike] | None = "knight",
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
    travels = travels_on(board)
    if minimize not in GOALS:
        raise InputError(f"minimize is one of {', '.join(GOALS)}, not {quoted(minimize)}")
    if method not in METHODS:
        raise InputError(f"method is one of {', '.join(METHODS)}, not {quoted(method)}")
    ground, asked = travels.ground, KNIGHT if piece is None else as_pieces(piece)
    noun = "piece" if isinstance(asked, list) else asked.name
    starts, pieces = crowd(knights, asked, ground, name := numbered(noun + " {}"))
    if len(starts) == 0:
        raise InputError(f"there are no {noun}s to gather")
    if collision_free:
        check_apart(starts, name)
    square = None if at is None else square_at(standing([at], ground, numbered("at")), 0)
    squares = None if among is None else allowed(among, ground)
    problem = pose(travels, starts, pieces, minimize, method, square, squares, bool(collision_free))
    return Meeting(Answer(problem))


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
    alone = _alone([a] if one_a else a, board, piece, "a" if one_a else "a {}")
    starts, travel = alone.starts, alone.travel
    ends = standing([b] if one_b else b, travel.ground, numbered("b" if one_b else "b {}"))
    if one_a and one_b:
        [time] = travel.field_for(starts, square_at(ends, 0), towards=True).of(starts)
        return None if time == NO_WAY else alone.in_days(alone.arrival(time))
    if not one_a and not one_b and len(starts) != len(ends):
        raise InputError(f"a has {len(starts):,} squares, but b has {len(ends):,}")
    return _published(alone, travel.between(*np.broadcast_arrays(columns(starts), columns(ends))))


def distance_map(a: SquareLike, board: Board = CHESSBOARD, piece: PieceLike = "knight") -> Array:
    """The days from a to every square, indexed [y, x], with -1 where there is no way.

    >>> distance_map("a1", Board(3)).tolist()
    [[0, 3, 2], [3, -1, 1], [2, 1, 4]]
    """
    alone = _alone([a], board, piece, "a")
    alone.travel.ground.check_searchable("a map of")
    field = alone.travel.field(square_at(alone.starts, 0))
    return _published(alone, field.over(alone.travel.ground.box))


def _is_one(squares: Any) -> bool:
    """Whether this is meant as one square, well formed or not."""
    if hasattr(squares, "__array__"):
        return np.ndim(squares) < 2 and np.asarray(squares).dtype.kind not in "UTO"
    listed = isinstance(squares, Sequence) and not isinstance(squares, str)
    return not (listed and all(isinstance(item, Iterable) for item in squares[:1]))


def _alone(squares: Any, board: Board, piece: Any, noun: str) -> Group:
    travels = travels_on(board)
    starts, pieces = crowd(squares, as_piece(piece), travels.ground, numbered(noun))
    alone, *others = pose(travels, starts, pieces).groups
    if others:
        raise InputError("a distance is for one kind of piece, but these squares name several")
    return alone


def _published(alone: Group, times: Array) -> Array:
    """A new array of days, of at least 32 bits so that the caller's sums do not wrap."""
    days = alone.in_days(alone.arrivals(times))
    return days if alone.piece.by_length else days.astype(np.promote_types(days.dtype, np.int32))
