"""What every reader returns."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from .. import limits
from ..board import Board
from ..errors import InputError, MisplacedError
from ..geometry import Squares


class Source(NamedTuple):
    """The numbers of an input, as typed, and where each case's x, y, x, y, ... lie among them."""

    numbers: Sequence[int]
    cases: list[range]
    locate: Callable[[int], str]  # the line and spelling of the square at a place in `numbers`
    origin: int
    algebraic: bool = False
    rows: list[bytes] | None = None  # a drawn board brings the board with it
    board_size: tuple[int, int] | None = None  # a scenario says which size it is for

    @classmethod
    def single(cls, numbers: Sequence[int], locate: Callable[[int], str], origin: int) -> Source:
        if not numbers:
            raise InputError("there are no knights in it")
        limits.PIECES.check(len(numbers) // 2)
        return cls(numbers, [range(len(numbers))], locate, origin)

    def squares(self, case: range) -> Squares:
        """The squares of a case, counting from 0."""
        numbers = self.numbers[case.start : case.stop]
        if len(numbers) > 2000 and isinstance(numbers, memoryview):
            import numpy as np

            return np.asarray(numbers).reshape(-1, 2) - self.origin
        each = iter([number - 1 for number in numbers] if self.origin else numbers)
        return list(zip(each, each, strict=True))

    def explain(self, error: MisplacedError, case: range, board: Board) -> str:
        """The error with its line, and with the cure where that looks plain."""
        fault = f"{self.locate(case[2 * error.index])} {error.fault}"
        if board.is_infinite or "off the" not in error.fault:
            return fault
        xs, ys = (self.numbers[case.start + axis : case.stop : 2] for axis in (0, 1))
        lowest = min(min(xs), min(ys))
        beyond = max(max(xs) - len(board.box.xs), max(ys) - len(board.box.ys))
        if lowest == 0 and self.origin:
            return f"{fault}; with --one-based, numbers count from 1"
        if lowest < 0:
            return f"{fault}; negative numbers need --board infinite"
        if lowest > 0 and beyond == 0 and not self.algebraic:
            return f"{fault}; if your numbers count from 1, add --one-based"
        if max(max(xs), max(ys)) < limits.SIDE.most:
            return f"{fault}; give a larger --board"
        return f"{fault}, and past the limit of {limits.SIDE}"
