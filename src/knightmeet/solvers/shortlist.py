"""The three questions: the best square, the ties, and the trade-offs.

A solver need not know which it is asked. It *offers* the shortlist exact scores. And given lower
bounds on the days and moves of some candidates, it asks which of them the shortlist *may want*.

Both calls take arrays of days and moves. They take x and y as a function, `locate`, from indices
in those arrays to squares, since only a few of the squares are ever needed.
"""

from collections.abc import Callable
from typing import Self

from ..model import limits
from ..model.arrays import NO_WAY, Array, NumberOrArray, divide_up, no_way_largest, np
from ..model.score import Days, Goal, Score, in_goal_order, rank
from ..model.squares import CHUNK
from ..model.tolerance import are_equal, highest_equal
from .problem import Problem
from .scores import Scores, sorting_order

type Locate = Callable[[NumberOrArray], tuple[NumberOrArray, NumberOrArray]]
type Solver = Callable[[Problem, Shortlist], None]

# Benchmark: "spread-out candidates".
_SPREAD = 8  # Promising candidates are picked evenly from this many times as many of the best.


class Shortlist:
    """The scores that answer one question, of those that have been offered so far."""

    def __init__(self, goal: Goal, ceiling: Score | None = None) -> None:
        """No wanted square is worse on the goal than the ceiling, which offers may lower."""
        self.goal = goal
        self._first_ceiling = ceiling
        self.reset()

    def reset(self) -> None:
        """Forget all that has been offered."""
        self.ceiling = self._first_ceiling

    def empty_copy(self) -> Self:
        """Return the same question, with nothing offered yet."""
        return type(self)(self.goal, self._first_ceiling)

    def offer(self, days: Array, moves: Array, locate: Locate) -> None:
        """Keep what is wanted of these exact scores. Both are NO_WAY where there is no meeting."""
        raise NotImplementedError

    def may_want(self, days: Array, moves: Array, locate: Locate) -> Array:
        """Return a mask of the candidates that these lower bounds do not rule out."""
        raise NotImplementedError

    def offer_scores(self, scores: Scores) -> None:
        self.offer(scores.days, scores.moves, scores.locate)

    def prune(self, bounds: Scores) -> Scores:
        """Return the candidates that their lower bounds do not rule out."""
        return bounds.take(self.may_want(bounds.days, bounds.moves, bounds.locate))

    def goals_to_optimize(self) -> tuple[Goal, ...]:
        """Return the goals whose best squares are wanted, and so are worth finding first."""
        return ()

    def wants_only_optima(self) -> bool:
        """Tell whether nothing more is wanted, once those best squares have been offered."""
        return False

    def promising(self, days: Array, moves: Array, count: int) -> Array:
        """Return the indices of so many candidates that are worth scoring, the likeliest first."""
        # The very best are neighbours, and would all teach the same.
        best = sorting_order(*in_goal_order(self.goal, days, moves))[: _SPREAD * count]
        return best[:: max(1, len(best) // count)][:count]


class Best(Shortlist):
    """The one best square."""

    @property
    def score(self) -> Score | None:
        """The best score that has been offered, if any."""
        return self.ceiling

    def offer(self, days: Array, moves: Array, locate: Locate) -> None:
        tied = _indices_of_least(*in_goal_order(self.goal, days, moves))
        for first in range(0, len(tied), CHUNK):  # The whole board may tie.
            some = tied[first : first + CHUNK]
            x, y = locate(some)
            lowest_row = np.flatnonzero(y == y.min())
            winner = lowest_row[x[lowest_row].argmin()]
            square = int(x[winner]), int(y[winner])
            self._keep_if_better(Score(square, days.item(some[winner]), moves.item(some[winner])))

    def may_want(self, days: Array, moves: Array, locate: Locate) -> Array:
        if self.ceiling is None:
            return np.ones(len(days), bool)
        first, second = in_goal_order(self.goal, days, moves)
        best_first, best_second, best_y, best_x = self._rank(self.ceiling)
        wanted = first < best_first
        tied = np.flatnonzero(are_equal(first, best_first))
        second = second[tied]
        wins_on_position = _is_no_later(*locate(tied), best_x, best_y)
        wanted[tied] = np.where(
            are_equal(second, best_second), wins_on_position, second < best_second
        )
        return wanted

    def goals_to_optimize(self) -> tuple[Goal, ...]:
        return (self.goal,)

    def wants_only_optima(self) -> bool:
        return True

    def _keep_if_better(self, score: Score) -> None:
        if self.ceiling is None:
            self.ceiling = score
            return
        for value, best in zip(self._rank(score), self._rank(self.ceiling), strict=True):
            if not are_equal(value, best):
                if value < best:
                    self.ceiling = score
                return

    def _rank(self, score: Score) -> tuple[Days, ...]:
        return rank(self.goal, *score.square, score.days, score.moves)


class Ties(Shortlist):
    """Every square that is as good as the ceiling on the goal. None may be offered twice."""

    ceiling: Score

    def reset(self) -> None:
        super().reset()
        self._parts = [Scores.empty()]
        self._count = 0

    def offer(self, days: Array, moves: Array, locate: Locate) -> None:
        wanted = np.flatnonzero(self.may_want(days, moves, locate) & (days != NO_WAY))
        self._count += len(wanted)
        self._check_count(self._count)
        self._parts.append(Scores(*locate(wanted), days[wanted], moves[wanted]))

    def may_want(self, days: Array, moves: Array, locate: Locate) -> Array:
        if self.goal == "days":
            return days <= highest_equal(self.ceiling.days)
        return moves <= highest_equal(self.ceiling.moves)

    def scores(self) -> Scores:
        """Return the ties, from best to worst."""
        self._parts = [Scores.joined(self._parts)]  # This frees the parts before the sort.
        return self._parts[0].ranked(self.goal)

    def _check_count(self, count: int) -> None:
        limits.TIES.check(count, "the list of squares that tie")


class Tradeoffs(Shortlist):
    """The best square for each (days, moves) that no other beats on both: the Pareto front.

    Its goal is "moves", since the square with the fewest moves is the latest that is wanted.
    """

    def reset(self) -> None:
        super().reset()
        self._front = Scores.empty()  # by rising days, and so by falling moves

    def offer(self, days: Array, moves: Array, locate: Locate) -> None:
        earliest = _indices_of_least(days, moves)
        if not len(earliest):
            return
        cheapest = _indices_of_least(moves, days)
        # A square with more days than the cheapest, or more moves than the earliest, is beaten.
        most_days = highest_equal(days.item(cheapest[0]))
        most_moves = highest_equal(moves.item(earliest[0]))
        between = (days <= most_days) & (moves <= most_moves) & (days != NO_WAY)
        indices = np.flatnonzero(between)
        # Each even sample improves the front, which then rules out most of the next unsorted.
        samples = divide_up(len(indices), CHUNK)
        for first in range(samples):
            sample = indices[first::samples]
            self._merge(self.prune(Scores(*locate(sample), days[sample], moves[sample])))

    def may_want(self, days: Array, moves: Array, locate: Locate) -> Array:
        front = self._front
        if not front.size:
            return np.ones(len(days), bool)
        # A candidate's rival has the fewest moves of the front's squares that are no later.
        rival = np.asarray(front.days.searchsorted(highest_equal(days), "right")) - 1
        has_no_rival = rival < 0
        rival_moves = front.moves[rival]
        wanted = has_no_rival | (moves < rival_moves)
        tied = np.flatnonzero(are_equal(moves, rival_moves) & ~has_no_rival)
        rivals = front.take(rival[tied])
        wins_on_position = _is_no_later(*locate(tied), rivals.x, rivals.y)
        wanted[tied] = are_equal(days[tied], rivals.days) & wins_on_position
        return wanted

    def goals_to_optimize(self) -> tuple[Goal, ...]:
        return "days", "moves"

    def wants_only_optima(self) -> bool:
        return self._front.size == 1  # One square is best for both goals.

    def promising(self, days: Array, moves: Array, count: int) -> Array:
        """For days spread over their whole range, pick the candidate with the fewest moves."""
        order = sorting_order(days, moves)
        _, first_of_each_day = np.unique(days[order], return_index=True)
        cheapest = order[first_of_each_day]
        middles = (np.arange(count) + 0.5) * len(cheapest) / count
        return cheapest[np.unique(middles.astype(int))]

    def scores(self) -> Scores:
        """Return the trade-offs, by rising days."""
        return self._front

    def _merge(self, new: Scores) -> None:
        if not new.size:
            return
        ranked = Scores.joined([self._front, new]).ranked("days")
        fewest_so_far = np.minimum.accumulate(ranked.moves)
        beats_all_earlier = np.append(True, fewest_so_far[1:] < fewest_so_far[:-1])
        self._front = ranked.take(beats_all_earlier)
        [self.ceiling] = self._front.take([-1]).each()


def _indices_of_least(first: Array, second: Array) -> Array:
    """Return all the indices with the least (first, second), leaving out those with NO_WAY."""
    least = first.item(no_way_largest(first).argmin()) if len(first) else NO_WAY
    if least == NO_WAY:
        return np.empty(0, int)
    indices = np.flatnonzero(are_equal(first, least))
    second = second[indices]
    return indices[are_equal(second, second.min())]


def _is_no_later(x: Array, y: Array, rival_x: NumberOrArray, rival_y: NumberOrArray) -> Array:
    """Tell whether each square comes no later than its rival in the order of (y, x)."""
    return (y < rival_y) | ((y == rival_y) & (x <= rival_x))
