"""From the options and the input to problems, with every fault traced to where it was typed."""

import os
from argparse import Namespace
from functools import lru_cache, partial

from .. import reading
from ..api.crowd import Pieces, cutting_no_corners, with_their_own
from ..api.files import fitting, grounds_in
from ..api.posing import pose
from ..errors import InputError, blaming
from ..model.ground import Ground
from ..model.pieces import NAMED, piece_named
from ..model.squares import Square, Squares
from ..reading.source import Source
from ..reading.text import read_text, tidy
from ..solvers.problem import Problem
from .placing import placed
from .setting import given_ground, read_typed, set_up
from .waiting import busy


class Job:
    def __init__(self, options: Namespace, source: Source | None = None) -> None:
        self._options = options
        self._path = None if options.file == "-" else options.file
        self._name = "-k" if options.knights else self._path or "input"
        self.setting = lru_cache(maxsize=4)(partial(set_up, options))
        with blaming("--piece"):
            name = options.piece
            self.piece = NAMED["knight"] if name is None else piece_named(tidy(name))
        with blaming("--layout"):
            reading.cases.layout_words(options.layout)
        given = given_ground(options)
        self.ground = given or Ground.open(8, 8)  # for a case that brings none
        self.source = source or self._read()
        with blaming(self._name):
            self._grounds = self._own_grounds(given)

    def problem(self, index: int) -> tuple[Problem, Square | None]:
        """A case's problem, and the square that it is to meet at."""
        options, source = self._options, self.source
        case = source.cases[index][: options.first and 2 * options.first]
        travels, at, among = self.setting(self._grounds[index])
        pieces: Pieces = self.piece
        if source.names or source.speeds:
            with blaming("--piece"):
                pieces = with_their_own(pieces, *source.own(case), options.piece is not None)
        if options.no_corner_cutting:
            pieces = cutting_no_corners(pieces)

        def problem(squares: Squares) -> Problem:
            allowed = squares if options.among == "starts" else among
            choices = options.minimize, options.method, allowed, options.collision_free
            return pose(travels, squares, pieces, *choices)

        return placed(problem, source, case, travels.ground, self._name), at

    def _read(self) -> Source:
        options, origin = self._options, int(self._options.one_based)
        if options.knights is None and self._path is None and not options.layout and os.isatty(0):
            from .prompt import ask

            return ask(self.piece.name, origin, self.setting(self.ground).travels.ground)
        with busy(), blaming(self._name):
            if not options.knights:
                return reading.read(read_text(self._path), origin, options.layout)
            if len(options.knights) > 1 and not options.layout:
                return read_typed("\n".join(options.knights), origin)
            return reading.read(tidy("\n".join(options.knights)), origin, options.layout)

    def _own_grounds(self, given: Ground | None) -> list[Ground]:
        """The board of each case. A size alone leaves the options to say what is on it."""
        source = self.source
        if source.map_name:
            return [fitting(source, given or grounds_in(source, self._path)[0] or self.ground)]
        grounds = grounds_in(source, self._path)
        for own in filter(None, set(grounds)):
            if given and (own.box != given.box or (source.rows and own.costs != given.costs)):
                what = "a drawn board" if source.rows else f"a {own} board"
                raise InputError(f"it has {what}, which --board or --costs contradicts")
        if given and not source.rows:
            return [given] * len(grounds)
        return [own or self.ground for own in grounds]
