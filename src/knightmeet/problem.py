"""What a solver is asked, what it answers, and which of two answers is better."""

from __future__ import annotations

from typing import Literal, NamedTuple, TypeVar

from .board import Board
from .geometry import Square, Squares
from .pieces import Piece

Goal = Literal["days", "moves"]
Method = Literal["auto", "bfs", "floyd-warshall"]
Value = TypeVar("Value")

NO_WAY = -1  # the distance between squares that no route joins


class Problem(NamedTuple):
    board: Board
    piece: Piece
    starts: Squares
    goal: Goal


class Score(NamedTuple):
    """A square, and what it costs to meet there."""

    square: Square
    days: int
    moves: int

    def rank(self, goal: Goal) -> tuple[int, ...]:
        return rank(goal, *self.square, self.days, self.moves)


def rank(goal: Goal, x: Value, y: Value, days: Value, moves: Value) -> tuple[Value, ...]:
    """What squares are compared by, the weightiest first. The least rank wins."""
    return (days, moves, y, x) if goal == "days" else (moves, days, y, x)
