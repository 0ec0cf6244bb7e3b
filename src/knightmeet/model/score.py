"""What it costs to meet on a square, and which of two squares is better."""

from typing import Literal, NamedTuple

from .squares import Square

Goal = Literal["days", "moves"]
GOALS: tuple[Goal, ...] = ("days", "moves")
type Days = int | float  # A float only if some piece goes by length.


class Score(NamedTuple):
    """A square, and what it costs to meet there.

    `days` is the latest arrival and `moves` is the sum of the arrivals. Both are ints, unless
    some piece goes by length.
    """

    square: Square
    days: Days
    moves: Days


def other_goal(goal: Goal) -> Goal:
    return "moves" if goal == "days" else "days"


def in_goal_order[Value](goal: Goal, days: Value, moves: Value) -> tuple[Value, Value]:
    """Return days and moves, with the one that counts first in front."""
    if goal == "days":
        return days, moves
    return moves, days


def rank[Value](goal: Goal, x: Value, y: Value, days: Value, moves: Value) -> tuple[Value, ...]:
    """Return what squares are compared by, most important first. The least rank wins."""
    return *in_goal_order(goal, days, moves), y, x
