"""Rows of signs, one for each square, as both kinds of board file have them."""

import re

from ..errors import InputError, quoted
from .text import at_line

Row = tuple[int, str]  # a line's number and its signs


def free_squares(rows: list[Row], width: int, says: str, free: str, blocked: str) -> list[bytes]:
    """The rows with 1 for a free square and 0 for a blocked; `says` tells who set the width."""
    unknown = re.compile(f"[^{free}{blocked}]")
    for number, row in rows:
        if stray := unknown.search(row):
            known = " ".join(dict.fromkeys((free + blocked).upper()))
            place = f"line {number}, column {stray.start() + 1}"
            raise InputError(f"{place}: {quoted(stray[0])} is not one of {known}")
        if len(row) != width:
            raise at_line(number, f"the row has {len(row)} squares, but {says} {width}")
    flags = bytes.maketrans((free + blocked).encode(), b"\1" * len(free) + b"\0" * len(blocked))
    return [row.encode().translate(flags) for _, row in rows]
