"""What every travel answers, and the one rule for a legal leap."""

from array import array
from functools import cached_property
from typing import Protocol, Self

from ..model.arrays import Array, copy_no_way, np
from ..model.box import Box
from ..model.ground import Ground
from ..model.pieces import Movement
from ..model.shapes import Leap
from ..model.squares import Square, SquareArray, Squares, group_equal_rows, square_at
from ..running.parallel import in_parallel
from .grid import Grid
from .ticks import Clock, length_in_ticks

NO_LIMIT = 2**63 - 1  # A time that no search reaches.
# Benchmark: "the rough loop" and "the smooth loop".
_SQUARES_PER_OBSTACLE = 40  # With more obstacles than this, a processor mispredicts too often.


class Field(Protocol):
    """The times between one square and the others, with NO_WAY where there is no route."""

    def at(self, x: int, y: int) -> int:
        """Return the time for one square, which may be off the board."""

    def of(self, squares: Squares) -> list[int]:
        """Return the time for each of the squares."""

    def pick(self, squares: SquareArray) -> Array:
        """Return the same as `of`, from an array and as an array."""

    def over(self, box: Box) -> Array:
        """Return the times in a box, indexed [y, x]. The box's ranges may skip squares."""


class Spread(Protocol):
    """A field that is worked out only as far as it is asked for."""

    @property
    def field(self) -> Field:
        """The field so far. Where it is not yet exact, it is NO_WAY or more than was asked for."""

    @property
    def is_finished(self) -> bool:
        """Whether the whole field is exact."""

    @property
    def squares_settled(self) -> int:
        """How many squares have been searched so far."""

    def advance(self, limit: int = NO_LIMIT, targets: Squares | None = None) -> None:
        """Make the times exact up to the limit, or just up to that of the farthest target."""


class Travel:
    """How one kind of piece gets about one board. A subclass says how to get a field."""

    def __init__(self, ground: Ground, movement: Movement) -> None:
        self.ground = ground
        self.movement = movement
        self.clock = Clock(movement.by_length)
        # The leaps that fit on the board, each with its time onto a square of cost 1.
        self.lengths = {
            (dx, dy): length_in_ticks(dx, dy) if movement.by_length else 1
            for dx, dy in movement.leaps
            if abs(dx) < ground.box.width and abs(dy) < ground.box.height
        }
        # The most columns or rows that one leap covers.
        self.reach = max((max(leap) for leap in self.lengths), default=1)
        self.slowest_leap = max(self.lengths.values(), default=1) * ground.highest_cost
        # Whether a piece that can leap from a to b can always leap from b to a.
        # A horse may not, since its way back has another leg.
        self.is_reversible = not movement.needs_legs
        # A leap pays for its landing, so with terrain costs the way back may take another time.
        self.same_time_both_ways = self.is_reversible and ground.highest_cost == 1
        self.leaps_take_a_day = ground.highest_cost == 1 and not movement.by_length
        self.needs_only_landings = not any(
            movement.squares_needed_free(leap) for leap in self.lengths
        )

    def leap_time(self, x: int, y: int, leap: Leap) -> int:
        """Return the time of a leap from (x, y), or 0 if the leap is not legal."""
        for dx, dy in self.movement.squares_needed_free(leap):
            if not self.ground.cost(x + dx, y + dy):
                return 0
        return self.lengths[leap] * self.ground.cost(x + leap[0], y + leap[1])

    def needed_cells(self, backwards: bool) -> array[int]:
        """Return the same rule as data for the loops: for each step, two offsets of cells.

        A step is legal if its landing and those two are free. A search that goes backwards takes
        each step against the piece, which makes the opposite leap from where the step lands.
        """
        offsets = array("q")
        for dx, dy in self.lengths:
            if backwards:
                needed = self.movement.squares_needed_free((-dx, -dy))
                needed = tuple((x + dx, y + dy) for x, y in needed)
            else:
                needed = self.movement.squares_needed_free((dx, dy))
            needed += ((0, 0),) * (2 - len(needed))  # The cell that the step leaves is free.
            offsets.extend(y * self.grid.stride + x for x, y in needed)
        return offsets

    def field(self, square: Square, towards: bool = False) -> Field:
        """Return the times from the square to all others, or from all others towards it."""
        raise NotImplementedError

    def spread(self, square: Square, towards: bool = False) -> Spread:
        """Return the same field, to be worked out bit by bit."""
        raise NotImplementedError

    def box_within(self, square: Square, time: int) -> Box:
        """Return a box that holds every square that is within this time of the square."""
        leaps = max(time, 0) // min(self.lengths.values(), default=1)
        return Box.between(square, square).grown(leaps * self.reach, self.ground.box)

    def field_for(self, others: Squares, square: Square, towards: bool) -> Field:
        """Return a field that need only be right for these other squares, and on their routes."""
        return self.field(square, towards)

    def opposite_field(self, times: Array, square: Square, towards: bool) -> Array:
        """Return the flat field in the direction `towards`, given the one in the other."""
        box = self.ground.box
        if self.movement.by_length or not self.is_reversible:
            return self.field(square, towards).over(box).ravel()
        # The reversed route pays for the same squares, but for its two ends.
        # Benchmark: "the opposite field".
        ends = self.ground.cost(*square) - self.ground.costs_in(box).ravel().astype(times.dtype)
        if towards:
            return copy_no_way(times, times + ends)
        return copy_no_way(times, times - ends)

    def between(self, starts: SquareArray, ends: SquareArray) -> Array:
        """Return the time from each of the starts to its end.

        Pairs with one start, or one end, share a field. It takes whichever needs fewer fields.
        """
        by_start = _indices_by_square(starts)
        by_end = _indices_by_square(ends)
        towards = len(by_end) <= len(by_start)
        if towards:
            batches, shared, others = by_end, ends, starts
        else:
            batches, shared, others = by_start, starts, ends

        def times_of(indices: Array) -> list[int]:
            field = self.field_for(others[indices], square_at(shared, indices[0]), towards)
            return field.of(others[indices])

        times = np.empty(len(starts), np.int64)
        results = in_parallel(times_of, batches, self.ground.box)
        for indices, found in zip(batches, results, strict=True):
            times[indices] = found
        return times

    def prepare(self) -> None:
        """Do all one-time work now."""

    def part(self, box: Box) -> Self:
        """Return the same travel, kept within the box."""
        if box == self.ground.box:
            return self
        return type(self)(self.ground.part(box), self.movement)

    @cached_property
    def grid(self) -> Grid:
        return Grid(self.ground, self.lengths)

    @cached_property
    def is_rough(self) -> bool:
        """Whether every cost is 1 and small obstacles lie all over the board."""
        if self.ground.costs is None or self.ground.highest_cost > 1:
            return False
        obstacles = self.ground.costs.count(b"\1\0")  # a free square, and then a blocked one
        return _SQUARES_PER_OBSTACLE * obstacles > self.ground.box.area

    def __reduce__(self) -> tuple[type, tuple[Ground, Movement]]:
        """Pickle the ground and the movement alone, since the rest can be worked out again."""
        return type(self), (self.ground, self.movement)


def _indices_by_square(squares: SquareArray) -> list[Array]:
    """Return, for each distinct square, the indices at which it occurs."""
    order, firsts = group_equal_rows(squares)
    return np.split(order, firsts)[1:]  # The part before the first group is empty.
