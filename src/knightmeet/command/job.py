"""From the options and the input to problems."""

import os
from argparse import Namespace
from functools import lru_cache, partial

from .. import reading
from ..api.crowd import cutting_no_corners, with_their_own
from ..api.files import fitting, own_ground
from ..errors import InputError, blaming
from ..model.ground import Ground
from ..model.pieces import KNIGHT, piece_named
from ..reading.case import Case
from ..reading.text import read_text, tidy
from ..solvers.problem import Problem, pose
from .setting import given_ground, placed, read_typed, set_up
from .waiting import busy


class Job:
    def __init__(self, options: Namespace) -> None:
        self._options = options
        self._path = None if options.file == "-" else options.file
        self._name = "-k" if options.knights else self._path or "input"
        with blaming("--piece"):
            self.piece = None if options.piece is None else piece_named(tidy(options.piece))
        with blaming("--layout"):
            reading.layouts.words_of(options.layout)
        self._given = given_ground(options)
        self.ground = self._given or Ground.open(8, 8)  # for a case that brings none
        self.setting = lru_cache(maxsize=4)(partial(set_up, options))

    def cases(self) -> list[Case]:
        options, origin = self._options, int(self._options.one_based)
        if options.knights is None and self._path is None and not options.layout and os.isatty(0):
            from .prompt import ask

            ground = self.setting(self.ground).travels.ground
            return ask((self.piece or KNIGHT).name, origin, ground)
        with busy(), blaming(self._name):
            text = tidy("\n".join(options.knights)) if options.knights else read_text(self._path)
            if len(options.knights or ()) > 1 and not options.layout:
                return read_typed(text, origin)
            return reading.read(text, origin, options.layout)

    def problem(self, case: Case) -> Problem:
        options = self._options
        case = case.first(options.first) if options.first else case
        ground = self._ground_of(case) if case.size or case.drawn else self.ground
        travels, at, among = self.setting(ground)
        starts = placed(case, travels.ground, self._name, apart=options.collision_free)
        pieces = with_their_own(self.piece, case.own)
        if options.no_corner_cutting:
            pieces = cutting_no_corners(pieces)
        among = starts if options.among == "starts" else among
        choices = options.minimize, options.method, at, among, options.collision_free
        return pose(travels, starts, pieces, *choices)

    def _ground_of(self, case: Case) -> Ground:
        """A size alone leaves the options to say what is on the board."""
        given = self._given
        with blaming(self._name):
            if case.map_name:
                return fitting(case, given or own_ground(case, self._path) or self.ground)
            own = own_ground(case, self._path) or self.ground
            if given and (own.box != given.box or (case.drawn and own.costs != given.costs)):
                what = "a drawn board" if case.drawn else f"a {own} board"
                raise InputError(f"it has {what}, which --board or --costs contradicts")
        return case.drawn or given or own
