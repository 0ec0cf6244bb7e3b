"""Find the squares with the fewest days, and search no farther than that needs.

A few pieces decide the days. Call them the *leaders*, and begin with the two that look farthest
apart.

1. The leaders spread together, until their searches overlap. The squares where they could first
   meet are the candidates, and the whole crowd can meet no earlier.
2. Each other piece searches until it has reached the candidates, or until that day has passed. If
   the candidates are far fewer than the pieces, the searches go from them instead.
3. If all the pieces reach some candidates in time, those are the answer. If not, a piece that was
   late becomes a leader too, and the searches go on from where they stopped.

The choice of leaders and of steps affects only the speed. Tested against a plain search.
"""

from itertools import count
from math import inf, sqrt

import numpy as np

from ..model.arrays import Array, largest_value, no_way_largest
from ..model.box import Box
from ..model.progress import tracked
from ..model.score import Days
from ..model.squares import square_at
from ..model.tolerance import highest_equal
from ..travel import compiled
from ..travel.base import Spread, Travel
from ..travel.parallel import run_all
from .estimate import hardest_first
from .problem import Problem
from .tally import Start, Tally

_FIRST_STEP = 1.1  # The leaders first go this much farther than they would need with no obstacle.
# Each later step adds this share to a leader's search, and this many squares besides. Smaller steps
# would overshoot less, but each takes as long as searching some thousands of squares.
_STEP_SHARE = 0.25
_STEP_SQUARES = 30_000
_SHARE_OF_A_FIELD = 4  # A step, or another piece's search, covers about a quarter of the board.
_BACKWARD_COST = 4  # A search from a candidate, to all the pieces, may cover the whole board.
_MOST_KEPT_SQUARES = 2**24  # Past this many in all, only the leaders keep their searches.


def earliest_squares(
    problem: Problem, starts: list[Start], last_day: Days | None
) -> tuple[Days, Array, list[Array]]:
    """Return the fewest days, the allowed squares that have them, and each start's times there.

    With a `last_day`, they are all the allowed squares on which the pieces can meet by then.
    """
    compiled.expect(len(starts) * problem.iterations)
    keeps_all = len(starts) * problem.ground.box.area <= _MOST_KEPT_SQUARES
    searches = [_PieceSearch(start, keeps_all) for start in starts]
    order, first_guess = hardest_first(starts)
    others = [searches[index] for index in order[2:]]
    leaders = _Leaders(problem, [searches[index] for index in order[:2]], first_guess)
    while True:
        day, candidates = leaders.meet(last_day)
        if not len(candidates):
            return day, candidates, []
        if _BACKWARD_COST * len(candidates) * len(problem.groups) <= len(others):
            _search_backwards(others, day, candidates)
            others.sort(key=lambda search: search.lateness(day), reverse=True)
        else:
            _search_forwards(others, day, candidates, problem.iterations)

        # A piece is skipped only if another is late for all the candidates, which ends this loop.
        is_left = np.ones(len(candidates), bool)
        for search in others:
            is_left &= search.is_in_time
            if not is_left.any():
                others.remove(search)
                leaders.searches.append(search)
                break
        else:
            for search in leaders.searches:
                search.times = search.spread.field.pick(candidates)
            return day, candidates[is_left], [search.times[is_left] for search in searches]


class _PieceSearch:
    """The search from one start, with its times to the latest candidates."""

    def __init__(self, start: Start, is_kept: bool) -> None:
        self.start = start
        self._is_kept = is_kept
        self._spread: Spread | None = None
        self.times = self.is_in_time = np.empty(0)

    @property
    def spread(self) -> Spread:
        if self._spread is None:
            self._spread = self.start.travel.spread(self.start.square)
        return self._spread

    def reach(self, candidates: Array, day: Days) -> None:
        self.spread.advance(self.start.time_until(day), candidates)
        self.record(self.spread.field.pick(candidates), day)
        if not self._is_kept and self.is_in_time.any():  # A late piece is about to lead.
            self._spread = None

    def record(self, times: Array, day: Days) -> None:
        self.times = times
        self.is_in_time = _is_within(times, self.start.time_until(day))

    def lateness(self, day: Days) -> float:
        """Return the time to the nearest candidate, as a multiple of the time until the day."""
        return no_way_largest(self.times).min() / max(self.start.time_until(day), 1)

    def squares_within(self, box: Box, day: Days) -> Array:
        """Return a mask of the squares in the box that the piece reaches by the day."""
        return _is_within(self.spread.field.over(box), self.start.time_until(day))

    def box_within(self, day: Days) -> Box:
        """Return a box that holds every square that the piece can reach by the day."""
        travel = self.start.travel
        leaps = max(self.start.time_until(day), 0) // min(travel.lengths.values(), default=1)
        square = self.start.square
        return Box.between(square, square).grown(leaps * travel.reach, travel.ground.box)


