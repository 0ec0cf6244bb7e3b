"""What it costs to meet on a square, and which of two squares is better."""

from typing import Literal, NamedTuple, TypeVar

from .squares import Square

Goal = Literal["days", "moves"]
GOALS: tuple[Goal, ...] = ("days", "moves")
Value = TypeVar("Value")

NO_WAY = -1  # the time between squares that no route joins


class Score(NamedTuple):
    """A square, and what it costs to meet there: ints, unless some piece goes by length."""

    square: Square
    days: float
    moves: float


def rank(goal: Goal, x: Value, y: Value, days: Value, moves: Value) -> tuple[Value, ...]:
    """What squares are compared by, the weightiest first. The least rank wins."""
    return (days, moves, y, x) if goal == "days" else (moves, days, y, x)
