"""The library's functions: check the arguments, then ask the solvers."""

from __future__ import annotations

from typing import get_args

from . import solvers
from .board import Board, SquareLike, SquaresLike
from .errors import InputError, quoted
from .geometry import Array
from .meeting import Meeting
from .pieces import as_piece
from .problem import NO_WAY, Goal, Method, Problem

CHESSBOARD = Board(8)
GOALS: tuple[Goal, ...] = get_args(Goal)
METHODS: tuple[Method, ...] = get_args(Method)


def gather(
    knights: SquaresLike,
    board: Board = CHESSBOARD,
    piece: str | tuple[int, int] = "knight",
    minimize: Goal = "days",
    method: Method = "auto",
    at: SquareLike | None = None,
) -> Meeting:
    """The meeting with the least (days, moves, y, x), or (moves, days, y, x) for "moves".

    Every method gives the same square. With `at`, the pieces meet there instead.
    Raises InputError for bad input, and NoMeetingError if the pieces cannot meet.

    >>> gather([(0, 0), (7, 7), (0, 7), (7, 0)])
    Meeting(square=(3, 1), days=4, moves=12)
    >>> gather(["a1", "a1", "a1", "h8"], minimize="moves")
    Meeting(square=(0, 0), days=6, moves=6)
    """
    if minimize not in GOALS:
        raise InputError(f"minimize is one of {', '.join(GOALS)}, not {quoted(minimize)}")
    if method not in METHODS:
        raise InputError(f"method is one of {', '.join(METHODS)}, not {quoted(method)}")
    leaper = as_piece(piece)
    starts = _checked(board).place(knights, leaper.name + " {}")
    if len(starts) == 0:
        raise InputError(f"there are no {leaper.name}s to gather")
    problem = Problem(board, leaper, starts, minimize)
    if at is None:
        return Meeting(problem, solvers.best(problem, method))
    return Meeting(problem, solvers.score(problem, board.place_one(at, "at"), method))


def distance(
    a: SquareLike,
    b: SquareLike,
    board: Board = CHESSBOARD,
    piece: str | tuple[int, int] = "knight",
) -> int | None:
    """The fewest leaps from a to b, or None where there is no way.

    >>> distance("a1", "b2"), distance((0, 0), (1, 1), Board.infinite())
    (4, 2)
    """
    start, end = _checked(board).place_one(a, "a"), board.place_one(b, "b")
    leaps = solvers.distance(board, as_piece(piece), start, end)
    return None if leaps == NO_WAY else leaps


def distance_map(
    a: SquareLike, board: Board = CHESSBOARD, piece: str | tuple[int, int] = "knight"
) -> Array:
    """The fewest leaps from a to every square, indexed [y, x], with -1 where there is no way.

    >>> distance_map("a1", Board(3)).tolist()
    [[0, 3, 2], [3, -1, 1], [2, 1, 4]]
    """
    start = _checked(board).place_one(a, "a")
    board.check_searchable()
    return solvers.distance_map(board, as_piece(piece), start, board.box)


def _checked(board: object) -> Board:
    if not isinstance(board, Board):
        raise InputError(f"board must be a Board, such as Board(8), not {quoted(board)}")
    return board
