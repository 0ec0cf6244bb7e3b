"""The command line."""

import argparse
import re
from collections.abc import Sequence
from functools import partial
from itertools import product
from typing import Any, NoReturn

from .. import __version__
from ..errors import InputError
from ..model.score import GOALS
from ..model.shapes import NAMED_PIECES
from ..reading.layouts import LAYOUTS
from ..travel import METHODS

_DESCRIPTION = """\
Find the square where the knights can all meet earliest, and with the fewest
moves. Prints x y days; x is the column and y the row, both from 0."""

_EXAMPLES = """\
examples:
  echo "4  0 0  7 7  0 7  7 0" | knightmeet      a count, then x y for each knight
  knightmeet -k "a1 h8" --routes --table         show why that square wins
  knightmeet -k "0,0 999999,5" -b 1000000        a board of any size
  knightmeet --test "python mine.py"             is my program right?
  knightmeet --explore                           a board to click on, in a browser
  knightmeet judge.in --layout "cases; side count" --one-based
  knightmeet city.scen --first 50 --piece octile --picture meeting.png

With several cases in one input, each gets its own result, and an empty line
separates results of several lines. --picture takes one case only.

exit status: 0 solved or right, 1 some case has no meeting or is wrong,
2 bad input or a limit, 3 a fault in knightmeet"""

_PIECES = "; ".join(f"{name} {piece.about}" for name, piece in NAMED_PIECES.items())

_LEGEND = """\
what a grid's cells mean, as in '~=3 T=0 S=wazir': a cost, 0 for blocked,
or a piece; 'blank' is a space or an empty cell, and 'other' all the rest"""

_LIKE_A_VALUE = r"-(?:[0-9=]|\.[0-9]|inf=)"  # as in -1,2 or a legend's -1=1

_OF_THE_ANSWER = "all", "tradeoffs", "routes", "timetable", "table", "json", "picture", "explore"
_EXCLUSIVE = [
    *product(("check", "test"), _OF_THE_ANSWER),
    ("check", "test"),
    ("test", "knights"),
    ("table", "json"),
    ("at", "among"),
    ("board", "costs"),
    ("table", "explore"),
    ("json", "explore"),
    ("tradeoffs", "explore"),
    ("picture", "explore"),
]


class _Parser(argparse.ArgumentParser):
    def __init__(self) -> None:
        super().__init__(
            prog="knightmeet",
            usage="%(prog)s [FILE] [OPTIONS]",
            description=_DESCRIPTION,
            epilog=_EXAMPLES,
            # A given width spares the imports that finding the terminal's would take.
            formatter_class=partial(argparse.RawDescriptionHelpFormatter, width=80),
            allow_abbrev=False,
        )
        self.given: set[str] = set()  # the options that have had a value

    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message}; see --help")


class _StoreOnce(argparse.Action):
    """Stores a value. argparse itself would let a second one replace it in silence."""

    def __call__(self, parser: Any, options: Any, value: Any, name: str | None = None) -> None:
        if self.dest in parser.given:
            parser.error(f"{name} is given twice")
        parser.given.add(self.dest)
        setattr(options, self.dest, _unescaped(value))


class _Section:
    """A heading of --help, with the three kinds of option that can go under it."""

    def __init__(self, parser: _Parser, title: str) -> None:
        add = parser.add_argument_group(title).add_argument
        self.value = partial(add, action=_StoreOnce)
        self.values = partial(add, action="append")
        self.flag = partial(add, action="store_true")


def parse(arguments: Sequence[str]) -> argparse.Namespace:
    """Return the options, or raise InputError if they are bad or do not go together."""
    parser = _Parser()
    parser.add_argument("--version", action="version", version=f"knightmeet {__version__}")
    _add_input_options(_Section(parser, "the input"))
    _add_problem_options(_Section(parser, "the problem"))
    _add_answer_options(_Section(parser, "the answer"))
    _add_judging_options(_Section(parser, "someone else's answer"))
    options = parser.parse_args([_escaped(argument) for argument in arguments])

    if options.knights and options.file:
        parser.error(f"{options.file} would be a file, beside -k; quote the squares as one")
    if options.show and not options.picture:
        parser.error("--show needs a --picture")
    for one, other in _EXCLUSIVE:
        if _is_given(options, one) and _is_given(options, other):
            parser.error(f"--{one} cannot go with --{other}")
    for name in ("first", "runs"):
        if getattr(options, name) is not None and getattr(options, name) < 1:
            parser.error(f"--{name} is at least 1")
    if options.check == "-" and not options.knights and options.file in (None, "-"):
        parser.error("the input and --check cannot both be standard input")
    if options.test is None and options.runs:
        parser.error("--runs needs a --test")
    if options.test is not None and options.file:
        fix = "put the whole command in quotes"
        parser.error(f"--test makes up its own input, so it takes no file {options.file}; {fix}")
    if options.test is not None and not options.test.strip():
        parser.error("--test needs a command")
    return options


