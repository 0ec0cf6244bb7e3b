"""What a solver is asked."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from math import lcm
from typing import Any, NamedTuple

from ..errors import InputError
from ..model import limits
from ..model.ground import Ground
from ..model.numbers import Array, holding, no_way, np
from ..model.pieces import Piece, Pieces
from ..model.score import Goal
from ..model.squares import Box, Square, Squares, columns
from ..travel import Method, Travels
from ..travel.base import TICKS_BY_LENGTH, Travel


class Group(NamedTuple):
    """The pieces of one kind."""

    piece: Piece
    travel: Travel
    starts: Squares
    places: Sequence[int]  # where each stands in the input
    ticks_a_day: int  # the problem's

    def arrival(self, time: Any) -> Any:
        """The arrival, in the problem's ticks, after a time in the travel's; or after each."""
        speed = self.piece.speed
        if self.piece.by_length:
            return time * (self.ticks_a_day // self.travel.ticks_a_day // speed)
        return -(-time // speed) * self.ticks_a_day

    def in_days(self, ticks: Any) -> Any:
        """For one value or many; NO_WAY stays."""
        if self.ticks_a_day == 1:
            return ticks
        days = ticks / self.ticks_a_day
        if not isinstance(days, float):  # dividing lowers every time, but raises NO_WAY
            np.minimum(days, ticks, out=days)
        return days

    def arrivals(self, times: Array) -> Array:
        """As `arrival`, for a field's times, which may be narrow and may be NO_WAY."""
        if self.piece.speed == 1 and self.ticks_a_day == self.travel.ticks_a_day:
            return times
        latest = self.arrival(int(times.max(initial=0)))
        limits.TICKS.check(latest, "an arrival")
        largest = max(latest, self.piece.speed, self.ticks_a_day)
        kind = np.promote_types(times.dtype, holding(largest))
        return self.arrival(times.astype(kind)) | no_way(times)


class Problem(NamedTuple):
    ground: Ground
    starts: Squares
    groups: list[Group]
    goal: Goal
    method: Method
    at: Square | None
    among: Squares | None
    collision_free: bool

    @property
    def effort(self) -> int:
        """Turns of an inner loop that one field may take."""
        return max(group.travel.effort for group in self.groups)

    @property
    def noun(self) -> str:
        """What to call one of the pieces."""
        names = {group.piece.name for group in self.groups}
        return names.pop() if len(names) == 1 else "piece"

    def in_days(self, ticks: Any) -> Any:
        return self.groups[0].in_days(ticks)

    def group_at_each_place(self) -> list[Group]:
        first, *others = self.groups
        groups = [first] * len(self.starts)
        for group in others:
            for place in group.places:
                groups[place] = group
        return groups

    def part(self, box: Box) -> Problem:
        """The same problem, kept within a box that holds the starts."""
        groups = [group._replace(travel=group.travel.part(box)) for group in self.groups]
        return self._replace(ground=groups[0].travel.ground, groups=groups)

    def allowed(self) -> Array:
        """For each square of the board, in the order of their numbers: may the meeting be there?"""
        box = self.ground.box
        allowed = np.full(box.area, self.among is None)
        if self.among is not None:
            x, y = columns(self.among)
            allowed[box.number(x, y)[box.holds(x, y)]] = True
        return allowed


def pose(
    travels: Travels,
    starts: Squares,
    pieces: Pieces,
    goal: Goal = "days",
    method: Method = "auto",
    at: Square | None = None,
    among: Squares | None = None,
    collision_free: bool = False,
) -> Problem:
    """The problem for squares that fit the board."""
    if at and among is not None:
        raise InputError("at names the one square to meet on, so it cannot go with among")
    if isinstance(pieces, Piece):
        ticks_a_day = TICKS_BY_LENGTH * pieces.speed if pieces.by_length else 1
        groups = [
            Group(pieces, travels.of(pieces, method), starts, range(len(starts)), ticks_a_day)
        ]
    else:
        groups = list(_groups(travels, starts, pieces, method))
    if collision_free:
        _check_for_collisions(groups)
    return Problem(travels.ground, starts, groups, goal, method, at, among, collision_free)


def _groups(
    travels: Travels, starts: Squares, pieces: list[Piece], method: Method
) -> Iterator[Group]:
    """A tick is made so short that every arrival is a whole number of them."""
    places: dict[Piece, list[int]] = {}
    for place, piece in enumerate(pieces):
        places.setdefault(piece, []).append(place)
    speeds = [piece.speed for piece in places if piece.by_length]
    ticks_a_day = TICKS_BY_LENGTH * lcm(*speeds) if speeds else 1
    limits.TICKS.check(ticks_a_day, "this mix of speeds")
    for piece, its in places.items():
        its_starts = [starts[at] for at in its] if isinstance(starts, list) else starts[its]
        yield Group(piece, travels.of(piece, method), its_starts, its, ticks_a_day)


def _check_for_collisions(groups: list[Group]) -> None:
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
