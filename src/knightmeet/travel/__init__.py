"""How one kind of piece travels on one board. `TravelCache.of` picks the travel for a piece.

base            what every travel answers, and the one rule for a legal leap
route           a quickest route down a field
formula         knights, kings and wazirs on open boards, with no search
search          any piece on any board that fits in memory, by one of the next three loops
breadth_first   the textbook loop
frontier        the same, tuned for speed
dijkstra        for leaps that differ in time
floyd_warshall  the times between all pairs of squares
grid            the board laid out flat, for those loops
compiled        runs a loop as plain Python, or under Numba once that pays
numba_cache     compiles a loop, and keeps the result on disk
parallel        runs searches on several cores
"""

from functools import lru_cache
from typing import Literal, get_args

from ..model.ground import Ground
from ..model.pieces import Piece, with_rules
from .base import Travel
from .floyd_warshall import AllPairs
from .formula import formula_for
from .search import Search, TextbookSearch

Method = Literal["auto", "bfs", "floyd-warshall"]
METHODS: tuple[Method, ...] = get_args(Method)

_LARGEST_SHARED_BOARD = 2**14  # squares; a larger board's travels take too much memory to keep


class TravelCache:
    """A board's ground, with each travel on it that has been asked for."""

    def __init__(self, ground: Ground) -> None:
        self.ground = ground
        self._travels: dict[tuple[Piece, Method], Travel] = {}

    def of(self, piece: Piece, method: Method = "auto") -> Travel:
        """Return the travel for the piece. It is made on first use, and then kept."""
        key = piece, method
        if key not in self._travels:
            if piece.speed > 1:  # Speed changes the arrivals, but not the routes.
                self._travels[key] = self.of(with_rules(piece, speed=1), method)
            elif method == "auto" and self.ground.box.area <= _LARGEST_SHARED_BOARD:
                self._travels[key] = _shared_travel(self.ground, piece)
            else:
                self._travels[key] = _new_travel(self.ground, piece, method)
        return self._travels[key]

    def __reduce__(self) -> tuple[type, tuple[Ground]]:
        """Pickle the ground alone, since the rest can be worked out again."""
        return TravelCache, (self.ground,)


def _new_travel(ground: Ground, piece: Piece, method: Method) -> Travel:
    if method == "floyd-warshall":
        return AllPairs(ground, piece)
    if method == "bfs":
        ground.check_area("bfs on")
        return TextbookSearch(ground, piece)
    if formula := formula_for(ground, piece):
        return formula
    ground.check_area(f"{piece!r} on")
    return Search(ground, piece)


@lru_cache(maxsize=32)
def _shared_travel(ground: Ground, piece: Piece) -> Travel:
    """Equal small boards share a travel, since a caller's loop may well make Board(8) each time.

    Only "auto" shares. The other methods start cold, so that timing them shows their real cost.
    """
    return _new_travel(ground, piece, "auto")