def problem_arguments(options: argparse.Namespace) -> list[str]:
    """Return the arguments that give another command the same board, rules and notation."""
    arguments = []
    for name in ("board", "costs", "legend", "piece", "at", "among"):
        if getattr(options, name) is not None:
            arguments += [f"--{name}", getattr(options, name)]
    for squares in options.block or []:
        arguments += ["--block", squares.strip()]
    if options.minimize != "days":
        arguments += ["--minimize", options.minimize]
    for flag in ("no-corner-cutting", "collision-free", "one-based", "row-first"):
        if getattr(options, flag.replace("-", "_")):
            arguments.append(f"--{flag}")
    return arguments


def _add_input_options(add: _Section) -> None:
    add.value("file", nargs="?", metavar="FILE", help="the knights; none or - for standard input")
    add.values("-k", "--knights", metavar="TEXT", help="the squares, in place of FILE")
    add.value("--layout", metavar="WORDS", help=f"{', '.join(LAYOUTS)}; or like 'cases; count'")
    add.value("--first", metavar="N", type=int, help="only the first N pieces of each case")
    add.flag("--one-based", help="numbers count from 1, in and out")
    add.flag("--row-first", help="a pair of numbers is row and then column, in and out")
    add.value("--legend", metavar="TEXT", help=_LEGEND)


def _add_problem_options(add: _Section) -> None:
    add.value(
        "-b", "--board", metavar="BOARD", help="N, WxH, infinite, a drawing or a map (default 8)"
    )
    add.value("--costs", metavar="FILE", help="the board, as rows of terrain costs; 0 is blocked")
    add.values("--block", metavar="TEXT|FILE", help="blocked squares")
    add.value("--piece", help=f"{_PIECES}; or any leaper A,B; join shapes with +")
    add.flag("--no-corner-cutting", help="a diagonal step needs both squares beside it free")
    add.flag("--collision-free", help="no two pieces share a square on the way")
    add.value("--minimize", choices=GOALS, default="days", help="what counts first (default days)")
    add.value("--method", choices=METHODS, default="auto", help="all give the same square")
    add.value("--at", metavar="SQUARE", help="meet on this square, not the best one")
    add.value("--among", metavar="TEXT|FILE|starts", help="meet on the best of these squares")


def _add_answer_options(add: _Section) -> None:
    add.flag("--all", help="every square as good on the first goal")
    add.flag("--tradeoffs", help="every choice not beaten on days and moves")
    add.flag("--routes", help="each knight's route")
    add.flag("--timetable", help="each knight's route, with the day of each landing")
    add.flag("--table", help="the board with each knight's days")
    add.flag("--json", help="one object a line for each case")
    add.value(
        "--picture",
        metavar="FILE",
        help=".svg, .png, .pdf, .gif for a replay, or .html for a lesson",
    )
    add.value(
        "--show", choices=("days", "moves", "each", "question"), help="what the picture shows"
    )
    add.flag("--explore", help="play with it in a browser, from any pieces and options given")


def _add_judging_options(add: _Section) -> None:
    add.value("--check", metavar="OUTPUT", help="judge the answers in this file; any tie is right")
    add.value("--test", metavar="COMMAND", help="run a program on made-up cases, and judge it")
    add.value("--runs", metavar="N", type=int, help="how often --test runs it (default 100)")


def _is_given(options: argparse.Namespace, name: str) -> bool:
    return getattr(options, name) not in (None, False)


def _escaped(argument: str) -> str:
    """Put a space before a value such as -1,2, which argparse would take for an option."""
    return " " + argument if re.match(_LIKE_A_VALUE, argument) else argument


def _unescaped(value: object) -> object:
    if isinstance(value, str) and re.match(f" {_LIKE_A_VALUE}", value):
        return value.removeprefix(" ")
    return value
