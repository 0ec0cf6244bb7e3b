"""What a picture, a table or the page shows, worked out apart from how it is drawn."""

from functools import cached_property
from typing import Any, Literal, NamedTuple, get_args

import numpy as np

from ..errors import InputError, quoted
from ..model import limits
from ..model.arrays import NO_WAY, Array, divide_up
from ..model.box import Box, distinct, length
from ..model.pieces import Piece, pace_of
from ..model.score import Score
from ..model.squares import Square, Squares, as_array, group_equal_rows, square_at
from ..model.tolerance import highest_equal
from ..running.parallel import in_parallel
from ..solvers.answer import Answer
from ..solvers.choice import solve
from ..solvers.problem import Problem
from ..solvers.scores import Scores
from ..solvers.shortlist import Ties
from ..solvers.survey import longest_side_to_survey, survey
from .palette import colours
from .question import check_question

Show = Literal["days", "moves", "each", "question"]

_MOST_SAMPLES = 1024  # Along a side of the heat map; a picture has no more pixels than that.
_SAMPLE_STEP = 4  # Steps of a multiple of this keep to the meeting's colour, and to its zigzag.
_MOST_TRACED = 200_000  # Leaps on an open board; beyond that, routes are drawn straight.
_MOST_ON_A_STRIP = 30  # Leaps of one route that stay legible where a board is drawn stretched.
# Every square's waiting is worked out up to so many squares, and so many pieces times squares.
_MOST_PLANS = 4096
_MOST_PLANNED = 40_000
_LONGEST_STRIP = 8  # A board more times as long as wide than this would be drawn as a mere line.
_ALWAYS_TO_SCALE = 32  # Up to this side, even a single row has squares large enough to see.
_NO_CEILING = 2**62


class Totals(NamedTuple):
    """The days and moves of every square, with NO_WAY where the pieces cannot meet."""

    days: Array
    moves: Array


class Track(NamedTuple):
    """Where like pieces from one start are on some days. Between those days they go straight."""

    piece: Piece
    pieces: int
    colour: str
    squares: Array
    days: Array

    def on(self, day: float) -> tuple[float, float]:
        x, y = self.squares.T
        return float(np.interp(day, self.days, x)), float(np.interp(day, self.days, y))


class Question:
    """The board and the starts alone. Arrays are indexed [y, x] over `samples`."""

    def __init__(
        self, problem: Problem, box: Box | None = None, through: Square | None = None
    ) -> None:
        """A large box is shown by samples of its squares, with `through` among them."""
        self.problem = problem
        self.box = box or view(problem, [])
        x, y = through or self.box.centre
        most = min(_MOST_SAMPLES, longest_side_to_survey(problem))
        self.samples = Box(_thinned(self.box.xs, most, x), _thinned(self.box.ys, most, y))
        self.costs = problem.ground.costs_in(self.samples)

    @cached_property
    def blocked_share(self) -> Array:
        """How many of the squares that each sample stands for are blocked, from 0 to 1."""
        ground = self.problem.ground
        if self.samples == self.box or ground.is_open:
            return (self.costs == 0).astype(float)
        counts = ground.costs_in(self.box) == 0
        sizes = []
        for axis, (side, samples) in enumerate(
            zip(self.box[::-1], self.samples[::-1], strict=True)
        ):
            firsts = np.array(samples) - side.start - samples.step // 2
            firsts[0] = 0
            counts = np.add.reduceat(counts, firsts, axis, dtype=np.int32)
            sizes.append(np.diff(firsts, append=len(side)))
        return counts / np.outer(*sizes)

    @cached_property
    def allowed(self) -> Array:
        """Whether the pieces may meet on each square."""
        if self.problem.among is None:
            return self.costs > 0
        x, y = as_array(self.problem.among.squares).T
        return self._on_samples(x, y, True, elsewhere=False)

    @cached_property
    def tracks(self) -> list[Track]:
        sizes = self._track_sizes
        tracks = []
        for (index, pieces), colour in zip(sizes.items(), colours(len(sizes)), strict=True):
            tracks.append(Track(self.problem.piece(index), pieces, colour, *self._track(index)))
        return tracks

    def _track(self, index: int) -> tuple[Array, Array]:
        return as_array([square_at(self.problem.starts, index)]), np.zeros(1)

    @cached_property
    def _track_sizes(self) -> dict[int, int]:
        """Like pieces on one start share a track. This has the first one's index, and how many."""
        problem = self.problem
        keys = as_array(problem.starts)
        if isinstance(problem.pieces, list):
            kind_numbers = {piece: number for number, piece in enumerate(problem.kinds)}
            keys = np.column_stack([keys, [kind_numbers[piece] for piece in problem.pieces]])
        order, firsts = group_equal_rows(keys)
        counts = np.diff(firsts, append=len(order))
        return dict(sorted(zip(order[firsts].tolist(), counts.tolist(), strict=True)))

    def _on_samples(self, x: Array, y: Array, values: Any, elsewhere: Any) -> Array:
        """Return an array that has the values on those of the squares that are samples."""
        xs, ys = self.samples
        column, x_remainder = divmod(x - xs.start, xs.step)
        row, y_remainder = divmod(y - ys.start, ys.step)
        is_sample = self.samples.holds(x, y) & (x_remainder == 0) & (y_remainder == 0)
        array = np.full(self.samples.shape, elsewhere)
        array[row[is_sample], column[is_sample]] = np.broadcast_to(values, x.shape)[is_sample]
        return array


