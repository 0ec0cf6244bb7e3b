"""Search in rounds, and drop the candidates that the bounds rule out, until none is left."""

from itertools import count
from typing import NamedTuple

import numpy as np

from ...model import limits
from ...model.arrays import NO_WAY, Array, no_way_largest, widened
from ...model.progress import tracked
from ...model.score import Days
from ...model.tolerance import highest_equal
from ...running.parallel import in_parallel
from ..problem import Problem
from ..scores import Scores
from ..shortlist import Shortlist
from .bounds import GroupBounds, Landmark
from .candidates import Candidates

# Benchmark: "no landmarks for a small job".
_SMALL_SWEEP = 2_000_000  # Up to this many squares in all its searches, the sweep is as quick.
_SEARCH_OVERHEAD = 10_000  # Starting a search takes as long as searching this many squares.
# How many searches a group usually needs. Bounds on moves are looser, and among obstacles more so.
# Benchmark: "landmarks" and "moves on rough ground".
_SEARCHES_FOR_DAYS = 20
_SEARCHES_FOR_MOVES = 90
_SEARCHES_FOR_ROUGH_MOVES = 160

# All the landmarks together may take this much memory, and three times that by length.
_BYTES_PER_SQUARE = 12
_FEWEST_BYTES = 2**24
# Benchmark: "growing rounds".
_TERMS_PER_SQUARE = 16  # Searching a square takes as long as this many terms of the bound on moves.
_ROUND_GROWTH = 4  # A round has a quarter as many searches as all before it, to pay for its bounds.
_FEWEST_SCORINGS = 8  # Days first nearly always needs this many.
_MUCH_OF_THE_BOARD = 0.25  # Benchmark: the hunt.


def suits(problem: Problem, shortlist: Shortlist) -> bool:
    """Tell whether this is likely to beat a search from each piece."""
    pieces, squares = len(problem.starts), problem.ground.box.area
    if min(pieces, squares) * (squares + _SEARCH_OVERHEAD) <= _SMALL_SWEEP:
        return False
    # Benchmark: "few allowed squares".
    if problem.among is not None and 2 * len(problem.among) < pieces:
        return True
    if shortlist.goal == "days":
        searches = _SEARCHES_FOR_DAYS
    elif _crosses_in_a_day(problem):  # Rounding then hides the distances, from the bounds too.
        return False
    elif problem.groups[0].travel.is_rough:
        searches = _SEARCHES_FOR_ROUGH_MOVES
    else:
        searches = _SEARCHES_FOR_MOVES
    return pieces > searches * len(problem.groups)


def _crosses_in_a_day(problem: Problem) -> bool:
    ground = problem.ground
    slowest = min(pace.speed for group in problem.groups for pace in group.paces)
    return not problem.by_length and slowest > ground.box.longest_side * ground.highest_cost


def solve(problem: Problem, shortlist: Shortlist) -> None:
    _Solver(problem, shortlist).run()


class _FromPiece(NamedTuple):
    """A search from a piece, which settles it."""

    group: GroupBounds
    piece: int


class _ToCandidate(NamedTuple):
    """A search towards a candidate, which gives one group's share of its score."""

    group: GroupBounds
    candidate: int


class _Result(NamedTuple):
    """What is kept of a search. The two arrays are as the field has them, with NO_WAY."""

    at_pieces: Array
    at_candidates: Array
    landmarks: list[Landmark]


