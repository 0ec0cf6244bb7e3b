"""From the arguments of `gather` to a problem."""

from typing import Any, get_args

from ..errors import InputError, misplaced, quoted
from ..model import limits
from ..model.ground import Ground
from ..model.numbers import np
from ..model.pieces import Piece
from ..model.score import Goal
from ..model.squares import Squares, columns, distinct, square_at
from ..solvers.problem import Group, Problem
from ..travel import Method, Travels
from .crowd import as_pieces, crowd, group
from .squares import as_table, standing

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
    ground, pieces = travels.ground, as_pieces(piece)
    noun = pieces.name if isinstance(pieces, Piece) else "piece"
    starts, pieces = crowd(knights, pieces, ground, noun + " {}")
    if len(starts) == 0:
        raise InputError(f"there are no {noun}s to gather")
    allowed = None if among is None else _allowed(among, ground).copy()
    groups = group(travels, starts, pieces, method)
    if collision_free:
        _check_for_collisions(starts, groups)
    return Problem(ground, starts, groups, goal, method, allowed, bool(collision_free))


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


def _allowed(among: Any, ground: Ground) -> Squares:
    if _is_mask(among):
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


def _is_mask(among: Any) -> bool:
    while isinstance(among, (list, tuple)) and among:
        among = among[0]
    is_array = hasattr(among, "__array__")
    return np.asarray(among).dtype == bool if is_array else isinstance(among, bool)
