"""Every limit of the library and the command."""

from typing import NamedTuple

from ..errors import InputError, quoted

_LONGEST_SPELLED = 10**30  # A larger amount is shortened, so that its message fits a line.


class Limit(NamedTuple):
    most: int
    what: str

    def check(self, amount: int, name: str = "") -> None:
        """Refuse an amount past the limit. The message gives the name, or else the amount."""
        if amount <= self.most:
            return
        if name:
            raise self.refusal(name)
        if amount < _LONGEST_SPELLED:
            raise self.refusal(f"{amount:,}")
        raise self.refusal(quoted(amount))

    def refusal(self, name: str) -> InputError:
        return InputError(f"{name} is past the limit of {self}")

    def __str__(self) -> str:
        return f"{self.most:,} {self.what}"


SIDE = Limit(10**12, "for a board's side or a coordinate")
INPUT_BYTES = Limit(10**9, "bytes of input")
FIELD = Limit(131_072, "characters in a field of a table")  # The csv module sets this.
PIECES = Limit(10**7, "pieces in a case")
SEARCHED = Limit(10**8, "squares for a search")
TIES = Limit(5 * 10**6, "squares in a list of ties")
COST = Limit(65_535, "for a square's cost or a piece's speed")
DELAY = Limit(10**9, "days of delay")
MOVES = Limit(10**18, "moves to a square of a searched board")
ROUTE_BY_LENGTH = Limit(5 * 10**8, "days for a route by length")
FLOYD_WARSHALL = Limit(4096, "squares for floyd-warshall")
COLLISION_FREE = Limit(2 * 10**9, "for pieces times squares, without collisions")
CANDIDATES = Limit(10**7, "squares that could be the meeting, without collisions")
TABLE_SIDE = Limit(64, "squares along the side of a table")
PRINTED_LEAPS = Limit(10**7, "leaps in the printed routes of a case")
PICTURED_PIECES = Limit(10**4, "occupied squares in a picture")
EACH_PIECES = Limit(9, "pieces in a picture of each one's days")
EACH_SIDE = Limit(20, "squares along the side of a picture of each piece's days")
RUN_SECONDS = Limit(5, "seconds for a run")
RUN_BYTES = Limit(10**6, "bytes for a run")
ANSWER_BYTES = Limit(1000, "more bytes for each case that is checked")
PAGE_SQUARES = Limit(100_000, "squares on the page")
PAGE_SIDE = Limit(512, "squares along a side on the page")
PAGE_PIECES = Limit(200, "pieces on the page")
PAGE_WORK = Limit(4_000_000, "for pieces times squares on the page")
LESSON = Limit(300_000, "for pieces times squares in a lesson")
PLANNED_LESSON = Limit(10_000, "for pieces times squares in a lesson without collisions")
PAGE_SECONDS = Limit(10, "seconds for an answer on the page")
