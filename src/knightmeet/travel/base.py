"""What every travel answers: fields, and routes down them.

Times are whole numbers of ticks, so that sums are exact in any order. A tick is a day, unless
the piece goes by length.
"""

from collections.abc import Iterator
from functools import cached_property
from math import gcd, isqrt, sqrt
from typing import Protocol, Self

from ..model.ground import Ground
from ..model.numbers import Array, no_way, np
from ..model.pieces import Leap, Piece
from ..model.progress import tracked
from ..model.squares import Box, Square, Squares, sorted_runs, square_at
from .compiled import in_parallel
from .grid import Grid

# This many times the root of 2 is whole to within 10^-6, so octile lengths are good to 12 digits.
# Any other length is within one part in four million.
TICKS_BY_LENGTH = 1_136_689


class Field(Protocol):
    """The times between one square and the others, with NO_WAY where there is none."""

    def at(self, x: int, y: int) -> int:
        """For one square, which may be off the board."""

    def of(self, squares: Squares) -> list[int]:
        """For each of the squares."""

    def over(self, box: Box) -> Array:
        """For a box, indexed [y, x]. Its ranges may skip squares."""


class Travel:
    effort = 0  # turns of an inner loop that one field takes

    def __init__(self, ground: Ground, piece: Piece) -> None:
        self.ground, self.piece = ground, piece
        self.ticks_a_day = TICKS_BY_LENGTH if piece.by_length else 1
        height, width = ground.box.shape
        self.lengths = {
            (dx, dy): _length(dx, dy) if piece.by_length else 1
            for dx, dy in piece.leaps
            if abs(dx) < width and abs(dy) < height
        }
        self.reach = max((max(leap) for leap in self.lengths), default=1)  # in columns or rows
        self.slowest_leap = max(self.lengths.values(), default=1) * ground.dearest
        # A leap pays for its landing, so on dear ground the way back may take another time.
        self.is_symmetric = ground.dearest == 1
        self.leaps_take_a_day = self.is_symmetric and not piece.by_length

    @cached_property
    def grid(self) -> Grid:
        return Grid(self.ground, self.lengths)

    @cached_property
    def is_rough(self) -> bool:
        """Whether the ground is plain but for obstacles, which begin on over one square in 40."""
        box, costs, dearest, _ = self.ground
        return dearest == 1 and 40 * (costs or b"").count(b"\1\0") > box.area

    @cached_property
    def sides(self) -> list[int]:
        """For each leap, the step to one of the two squares that it needs free; or 0."""
        return [leap[0] * self.needs_sides(leap) for leap in self.lengths]

    def field(self, square: Square, towards: bool = False) -> Field:
        """The times from the square, or else towards it."""
        raise NotImplementedError

    def field_for(self, others: Squares, square: Square, towards: bool) -> Field:
        """A field that need only be right for these other squares, and along their routes."""
        return self.field(square, towards)

    def turned(self, times: Array, square: Square, towards: bool) -> Array:
        """From a flat field over the board, the one the other way, which `towards` says."""
        box = self.ground.box
        if self.piece.by_length:
            return self.field(square, towards).over(box).ravel()
        # The same squares are paid for, but for the two ends.
        ends = self.ground.cost(*square) - self.ground.over(box).ravel().astype(times.dtype)
        return (times + ends if towards else times - ends) | no_way(times)

    def between(self, starts: Array, ends: Array) -> Array:
        """The time from each of the (2, n) starts to its end, with as few fields as will do."""
        by_start, by_end = sorted_runs(starts), sorted_runs(ends)
        towards = len(by_end[1]) <= len(by_start[1])
        order, firsts = by_end if towards else by_start
        shared, others = (ends, starts) if towards else (starts, ends)
        batches, times = np.split(order, firsts)[1:], np.empty(len(order), np.int64)

        def fill(places: Array) -> None:
            squares, square = others[:, places].T, square_at(shared.T, places[0])
            times[places] = self.field_for(squares, square, towards).of(squares)

        list(tracked(in_parallel(fill, batches, self.effort), "searches", len(batches)))
        return times

    def prepare(self) -> None:
        """Do all one-time work now."""

    def part(self, box: Box) -> Self:
        """The same travel, kept within the box."""
        return self if box == self.ground.box else type(self)(self.ground.part(box), self.piece)

    def leap_time(self, x: int, y: int, dx: int, dy: int) -> int:
        """The time of a leap from (x, y), or 0 if it may not be made."""
        cost = self.ground.cost
        if self.needs_sides((dx, dy)) and not (cost(x + dx, y) and cost(x, y + dy)):
            return 0
        return self.lengths[dx, dy] * cost(x + dx, y + dy)

    def needs_sides(self, leap: Leap) -> bool:
        return not self.piece.cut_corners and abs(leap[0]) == abs(leap[1]) == 1

    def route(self, start: Square, goal: Square, field: Field) -> Iterator[Square]:
        """A quickest route that keeps near the straight line. `field` is towards the goal."""
        (x, y), across, down = start, goal[0] - start[0], goal[1] - start[1]
        leaps = [(dx * down - dy * across, dx, dy) for dx, dy in self.lengths]  # with their drifts

        def preferred(side: int) -> list[tuple[int, int, int]]:
            """Best are the leaps that go forwards, then back to the line, and then gently."""
            ranks = [(dx * across + dy * down <= 0, d * side > 0, abs(d)) for d, dx, dy in leaps]
            return [leap for _, leap in sorted(zip(ranks, leaps, strict=True))]

        on_the_left, on_the_right = preferred(-1), preferred(1)
        alike, time_at = self.leaps_take_a_day and self.piece.cut_corners, field.at
        time, drifted = time_at(x, y), 0
        yield start
        while time:
            for drift, dx, dy in on_the_right if drifted > 0 else on_the_left:
                after = time_at(x + dx, y + dy)
                if 0 <= after < time and (alike or time - after == self.leap_time(x, y, dx, dy)):
                    x, y, time, drifted = x + dx, y + dy, after, drifted + drift
                    break
            yield x, y

    def __reduce__(self) -> tuple[type, tuple[Ground, Piece]]:
        return type(self), (self.ground, self.piece)


def _length(dx: int, dy: int) -> int:
    """Only a root with no square factor is rounded, so √125 takes just as long as five of √5."""
    times = gcd(dx, dy)
    square = (dx * dx + dy * dy) // times**2
    factor = max(each for each in range(1, min(isqrt(square), 1000) + 1) if square % each**2 == 0)
    return times * factor * round(TICKS_BY_LENGTH * sqrt(square // factor**2))
