"""The best square of a small board, in less time than NumPy takes to import.

Each start's field is searched once and kept as two Python integers with a slot for every square.
One + then adds a piece's moves to the whole board, and one | adds where it is late.
Tested against a plain search.
"""

import sys
from array import array
from functools import lru_cache
from itertools import compress

from ..model.score import NO_WAY, Score
from ..model.squares import FEW, pairs
from ..travel.base import Travel
from ..travel.formula import Formula
from .problem import Problem

_MOST_SQUARES = 400
_BITS_TO_BYTES = bytes.maketrans(b"01", b"\0\1")


def suits(problem: Problem) -> bool:
    """For one plain kind of piece, whose moves fit a slot of 16 bits."""
    ground, starts, groups, _, method, _, among, collision_free = problem
    area, travel = ground.box.area, groups[0].travel
    if area > _MOST_SQUARES or len(starts) > min(FEW, 0xFFFF // area):
        return False
    if area > 256 and len(starts) > 48 and isinstance(travel, Formula):  # stacking is quicker
        return False
    is_plain = len(groups) == 1 and travel.leaps_take_a_day and groups[0].piece.speed == 1
    return is_plain and method == "auto" and among is None and not collision_free


def best(problem: Problem) -> Score | None:
    table = _table(problem.groups[0].travel)
    known, area = table.known, len(table.squares)
    packed_moves = late = 0
    for x, y in pairs(problem.starts):
        its_moves, its_late = known[y][x] or table.learn(x, y)
        packed_moves += its_moves
        late |= its_late

    moves = array("H", packed_moves.to_bytes(2 * area, sys.byteorder)).tolist()
    eligible = table.everywhere ^ (table.everywhere & late)
    if not eligible:
        return None
    if problem.goal == "moves":
        fewest = min(moves if eligible == table.everywhere else compress(moves, _flags(eligible)))
        eligible &= _places_of(fewest, moves)
    days, last = 0, late.bit_length() // area
    while days < last:  # halve the way to the first day on which one is reached by all
        middle = (days + last) // 2
        all_late = eligible & late >> area * (middle + 1) == eligible
        days, last = (middle + 1, last) if all_late else (days, middle)
    on_time = eligible ^ (eligible & late >> area * (days + 1))
    # These are equal in days, and come in order of (y, x). Often there is just one.
    winner = on_time.bit_length() - 1
    if on_time != 1 << winner:
        winner = min(compress(range(area), _flags(on_time)), key=moves.__getitem__)
    return Score(table.squares[winner], days, moves[winner])


class _Table:
    """For each start, two integers.

    moves  16 bits for each square: its days from the start
    late   a bit for each square that is never reached; then one for each that is not reached
           by day 0; then by day 1; and so on
    """

    def __init__(self, travel: Travel) -> None:
        xs, ys = travel.ground.box
        self.squares = [(x, y) for y in ys for x in xs]
        self.everywhere = (1 << len(self.squares)) - 1
        self.known: list[list[tuple[int, int] | None]] = [[None] * len(xs) for _ in ys]
        self._travel = travel

    def learn(self, x: int, y: int) -> tuple[int, int]:
        days = self._travel.field((x, y)).of(self.squares)
        arriving = [0] * (max(days) + 2)  # the last is for NO_WAY
        for place, day in enumerate(days):
            arriving[day] |= 1 << place
        late = to_come = 0
        for arrivals in reversed(arriving[1:NO_WAY]):
            to_come |= arrivals
            late = (late | to_come) << len(days)
        moves = int.from_bytes(array("H", [max(day, 0) for day in days]), sys.byteorder)
        self.known[y][x] = packed = moves, late | arriving[NO_WAY]
        return packed


_table = lru_cache(maxsize=8)(_Table)


def _flags(mask: int) -> bytes:
    """The bits of the mask as bytes, the lowest first."""
    return bin(mask)[:1:-1].encode().translate(_BITS_TO_BYTES)


def _places_of(value: int, values: list[int]) -> int:
    """The mask of the places that hold the value."""
    mask, place = 0, -1
    for _ in range(values.count(value)):
        place = values.index(value, place + 1)
        mask |= 1 << place
    return mask
