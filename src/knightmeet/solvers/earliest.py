"""With days first, search no farther than the meeting day.

A few pieces decide that day. Call them the *leaders*, and begin with the two that look farthest
apart.

1. The leaders spread together, until their searches overlap. The squares where they could first
   meet are the candidates, and the whole crowd can meet no earlier.
2. Each other piece searches until it has reached the candidates, or until that day has passed.
3. If all the pieces reach some candidates in time, those are the answer. If not, the piece that was
   late becomes a leader too, and the searches go on from where they stopped.

If the leaders grow many, or overlap on much of the board, little is left to save. The sweep then
finishes the searches. The choice of leaders and of steps affects only the speed.
Tested against a plain search.
"""

from contextlib import closing
from functools import reduce
from itertools import count
from math import inf, sqrt
from operator import iand
from typing import NamedTuple

import numpy as np

from ..model.arrays import NO_WAY, Array, largest_value, no_way_largest
from ..model.box import Box
from ..model.progress import tracked
from ..model.score import Days
from ..model.squares import SquareArray, from_columns
from ..model.tolerance import highest_equal
from ..running.parallel import in_parallel
from . import sweep
from .estimate import hardest_first
from .problem import Problem
from .scores import Scores
from .shortlist import Shortlist
from .starts import Start, starts_of
from .tally import Tally

# On fewer squares, stopping a search saves less than it costs.
# Benchmark: "stopping" and "no stopping on small boards".
_FEWEST_SQUARES = 20_000
# The leaders first go a tenth farther than they would need with no obstacle. Each later step adds a
# rising share to the area searched, and some squares besides, since a step itself takes time.
# Benchmark: "the leaders' first step" and "the leaders' later steps".
_FIRST_STEP = 1.1
_STEP_SHARE = 0.2
_STEP_SQUARES = 30_000
# These keep the time and the memory near the sweep's. Benchmark: the hunt.
_LARGEST_OVERLAP = 0.25  # of the board
_ALWAYS_KEPT = 5  # searches
_BYTES_FOR_MORE = 40 * 10**6


class _Candidates(NamedTuple):
    day: Days
    squares: SquareArray
    tally: Tally  # of the pieces that are known to be there by that day


def suits(problem: Problem, shortlist: Shortlist) -> bool:
    return shortlist.goal == "days" and problem.ground.box.area > _FEWEST_SQUARES


def solve(problem: Problem, shortlist: Shortlist) -> None:
    """Offer the squares with the fewest days, or with no more than the shortlist's ceiling."""
    starts, first_guess = hardest_first(starts_of(problem))
    leaders = _Leaders(problem, starts[:2], first_guess)
    others = starts[2:]
    # A search has a time for each square, of up to 8 or 4 bytes, and a flag.
    bytes_a_search = (9 if problem.by_length else 5) * problem.ground.box.area
    most_kept = _ALWAYS_KEPT + _BYTES_FOR_MORE // bytes_a_search
    last_day = shortlist.ceiling.days if shortlist.ceiling else None

    while len(leaders.starts) <= most_kept:
        box, shared = leaders.overlap(last_day) if last_day is not None else leaders.first_overlap()
        if not len(shared):
            return
        if len(shared) > _LARGEST_OVERLAP * problem.ground.box.area:
            break
        candidates = leaders.candidates(from_columns(*box.square(shared)), last_day)
        late = _add_until_one_is_late(candidates, others, most_kept - len(leaders.starts))
        if late is None:
            x, y = candidates.squares.T
            shortlist.offer_scores(Scores(x, y, *candidates.tally.totals()))
            return
        others.remove(late)
        leaders.starts.append(late)
        for start in others[max(most_kept - len(leaders.starts), 0) :]:
            start.forget_spread()
    sweep.solve(problem, shortlist, leaders.starts + others)


def _add_until_one_is_late(candidates: _Candidates, starts: list[Start], kept: int) -> Start | None:
    """Add the starts to the tally, and return the first that leaves no candidate in time, if any.

    The first few keep their searches, in case there is another round.
    """
    day, squares, tally = candidates

    def times_to_the_candidates(start: Start) -> Array:
        limit = start.time_until(day)
        start.spread.advance(limit, squares)
        times = start.spread.field.pick(squares)
        return np.where(_is_within(times, limit), times, NO_WAY)

    if not starts:
        return None
    board = starts[0].travel.ground.box
    with closing(in_parallel(times_to_the_candidates, starts, board)) as results:
        for index, (start, times) in enumerate(zip(starts, results, strict=True)):
            tally.add(start, times)
            if tally.fewest_days() > day:
                return start
            if index >= kept:
                start.forget_spread()
    return None


class _Leaders:
    def __init__(self, problem: Problem, starts: list[Start], first_guess: float) -> None:
        self.starts = starts
        self._problem = problem
        self._board = problem.ground.box
        self._allowed = None
        if problem.among is not None:
            self._allowed = problem.allowed().reshape(self._board.shape)
        self._day = self._stretched(first_guess, _FIRST_STEP)  # They are searched up to this day.

    def first_overlap(self) -> tuple[Box, Array]:
        """Spread step by step, and return the first overlap; an empty one if there is none."""
        for steps in tracked(count(1), "steps"):
            box, shared = self.overlap(self._day)
            if len(shared) or self._day == inf:
                break
            self._day = self._next_day(steps)
        return box, shared

    def overlap(self, day: Days) -> tuple[Box, Array]:
        """Return a box, and the numbers in it of the allowed squares that all reach by the day."""
        limits = {start: start.time_until(day) for start in self.starts}
        box = self._board
        for start, limit in limits.items():
            box = box.intersection(start.travel.box_within(start.square, limit))
        if not box.area:
            return box, np.empty(0, np.int64)

        def squares_in_reach(start: Start) -> Array:
            start.spread.advance(limits[start])
            return _is_within(start.spread.field.over(box), limits[start])

        is_shared = reduce(iand, in_parallel(squares_in_reach, self.starts, self._board))
        if self._allowed is not None:
            is_shared &= self._allowed[box.slices(self._board)]
        return box, np.flatnonzero(is_shared)

    def candidates(self, shared: SquareArray, last_day: Days | None) -> _Candidates:
        """Return those of the shared squares where the leaders meet first, or by the last day."""
        tally = Tally(len(shared), self._problem.by_length)
        for start in self.starts:
            tally.add(start, start.spread.field.pick(shared))
        day = tally.fewest_days() if last_day is None else last_day
        in_time = np.flatnonzero(tally.days <= highest_equal(day))
        tally.keep(in_time)
        return _Candidates(day, shared[in_time], tally)

    def _next_day(self, steps: int) -> float:
        spreads = [start.spread for start in self.starts]
        if all(spread.is_finished for spread in spreads):
            return inf
        squares = max(1, *(spread.squares_settled for spread in spreads))
        # The area that a piece has searched grows with the square of its days on the way.
        more_area = _STEP_SHARE * steps + _STEP_SQUARES / squares
        return self._stretched(self._day, sqrt(1 + more_area))

    def _stretched(self, day: float, growth: float) -> float:
        """Return a later day, by which the last leader to set out has gone so many times as far."""
        last_delay = max(pace.delay for start in self.starts for pace in start.counts)
        return last_delay + growth * max(day - last_delay, 1)


def _is_within(times: Array, limit: int) -> Array:
    """Tell which of the times are at most the limit, and are times of squares reached."""
    if limit < 0:
        return np.zeros(times.shape, bool)
    return no_way_largest(times) < min(limit + 1, largest_value(times))
