"""From the options and the input to problems."""

import os
import re
from argparse import Namespace
from functools import lru_cache

from .. import reading
from ..api.board import ground_in
from ..api.crowd import cutting_no_corners, with_their_own
from ..api.files import fitting, own_ground
from ..errors import InputError, blaming, quoted
from ..model.ground import PLANE, Ground
from ..model.pieces import KNIGHT, piece_named
from ..model.squares import Square, Squares, square_at
from ..reading.case import Case
from ..reading.numbers import integer
from ..reading.text import read_text, tidy
from ..solvers.problem import Problem, pose
from ..travel import Travels
from .placing import placed
from .waiting import busy


class Job:
    def __init__(self, options: Namespace) -> None:
        self._options, self._origin = options, int(options.one_based)
        self._path = None if options.file == "-" else options.file
        self._name = "-k" if options.knights else self._path or "input"
        with blaming("--piece"):
            self.piece = None if options.piece is None else piece_named(tidy(options.piece))
        with blaming("--layout"):
            reading.layouts.words_of(options.layout)
        self._given = _given_ground(options)
        self.ground = self._given or Ground.open(8, 8)  # for a case that brings none
        self.setting = lru_cache(maxsize=4)(self._setting)

    def cases(self) -> list[Case]:
        typed, layout = self._options.knights or [], self._options.layout
        if not typed and self._path is None and not layout and os.isatty(0):
            from .prompt import ask

            travels, *_ = self.setting(self.ground)
            return ask((self.piece or KNIGHT).name, self._origin, travels.ground)
        with busy(), blaming(self._name):
            text = tidy("\n".join(typed)) if typed else read_text(self._path)
            return reading.read(text, self._origin, layout, typed=len(typed) > 1)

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
        goal, method = options.minimize, options.method
        return pose(travels, starts, pieces, goal, method, at, among, options.collision_free)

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
        return given if given and not case.drawn else own

    def _setting(self, ground: Ground) -> tuple[Travels, Square | None, Squares | None]:
        """The board with what the options put on it: its blocked squares, `at` and `among`."""
        options, at, among = self._options, None, None
        for text in filter(str.strip, options.block or ()):
            ground = ground.blocking(self._squares("--block", text, ground))
        if options.at is not None:
            if len(squares := self._squares("--at", options.at, ground)) != 1:
                raise InputError(f"--at: expected one square, not {quoted(options.at)}")
            at = square_at(squares, 0)
        if options.among not in (None, "starts"):
            among = self._squares("--among", options.among, ground)
        return Travels(ground), at, among

    def _squares(self, option: str, text: str, ground: Ground) -> Squares:
        with blaming(option):
            if option == "--among" and os.path.isfile(text):
                case, *others = reading.read(read_text(text), self._origin)
            elif option == "--among" and re.search(r"\.[a-z]+$", text):
                raise InputError(f"there is no file {quoted(text)}")
            elif re.fullmatch(r" *(?:\d+ +\d+ +)+\d+ +\d+ *", text):
                raise InputError(f"{quoted(text)} may start with a count; write each square as x,y")
            else:
                case, *others = reading.read(tidy(text), self._origin, typed=True)
            if others:
                raise InputError("expected one list of squares, not several cases")
        return placed(case, ground, option, free=option != "--block")


def _given_ground(options: Namespace) -> Ground | None:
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
