"""How one kind of piece travels on one board. `TravelCache.of` picks the travel for a piece.

base            what every travel answers, and the one rule for a legal leap
ticks           the unit of travel times, and the arrivals that times lead to
route           a quickest route down a field
formula         knights, kings and wazirs on open boards, with no search
search          any piece on any board that fits in memory, by one of the next three loops
breadth_first   the textbook loop
frontier        the same, tuned for speed
dijkstra        for leaps that differ in time
resumable       lets those two stop part of the way, and go on later
floyd_warshall  the times between all pairs of squares
grid            the board laid out flat, for those loops
compiled        runs a loop as plain Python, or under Numba once that pays
numba_cache     compiles a loop, and keeps the result on disk
parallel        runs searches on several cores
"""

from functools import lru_cache
from typing import Literal, get_args

from ..model.ground import Ground
from ..model.pieces import Movement, Piece, movement_of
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
        self._by_movement: dict[tuple[Movement, Method], Travel] = {}
        self._by_effect: dict[tuple[Ground, Movement, Method], Travel] = {}

    def of(self, piece: Piece, method: Method = "auto") -> Travel:
        """Return the travel for the piece. It is made on first use, and then kept."""
        key = movement_of(piece), method
        travel = self._by_movement.get(key)
        if travel is None:
            travel = self._by_movement[key] = self._find_or_make(piece, method)
        return travel

    def _find_or_make(self, piece: Piece, method: Method) -> Travel:
        """Pieces whose rules have the same effect here share a travel."""
        ground = self.ground.with_own_costs(piece.costs)
        movement = movement_of(piece)._replace(costs=())
        if not ground.has_blocked_squares:
            movement = movement._replace(cut_corners=True, needs_legs=False)
        key = ground, movement, method
        if key not in self._by_effect:
            if method == "bfs":
                ground.check_area("bfs on")
            elif method == "auto" and not formula_for(ground, movement):
                ground.check_area(f"{piece!r} on")
            is_shared = method == "auto" and ground.box.area <= _LARGEST_SHARED_BOARD
            self._by_effect[key] = _shared_travel(*key) if is_shared else _new_travel(*key)
        return self._by_effect[key]

    def __reduce__(self) -> tuple[type, tuple[Ground]]:
        """Pickle the ground alone, since the rest can be worked out again."""
        return TravelCache, (self.ground,)


def _new_travel(ground: Ground, movement: Movement, method: Method) -> Travel:
    if method == "floyd-warshall":
        return AllPairs(ground, movement)
    if method == "bfs":
        return TextbookSearch(ground, movement)
    return formula_for(ground, movement) or Search(ground, movement)


# Equal small boards share their travels, since a caller's loop may well make Board(8) each time.
# Only "auto" shares. The other methods start cold, so that timing them shows their real cost.
_shared_travel = lru_cache(maxsize=32)(_new_travel)
