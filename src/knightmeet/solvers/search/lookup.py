"""Small boards: search once from each square that is asked about, and pack what it finds.

Python's integers add or OR a whole board's worth of numbers in one step, so each further case
costs two such steps for each piece, and needs no NumPy.
"""

import sys
from array import array
from functools import lru_cache

from ...board import Board
from ...geometry import Square
from ...pieces import KNIGHT, Piece
from ...problem import NO_WAY, Problem, Score
from .grid import Grid

_MOST_SQUARES = 1024
_MOST_OPEN_SQUARES = 400  # for knights on a larger open board, the formula is quicker
_MOST_PIECES = 2**32 // _MOST_SQUARES  # so that a square's moves fit their 32 bits


def suits(problem: Problem) -> bool:
    board, piece, starts, _ = problem
    most = _MOST_SQUARES if board.free or piece is not KNIGHT else _MOST_OPEN_SQUARES
    return board.box.area <= most and isinstance(starts, list) and len(starts) < _MOST_PIECES


def best(problem: Problem) -> Score | None:
    table = _table(problem.board, problem.piece)
    packed_moves = late = 0
    for start in problem.starts:
        its_leaps, its_late = table[start]
        packed_moves += its_leaps
        late |= its_late

    squares, count = table.squares, len(table.squares)
    moves = array("I", packed_moves.to_bytes(4 * count, sys.byteorder)).tolist()
    eligible = ~late & ((1 << count) - 1)
    if not eligible:
        return None
    if problem.goal == "moves":
        fewest = min(
            moves if eligible.bit_count() == count else [moves[n] for n in _bits(eligible)]
        )
        eligible &= _holding(fewest, moves)
    days = 0
    while not (on_time := eligible & ~(late := late >> count)):
        days += 1
    # These are equal on the first goal, and come in order of (y, x).
    winner = min(_bits(on_time), key=moves.__getitem__)
    return Score(squares[winner], days, moves[winner])


class _Table(dict[Square, tuple[int, int]]):
    """For a start, two integers that each hold a value for every square, in order of (y, x).

    leaps  32 bits for each square: its distance from the start
    late   one bit for each square that is never reached; then one for each that is not
           reached by day 0; then by day 1; and so on
    """

    def __init__(self, board: Board, piece: Piece) -> None:
        self._grid = Grid(board, piece)
        self.squares = [(x, y) for y in board.box.ys for x in board.box.xs]
        self._cells = [self._grid.cell(*square) for square in self.squares]

    def __missing__(self, start: Square) -> tuple[int, int]:
        distances = self._grid.search(self._grid.cell(*start))
        leaps = array("I", bytes(4 * len(self._cells)))
        reached_on = [0] * (max(distances) + 1)
        never = 0
        for number, cell in enumerate(self._cells):
            if (day := distances[cell]) == NO_WAY:
                never |= 1 << number
            else:
                leaps[number] = day
                reached_on[day] |= 1 << number
        late = to_come = 0
        for arrivals in reversed(reached_on[1:]):
            to_come |= arrivals
            late = (late | to_come) << len(leaps)
        self[start] = packed = int.from_bytes(leaps, sys.byteorder), late | never
        return packed


_table = lru_cache(maxsize=8)(_Table)


def _bits(mask: int) -> list[int]:
    """The positions of the set bits, rising."""
    positions = []
    while mask:
        lowest = mask & -mask
        positions.append(lowest.bit_length() - 1)
        mask ^= lowest
    return positions


def _holding(value: int, values: list[int]) -> int:
    """The mask of the positions that hold the value."""
    mask, position = 0, -1
    for _ in range(values.count(value)):
        position = values.index(value, position + 1)
        mask |= 1 << position
    return mask
