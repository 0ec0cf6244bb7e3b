"""From the options and the input to problems."""

import os
import re
from argparse import Namespace
from functools import lru_cache
from typing import NamedTuple

from .. import reading
from ..api.board import Board, board_on, read_ground
from ..api.crowd import apply_overrides, without_corner_cutting
from ..api.files import check_scenario_size, ground_of
from ..api.posing import Labels, pose
from ..api.squares import squares_on_board
from ..errors import InputError, error_prefix, quoted
from ..model.ground import PLANE, Ground
from ..model.pieces import KNIGHT, Piece
from ..reading.case import ParsedCase
from ..reading.numbers import integer
from ..reading.text import read_text, tidy
from ..solvers.problem import Problem
from .placing import Typed, typed_squares
from .waiting import busy


class Setting(NamedTuple):
    """A board, with what the options put on it. Cases on the same board share one."""

    ground: Ground
    board: Board
    at: Typed | None
    among: Typed | None


class Job:
    """One run of the command: it reads the cases, and poses the problem for each."""

    def __init__(self, options: Namespace) -> None:
        self._options = options
        self._origin = int(options.one_based)
        self._path = None if options.file == "-" else options.file
        self._source = "-k" if options.knights else self._path or "input"
        with error_prefix("--piece"):
            self.piece = None if options.piece is None else Piece(tidy(options.piece))
        with error_prefix("--layout"):
            reading.layouts.words_of(options.layout)
        self._given_ground = _given_ground(options)
        self.usual_ground = self._given_ground or Ground.open(8, 8)  # for a case that brings none
        self.setting = lru_cache(maxsize=4)(self._setting)

    def cases(self) -> list[ParsedCase]:
        """Read the cases from -k, from the file or standard input, or from a person."""
        typed = self._options.knights or []
        layout = self._options.layout
        if not typed and self._path is None and not layout and os.isatty(0):
            from .prompt import ask

            noun = (self.piece or KNIGHT).name
            return ask(noun, self._origin, self.setting(self.usual_ground).ground)
        with busy(), error_prefix(self._source):
            text = tidy("\n".join(typed)) if typed else read_text(self._path)
            return reading.read(text, self._origin, layout, typed=len(typed) > 1)

    def problem(self, case: ParsedCase) -> Problem:
        """Pose the problem for one case, just as `gather` would."""
        options = self._options
        if options.first:
            case = case.first(options.first)
        setting = self.setting(self._ground_for(case))
        starts = typed_squares(case, setting.ground, self._source)
        pieces = apply_overrides(self.piece, case.overrides)
        if options.no_corner_cutting:
            pieces = without_corner_cutting(pieces)

        labels = Labels(starts.label)
        at = among = None
        if setting.at:
            at = setting.at.squares[0]
            labels = labels._replace(at=setting.at.label)
        if setting.among:
            among = setting.among.squares
            labels = labels._replace(among=setting.among.label)
        if options.among == "starts":
            among = starts.squares
        return pose(
            starts.squares,
            setting.board,
            pieces,
            options.minimize,
            options.method,
            at,
            among,
            options.collision_free,
            labels,
        )

    def _ground_for(self, case: ParsedCase) -> Ground:
        """Return the case's own board, or the one that the options give. They must agree."""
        if not case.size and not case.drawn:
            return self.usual_ground
        given = self._given_ground
        with error_prefix(self._source):
            if case.map_name:
                ground = given or ground_of(case, self._path) or self.usual_ground
                check_scenario_size(case, ground)
                return ground
            own = ground_of(case, self._path)
            assert own
            if given is None:
                return own
            if case.drawn and own.terrain != given.terrain:
                raise InputError("it has a drawn board, which --board or --costs contradicts")
            if own.box != given.box:
                raise InputError(f"it has a {own} board, which --board or --costs contradicts")
        # A size alone leaves the options to say what is on the board.
        return own if case.drawn else given

    def _setting(self, ground: Ground) -> Setting:
        options = self._options
        for text in options.block or []:
            if text.strip():
                blocked = self._option_squares("--block", text, ground)
                ground = ground.with_blocked(
                    squares_on_board(blocked.squares, ground, blocked.label)
                )
        at = among = None
        if options.at is not None:
            at = self._option_squares("--at", options.at, ground)
            if len(at.squares) != 1:
                raise InputError(f"--at: expected one square, not {quoted(options.at)}")
        if options.among not in (None, "starts"):
            among = self._option_squares("--among", options.among, ground)
        return Setting(ground, board_on(ground), at, among)

    def _option_squares(self, option: str, text: str, ground: Ground) -> Typed:
        """Read the squares that an option's value lists, or that a file of that name does."""
        with error_prefix(option):
            if option == "--among" and os.path.isfile(text):
                cases = reading.read(read_text(text), self._origin)
            elif option == "--among" and re.search(r"\.[a-z]+$", text):
                raise InputError(f"there is no file {quoted(text)}")
            elif re.fullmatch(r" *(?:\d+ +\d+ +)+\d+ +\d+ *", text):
                raise InputError(f"{quoted(text)} may start with a count; write each square as x,y")
            else:
                cases = reading.read(tidy(text), self._origin, typed=True)
            if len(cases) > 1:
                raise InputError("expected one list of squares, not several cases")
        return typed_squares(cases[0], ground, option)


def _given_ground(options: Namespace) -> Ground | None:
    """Return the board that --board or --costs names, if either is given."""
    if options.costs is not None:
        from ..reading.costs import read_costs

        with busy(), error_prefix(f"--costs: {options.costs}"):
            costs = read_costs(read_text(options.costs, "rows of numbers"))
            return Ground.of_costs(costs, top_down=True)
    if options.board is None:
        return None
    with error_prefix("--board"):
        size = tidy(options.board).strip().lower()
        if size == "infinite":
            return PLANE
        if sides := re.fullmatch(r"([-+]?[0-9.]+)(?: *[x×] *([-+]?[0-9.]+))?", size):
            return Ground.open(integer(sides[1]), integer(sides[2] or sides[1]))
        if not os.path.exists(options.board):
            raise InputError(f"{quoted(options.board)} is not N, WxH, infinite or an existing file")
        return read_ground(options.board)
