"""What a picture, a table or the page shows, worked out apart from how it is drawn."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from string import ascii_uppercase
from typing import Any, Literal, NamedTuple, get_args

import numpy as np

from ..errors import InputError, quoted
from ..model import limits
from ..model.numbers import Array
from ..model.pieces import NAMED, Piece
from ..model.progress import tracked
from ..model.score import NO_WAY, Score
from ..model.squares import Box, Squares, columns, distinct, sorted_runs, square_at
from ..solvers.answer import Answer
from ..solvers.choice import solve, survey
from ..solvers.problem import Problem
from ..solvers.shortlist import Ties
from ..travel.compiled import in_parallel

Show = Literal["days", "moves", "each", "question"]

# M. Petroff's ten colours, chosen so that colour-blind readers can tell them apart.
COLOURS = (
    *("#3f90da", "#bd1f01", "#ffa90e", "#832db6", "#94a4a2"),
    *("#a96b59", "#e76300", "#b9ac70", "#717581", "#92dadd"),
)
CROWD_COLOUR = "#3b4a6b"  # for all, when there are more
HEAT = "#6cc79a", "#bfe5b8", "#eef2d2", "#f8f5ee"  # from the best squares to the worst
_FIGURES = {"knight": "♞", "king": "♚", "wazir": "♜", "camel": "♝", "zebra": "♛"}

_MOST_SAMPLES = 1024  # along a side of the heat map: more than a picture has pixels for
_MOST_TRACED = 200_000  # leaps, on an open board; beyond that a route is drawn straight
_MOST_ON_A_STRIP = 30  # leaps of one route, where a board is drawn stretched
_MOST_PLANS = 40_000  # pieces times squares; up to here, every square's waiting is worked out


class Track(NamedTuple):
    """Where like pieces from one start are on some days; between those they go straight."""

    piece: Piece
    pieces: int
    colour: str
    squares: Array
    days: Array

    def on(self, day: float) -> tuple[float, float]:
        x, y = (float(np.interp(day, self.days, values)) for values in self.squares.T)
        return x, y


class Scene:
    """Each part is worked out when first asked for. Arrays are [y, x] over `samples`, in days."""

    def __init__(self, answer: Answer, box: Box | None = None) -> None:
        self.answer, self.problem = answer, answer.problem
        self.score = answer.published
        self.box = box or view(self.problem, np.vstack([track.squares for track in self.tracks]))
        self.samples = Box(*map(_thinned, self.box, answer.square))
        self.costs = self.problem.ground.over(self.samples)
        plans = self.problem.ground.box.area * len(self.problem.starts)
        self.ignores_waiting = self.problem.collision_free and plans > _MOST_PLANS

    @cached_property
    def totals(self) -> tuple[Array, Array]:
        """Days and moves, with NO_WAY where the pieces cannot meet."""
        problem = self.problem
        if problem.collision_free and not self.ignores_waiting:
            everything = Ties(problem.goal, Score(self.answer.square, 2**62, 2**62))
            x, y, *exact = solve(problem._replace(among=None), everything).scores()
            days, moves = (self._marked(x, y, values, NO_WAY) for values in exact)
        else:
            days, moves = map(problem.in_days, survey(problem, self.samples))
        if self.samples != self.box and min(self.box.shape) <= 2 and not self.problem.ground.costs:
            across = int(len(self.box.ys) > len(self.box.xs))  # from afar, a zigzag fills its strip
            days[:], moves[:] = (each.max(axis=across, keepdims=True) for each in (days, moves))
        return days, moves

    def _marked(self, x: Array, y: Array, values: Any = True, others: Any = False) -> Array:
        """An array with the values on those of the squares that are samples."""
        xs, ys = self.samples
        (column, off_x), (row, off_y) = divmod(x - xs.start, xs.step), divmod(y - ys.start, ys.step)
        shown = self.samples.holds(x, y) & (off_x == 0) & (off_y == 0)
        marks = np.full(self.samples.shape, others)
        marks[row[shown], column[shown]] = np.broadcast_to(values, x.shape)[shown]
        return marks

    @cached_property
    def allowed(self) -> Array:
        among = self.problem.among
        return self.costs > 0 if among is None else self._marked(*columns(among))

    @cached_property
    def ties(self) -> Array:
        """Whether each square is as good as the meeting on the first goal."""
        if self.ignores_waiting:
            return self._marked(*self.answer.ties()[:2])
        values = self.totals[self.problem.goal == "moves"]
        least = getattr(self.score, self.problem.goal)
        return self.allowed & (values != NO_WAY) & (values <= least)

    @cached_property
    def each(self) -> Array:
        """Every piece's arrivals, [piece, y, x]."""
        groups = self.problem.group_at_each_place()

        def layer(place: int) -> Array:
            group, start = groups[place], square_at(self.problem.starts, place)
            return group.arrivals(group.travel.field(start).over(self.samples))

        places, effort = list(range(len(self.problem.starts))), self.problem.effort
        layers = tracked(in_parallel(layer, places, effort), "searches", len(places))
        return self.problem.in_days(np.array(list(layers)))

    @cached_property
    def is_traced(self) -> bool:
        """Whether the tracks hold every leap: not if too many, or zigzagging all over a strip."""
        problem, answer = self.problem, self.answer
        if problem.ground.costs or problem.collision_free:
            return True
        speed = max(group.piece.speed for group in problem.groups)
        legible = speed * self.score.days <= _MOST_ON_A_STRIP or is_to_scale(
            view(problem, [answer.square])
        )
        # Like pieces on one start share a track.
        leaps = self.score.moves * speed * len(self._crowd) / len(problem.starts)
        return legible and max(leaps, speed * self.score.days) <= _MOST_TRACED

    @cached_property
    def tracks(self) -> list[Track]:
        routes, crowd = self.answer.routes, self._crowd
        tracks = []
        for (place, count), colour in zip(crowd.items(), colours(len(crowd)), strict=True):
            squares, days = routes.timetable(place, self.is_traced)
            tracks.append(Track(routes.groups[place].piece, count, colour, squares, days))
        return tracks

    @cached_property
    def _crowd(self) -> dict[int, int]:
        """For each kind on each start, the place of the first such piece, and their number."""
        crowd = []
        for group in self.problem.groups:
            order, firsts = sorted_runs(columns(group.starts))
            counts = np.diff(firsts, append=len(order)).tolist()
            crowd += [(group.places[at], n) for at, n in zip(order[firsts], counts, strict=True)]
        return dict(sorted(crowd))


