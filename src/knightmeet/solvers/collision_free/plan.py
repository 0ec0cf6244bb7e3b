"""The plan for one square, made on as small a part of the board as will do."""

from collections.abc import Callable, Iterator
from functools import cached_property, partial
from typing import NamedTuple

import numpy as np

from ...model import limits
from ...model.arrays import NO_WAY, Array
from ...model.box import Box
from ...model.progress import tracked
from ...model.score import Days, Score
from ...model.squares import Square, SquareArray, as_array, as_list
from ...travel.base import Travel
from ...travel.formula import Formula
from ...travel.route import quickest_route
from ...travel.search import parts_around
from ..problem import Problem
from ..routes import Routes
from .distances import DistanceTable
from .flow import Flow
from .untangle import untangled

# Given lower bounds on a plan's days and moves, it tells whether the plan may still be wanted.
type MayWant = Callable[[int, int], bool]

# Benchmark: "quickest routes first".
_SQUARES_PER_LEAP = 200  # Tracing a leap takes as long as laying out this many squares for a flow.


class Plan(NamedTuple):
    score: Score
    trace: Callable[[], list[list[Square]]]  # It gives each piece's square on each day.


class PlannedRoutes(Routes):
    """Routes that have a square for each day, waits included."""

    def __init__(self, problem: Problem, square: Square) -> None:
        check_size(Box.around(problem.starts, [square]).area, len(problem.starts))
        super().__init__(problem, square)
        self._travel = problem.groups[0].travel
        plan = plan_for(self._travel, as_array(problem.starts), square)
        assert plan
        self._plan = plan

    def score(self, sooner_by: int = 0) -> Score:
        return self._plan.score

    def arrivals(self) -> list[Days]:
        return [len(route) - 1 for route in self._routes]

    def route(self, index: int) -> Iterator[Square]:
        return iter(self._routes[index])

    def timetable(self, index: int) -> Iterator[tuple[Days, Square]]:
        return enumerate(self._routes[index])

    def track(self, index: int, ends_only: bool = False) -> tuple[Array, Array]:
        return as_array(self._routes[index]), np.arange(len(self._routes[index]))

    @cached_property
    def _routes(self) -> list[list[Square]]:
        return untangled(self._plan.trace(), self._travel)


def plan_for(
    travel: Travel,
    starts: SquareArray,
    square: Square,
    may_want: MayWant | None = None,
    table: DistanceTable | None = None,
) -> Plan | None:
    """Return the best plan for a square that every piece can reach, unless it is not wanted.

    A table that has the square and its doors spares some searches.
    """
    if plan := _plan_of_quickest_routes(travel, starts, square):
        return plan
    table = table or DistanceTable.with_doors(travel, starts, as_array([square]))
    [least_arrivals] = table.least_arrivals(as_array([square]))
    for box, margin in parts_around(Box.around(starts, [square]), travel.ground.box, travel.reach):
        check_size(box.area, len(starts))
        # A route that left the part would cross the margin twice. So up to this day, the part is
        # as good as the board.
        horizon = 2 * margin // travel.reach
        flow = Flow(travel.part(box), starts, square, least_arrivals)
        if NO_WAY in flow.distances or flow.distances.max(initial=0) > horizon:
            continue
        for _ in tracked(flow.batches(), "batches"):
            if flow.last_failure > horizon:  # More board might have helped.
                break
            if may_want and flow.last_failure and not may_want(*_totals(flow.arrivals_at_best())):
                return None
        else:
            return Plan(Score(square, *_totals(flow.arrivals)), partial(_trace, flow))
    raise AssertionError("the last part is the whole board, which has no horizon")


def check_size(squares: int, pieces: int) -> None:
    job = f"gathering {pieces:,} pieces on {squares:,} squares"
    limits.COLLISION_FREE.check(squares * pieces, job)
    limits.SEARCHED.check(squares, job)


def _plan_of_quickest_routes(travel: Travel, starts: SquareArray, square: Square) -> Plan | None:
    """A few pieces far apart on an open board seldom meet on the way, and then need no flow."""
    if not isinstance(travel, Formula):
        return None
    field = travel.field(square)
    arrivals = field.pick(starts)
    if _SQUARES_PER_LEAP * arrivals.sum() > Box.around(starts, [square]).area:
        return None
    routes = []
    occupied: set[tuple[int, Square]] = set()
    for start in as_list(starts):
        route = list(quickest_route(travel, start, square, field))
        on_the_way = set(enumerate(route[:-1]))
        if occupied & on_the_way:
            return None
        occupied |= on_the_way
        routes.append(route)
    return Plan(Score(square, *_totals(arrivals)), lambda: routes)


def _totals(arrivals: Array) -> tuple[int, int]:
    """Return the days and the moves."""
    return int(arrivals.max(initial=0)), int(arrivals.sum(dtype=np.int64))


def _trace(flow: Flow) -> list[list[Square]]:
    return [as_list(route) for route in flow.routes()]
