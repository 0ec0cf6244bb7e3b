"""The library's functions."""

from collections.abc import Iterable, Sequence
from typing import Any

from ..errors import InputError
from ..model.arrays import NO_WAY, Array, np
from ..model.pieces import PieceLike, as_piece
from ..model.score import Days, Goal
from ..model.squares import as_array, square_at
from ..solvers.answer import Answer
from ..solvers.problem import Group, groups_of
from ..travel import Method
from .board import Board, travels_on
from .crowd import check_own_ground, checked_crowd
from .meeting import Meeting
from .posing import pose
from .squares import SquareLike, SquaresLike, free_squares, holds_text, numbered


def gather(
    knights: SquaresLike,
    board: Board | None = None,
    piece: PieceLike | Iterable[PieceLike] | None = None,
    minimize: Goal = "days",
    method: Method = "auto",
    at: SquareLike | None = None,
    *,
    among: SquaresLike | None = None,
    collision_free: bool = False,
) -> Meeting:
    """Find the best square for all the pieces to meet on. Each day, a piece leaps or waits.

    A square's *days* are the latest arrival of any piece there, and its *moves* are the arrivals
    added up. Of equally good squares, the least y wins, and then the least x.

    Args:
        knights: Where the pieces start: pairs (x, y) that count from 0, names such as "a1", an
            (n, 2) array, or a data frame with columns x and y. Several may share a square.
        board: The `Board`; by default 8x8.
        piece: A name such as "king", a leaper (a, b) or a `Piece`; or a list with one for each
            square. By default it is the knight, but "Ka1" is a king.
        minimize: "days" for the earliest meeting, and of those the fewest moves; or "moves" for
            the fewest moves, and of those the earliest.
        method: "auto", "bfs" or "floyd-warshall". All give the same square; "auto" is the fastest.
        at: Meet on this square, and not on the best one.
        among: Meet on the best of these squares: a list, or a boolean array indexed [y, x].
        collision_free: If true, no two pieces share a square on the way, or swap squares.

    Returns:
        A `Meeting`, which has the square, its days and its moves, and gives the arrivals, routes,
        timetables, ties, tables and pictures.

    Raises:
        InputError: An argument is bad, or past a limit.
        NoMeetingError: There is no square that all the pieces can reach.

    >>> gather([(0, 0), (7, 7), (0, 7), (7, 0)])
    Meeting(square=(3, 1), days=4, moves=12)
    >>> gather(["a1", "h8"], piece=["king", "knight"], minimize="moves")
    Meeting(square=(1, 1), days=4, moves=5)
    """
    problem = pose(knights, board, piece, minimize, method, at, among, collision_free)
    return Meeting(Answer(problem))


def distance(
    a: SquareLike | SquaresLike,
    b: SquareLike | SquaresLike,
    board: Board | None = None,
    piece: PieceLike | None = None,
) -> Days | Array | None:
    """Find the days that a piece needs to get from a to b.

    Args:
        a: A square, or a list or array of squares, written as for `gather`.
        b: The same. If both are lists they have one length, and are taken pair by pair.
        board: The `Board`; by default 8x8.
        piece: A name such as "king", a leaper (a, b) or a `Piece`; by default the knight.

    Returns:
        For two single squares, the days, or None if there is no way. Otherwise an array of days,
        with -1 where there is no way.

    Raises:
        InputError: An argument is bad, or past a limit.

    >>> distance("a1", "b2"), distance((0, 0), [(1, 1), (2, 1)], Board.infinite()).tolist()
    (4, [2, 1])
    """
    one_start, one_end = _is_one_square(a), _is_one_square(b)
    group = (
        _only_group([a], board, piece, "a") if one_start else _only_group(a, board, piece, "a {}")
    )
    starts, travel = group.starts, group.travel
    ground = travels_on(board).ground
    if one_end:
        ends = free_squares([b], ground, numbered("b"))
    else:
        ends = free_squares(b, ground, numbered("b {}"))

    if one_start and one_end:
        [time] = travel.field_for(starts, square_at(ends, 0), towards=True).of(starts)
        return None if time == NO_WAY else travel.clock.arrival(time, *group.paces[0])
    if not one_start and not one_end and len(starts) != len(ends):
        raise InputError(f"a has {len(starts):,} squares, but b has {len(ends):,}")
    return _days_array(
        group, travel.between(*np.broadcast_arrays(as_array(starts), as_array(ends)))
    )


def distance_map(
    a: SquareLike, board: Board | None = None, piece: PieceLike | None = None
) -> Array:
    """Find the days that a piece needs to get from one square to every square.

    Args:
        a: The square, as (x, y) or a name such as "a1".
        board: The `Board`, of at most 10^8 squares; by default 8x8.
        piece: A name such as "king", a leaper (a, b) or a `Piece`; by default the knight.

    Returns:
        An array of days indexed [y, x], with -1 where there is no way.

    Raises:
        InputError: An argument is bad, or past a limit.

    >>> distance_map("a1", Board(3)).tolist()
    [[0, 3, 2], [3, -1, 1], [2, 1, 4]]
    """
    group = _only_group([a], board, piece, "a")
    ground = group.travel.ground
    ground.check_area("a map of")
    field = group.travel.field(square_at(group.starts, 0))
    return _days_array(group, field.over(ground.box))


def _is_one_square(value: Any) -> bool:
    """Tell whether the value is meant as one square, well formed or not, or as a list of them."""
    if hasattr(value, "__array__"):
        return np.ndim(value) < 2 and not holds_text(np.asarray(value))
    if isinstance(value, str) or not isinstance(value, Sequence):
        return True
    return len(value) > 0 and not isinstance(value[0], Iterable)


def _only_group(squares: Any, board: Board | None, piece: Any, noun: str) -> Group:
    """Return the checked squares as a group, whose pieces must all be of one kind."""
    travels = travels_on(board)
    asked = None if piece is None else as_piece(piece)
    starts, pieces = checked_crowd(squares, asked, travels.ground, numbered(noun))
    groups = groups_of(travels, starts, pieces, "auto")
    check_own_ground(groups, travels.ground, numbered(noun))
    if len(groups) > 1 or len(groups[0].paces) > 1:
        raise InputError("a distance is for one kind of piece, but these squares name several")
    return groups[0]


def _days_array(group: Group, times: Array) -> Array:
    """Return a new array of days, of at least 32 bits so that the caller's sums do not wrap."""
    clock = group.travel.clock
    days = clock.arrivals(times, group.paces[0])
    if clock.by_length:
        return days
    return days.astype(np.promote_types(days.dtype, np.int32))