def view(problem: Problem, also: Squares) -> Box:
    """All of a small board or a map; of a larger open one, the pieces and these squares."""
    ground = problem.ground
    if ground.costs or ground.box.longest_side <= limits.TABLE_SIDE.most:
        return ground.box
    hull = Box.around(problem.starts, also)
    return hull.grown(max(2, hull.longest_side // 10), ground.box)


def colours(count: int) -> Sequence[str]:
    return COLOURS[:count] if count <= len(COLOURS) else [CROWD_COLOUR] * count


def figures(pieces: Iterable[Piece]) -> dict[Piece, str]:
    """A figure for each kind: its own where it has one, and else one that no other kind has."""
    chosen: dict[Piece, str] = {}
    for piece in sorted(dict.fromkeys(pieces), key=lambda piece: piece not in NAMED.values()):
        choices = [_FIGURES.get(piece.name, "♟"), *"♛♝♟♜", *ascii_uppercase]
        chosen[piece] = next((each for each in choices if each not in chosen.values()), "♟")
    return chosen


def check_picture(problem: Problem, show: object) -> None:
    """Refuse what no picture of this problem could show."""
    if show not in (None, *get_args(Show)):
        raise InputError(f"show is one of {', '.join(get_args(Show))}, not {quoted(show)}")
    limits.PICTURED_PIECES.check(len(distinct(problem.starts)[1]), "this crowd")
    if show == "each":
        limits.EACH_PIECES.check(len(problem.starts))
        limits.EACH_SIDE.check(view(problem, []).longest_side)


def is_to_scale(box: Box) -> bool:
    """A long strip would be a mere line if drawn to scale, so it is stretched."""
    return box.longest_side <= max(32, 8 * min(box.shape))


def _thinned(side: range, through: int) -> range:
    """Every so many squares. Steps of 4 keep to the meeting's colour, and to its zigzag."""
    if len(side) <= _MOST_SAMPLES:
        return side
    step = 4 * -(-len(side) // (2 * _MOST_SAMPLES))
    return side[side.index(through) % step :: step]
