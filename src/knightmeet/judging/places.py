"""The squares of a board on which a made-up case may put pieces, or a sample of them."""

from collections.abc import Callable
from functools import cache, cached_property
from random import Random

from ..errors import InputError
from ..model.arrays import NO_WAY, Array, np
from ..model.box import Box
from ..model.ground import Ground
from ..model.shapes import Leap
from ..model.squares import Square, as_list
from ..solvers.problem import Problem

_FARTHEST = 1000  # from 0, for a coordinate on the infinite board
_PLANNED_SIDE = 100  # Without collisions, pieces on more of an open board would be slow to plan.
_SAMPLE = 1000  # squares
_ANCHORS = 3  # So many squares are tried, to find the main part of a board that walls cut up.


class Places:
    def __init__(self, ground: Ground, pose: Callable[[list[Square]], Problem], rng: Random):
        """`pose` gives the problem for some starts, and so tells the rules."""
        self._ground = ground
        self._rng = rng
        self.region = ground.box
        if ground.is_infinite:
            self.region = Box.between((-_FARTHEST, -_FARTHEST), (_FARTHEST, _FARTHEST))
        self._free = self._sample_of_free_squares()
        self._rules = pose(self._free[:1])
        self._travel = self._rules.groups[0].travel
        self.leaps = list(self._travel.lengths)
        self.must_be_apart = self._rules.collision_free
        if self.must_be_apart and ground.is_open:
            self.region = Box(*map(_part_near_zero, self.region))
            self._free = self._sample_of_free_squares()
        self.landings = cache(self._landings)

    @cached_property
    def connected(self) -> list[Square]:
        """Squares whose pieces can all meet. Random ones seldom could, for a camel or on a map."""
        return self._reaching(self._anchor) or self._free

    @cached_property
    def stranded(self) -> list[Square]:
        """Squares that cannot reach those. On a map they may be too few for a sample to hit."""
        if self._ground.is_open:
            return sorted(set(self._free) - set(self._reaching(self._anchor)))
        times = self._travel.field(self._anchor, towards=True).over(self.region)
        is_free = self._ground.costs_in(self.region) > 0
        return self._sample_of(np.flatnonzero(is_free & (times == NO_WAY)))

    def corner(self, index: int) -> Square:
        """Return a corner, counting round the board. It may be blocked."""
        xs, ys = self.region
        return [(xs[0], ys[0]), (xs[-1], ys[0]), (xs[-1], ys[-1]), (xs[0], ys[-1])][index % 4]

    def nearest_free(self, square: Square) -> Square:
        x, y = square
        if self.region.holds(x, y) and self._ground.cost(x, y):
            return square
        return min(self._free, key=lambda free: abs(free[0] - x) + abs(free[1] - y))

    def around(self, centre: Square, leaps: int, enough: int) -> list[Square]:
        """Return the squares within so many leaps of the centre, or fewer if those give enough."""
        squares = {centre}
        for _ in range(leaps):
            if len(squares) < enough:
                squares.update(*(self.landings(square).values() for square in squares))
        return sorted(squares)

    def _landings(self, square: Square) -> dict[Leap, Square]:
        """Return where each legal leap from the square lands."""
        x, y = square
        return {
            (dx, dy): (x + dx, y + dy)
            for dx, dy in self.leaps
            if self.region.holds(x + dx, y + dy) and self._travel.leap_time(x, y, (dx, dy))
        }

    @cached_property
    def _anchor(self) -> Square:
        """A square that much of the board can reach, and where the pieces may meet."""
        rules = self._rules
        if rules.at:
            return rules.at
        allowed = self._free
        if rules.among is not None and as_list(rules.among.squares) != rules.starts:
            allowed = as_list(rules.among.squares)
        anchors = self._rng.choices(allowed, k=_ANCHORS)
        return max(anchors, key=lambda anchor: len(self._reaching(anchor)))

    def _reaching(self, square: Square) -> list[Square]:
        times = self._travel.field_for(self._free, square, towards=True).of(self._free)
        return [free for free, time in zip(self._free, times, strict=True) if time != NO_WAY]

    def _sample_of_free_squares(self) -> list[Square]:
        region = self.region
        if not self._ground.is_open:
            numbers = np.flatnonzero(self._ground.costs_in(region))
            if not len(numbers):
                raise InputError(f"the {self._ground} board has no free square to put a piece on")
            return self._sample_of(numbers)
        if region.area <= _SAMPLE:
            return self._sample_of(range(region.area))
        return [region.square(self._rng.randrange(region.area)) for _ in range(_SAMPLE)]

    def _sample_of(self, numbers: range | Array) -> list[Square]:
        """Return the region's squares of these numbers, or of some of them if they are many."""
        indices = self._rng.sample(range(len(numbers)), min(len(numbers), _SAMPLE))
        return [self.region.square(int(numbers[index])) for index in indices]


def _part_near_zero(side: range) -> range:
    start = max(side.start, -_PLANNED_SIDE // 2)
    return range(start, min(side.stop, start + _PLANNED_SIDE))
