"""Small boards: search once from each square that is asked about, and pack what it finds.

Python's integers add or OR a whole board's worth of numbers in one step, so each further case
costs two such steps for each piece, and needs no NumPy.
"""

import sys
from array import array
from functools import lru_cache
from itertools import compress

from ...board import Board
from ...pieces import KNIGHT, Piece
from ...problem import NO_WAY, Problem, Score
from .grid import Grid

_MOST_SQUARES = 1024
_MOST_OPEN_SQUARES = 400  # for knights on a larger open board, the formula is quicker
_MOST_PIECES = 2**32 // _MOST_SQUARES  # so that a square's moves fit 32 bits
_FEW_PIECES = 2**16 // _MOST_SQUARES  # up to here they fit 16
_DIGITS = bytes.maketrans(b"01", b"\0\1")


def suits(problem: Problem) -> bool:
    board, piece, starts, _ = problem
    most = _MOST_SQUARES if board.free or piece is not KNIGHT else _MOST_OPEN_SQUARES
    return board.box.area <= most and isinstance(starts, list) and len(starts) < _MOST_PIECES


def best(problem: Problem) -> Score | None:
    board, piece, starts, goal = problem
    table = _table(board, piece, "H" if len(starts) <= _FEW_PIECES else "I")
    known, count = table.known, len(table.squares)
    packed_moves = late = 0
    for x, y in starts:
        its_leaps, its_late = known[y][x] or table.learn(x, y)
        packed_moves += its_leaps
        late |= its_late

    moves = array(table.kind, packed_moves.to_bytes(table.size, sys.byteorder)).tolist()
    eligible = table.everywhere & ~late
    if not eligible:
        return None
    if goal == "moves":
        fewest = min(moves if eligible == table.everywhere else compress(moves, _flags(eligible)))
        eligible &= _holding(fewest, moves)
    days = 0
    while not (on_time := eligible & ~(late := late >> count)):
        days += 1
    # These are equal in days, and come in order of (y, x).
    winner = min(compress(range(count), _flags(on_time)), key=moves.__getitem__)
    return Score(table.squares[winner], days, moves[winner])


class _Table:
    """For each start, two integers that hold a value for every square, in order of (y, x).

    leaps  16 or 32 bits for each square: its distance from the start
    late   one bit for each square that is never reached; then one for each that is not
           reached by day 0; then by day 1; and so on
    """

    def __init__(self, board: Board, piece: Piece, kind: str) -> None:
        xs, ys = board.box
        self.squares = [(x, y) for y in ys for x in xs]
        self.everywhere = (1 << len(self.squares)) - 1
        self.kind, self.size = kind, array(kind).itemsize * len(self.squares)
        self.known: list[list[tuple[int, int] | None]] = [[None] * len(xs) for _ in ys]
        self._grid = Grid(board, piece)
        self._cells = [self._grid.cell(*square) for square in self.squares]

    def learn(self, x: int, y: int) -> tuple[int, int]:
        distances = self._grid.search(self._grid.cell(x, y))
        leaps = array(self.kind, bytes(self.size))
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
        self.known[y][x] = packed = int.from_bytes(leaps, sys.byteorder), late | never
        return packed


_table = lru_cache(maxsize=8)(_Table)


def _flags(mask: int) -> bytes:
    """The bits of the mask as bytes, the lowest first."""
    return bin(mask)[:1:-1].encode().translate(_DIGITS)


def _holding(value: int, values: list[int]) -> int:
    """The mask of the positions that hold the value."""
    mask, position = 0, -1
    for _ in range(values.count(value)):
        position = values.index(value, position + 1)
        mask |= 1 << position
    return mask
