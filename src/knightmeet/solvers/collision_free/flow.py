"""The plan for one square: a flow through time, with one piece to a square each day."""

from __future__ import annotations

from collections.abc import Callable
from itertools import count

import numpy as np

from ...model import limits
from ...model.arrays import NO_WAY, Array
from ...model.box import Box
from ...model.progress import tracked
from ...model.squares import Square, Squares, as_array
from ...travel.base import Travel
from ...travel.compiled import BUFFER_FULL
from ...travel.search import parts_around
from .augment import ARRIVED, DAY, DISTANCE, FREE, LAST_FAILURE, ROW, SEEN, STEP, bring_in

Hope = Callable[[Array], bool]  # whether a plan is still wanted, given bounds on its arrivals
EXACT, HOPELESS, TOO_SMALL = range(3)  # how filling a flow ends


def plan(travel: Travel, starts: Squares, square: Square, hope: Hope | None = None) -> Flow | None:
    """The flow, on as small a part of the board as will do; None once there is no hope."""
    for box, margin in parts_around(Box.around(starts, [square]), travel.ground.box, travel.reach):
        flow = Flow(travel.part(box), starts, square)
        # A route that left the part would cross the margin twice.
        if (outcome := flow.fill(hope, horizon=2 * margin // travel.reach)) != TOO_SMALL:
            break
    return flow if outcome == EXACT else None


def earliest(distances: Array, doors: int) -> Array:
    """Bounds on sorted arrivals: no earlier than the distance, and one a day through each door.

    So bound[i] = max(distance[i], bound[i - doors] + 1): a running maximum, but for the turns.
    """
    turns = np.arange(len(distances), dtype=np.int32) // doors
    bounds = (distances.T - turns).T
    for door in range(min(doors, len(distances))):
        np.maximum.accumulate(bounds[door::doors], out=bounds[door::doors])
    return (bounds.T + turns).T


def check_size(squares: int, pieces: int) -> None:
    name = f"{pieces:,} pieces on {squares:,} squares"
    limits.COLLISION_FREE.check(squares * pieces, f"gathering {name}")


class Flow:
    def __init__(self, travel: Travel, starts: Squares, square: Square) -> None:
        check_size((box := travel.ground.box).area, len(starts))
        self._grid = travel.grid
        self._distances = np.array(self._grid.field(travel.field(square).over(box)).times, np.int32)
        self._leaps = np.array([[*self._grid.steps, 0], [*travel.sides, 0]])
        self._doors = sum(travel.leap_time(*square, leap) > 0 for leap in travel.lengths)
        self._meeting, self._cells = self._grid.cell(*square), self._grid.cell(*as_array(starts).T)
        cells = self._cells[self._cells != self._meeting]
        self._starts = cells[self._distances[cells].argsort(kind="stable")]
        self.arrivals = np.zeros(len(cells), np.int64)  # rising; none for a piece on the square

    def fill(self, hope: Hope | None, horizon: int, room: int = 4096) -> int:
        """Past the horizon, more board might help."""
        distances, size = self._distances[self._starts], len(self._distances)
        if NO_WAY in distances or distances.max(initial=0) > horizon:
            return TOO_SMALL
        self._flow = np.zeros(len(self._starts) * size, np.uint8)
        state, cells = np.zeros(6, np.int64), np.zeros((4, size), np.int32)
        state[ROW], cells[DISTANCE], cells[FREE] = -1, self._distances, self._grid.costs
        trail = np.empty((room + size, 6), np.int32)
        # Short batches leave time to give up, or to be interrupted.
        for budget in tracked((min(5000 << batch, 10**6) for batch in count()), "batches"):
            fixed = self._leaps, cells, self._meeting, self._doors, self._starts, self.arrivals
            if (
                bring_in(state, *fixed, self._flow, trail, budget, iterations=20 * budget)
                == BUFFER_FULL
            ):
                return self.fill(hope, horizon, 4 * len(trail))
            if state[LAST_FAILURE] > horizon:
                return TOO_SMALL
            if (done := state[ARRIVED]) == len(distances):
                break
            if hope and state[LAST_FAILURE]:
                rest = earliest(np.maximum(distances[done:], state[DAY] + 1), self._doors)
                if not hope(np.append(self.arrivals[:done], rest)):
                    return HOPELESS
        return EXACT

    def routes(self) -> list[Array]:
        """For each piece, an (n, 2) array with its square on each day until it arrives."""
        layers, distances = np.unique(self.arrivals), self._distances

        def onward(cells: Array, day: int) -> Array:
            rows = layers.searchsorted(day + distances[cells]).clip(max=len(layers) - 1)
            taken = self._flow[rows * len(distances) + cells] % SEEN
            moving = (taken > 0) & (layers[rows] == day + distances[cells])
            return cells + moving * self._leaps[STEP][taken.astype(int) - 1]

        days = [self._cells]
        for day in range(self.arrivals.max(initial=0)):
            days.append(onward(days[-1], day))
        ways = (way[: (way == self._meeting).argmax() + 1] for way in np.array(days).T)
        return [np.column_stack(self._grid.square(way)) for way in ways]