class _Leaders:
    def __init__(self, problem: Problem, searches: list[_PieceSearch], first_guess: float) -> None:
        self.searches = searches
        self._problem = problem
        self._allowed = None
        if problem.among is not None:
            self._allowed = problem.allowed().reshape(problem.ground.box.shape)
        self._day = self._stretched(first_guess, _FIRST_STEP)  # They are searched up to this day.

    def meet(self, last_day: Days | None) -> tuple[Days, Array]:
        """Return the last day, or else their first day to meet; and the squares for that day."""
        if last_day is not None:
            return last_day, self._overlap(last_day)
        for _ in tracked(count(), "steps"):
            squares = self._overlap(self._day)
            if len(squares) or self._day == inf:
                break
            self._day = self._next_day()
        if not len(squares):
            return inf, squares
        tally = Tally(len(squares), self._problem.by_length)
        for search in self.searches:
            tally.add(search.start, search.spread.field.pick(squares))
        day = tally.days.min().item()
        return day, squares[tally.days <= highest_equal(day)]

    def _overlap(self, day: Days) -> Array:
        """Search up to the day, and return the allowed squares that all the leaders reach."""

        def advance(search: _PieceSearch) -> None:
            search.spread.advance(search.start.time_until(day))

        run_all(advance, self.searches, self._problem.iterations // _SHARE_OF_A_FIELD)
        box = board = self._problem.ground.box
        for search in self.searches:
            box = search.box_within(day).grown(0, within=box)
        if not box.area:
            return np.empty((0, 2), np.int64)
        first, *others = self.searches
        is_shared = first.squares_within(box, day)
        for search in others:
            is_shared &= search.squares_within(box, day)
        if self._allowed is not None:
            is_shared &= self._allowed[box.slices(board)]
        return np.array(box.square(np.flatnonzero(is_shared))).T

    def _next_day(self) -> float:
        spreads = [search.spread for search in self.searches]
        if all(spread.is_finished for spread in spreads):
            return inf
        squares = max(1, *(spread.squares_settled for spread in spreads))
        # The area that a piece has searched grows with the square of its days on the way.
        return self._stretched(self._day, sqrt(1 + _STEP_SHARE + _STEP_SQUARES / squares))

    def _stretched(self, day: float, growth: float) -> float:
        """Return a later day, by which the last leader to set out has gone so many times as far."""
        last_delay = max(pace.delay for search in self.searches for pace in search.start.counts)
        return last_delay + growth * max(day - last_delay, 1)


def _search_forwards(
    searches: list[_PieceSearch], day: Days, candidates: Array, iterations: int
) -> None:
    """Search from each piece. Once one is late for all the candidates, the rest need not be."""
    someone_is_late = False

    def reach(search: _PieceSearch) -> None:
        nonlocal someone_is_late
        if someone_is_late:
            search.is_in_time = np.ones(len(candidates), bool)  # Nothing is known against it.
            return
        search.reach(candidates, day)
        if not search.is_in_time.any():
            someone_is_late = True

    run_all(reach, searches, iterations // _SHARE_OF_A_FIELD)


def _search_backwards(searches: list[_PieceSearch], day: Days, candidates: Array) -> None:
    """Search towards each candidate, once for each group."""
    by_travel: dict[Travel, list[_PieceSearch]] = {}
    for search in searches:
        by_travel.setdefault(search.start.travel, []).append(search)
    for travel, group in by_travel.items():
        starts = np.array([search.start.square for search in group])
        times = _times_towards(travel, starts, candidates)
        for search, its_times in zip(group, times, strict=True):
            search.record(its_times, day)


def _times_towards(travel: Travel, starts: Array, ends: Array) -> Array:
    """Return the time from each start to each end, indexed [start, end]."""
    times = np.empty((len(starts), len(ends)), np.int64)

    def search(index: int) -> None:
        field = travel.field_for(starts, square_at(ends, index), towards=True)
        times[:, index] = field.pick(starts)

    run_all(search, list(range(len(ends))), travel.iterations)
    return times


def _is_within(times: Array, limit: int) -> Array:
    """Tell which of the times are at most the limit, and are times of squares reached."""
    if limit < 0:
        return np.zeros(times.shape, bool)
    return no_way_largest(times) < min(limit + 1, largest_value(times))
