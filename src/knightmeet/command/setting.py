"""The board that the options name, and what they put on it."""

import os
import re
from argparse import Namespace
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from .. import reading
from ..api.board import ground_in, with_blocked
from ..api.squares import standing
from ..errors import InputError, blaming, quoted
from ..model.ground import PLANE, Ground
from ..model.squares import Square, Squares, square_at
from ..reading.numbers import integer
from ..reading.source import Source
from ..reading.text import read_text, tidy
from ..travel import Travels
from .placing import placed
from .waiting import busy


class Setting(NamedTuple):
    travels: Travels
    at: Square | None
    among: "Squares | None"


def given_ground(options: Namespace) -> Ground | None:
    """The board that --board or --costs names."""
    if options.costs is not None:
        from ..reading.costs import read_costs

        with busy(), blaming(f"--costs: {options.costs}"):
            costs = read_costs(read_text(options.costs, "rows of numbers"))
            return Ground.of_costs(costs, top_down=True)
    if options.board is None:
        return None
    with blaming("--board"):
        size = tidy(options.board).strip().lower()
        if size == "infinite":
            return PLANE
        if sides := re.fullmatch(r"([-+]?[0-9.]+)(?: *[x×] *([-+]?[0-9.]+))?", size):
            return Ground.open(integer(sides[1]), integer(sides[2] or sides[1]))
        if not os.path.exists(options.board):
            raise InputError(f"{quoted(options.board)} is not N, WxH, infinite or an existing file")
        return ground_in(options.board)


def set_up(options: Namespace, ground: Ground) -> Setting:
    def on_board(option: str, text: str, use: Callable[[Squares], Any]) -> Any:
        with blaming(option):
            source = _squares_in(text, options.one_based, may_be_a_file=option == "--among")
            if len(source.cases) > 1:
                raise InputError("expected one list of squares, not several cases")
        return placed(use, source, source.cases[0], ground, option)

    for text in filter(str.strip, options.block or ()):
        ground = on_board("--block", text, partial(with_blocked, ground))
    free = partial(standing, ground=ground, noun="square {}")
    at = among = None
    if options.at is not None:
        if len(squares := on_board("--at", options.at, free)) != 1:
            raise InputError(f"--at: expected one square, not {quoted(options.at)}")
        at = square_at(squares, 0)
    if options.among not in (None, "starts"):
        among = on_board("--among", options.among, free)
    return Setting(Travels(ground), at, among)


def read_typed(text: str, origin: int) -> Source:
    """Typed squares have no header, so a first line that could be one is a square."""
    try:
        return reading.read(tidy(text), origin)
    except InputError:
        with suppress(InputError):
            return reading.read(tidy(text), origin, "squares")
        raise


def _squares_in(text: str, origin: int, may_be_a_file: bool) -> Source:
    if may_be_a_file and os.path.isfile(text):
        return reading.read(read_text(text), origin)
    if may_be_a_file and re.search(r"\.[a-z]+$", text):
        raise InputError(f"there is no file {quoted(text)}")
    return read_typed(text, origin)
