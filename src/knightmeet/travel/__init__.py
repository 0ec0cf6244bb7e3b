"""How one kind of piece travels on one board. `Travels.of` is the only place that chooses.

base            what every travel answers: fields, and routes down them
formula         knights, kings and wazirs on open boards, with no search
search          any piece on any board that fits in memory, by one of the next three loops
breadth_first   the textbook loop
frontier        the same, tuned for speed
dijkstra        for leaps that differ in time
floyd_warshall  the times between all pairs of squares
grid            the board laid out flat, for those loops
compiled        runs the loops under Numba, and on several cores, once that pays
"""

from functools import lru_cache
from typing import Literal, get_args

from ..model.ground import Ground
from ..model.pieces import Piece, altered
from .base import Travel
from .floyd_warshall import AllPairs
from .formula import formula_for
from .search import PlainSearch, Search

Method = Literal["auto", "bfs", "floyd-warshall"]
METHODS: tuple[Method, ...] = get_args(Method)


class Travels:
    """A board's ground, with each travel on it that has been asked for."""

    def __init__(self, ground: Ground) -> None:
        self.ground = ground
        self._known = _shared(ground) if ground.box.area <= 2**14 else {}

    def of(self, piece: Piece, method: Method = "auto") -> Travel:
        if not (travel := self._known.get((piece, method))):
            travel = self._known[piece, method] = self._choose(piece, method)
        return travel

    def _choose(self, piece: Piece, method: Method) -> Travel:
        if piece.speed > 1:  # speed changes arrivals, but not the way
            return self.of(altered(piece, speed=1), method)
        if method == "floyd-warshall":
            return AllPairs(self.ground, piece)
        if method == "auto" and (formula := formula_for(self.ground, piece)):
            return formula
        self.ground.check_searchable(f"{'bfs' if method == 'bfs' else repr(piece)} on")
        return (PlainSearch if method == "bfs" else Search)(self.ground, piece)

    def __reduce__(self) -> tuple[type, tuple[Ground]]:
        return Travels, (self.ground,)


@lru_cache(maxsize=4)
def _shared(ground: Ground) -> dict[tuple[Piece, Method], Travel]:
    """Equal small boards share their travels, since a loop may well make Board(8) each time."""
    return {}
