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
"""

from functools import lru_cache
from typing import Literal, get_args
from weakref import WeakValueDictionary

from ..model.ground import Ground
from ..model.pieces import Movement, Piece, movement_of
from .base import Travel
from .floyd_warshall import AllPairs
from .formula import formula_for
from .search import RememberedSearch, Search, TextbookSearch

Method = Literal["auto", "bfs", "floyd-warshall"]
METHODS: tuple[Method, ...] = get_args(Method)

# A board of up to this many squares is searched by the textbook loop, whatever the piece. That
# takes less time than importing NumPy. Benchmark: "the textbook".
SMALL_BOARD = 400
_MOST_KEPT = 16  # A travel takes memory for each square, so a board keeps only the latest.


class TravelCache:
    """A board's ground, with the travels on it that have been asked for lately."""

    def __init__(self, ground: Ground) -> None:
        self.ground = ground
        self._recent: dict[tuple[Movement, Method], Travel] = {}  # the latest last
        self._in_use: WeakValueDictionary[tuple[Ground, Movement, Method], Travel]
        self._in_use = WeakValueDictionary()

    def of(self, piece: Piece, method: Method = "auto") -> Travel:
        """Return the travel for the piece."""
        key = movement_of(piece), method
        travel = self._recent.pop(key, None) or self._find_or_make(piece, method)
        self._recent[key] = travel
        for old_key in list(self._recent)[:-_MOST_KEPT]:
            self._recent.pop(old_key, None)  # Another thread may have been first.
        return travel

    def _find_or_make(self, piece: Piece, method: Method) -> Travel:
        """Pieces whose rules have the same effect here share a travel."""
        ground = self.ground.with_own_costs(piece.costs)
        movement = movement_of(piece)._replace(costs=())
        if not ground.has_blocked_squares:
            movement = movement._replace(cut_corners=True, needs_legs=False)
        key = ground, movement, method
        travel = self._in_use.get(key)
        if travel is None:
            travel = self._in_use[key] = _new_travel(ground, movement, method, piece)
        return travel

    def __reduce__(self) -> tuple[type, tuple[Ground]]:
        """Pickle the ground alone, since the rest can be worked out again."""
        return TravelCache, (self.ground,)


def _new_travel(ground: Ground, movement: Movement, method: Method, piece: Piece) -> Travel:
    if method == "floyd-warshall":
        return AllPairs(ground, movement)
    if method == "bfs":
        ground.check_area("bfs on")
        return TextbookSearch(ground, movement)
    if ground.box.area <= SMALL_BOARD:
        return _remembered_search(ground, movement)
    if formula := formula_for(ground, movement):
        return formula
    ground.check_area(f"{piece!r} on")
    return Search(ground, movement)


# Equal small boards share their searches, since a caller's loop may well make Board(8) each time.
# Only "auto" shares. The other methods start cold, so that timing them shows their real cost.
# Benchmark: "shared small boards".
_remembered_search = lru_cache(maxsize=32)(RememberedSearch)