class _Solver:
    def __init__(self, problem: Problem, shortlist: Shortlist) -> None:
        self._problem = problem
        self._shortlist = shortlist
        self._box = problem.ground.box
        self._groups = [GroupBounds(group) for group in problem.groups]
        self._candidates = Candidates(problem)
        self._searches_done = 0
        self._latest_piece: _FromPiece | None = None  # the last to reach a promising candidate
        # Scoring brings the sweep no nearer its end. If the bounds fail, the scoring and the
        # bounds' own work should together have added no more than a quarter to the sweep's time.
        budget = self._count_unsettled() // 4 - _SEARCHES_FOR_DAYS
        self._scorings_left = max(budget, _FEWEST_SCORINGS)

    def run(self) -> None:
        # The first and the last piece in cluster order lie far apart.
        pieces = [
            _FromPiece(group, piece)
            for group in self._groups
            for piece in {0, len(group.numbers) - 1}
        ]
        to_score: list[int] = []
        self._drop_unwanted()  # Few squares may be allowed.
        for _ in tracked(count(), "rounds"):
            if not self._candidates.is_alive.any():
                return
            if self._searches_done:
                to_score, pieces = self._next_round()
                if not to_score:
                    break
            self._rule_out(self._search(to_score, pieces))
        self._finish_the_sweep()

    def _search(self, to_score: list[int], pieces: list[_FromPiece]) -> int:
        """Score these candidates and settle these pieces. Return the number of searches."""
        searches: list[_ToCandidate | _FromPiece] = [
            _ToCandidate(group, candidate) for candidate in to_score for group in self._groups
        ]
        searches += pieces
        arrivals: dict[int, list[Array]] = {candidate: [] for candidate in to_score}
        results = in_parallel(self._run_search, searches, self._box)
        for search, result in zip(searches, results, strict=True):
            is_reached = result.at_pieces.min() != NO_WAY
            if isinstance(search, _FromPiece):
                self._settle(search, result.at_candidates)
                if not is_reached and search.group.travel.is_reversible:
                    self._candidates.is_alive[:] = False  # These two pieces share no square.
            elif is_reached:
                arrivals[search.candidate].append(search.group.arrivals(result.at_pieces))
            for landmark in result.landmarks:
                self._add_landmark(search.group, landmark)

        self._candidates.is_alive[to_score] = False
        self._offer({key: own for key, own in arrivals.items() if len(own) == len(self._groups)})
        self._searches_done += len(searches)
        return len(searches)

    def _run_search(self, search: _ToCandidate | _FromPiece) -> _Result:
        """This runs on another thread, and so changes nothing."""
        group, travel = search.group, search.group.travel
        if isinstance(search, _ToCandidate):
            x, y = self._candidates.locate(search.candidate)
            square, towards = (int(x), int(y)), True
        else:
            square, towards = group.square(search.piece), False
        times = travel.field(square, towards).over(self._box).ravel()
        at_pieces, at_candidates = times[group.numbers], self._candidates.pick_from(times)
        landmarks = [_landmark(towards, at_pieces, at_candidates)]
        if self._shortlist.goal == "moves" and not travel.same_time_both_ways:
            # Bounds on moves need both sides, and this field gives only one.
            times = travel.opposite_field(times, square, not towards)
            opposite = times[group.numbers], self._candidates.pick_from(times)
            landmarks.append(_landmark(not towards, *opposite))
        return _Result(at_pieces, at_candidates, landmarks)

    def _settle(self, search: _FromPiece, at_candidates: Array) -> None:
        """Add the exact share of all the group's pieces that stand on the searched square."""
        group = search.group
        for start in group.settle(group.numbers == group.numbers[search.piece]):
            self._candidates.settled.add(start, at_candidates)
        self._candidates.is_alive &= at_candidates != NO_WAY

    def _add_landmark(self, group: GroupBounds, landmark: Landmark) -> None:
        if not self._problem.by_length:
            limits.MOVES.check(len(self._problem.starts) * landmark.longest, "this crowd")
        bytes_per_square = _BYTES_PER_SQUARE * (3 if self._problem.by_length else 1)
        most_bytes = max(bytes_per_square * self._box.area, _FEWEST_BYTES)
        group.add(landmark, most_bytes // len(self._groups))
        group.bound_days(landmark, self._candidates.settled)

    def _offer(self, arrivals: dict[int, list[Array]]) -> None:
        """Offer the scores of candidates, given each group's arrivals on each."""
        self._latest_piece = None
        if not arrivals:
            return
        days: list[Days] = []
        moves: list[Days] = []
        for by_group in arrivals.values():
            days.append(max(own.max().item() for own in by_group))
            moves.append(sum(map(GroupBounds.total, self._groups, by_group, strict=True)))
        x, y = self._candidates.locate(np.array(list(arrivals)))
        dtype = np.float64 if self._problem.by_length else np.int64
        self._shortlist.offer_scores(Scores(x, y, np.array(days, dtype), np.array(moves, dtype)))

        most_promising = zip(self._groups, next(iter(arrivals.values())), strict=True)
        group, own = max(most_promising, key=lambda pair: pair[1].max())
        if group.is_unsettled[own.argmax()]:
            self._latest_piece = _FromPiece(group, int(own.argmax()))

    def _rule_out(self, searches: int) -> None:
        """Drop candidates by their days, which cost nothing more; then by moves, if need be."""
        candidates = self._candidates
        self._drop_unwanted()
        if not (candidates.is_alive.any() and self._shortlist.ceiling and self._moves_matter()):
            return
        # Spend about as long on these bounds as on the round's searches.
        terms = searches * self._box.area * _TERMS_PER_SQUARE // len(candidates)
        moves = candidates.settled.moves.astype(
            np.promote_types(candidates.settled.moves.dtype, np.int64)
        )
        for group in self._groups:
            group.bound_moves(moves, terms // len(self._groups))
        candidates.least_moves = np.maximum(moves, candidates.least_moves, out=moves)
        self._drop_unwanted()

    def _drop_unwanted(self) -> None:
        candidates = self._candidates
        candidates.drop_unwanted(self._shortlist)
        if 2 * candidates.count_alive() <= len(candidates):  # Copying pays once half are gone.
            kept = candidates.compact()
            for group in self._groups:
                group.keep_candidates(kept)

    def _next_round(self) -> tuple[list[int], list[_FromPiece]]:
        """Pick promising candidates, to lower the ceiling, and outlying pieces, which bound well.

        There are no candidates when it is time to finish the sweep instead.
        """
        groups = len(self._groups)
        if self._moves_matter():
            # Much of the board ties on days only if rounding hides the distances, from bounds too.
            is_much_left = self._candidates.count_alive() > _MUCH_OF_THE_BOARD * self._box.area
            if is_much_left and self._shortlist.goal == "days":
                return [], []
            scorings = outliers = max(1, self._searches_done // (2 * _ROUND_GROWTH * groups))
        else:  # For days one piece will do: the latest, or else an outlier.
            scorings = 1
            outliers = 0 if self._latest_piece else 1

        unsettled = self._count_unsettled()
        if self._candidates.count_alive() * groups <= unsettled:  # Scoring all beats the sweep.
            scorings += outliers
            outliers = 0
        elif self._scorings_left <= 0 or not unsettled:
            return [], []
        self._scorings_left -= scorings * groups

        pieces = [
            _FromPiece(group, piece) for group in self._groups for piece in group.outliers(outliers)
        ]
        if self._latest_piece and self._latest_piece not in pieces:
            pieces.append(self._latest_piece)
        return self._candidates.promising(self._shortlist, scorings), pieces

    def _finish_the_sweep(self) -> None:
        """Search from all the pieces that are left, which needs no landmarks."""
        candidates = self._candidates
        starts = []
        for group in self._groups:
            group.landmarks.clear()
            starts += group.settle(np.ones(len(group.numbers), bool))
        candidates.compact()
        candidates.settled.add_searches(
            starts, lambda field: candidates.pick_from(field.over(self._box).ravel())
        )
        self._shortlist.offer(*candidates.settled.totals(), candidates.locate)

    def _moves_matter(self) -> bool:
        """Tell whether bounds on days alone can no longer rule the candidates out."""
        if self._shortlist.goal == "moves":
            return True
        ceiling = self._shortlist.ceiling
        if ceiling is None:
            return False
        may_be_earlier = highest_equal(self._candidates.settled.days) < ceiling.days
        return not (self._candidates.is_alive & may_be_earlier).any()

    def _count_unsettled(self) -> int:
        return sum(int(np.count_nonzero(group.is_unsettled)) for group in self._groups)


def _landmark(towards: bool, at_pieces: Array, at_candidates: Array) -> Landmark:
    cap = max(int(at_pieces.max()), int(at_candidates.max())) + 1
    return Landmark(
        towards, _capped(at_pieces, cap).astype(np.int64), _capped(at_candidates, cap), cap
    )


def _capped(times: Array, cap: int) -> Array:
    """Return a copy of the times with the cap in place of NO_WAY."""
    times = widened(times, cap)
    return np.minimum(no_way_largest(times), cap).view(times.dtype)
