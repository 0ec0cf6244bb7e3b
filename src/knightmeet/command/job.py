"""From the options and the input to problems."""

import os
import re
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from .. import reading
from ..api.board import Board, as_legend, board_on, read_ground
from ..api.crowd import apply_overrides, without_corner_cutting
from ..api.files import check_scenario_size, ground_of
from ..api.posing import Labels, pose
from ..api.squares import free_squares, numbered, squares_on_board
from ..errors import InputError, error_prefix, quoted
from ..model import limits
from ..model.ground import PLANE, Ground
from ..model.pieces import KNIGHT, Piece, Pieces
from ..model.squares import Square, as_list
from ..reading.case import ParsedCase
from ..reading.files import read_text
from ..reading.numbers import integer
from ..reading.text import plain, with_line_ends
from ..solvers.problem import Problem
from .placing import Typed, typed_squares
from .waiting import busy

if TYPE_CHECKING:
    from ..reading.grids.legend import Legend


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
            self.piece = None if options.piece is None else Piece(plain(options.piece))
        with error_prefix("--layout"):
            reading.layouts.words_of(options.layout)
        # A legend is for the file of --board or --costs if there is one, and otherwise for FILE.
        legend = as_legend(options.legend, "--legend")
        self._given_ground = _given_ground(options, legend)
        has_a_board_file = self._given_ground is not None and self._given_ground.top_down
        self._legend = None if has_a_board_file else legend
        if self._legend and (options.knights or options.test):
            raise InputError("--legend needs a grid, as FILE or as the file of --board or --costs")
        self.usual_ground = self._given_ground or Ground.open(8, 8)  # for a case that brings none
        self.setting = lru_cache(maxsize=4)(self._setting)

    def cases(self, may_be_none: bool = False) -> list[ParsedCase]:
        """Read the cases from -k, from the file or standard input, or from a person.

        With `may_be_none`, a terminal or an empty standard input gives no cases.
        """
        options = self._options
        is_standard_input = not options.knights and self._path is None
        if is_standard_input and may_be_none and options.file is None and _has_no_pipe():
            return []
        if is_standard_input and not options.layout and not self._legend and os.isatty(0):
            from .prompt import ask

            noun = (self.piece or KNIGHT).name
            ground = self.setting(self.usual_ground).ground
            cases = ask(noun, self._origin, options.row_first, ground)
        else:
            with busy(), error_prefix(self._source):
                text = "\n".join(options.knights) if options.knights else read_text(self._path)
                if is_standard_input and may_be_none and not text.strip():
                    return []
                cases = self._read(
                    text, options.layout, self._legend, len(options.knights or []) > 1
                )

        most = max(len(case.numbers) for case in cases) // 2
        if options.first and options.first > most:
            raise InputError(f"--first is {options.first:,}, but no case has more than {most:,}")
        return cases

    def problem(self, case: ParsedCase) -> Problem:
        """Pose the problem for one case, just as `gather` would."""
        options = self._options
        if options.first:
            case = case.first(options.first)
        if case.map_name and not self.piece:
            fault = "a scenario does not say how its pieces move"
            fix = "add --piece wazir (four ways), octile (eight ways) or knight (over the walls)"
            raise InputError(f"{self._source}: {fault}; {fix}")
        setting = self.setting(self._ground_for(case))
        starts = typed_squares(case, setting.ground, self._source)
        return self._pose(setting, starts, apply_overrides(self.piece, case.overrides))

    def made_up_problem(self, ground: Ground, starts: list[Square]) -> Problem:
        """Pose the problem for starts that nobody typed, on the usual board or a part of it."""
        typed = Typed(starts, numbered("piece {}"))
        return self._pose(self.setting(ground), typed, self.piece or KNIGHT)

    def board_and_named_squares(self) -> tuple[Ground, list[Square]]:
        """Return the usual board with its blocked squares, and the squares of --at or --among."""
        setting = self.setting(self.usual_ground)
        named = setting.at or setting.among
        if named is None:
            return setting.ground, []
        return setting.ground, as_list(free_squares(named.squares, setting.ground, named.label))

    def _pose(self, setting: Setting, starts: Typed, pieces: Pieces) -> Problem:
        options = self._options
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
                ground = given or ground_of(case, self._path)
                if ground is None:
                    fix = "put it beside the scenario, or give it as --board"
                    raise InputError(f"its map {quoted(case.map_name)} is missing; {fix}")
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
                    squares_on_board(blocked.squares, ground, blocked.label, limits.SEARCHED)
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
        takes_a_file = option != "--at"
        with error_prefix(option), _without_advice_on_layouts():
            if takes_a_file and os.path.isfile(text):
                with error_prefix(text):
                    cases = self._read(_no_drawing(option, read_text(text)))
            elif takes_a_file and re.search(r"\.[a-z]+$", text):
                raise InputError(f"there is no file {quoted(text)}")
            elif re.fullmatch(r" *(?:\d+ +\d+ +)+\d+ +\d+ *", text):
                raise InputError(f"{quoted(text)} may start with a count; write each square as x,y")
            else:
                cases = self._read(_no_drawing(option, text), typed=True)
            if len(cases) > 1:
                raise InputError("expected one list of squares, not several cases")
        return typed_squares(cases[0], ground, option)

    def _read(
        self,
        text: str,
        layout: str | None = None,
        legend: Legend | None = None,
        typed: bool = False,
    ) -> list[ParsedCase]:
        row_first = self._options.row_first
        return reading.read(
            text, self._origin, layout, row_first=row_first, legend=legend, typed=typed
        )


@contextmanager
def _without_advice_on_layouts() -> Iterator[None]:
    """--layout is only for the pieces. The readers put any advice on it at the end of a message."""
    try:
        yield
    except InputError as error:
        raise InputError(re.sub(r"; [^;]*--layout.*", "", str(error))) from None


def _no_drawing(option: str, text: str) -> str:
    """Return the text, unless it is a drawing to block: that lists its pieces, not its walls."""
    from ..reading.grids import is_drawing

    if option == "--block" and is_drawing(with_line_ends(text)):
        raise InputError("this is a drawing, not a list of squares; give it as --board")
    return text


def _has_no_pipe() -> bool:
    """Tell whether standard input is a terminal, or is closed."""
    return sys.stdin is None or os.isatty(0)


def _given_ground(options: Namespace, legend: Legend | None) -> Ground | None:
    """Return the board that --board or --costs names, if either is given."""
    if options.costs is not None:
        with busy(), error_prefix("--costs"):
            return read_ground(options.costs, "costs", legend)
    if options.board is None:
        return None
    with error_prefix("--board"):
        size = plain(options.board).strip().lower()
        if size == "infinite":
            return PLANE
        if sides := re.fullmatch(r"([-+]?[0-9.]+)(?: *[x×] *([-+]?[0-9.]+))?", size):
            return Ground.open(integer(sides[1]), integer(sides[2] or sides[1]))
        if not os.path.exists(options.board):
            raise InputError(f"{quoted(options.board)} is not N, WxH, infinite or an existing file")
        with busy():
            return read_ground(options.board, "drawing", legend)
