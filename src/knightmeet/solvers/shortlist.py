"""The three questions: the best square, the ties, and the trade-offs.

A solver need not know which it is asked. It *offers* the shortlist exact scores, and asks it
which candidates are still *hopeful*, given lower bounds on their days and moves. Both take
arrays, and a function that gives x and y for places in them, since few are ever needed.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import cached_property
from typing import Any, NamedTuple, Self, TypeAlias, TypeVar

from ..model.numbers import Array, np, unsigned
from ..model.score import NO_WAY, Goal, Score, rank
from ..model.squares import CHUNK

Locate: TypeAlias = Callable[[Any], tuple[Any, Any]]
Question = TypeVar("Question", bound="Shortlist")


class Scores(NamedTuple):
    """A list of scores, kept as four arrays."""

    x: Array
    y: Array
    days: Array
    moves: Array

    @classmethod
    def joined(cls, parts: list[Scores]) -> Scores:
        return cls(*map(np.concatenate, zip(*parts, strict=True)))

    def take(self, which: Any) -> Scores:
        return Scores(*(column[which] for column in self))

    def locate(self, which: Any) -> tuple[Array, Array]:
        return self.x[which], self.y[which]

    def ranked(self, goal: Goal) -> Scores:
        return self.take(np.lexsort(rank(goal, *self)[::-1]))

    def each(self) -> Iterator[Score]:
        for at in range(0, len(self.x), CHUNK):
            x, y, days, moves = (column[at : at + CHUNK].tolist() for column in self)
            yield from map(Score, zip(x, y, strict=True), days, moves)


class Shortlist:
    aims: tuple[Goal, ...] = ()  # the goals whose best squares are wanted

    def __init__(self, goal: Goal, ceiling: Score | None = None) -> None:
        """No wanted square is worse on the goal than the ceiling, which offers may lower."""
        self.goal, self.ceiling, self._first_ceiling = goal, ceiling, ceiling

    def fresh(self) -> Self:
        """The same question, with nothing offered yet."""
        return type(self)(self.goal, self._first_ceiling)

    def offer(self, days: Array, moves: Array, locate: Locate) -> None:
        """Both are NO_WAY where the pieces cannot meet."""
        raise NotImplementedError

    def hopeful(self, days: Array, moves: Array, locate: Locate) -> Array:
        raise NotImplementedError

    def add(self, scores: Scores) -> None:
        self.offer(scores.days, scores.moves, scores.locate)

    def sift(self, bounds: Scores) -> Scores:
        """Those that are hopeful."""
        return bounds.take(self.hopeful(bounds.days, bounds.moves, bounds.locate))

    def is_settled_by_aims(self) -> bool:
        """Whether nothing more is wanted, once the best square for each aim has been offered."""
        return len(self.aims) == 1

    def promising(self, days: Array, moves: Array, count: int) -> Array:
        """The places of so many candidates that are worth scoring, the likeliest first."""
        # Spread out, since the very best are neighbours and would all teach the same.
        order = np.lexsort(self._by_goal(days, moves)[::-1])[: 8 * count]
        return order[:: max(1, len(order) // count)][:count]

    def _by_goal(self, days: Array, moves: Array) -> tuple[Array, Array]:
        return (days, moves) if self.goal == "days" else (moves, days)


class Best(Shortlist):
    def __init__(self, goal: Goal, ceiling: Score | None = None) -> None:
        super().__init__(goal, ceiling)
        self.aims = (goal,)

    def offer(self, days: Array, moves: Array, locate: Locate) -> None:
        places = _least(*self._by_goal(days, moves))
        if len(places) and days[at := places[0]] != NO_WAY:
            x, y = locate(places)
            first = np.lexsort((x, y))[0] if len(places) > 1 else 0
            score = Score((int(x[first]), int(y[first])), int(days[at]), int(moves[at]))
            self.ceiling = min(score, self.ceiling or score, key=self._rank)

    def hopeful(self, days: Array, moves: Array, locate: Locate) -> Array:
        if not self.ceiling:
            return np.ones(len(days), bool)
        first, second = self._by_goal(days, moves)
        best_first, best_second, y, x = self._rank(self.ceiling)
        hopeful, level = first < best_first, np.flatnonzero(first == best_first)
        second = second[level]
        wins_a_tie = (second == best_second) & _no_later(*locate(level), x, y)
        hopeful[level] = (second < best_second) | wins_a_tie
        return hopeful

    def _rank(self, score: Score) -> tuple[Any, ...]:
        return rank(self.goal, *score.square, score.days, score.moves)


class Ties(Shortlist):
    """Every square that is as good as the ceiling on the goal. None may be offered twice."""

    ceiling: Score

    @cached_property
    def _parts(self) -> list[Scores]:
        return [Scores(*np.empty((4, 0), np.int16))]

    def offer(self, days: Array, moves: Array, locate: Locate) -> None:
        places = np.flatnonzero(self.hopeful(days, moves, locate) & (days != NO_WAY))
        self._parts.append(Scores(*locate(places), days[places], moves[places]))

    def hopeful(self, days: Array, moves: Array, locate: Locate) -> Array:
        return days <= self.ceiling.days if self.goal == "days" else moves <= self.ceiling.moves

    def scores(self) -> Scores:
        self._parts[:] = [Scores.joined(self._parts)]
        return self._parts[0].ranked(self.goal)


class Tradeoffs(Shortlist):
    """The best square for each (days, moves) that no other beats on both, by rising days.

    Its goal is "moves", since the cheapest square is the latest that is wanted.
    """

    aims = "days", "moves"

    @cached_property
    def _front(self) -> Scores:
        return Scores(*np.empty((4, 0), np.int64))

    def offer(self, days: Array, moves: Array, locate: Locate) -> None:
        earliest, cheapest = _least(days, moves), _least(moves, days)
        if not len(earliest) or days[earliest[0]] == NO_WAY:
            return
        # A square later than the cheapest or dearer than the earliest is beaten by that one.
        between = (days <= days[cheapest[0]]) & (moves <= moves[earliest[0]]) & (days != NO_WAY)
        places = np.flatnonzero(between)
        samples = -(-len(places) // CHUNK)
        for first in range(samples):  # each thins the next
            some = places[first::samples]
            self._merge(self.sift(Scores(*locate(some), days[some], moves[some])))

    def _merge(self, new: Scores) -> None:
        if not len(new.x):
            return
        ranked = Scores.joined([self._front, new]).ranked("days")
        fewest = np.minimum.accumulate(ranked.moves)
        self._front = ranked.take(np.append(True, fewest[1:] < fewest[:-1]))
        self.ceiling = next(self._front.take([-1]).each())

    def hopeful(self, days: Array, moves: Array, locate: Locate) -> Array:
        front = self._front
        if not len(front.days):
            return np.ones(len(days), bool)
        # The rival of each is the cheapest of the front that is no later.
        rival = np.searchsorted(front.days, days, "right") - 1
        to_beat = front.moves[rival]
        hopeful, level = (moves < to_beat) | (rival < 0), np.flatnonzero(moves == to_beat)
        equal = front.take(rival[level])
        hopeful[level] |= (days[level] == equal.days) & _no_later(*locate(level), equal.x, equal.y)
        return hopeful

    def is_settled_by_aims(self) -> bool:
        return len(self._front.days) == 1

    def scores(self) -> Scores:
        return self._front

    def promising(self, days: Array, moves: Array, count: int) -> Array:
        """For days spread over their whole range, the candidate with the fewest moves."""
        order = np.lexsort((moves, days))
        cheapest = order[np.unique(days[order], return_index=True)[1]]
        return cheapest[np.unique((2 * np.arange(count) + 1) * len(cheapest) // (2 * count))]


def _least(first: Array, second: Array) -> Array:
    """The places with the least (first, second), where NO_WAY counts as the most."""
    if not len(first):
        return np.empty(0, int)
    places = np.flatnonzero(first == first[unsigned(first).argmin()])
    second = second[places]
    return places[second == second.min()]


def _no_later(x: Array, y: Array, rival_x: Any, rival_y: Any) -> Array:
    """Whether each square comes no later than its rival in the order of (y, x)."""
    return (y < rival_y) | (y == rival_y) & (x <= rival_x)
