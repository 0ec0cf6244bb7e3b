"""Check a caller's arguments, and pose the problem. This is the one way in to the solvers."""

from collections.abc import Iterable
from typing import NamedTuple

from ..errors import InputError, quoted
from ..model import limits
from ..model.numbers import as_flag
from ..model.pieces import KNIGHT, PieceLike, Pieces
from ..model.score import GOALS, Goal
from ..model.squares import square_at
from ..solvers.problem import Problem, groups_of
from ..travel import METHODS, Method
from .board import Board, travels_on
from .crowd import are_all_names, as_pieces, check_own_ground, checked_crowd, rereadable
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
    board: Board | None,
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

    asked = None if piece is None else as_pieces(piece)
    label = labels.starts or numbered(_noun(asked) + " {}")
    knights = rereadable(knights)
    starts, pieces = checked_crowd(knights, asked, ground, label)
    if len(starts) == 0:
        raise InputError(f"there are no {_noun(asked)}s to gather")

    square = None if at is None else square_at(free_squares([at], ground, labels.at), 0)
    allowed = None if among is None else allowed_squares(among, ground, labels.among)
    if square and allowed is not None:
        raise InputError("at names the one square to meet on, so it cannot go with among")

    collision_free = as_flag(collision_free, "collision_free")
    groups = groups_of(travels, starts, pieces, method)
    check_own_ground(groups, ground, label)
    problem = Problem(
        ground,
        starts,
        pieces,
        groups,
        minimize,
        method,
        square,
        allowed,
        collision_free,
        are_all_names(knights),
    )
    if collision_free:
        check_apart(starts, label)
        _check_collision_free(problem)
    if not square and ground.box.area > limits.SEARCHED.most and not problem.formula:
        kinds = problem.kinds
        crowd = "a mixed crowd" if len(kinds) > 1 else repr(kinds[0])
        refusal = limits.SEARCHED.refusal(f"{crowd} on the {ground} board")
        exception = "knights, kings or wazirs, all alike and with no speed or delay, need none"
        raise InputError(f"{refusal}; on an open board, {exception}")
    return problem


def _noun(pieces: Pieces | None) -> str:
    return "piece" if isinstance(pieces, list) else (pieces or KNIGHT).name


def _check_collision_free(problem: Problem) -> None:
    """Refuse pieces that the planner cannot keep apart."""
    travels = [group.travel for group in problem.groups]
    paces = [pace for group in problem.groups for pace in group.paces]
    if any(pace.delay for pace in paces):
        fault = "a piece has a delay"
    elif any(travel.ground != problem.ground for travel in travels):
        fault = "a piece's own costs change a square of the board"
    elif not all(travel.is_reversible for travel in travels):
        fault = "a blocked square can make a horse's leap one-way"
    elif len(travels) > 1:
        fault = "the pieces are of several kinds"
    elif any(pace.speed > 1 for pace in paces):
        fault = "a piece has a speed"
    elif problem.by_length:
        fault = "a piece goes by length"
    elif problem.ground.highest_cost > 1:
        fault = "the board has terrain costs"
    elif len(travels[0].lengths) > _MOST_COLLISION_FREE_LEAPS:
        fault = f"a piece has over {_MOST_COLLISION_FREE_LEAPS} leaps"
    else:
        return
    rule = (
        "only pieces that all move alike, by one reversible leap a day, can be kept from colliding"
    )
    raise InputError(f"{rule}; but {fault}")
