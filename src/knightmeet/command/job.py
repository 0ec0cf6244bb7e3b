"""From the options and the input to problems, with every fault traced to where it was typed."""

from __future__ import annotations

import os
import re
from argparse import Namespace
from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any, NamedTuple

from .. import reading
from ..api.board import ground_in, with_blocked
from ..api.files import fitting, grounds_in
from ..api.posing import pose, with_their_own
from ..api.squares import standing
from ..errors import InputError, blaming, quoted
from ..model.ground import PLANE, Ground
from ..model.pieces import NAMED, Piece, altered, piece_named
from ..model.squares import Square, Squares, square_at
from ..reading.numbers import integer
from ..reading.source import Source
from ..reading.text import read_text, tidy
from ..solvers.problem import Problem
from ..travel import Travels
from .placing import placed
from .waiting import busy

_CHESSBOARD = Ground.open(8, 8)


class Setting(NamedTuple):
    """A board with what the options put on it."""

    travels: Travels
    at: Square | None
    among: Squares | None


class Job:
    def __init__(self, options: Namespace, source: Source | None = None) -> None:
        self.options, self._origin = options, int(options.one_based)
        self._path = None if options.file == "-" else options.file
        self._name = "-k" if options.knights else self._path or "input"
        self.setting = lru_cache(maxsize=4)(self._set_up)
        with blaming("--piece"):
            self.piece = (
                NAMED["knight"] if options.piece is None else piece_named(tidy(options.piece))
            )
        with blaming("--layout"):
            reading.cases.layout_words(options.layout)
        self._given = given_ground(options)
        self.source = source = source or self._read()
        with blaming(self._name):
            self._grounds = (
                [None] if source.map_name and self._given else grounds_in(source, self._path)
            )
            if source.map_name:
                fitting(source, self._grounds[0] or self._given or _CHESSBOARD)
        # A size alone leaves --board to say what is on the board.
        known = 2 if source.rows else 1
        for own in filter(None, set(self._grounds)):
            if self._given and own[:known] != self._given[:known]:
                what = "is a drawn board" if source.rows else f"has a {own} board"
                raise InputError(f"the input {what}, which --board or --costs contradicts")

    def problem(self, index: int) -> tuple[Problem, Square | None]:
        """A case's problem, and the square that it is to meet at."""
        options, source = self.options, self.source
        case = source.cases[index][: options.first and 2 * options.first]
        travels, at, among = self.setting(self._grounds[index])
        pieces = self.piece
        if source.names or source.speeds or options.no_corner_cutting:
            pieces = self._pieces(case)  # type: ignore[assignment]

        def problem(squares: Squares) -> Problem:
            allowed = squares if options.among == "starts" else among
            choices = options.minimize, options.method, allowed, options.collision_free
            return pose(travels, squares, pieces, *choices)

        return placed(problem, source, case, travels.ground, self._name), at

    def _pieces(self, case: range) -> Piece | list[Piece]:
        with blaming("--piece"):
            insist = self.options.piece is not None
            pieces = with_their_own(self.piece, *self.source.own(case), insist=insist)
        if not self.options.no_corner_cutting:
            return pieces
        careful = lru_cache(lambda piece: altered(piece, cut_corners=False))
        return careful(pieces) if isinstance(pieces, Piece) else list(map(careful, pieces))

    def _read(self) -> Source:
        options = self.options
        if options.knights is None and self._path is None and not options.layout and os.isatty(0):
            from .prompt import ask

            return ask(self.piece.name, self._origin, self.setting(None).travels.ground)
        with busy(), blaming(self._name):
            if options.knights:
                # Each -k is squares, so the first is no header for the others.
                layout = options.layout or ("squares" if len(options.knights) > 1 else None)
                return reading.read(tidy("\n".join(options.knights)), self._origin, layout)
            return reading.read(read_text(self._path), self._origin, options.layout)

    def _set_up(self, own: Ground | None) -> Setting:
        """For a case that brings this board, if any."""
        options = self.options
        ground = own if own and own.top_down else self._given or own or _CHESSBOARD
        for text in filter(str.strip, options.block or ()):
            ground = self._squares("--block", tidy(text), ground, partial(with_blocked, ground))

        def free(squares: Squares) -> Squares:
            return standing(squares, ground, "square {}")

        at = among = None
        if options.at is not None:
            if len(squares := self._squares("--at", tidy(options.at), ground, free)) != 1:
                raise InputError(f"--at: expected one square, not {quoted(options.at)}")
            at = square_at(squares, 0)
        if options.among is not None and options.among != "starts":
            is_file = os.path.isfile(options.among)
            with blaming("--among"):
                if not is_file and re.search(r"\.[a-z]+$", options.among):
                    raise InputError(f"there is no file {quoted(options.among)}")
                text = read_text(options.among) if is_file else tidy(options.among)
            among = self._squares("--among", text, ground, free, typed=not is_file)
        return Setting(Travels(ground), at, among)

    def _squares(
        self, option: str, text: str, ground: Ground, use: Callable[..., Any], typed: bool = True
    ) -> Any:
        with blaming(option):
            source = reading.read(text, self._origin, "squares" if typed else None)
            if len(source.cases) > 1:
                raise InputError("expected one list of squares, not several cases")
        return placed(use, source, source.cases[0], ground, option)


def given_ground(options: Namespace) -> Ground | None:
    """The board that --board or --costs names."""
    if options.costs is not None:
        from ..reading.costs import read_costs

        with busy(), blaming(f"--costs: {options.costs}"):
            return Ground.of_costs(read_costs(read_text(options.costs, "rows of numbers")), True)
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