class Scene(Question):
    """A question with its answer. Each part is worked out when it is first asked for."""

    def __init__(self, answer: Answer, box: Box | None = None) -> None:
        self.answer = answer
        self.score = answer.score
        self.problem = problem = answer.problem  # The tracks need it, and the view needs them.
        box = box or view(problem, np.vstack([track.squares for track in self.tracks]))
        super().__init__(problem, box, through=answer.square)
        area = problem.ground.box.area
        is_large = area > _MOST_PLANS or area * len(problem.starts) > _MOST_PLANNED
        self.ignores_waiting = problem.collision_free and is_large

    @cached_property
    def totals(self) -> Totals:
        problem = self.problem
        if problem.collision_free and not self.ignores_waiting:
            every_square = Ties(problem.goal, Score(self.answer.square, _NO_CEILING, _NO_CEILING))
            solve(problem._replace(among=None), every_square)
            scores = every_square.scores()
            days = self._on_samples(scores.x, scores.y, scores.days, elsewhere=NO_WAY)
            moves = self._on_samples(scores.x, scores.y, scores.moves, elsewhere=NO_WAY)
        else:
            days, moves = survey(problem, self.samples)
        if self.ignores_waiting:
            days, moves = self._raised_by_the_meeting(days, moves)
        if self.samples != self.box and min(self.box.shape) <= 2 and problem.ground.is_open:
            # From afar, a zigzag fills its strip.
            across = 1 if self.box.height > self.box.width else 0
            days[:] = days.max(axis=across, keepdims=True)
            moves[:] = moves.max(axis=across, keepdims=True)
        return Totals(days, moves)

    @cached_property
    def ties(self) -> Array:
        """Whether each square is as good as the meeting on the first goal."""
        if self.ignores_waiting:
            return self._on_samples(self._tied.x, self._tied.y, True, elsewhere=False)
        values = getattr(self.totals, self.problem.goal)
        most = highest_equal(getattr(self.score, self.problem.goal))
        return self.allowed & (values != NO_WAY) & (values <= most)

    @cached_property
    def arrivals(self) -> Array:
        """Every piece's arrival on every square, indexed [piece, y, x]."""
        problem = self.problem
        travels = problem.travel_of_each_piece()

        def search(index: int) -> Array:
            travel = travels[index]
            times = travel.field(square_at(problem.starts, index)).over(self.samples)
            return travel.clock.arrivals(times, pace_of(problem.piece(index)))

        indices = list(range(len(problem.starts)))
        layers = in_parallel(search, indices, problem.ground.box)
        return np.array(list(layers))

    @cached_property
    def is_traced(self) -> bool:
        """Whether the tracks hold every leap: not if too many, or zigzagging all over a strip."""
        problem = self.problem
        if not problem.ground.is_open or problem.collision_free:
            return True
        leaps = self.answer.routes.fewest_leaps()
        is_stretched = not is_to_scale(view(problem, [self.answer.square]))
        if is_stretched and max(leaps) > _MOST_ON_A_STRIP:
            return False
        return sum(leaps[index] for index in self._track_sizes) <= _MOST_TRACED

    @cached_property
    def _tied(self) -> Scores:
        return self.answer.ties()

    def _raised_by_the_meeting(self, days: Array, moves: Array) -> tuple[Array, Array]:
        """Tighten totals that leave out the waiting, so that no square looks too good."""
        totals = Totals(days.astype(np.int64), moves.astype(np.int64))
        if not self.problem.at:
            first = getattr(totals, self.problem.goal)
            least = getattr(self.score, self.problem.goal)
            first[self.allowed & (first != NO_WAY) & (first < least)] = least
        tied = self._tied
        for total, exact in zip(totals, (tied.days, tied.moves), strict=True):
            np.maximum(total, self._on_samples(tied.x, tied.y, exact, elsewhere=NO_WAY), out=total)
        x, y = self.score.square
        meeting = self.samples.ys.index(y), self.samples.xs.index(x)
        totals.days[meeting], totals.moves[meeting] = self.score.days, self.score.moves
        return totals

    def _track(self, index: int) -> tuple[Array, Array]:
        return self.answer.routes.track(index, ends_only=not self.is_traced)


def view(problem: Problem, also: Squares) -> Box:
    """Return all of a small board or a map; of a larger open one, the pieces and these squares."""
    ground = problem.ground
    if not ground.is_open or ground.box.longest_side <= limits.TABLE_SIDE.most:
        return ground.box
    hull = Box.around(problem.starts, also)
    margin = max(2, hull.longest_side // 10)
    return hull.grown(margin, ground.box)


def check_picture(problem: Problem, show: object) -> None:
    """Refuse what no picture of this problem could show."""
    if show not in (None, *get_args(Show)):
        raise InputError(f"show is one of {', '.join(get_args(Show))}, not {quoted(show)}")
    if show == "question":
        check_question(problem)
    _, counts = distinct(problem.starts)
    limits.PICTURED_PIECES.check(len(counts), "this crowd")
    if show == "each":
        limits.EACH_PIECES.check(len(problem.starts))
        limits.EACH_SIDE.check(view(problem, []).longest_side)


def is_to_scale(box: Box) -> bool:
    """Tell whether the box is drawn to scale. A long strip is stretched instead."""
    return box.longest_side <= max(_ALWAYS_TO_SCALE, _LONGEST_STRIP * min(box.shape))


def _thinned(side: range, most: int, through: int) -> range:
    """Return every so many of the side's squares, with `through` among them."""
    if length(side) <= most:
        return side
    step = _SAMPLE_STEP * divide_up(length(side), 2 * most)
    return side[side.index(through) % step :: step]
