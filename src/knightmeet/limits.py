"""Every limit of the library and the command."""

from typing import NamedTuple

from .errors import InputError, quoted


class Limit(NamedTuple):
    most: int
    what: str

    def check(self, amount: int) -> None:
        if amount > self.most:
            raise self.refusal(f"{amount:,}" if amount < 10**30 else quoted(amount))

    def refusal(self, amount: str) -> InputError:
        return InputError(f"{amount} is past the limit of {self}")

    def __str__(self) -> str:
        return f"{self.most:,} {self.what}"


SIDE = Limit(10**12, "for a board's side or a coordinate")
PIECES = Limit(10**7, "pieces in a case")
SEARCHED = Limit(
    10**8, "squares for a search (blocked squares, other pieces, bfs, ties, trade-offs, maps)"
)
FLOYD_WARSHALL = Limit(4096, "squares for floyd-warshall")
TABLE_SIDE = Limit(64, "squares along the side of a table")
PRINTED_LEAPS = Limit(10**7, "leaps in the printed routes of a case")
PICTURED_PIECES = Limit(10**4, "occupied squares in a picture")
