"""Check a caller's arguments, and pose the problem. This is the one way in to the solvers."""

from collections.abc import Iterable
from typing import NamedTuple

from ..errors import InputError, quoted
from ..model import limits
from ..model.pieces import KNIGHT, PieceLike, Pieces
from ..model.score import GOALS, Goal
from ..model.squares import square_at
from ..solvers.problem import Group, Problem, groups_of
from ..travel import METHODS, Method
from .board import Board, travels_on
from .crowd import as_pieces, checked_crowd
from .squares import (
    Label,
    SquareLike,
    SquaresLike,
    allowed_squares,
    check_apart,
    free_squares,
    numbered,
)


class Labels(NamedTuple):
    """How a message names a bad square of each argument. The command names its line."""

    starts: Label | None = None  # By default it is named for its piece, as in "knight 2".
    at: Label = numbered("at")
    among: Label = numbered("allowed square {}")


_USUAL_LABELS = Labels()
_MOST_COLLISION_FREE_LEAPS = 120  # A plan keeps each leap that it makes in seven bits.


def pose(
    knights: SquaresLike,
    board: Board,
    piece: PieceLike | Iterable[PieceLike] | None,
    minimize: Goal,
    method: Method,
    at: SquareLike | None,
    among: SquaresLike | None,
    collision_free: bool,
    labels: Labels = _USUAL_LABELS,
) -> Problem:
    """Return the problem for the arguments of `gather`, or raise InputError."""
    travels = travels_on(board)
    ground = travels.ground
    if minimize not in GOALS:
        raise InputError(f"minimize is one of {', '.join(GOALS)}, not {quoted(minimize)}")
    if method not in METHODS:
        raise InputError(f"method is one of {', '.join(METHODS)}, not {quoted(method)}")

    asked = KNIGHT if piece is None else as_pieces(piece)
    label = labels.starts or numbered(_noun(asked) + " {}")
    starts, pieces = checked_crowd(knights, asked, ground, label)
    if len(starts) == 0:
        raise InputError(f"there are no {_noun(asked)}s to gather")

    square = None if at is None else square_at(free_squares([at], ground, labels.at), 0)
    allowed = None if among is None else allowed_squares(among, ground, labels.among)
    if square and allowed is not None:
        raise InputError("at names the one square to meet on, so it cannot go with among")

    groups = groups_of(travels, starts, pieces, method)
    problem = Problem(
        ground, starts, groups, minimize, method, square, allowed, bool(collision_free)
    )
    if collision_free:
        check_apart(starts, label)
        _check_collision_free(groups)
    if not square and not problem.formula:
        crowd = "a mixed crowd" if len(groups) > 1 else groups[0].piece
        if ground.box.area > limits.SEARCHED.most:
            raise limits.SEARCHED.refusal(f"{crowd} on the {ground} board")
    return problem


def _noun(pieces: Pieces) -> str:
    return "piece" if isinstance(pieces, list) else pieces.name


def _check_collision_free(groups: list[Group]) -> None:
    """Refuse pieces that the planner cannot keep apart."""
    piece, travel = groups[0].piece, groups[0].travel
    if len(groups) > 1:
        fault = "the pieces are of several kinds"
    elif piece.speed > 1:
        fault = "a piece has a speed"
    elif piece.by_length:
        fault = "a piece goes by length"
    elif travel.ground.highest_cost > 1:
        fault = "the board has terrain costs"
    elif len(travel.lengths) > _MOST_COLLISION_FREE_LEAPS:
        fault = f"a piece has over {_MOST_COLLISION_FREE_LEAPS} leaps"
    else:
        return
    rule = "only pieces of one kind, whose leaps take a day each, can be kept from colliding"
    raise InputError(f"{rule}; but {fault}")
