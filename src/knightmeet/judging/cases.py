"""Make up cases that find the usual mistakes, for any board and piece.

Pieces that are placed at random miss about a quarter of those mistakes. So most cases are of a
kind that is made for some: the corners, each leap, full heaps, and whatever makes a goal matter.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property, lru_cache, partial
from itertools import zip_longest
from random import Random
from typing import NamedTuple

from ..model.ground import Ground
from ..model.score import other_goal
from ..model.shapes import Leap
from ..model.squares import Square
from ..model.tolerance import are_equal
from ..solvers.answer import Answer, outcome_of
from ..solvers.problem import Problem
from .places import Places

type Crowd = list[Square]
type Pose = Callable[[Ground, Crowd], Problem]  # It adds the rules that the options give.

_MOST_PIECES = 64
_TRIES = 30  # for a crowd that the solvers must confirm
_STEPS_ALONG_AN_EDGE = 7  # On 8x8, that visits every edge square.


class MadeUpCase(NamedTuple):
    ground: Ground
    starts: Crowd


def made_up_cases(grounds: Iterable[Ground], pose: Pose, rng: Random) -> Iterator[MadeUpCase]:
    """Yield a case for each board. The kinds take turns, so that even a few cases are a mix."""

    @lru_cache(maxsize=8)
    def maker_for(ground: Ground) -> _CrowdMaker:
        return _CrowdMaker(ground, pose, rng)

    for turn, ground in enumerate(grounds):
        yield MadeUpCase(ground, maker_for(ground).crowd(turn))


class _CrowdMaker:
    """Makes the crowds for one board. A kind gives no pieces if the board has no such crowd."""

    def __init__(self, ground: Ground, pose: Pose, rng: Random) -> None:
        self._pose = partial(pose, ground)
        self._rng = rng
        self._places = Places(ground, self._pose, rng)

    def crowd(self, turn: int) -> Crowd:
        kind = self._kinds[turn % len(self._kinds)]
        return self._legal(kind() or self._scattered())

    @cached_property
    def _kinds(self) -> list[Callable[[], Crowd]]:
        """A hundred, so that the default runs have them all."""

        def each(kind: Callable[[int], Crowd], count: int) -> list[Callable[[], Crowd]]:
            return [partial(kind, index) for index in range(count)]

        families: list[list[Callable[[], Crowd]]] = [
            [self._scattered, self._heaped] * 20,
            each(self._around_an_edge_square, 4 * _STEPS_ALONG_AN_EDGE),
            [partial(self._confirmed, _goals_disagree)] * 4,
            [partial(self._confirmed, _second_goal_decides)] * 4,
            [self._with_no_meeting] * 3,
            each(self._a_leap_apart, 8),
            each(self._alone_in_a_corner, 4),
            each(self._beside_a_corner, 4),
            each(self._in_opposite_corners, 2),
            [partial(self._on_one_square, 2), partial(self._on_one_square, _MOST_PIECES)],
            [self._everywhere],
        ]
        return [kind for turn in zip_longest(*families) for kind in turn if kind]

    def _scattered(self) -> Crowd:
        """Half of these keep to one neighbourhood, since short trips have the most exceptions."""
        squares = self._places.connected
        if self._rng.random() < 0.5:
            squares = self._around(self._rng.choice(squares), leaps=4)
        return self._rng.choices(squares, k=self._crowd_size())

    def _heaped(self) -> Crowd:
        heaps = self._rng.choices(self._places.connected, k=self._rng.randint(2, 3))
        if self._places.must_be_apart:
            heaps = [square for heap in heaps for square in self._around(heap, leaps=2)]
        return self._rng.choices(heaps, k=self._crowd_size())

    def _around_an_edge_square(self, index: int) -> Crowd:
        """All can just make it there in three days, so any distance that is too long shows."""
        edge, step = divmod(index, _STEPS_ALONG_AN_EDGE)
        (x, y), (end_x, end_y) = self._places.corner(edge), self._places.corner(edge + 1)
        x += (end_x - x) * step // _STEPS_ALONG_AN_EDGE
        y += (end_y - y) * step // _STEPS_ALONG_AN_EDGE
        return self._around(self._places.nearest_free((x, y)), leaps=3)

    def _confirmed(self, wish: Callable[[Answer], bool]) -> Crowd:
        """Return a small crowd of which the solvers confirm the wish, if a few tries find one."""
        for _ in range(_TRIES):
            # Close pieces are quick to solve, and have few enough ties to list.
            squares = self._around(self._rng.choice(self._places.connected), leaps=6)
            heaps = self._rng.choices(squares, k=self._rng.randint(3, 9))
            crowd = self._legal(self._rng.choices(heaps, k=self._rng.randint(3, 6)))
            outcome = outcome_of(self._pose(crowd))
            if isinstance(outcome, Answer) and wish(outcome):
                return crowd
        return []

    def _with_no_meeting(self) -> Crowd:
        stranded = self._places.stranded
        for square in self._rng.sample(stranded, min(len(stranded), _TRIES)):
            crowd = self._legal([*self._scattered()[:3], square])
            if not isinstance(outcome_of(self._pose(crowd)), Answer):
                return crowd
        return []

    def _a_leap_apart(self, index: int) -> Crowd:
        places = self._places
        leaps: list[Leap] = places.leaps or [(0, 0)]
        leap = leaps[index * len(leaps) // 8]
        for square in places.connected:
            if landing := places.landings(square).get(leap):
                return [square, landing]
        return []

    def _alone_in_a_corner(self, index: int) -> Crowd:
        return [self._places.nearest_free(self._places.corner(index))]

    def _beside_a_corner(self, index: int) -> Crowd:
        """A knight's way from a corner to its diagonal neighbour is longer than formulas say."""
        (x, y), (far_x, far_y) = self._places.corner(index), self._places.corner(index + 2)
        neighbour = (x + 1 if far_x > x else x - 1), (y + 1 if far_y > y else y - 1)
        return [*self._alone_in_a_corner(index), self._places.nearest_free(neighbour)]

    def _in_opposite_corners(self, index: int) -> Crowd:
        return self._alone_in_a_corner(index) + self._alone_in_a_corner(index + 2)

    def _on_one_square(self, pieces: int) -> Crowd:
        return [self._rng.choice(self._places.connected)] * pieces

    def _everywhere(self) -> Crowd:
        return self._places.connected

    def _around(self, centre: Square, leaps: int) -> Crowd:
        return self._places.around(centre, leaps, enough=_MOST_PIECES)

    def _crowd_size(self) -> int:
        """Return a size from 2 up, where each doubling is as likely as the one before."""
        return round(2 * (_MOST_PIECES / 2) ** self._rng.random())

    def _legal(self, crowd: Crowd) -> Crowd:
        """Return as many of the crowd as a case may have, shuffled, and apart if they must be."""
        if self._places.must_be_apart:
            crowd = list(dict.fromkeys(crowd))
        return self._rng.sample(crowd, min(len(crowd), _MOST_PIECES))


def _goals_disagree(answer: Answer) -> bool:
    problem = answer.problem
    other = Answer(problem._replace(goal=other_goal(problem.goal)))
    return not are_equal(other.score.days, answer.score.days)


def _second_goal_decides(answer: Answer) -> bool:
    """Tell whether a program that took the first square of the ties would be wrong."""
    ties = answer.ties()
    lowest_row = ties.take(ties.y == ties.y.min())
    [first] = lowest_row.take([lowest_row.x.argmin()]).each()
    return first.square != answer.square
