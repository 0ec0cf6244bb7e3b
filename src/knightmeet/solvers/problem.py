"""What a solver is given: checked squares, with the pieces sorted into groups."""

from __future__ import annotations

from collections.abc import Sequence
from math import lcm
from typing import NamedTuple

from ..model import limits
from ..model.arrays import Array, NumberOrArray, copy_no_way, divide_up, np, widened
from ..model.box import Box
from ..model.ground import Ground
from ..model.pieces import Piece, Pieces, is_plain
from ..model.score import Goal
from ..model.squares import Square, Squares, as_array
from ..travel import Method, TravelCache
from ..travel.base import TICKS_BY_LENGTH, Travel
from ..travel.formula import Formula


class Group(NamedTuple):
    """The pieces of one kind."""

    piece: Piece
    travel: Travel
    starts: Squares
    indices: Sequence[int]  # where each piece is in the input
    ticks_a_day: int  # the problem's, which may be more than the travel's

    def arrival(self, time: NumberOrArray) -> NumberOrArray:
        """Return the arrival, in the problem's ticks, after a time in the travel's."""
        if self.piece.by_length:
            return time * (self.ticks_a_day // self.travel.ticks_a_day // self.piece.speed)
        return divide_up(time, self.piece.speed) * self.ticks_a_day

    def arrivals(self, times: Array) -> Array:
        """Return the arrivals for a field's times, which may be narrow and may be NO_WAY."""
        if self.piece.speed == 1 and self.ticks_a_day == self.travel.ticks_a_day:
            return times
        longest = int(times.max(initial=0))
        latest = self.arrival(longest)
        limits.TICKS.check(latest, "an arrival")
        largest = max(latest, longest + self.piece.speed, self.ticks_a_day)
        return copy_no_way(times, self.arrival(widened(times, largest)))

    def in_days(self, ticks: NumberOrArray) -> NumberOrArray:
        """Return the days for one value or many. NO_WAY stays NO_WAY."""
        if self.ticks_a_day == 1:
            return ticks
        days = ticks / self.ticks_a_day
        if not isinstance(days, float):  # Dividing lowers every time, but raises NO_WAY.
            np.minimum(days, ticks, out=days)
        return days


class Problem(NamedTuple):
    ground: Ground
    starts: Squares
    groups: list[Group]
    goal: Goal
    method: Method
    at: Square | None
    among: Squares | None
    collision_free: bool
    is_part: bool = False  # Whether `part` cut it out of a larger problem.

    @property
    def formula(self) -> Formula | None:
        """The formula that gives every arrival, if there is one."""
        group = self.groups[0]
        if len(self.groups) == 1 and is_plain(group.piece) and isinstance(group.travel, Formula):
            return group.travel
        return None

    @property
    def iterations(self) -> int:
        """How many iterations of an inner loop one field may take."""
        return max(group.travel.iterations for group in self.groups)

    @property
    def noun(self) -> str:
        """What to call one of the pieces."""
        names = {group.piece.name for group in self.groups}
        return names.pop() if len(names) == 1 else "piece"

    def in_days(self, ticks: NumberOrArray) -> NumberOrArray:
        return self.groups[0].in_days(ticks)

    def group_of_each_piece(self) -> list[Group]:
        """Return each piece's group, in input order."""
        groups = [self.groups[0]] * len(self.starts)
        for group in self.groups[1:]:
            for index in group.indices:
                groups[index] = group
        return groups

    def with_arrays(self) -> Problem:
        """Return the same problem, with every list of squares as an (n, 2) array."""
        starts = as_array(self.starts)
        if len(self.groups) == 1:
            groups = [self.groups[0]._replace(starts=starts)]
        else:
            groups = [group._replace(starts=as_array(group.starts)) for group in self.groups]
        among = None if self.among is None else as_array(self.among)
        return self._replace(starts=starts, groups=groups, among=among)

    def part(self, box: Box) -> Problem:
        """Return the same problem, kept within a box that holds the starts."""
        groups = [group._replace(travel=group.travel.part(box)) for group in self.groups]
        return self._replace(ground=groups[0].travel.ground, groups=groups, is_part=True)

    def allowed(self) -> Array:
        """Return, for each square of the board by its number, whether they may meet there."""
        box = self.ground.box
        if self.among is None:
            return np.ones(box.area, bool)
        x, y = as_array(self.among).T
        allowed = np.zeros(box.area, bool)
        allowed[box.number(x, y)[box.holds(x, y)]] = True
        return allowed


def groups_of(travels: TravelCache, starts: Squares, pieces: Pieces, method: Method) -> list[Group]:
    """Sort the pieces into one group for each kind."""
    if isinstance(pieces, Piece):
        ticks_a_day = _ticks_a_day([pieces])
        return [Group(pieces, travels.of(pieces, method), starts, range(len(starts)), ticks_a_day)]

    indices_by_piece: dict[Piece, list[int]] = {}
    for index, piece in enumerate(pieces):
        indices_by_piece.setdefault(piece, []).append(index)
    ticks_a_day = _ticks_a_day(list(indices_by_piece))
    groups = []
    for piece, indices in indices_by_piece.items():
        own_starts = [starts[at] for at in indices] if isinstance(starts, list) else starts[indices]
        groups.append(Group(piece, travels.of(piece, method), own_starts, indices, ticks_a_day))
    return groups


def _ticks_a_day(kinds: list[Piece]) -> int:
    """A tick is made so short that every arrival is a whole number of them."""
    speeds = [piece.speed for piece in kinds if piece.by_length]
    if not speeds:
        return 1
    ticks_a_day = TICKS_BY_LENGTH * lcm(*speeds)
    limits.TICKS.check(ticks_a_day, "this mix of speeds")
    return ticks_a_day
