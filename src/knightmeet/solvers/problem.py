"""What a solver is given: checked squares, with the pieces sorted into groups."""

from collections.abc import Sequence
from typing import NamedTuple

from ..model.among import Among
from ..model.arrays import Array, np
from ..model.box import Box, distinct
from ..model.ground import Ground
from ..model.pieces import Pace, Piece, Pieces, pace_of
from ..model.score import Goal
from ..model.squares import Square, Squares, as_array, group_equal_rows
from ..travel import Method, TravelCache
from ..travel.base import Travel
from ..travel.formula import Formula


class Census(NamedTuple):
    """A group's distinct pairs of a start and a pace, as arrays with an entry for each."""

    x: Array
    y: Array
    speeds: Array
    delays: Array
    counts: Array  # how many pieces have that start and that pace


class Group(NamedTuple):
    """The pieces that share a travel, and so share searches. Their speeds and delays may differ."""

    travel: Travel
    starts: Squares
    indices: Sequence[int]  # where each piece is in the input
    paces: list[Pace]  # one for each piece, or just one if they all have it

    @property
    def is_plain(self) -> bool:
        """Whether each piece's arrival is simply its travel time, in whole days."""
        return self.paces == _PLAIN_PACES and not self.travel.clock.by_length

    @property
    def total_delay(self) -> int:
        pieces_to_a_pace = len(self.starts) // len(self.paces)
        return pieces_to_a_pace * sum(pace.delay for pace in self.paces)

    def census(self) -> Census:
        if len(self.paces) == 1:
            squares, counts = distinct(self.starts)
            x, y = squares.T
            speed, delay = self.paces[0]
            return Census(x, y, np.full_like(x, speed), np.full_like(x, delay), counts)
        rows = np.hstack([self.paces, as_array(self.starts)])
        order, firsts = group_equal_rows(rows)
        speeds, delays, x, y = rows[order[firsts]].T
        return Census(x, y, speeds, delays, counts=np.diff(firsts, append=len(order)))


_PLAIN_PACES = [Pace()]


class Problem(NamedTuple):
    ground: Ground
    starts: Squares
    pieces: Pieces
    groups: list[Group]
    goal: Goal
    method: Method
    at: Square | None
    among: Among | None
    collision_free: bool
    has_named_starts: bool = False  # Whether the caller wrote them like "a1".
    is_part: bool = False  # Whether `part` cut it out of a larger problem.

    @property
    def is_plain(self) -> bool:
        """Whether all the pieces are of one plain kind."""
        return len(self.groups) == 1 and self.groups[0].is_plain

    @property
    def formula(self) -> Formula | None:
        """The formula that gives every arrival, if there is one."""
        travel = self.groups[0].travel
        return travel if isinstance(travel, Formula) and self.is_plain else None

    @property
    def by_length(self) -> bool:
        """Whether some piece goes by length, which makes all days and moves floats."""
        return any(group.travel.clock.by_length for group in self.groups)

    @property
    def kinds(self) -> list[Piece]:
        """The distinct pieces, in the order in which they first occur."""
        return [self.pieces] if isinstance(self.pieces, Piece) else list(dict.fromkeys(self.pieces))

    @property
    def noun(self) -> str:
        """What to call one of the pieces."""
        names = {piece.name for piece in self.kinds}
        return names.pop() if len(names) == 1 else "piece"

    def piece(self, index: int) -> Piece:
        """Return the piece at this index of the input."""
        return self.pieces if isinstance(self.pieces, Piece) else self.pieces[index]

    def travel_of_each_piece(self) -> list[Travel]:
        """Return each piece's travel, in input order."""
        travels = [self.groups[0].travel] * len(self.starts)
        for group in self.groups[1:]:
            for index in group.indices:
                travels[index] = group.travel
        return travels

    def without_shared_delay(self) -> tuple[Problem, int]:
        """Return the problem with all the pieces setting out so much sooner that one does at once.

        That changes no choice of square, and it leaves floats all their digits for the routes.
        """
        shared = min(pace.delay for group in self.groups for pace in group.paces)
        if not shared:
            return self, 0
        groups = [
            group._replace(paces=[pace._replace(delay=pace.delay - shared) for pace in group.paces])
            for group in self.groups
        ]
        return self._replace(groups=groups), shared

    def part(self, box: Box) -> Problem:
        """Return the same problem, kept within a box that holds the starts."""
        groups = [group._replace(travel=group.travel.part(box)) for group in self.groups]
        return self._replace(ground=self.ground.part(box), groups=groups, is_part=True)

    def allows(self, square: Square) -> bool:
        """Tell whether `at` and `among` let the pieces meet on the square."""
        return self.at in (None, square) and (self.among is None or square in self.among)

    def allowed(self) -> Array:
        """Return, for each square of the board by its number, whether they may meet there."""
        box = self.ground.box
        return np.ones(box.area, bool) if self.among is None else self.among.mask(box).ravel()


def groups_of(travels: TravelCache, starts: Squares, pieces: Pieces, method: Method) -> list[Group]:
    """Sort the pieces into one group for each travel."""
    if isinstance(pieces, Piece):
        return [Group(travels.of(pieces, method), starts, range(len(starts)), [pace_of(pieces)])]

    travel_of = {piece: travels.of(piece, method) for piece in dict.fromkeys(pieces)}
    indices_by_travel: dict[Travel, list[int]] = {travel: [] for travel in travel_of.values()}
    for index, piece in enumerate(pieces):
        indices_by_travel[travel_of[piece]].append(index)

    groups = []
    for travel, indices in indices_by_travel.items():
        own_starts = [starts[at] for at in indices] if isinstance(starts, list) else starts[indices]
        paces = [pace_of(pieces[index]) for index in indices]
        if paces.count(paces[0]) == len(paces):
            paces = paces[:1]
        groups.append(Group(travel, own_starts, indices, paces))
    return groups
