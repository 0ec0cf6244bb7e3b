"""The Floyd-Warshall method: find the time between every two squares, then read it off.

Start with a table that knows only single leaps. Then take each square in turn as a stop on the
way: if going from a to b by that stop is quicker than the best way known, write that down.
When every square has had its turn, every quickest way has been pieced together.
O(squares^3) time, O(squares^2) memory. Tested against a search from each square.
"""

from functools import cached_property

from ..model import limits
from ..model.arrays import NO_WAY, Array, narrowest_type, np
from ..model.ground import Ground
from ..model.pieces import Movement
from ..model.progress import tracked
from ..model.squares import Square
from ..running.compiled import Buffer, loop
from .base import Travel
from .grid import GridField


@loop(over=("table",))
def go_by(stop: int, table: Buffer, count: int, far: int) -> None:
    """Shorten every way that is quicker by this stop. The table lies row after row."""
    from_stop = table[stop * count : (stop + 1) * count]
    for a in range(count):
        from_a = table[a * count : (a + 1) * count]
        to_stop = from_a[stop]
        if to_stop < far:
            for b in range(count):
                from_a[b] = min(from_a[b], to_stop + from_stop[b])


class AllPairs(Travel):
    """The method "floyd-warshall". The table is made on first use, and then kept."""

    def __init__(self, ground: Ground, movement: Movement) -> None:
        ground.check_area("this method on", limits.FLOYD_WARSHALL)
        super().__init__(ground, movement)

    def field(self, square: Square, towards: bool = False) -> GridField:
        number = self.ground.box.number(*square)
        times = self._table[:, number] if towards else self._table[number]
        return self.grid.field(times.reshape(self.ground.box.shape))

    @cached_property
    def _table(self) -> Array:
        """The time from each square, by its number, to each other."""
        box = self.ground.box
        # No quickest route takes this long, since it lands on no square twice.
        far = sum(self.ground.flat_costs) * max(self.lengths.values(), default=1) + 1
        if self.clock.by_length:
            limits.ROUTE_BY_LENGTH.check(far // self.clock.ticks_a_day, "a route on this ground")
        table = np.full((box.area, box.area), far, narrowest_type(2 * far))
        for a in range(box.area):
            x, y = box.square(a)
            table[a, a] = 0
            for dx, dy in self.lengths:
                time = self.leap_time(x, y, (dx, dy))
                if time and self.ground.cost(x, y):
                    table[a, box.number(x + dx, y + dy)] = time

        for stop in tracked(range(box.area), "squares", box.area):
            go_by(stop, table.ravel(), box.area, far)
        table[table == far] = NO_WAY
        return table
