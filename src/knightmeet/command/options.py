"""The command line."""

import argparse
import re
from collections.abc import Sequence
from functools import partial
from typing import Any, NoReturn

from .. import __version__
from ..errors import InputError
from ..model.pieces import NAMED
from ..model.score import GOALS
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
  knightmeet --explore                           a board to click on, in a browser
  knightmeet judge.in --layout "cases; side count" --one-based
  knightmeet city.scen --first 50 --piece octile --picture meeting.png

With several cases in one input, each gets its own result, and an empty line
parts results of several lines. --picture takes one case only.

exit status: 0 solved, 1 some case has no meeting, 2 bad input or a limit,
3 a fault in knightmeet"""

_EXCLUSIVE = [("table", "json"), ("at", "among"), ("board", "costs")]
_EXCLUSIVE += [(name, "explore") for name in ("table", "json", "tradeoffs", "picture")]


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message}; see --help")


class _Once(argparse.Action):
    """Stores a value; argparse itself would let a second one replace it in silence."""

    def __call__(self, parser: Any, options: Any, value: Any, name: str | None = None) -> None:
        given = vars(parser).setdefault("given", set())
        if self.dest in given:
            parser.error(f"{name} is given twice")
        given.add(self.dest)
        is_shielded = isinstance(value, str) and re.match(" -[0-9]", value)
        setattr(options, self.dest, value[1:] if is_shielded else value)


def parse(arguments: Sequence[str]) -> argparse.Namespace:
    parser = _Parser(
        prog="knightmeet",
        usage="%(prog)s [FILE] [OPTIONS]",
        description=_DESCRIPTION,
        epilog=_EXAMPLES,
        # A given width spares the imports that finding the terminal's would take.
        formatter_class=partial(argparse.RawDescriptionHelpFormatter, width=80),
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"knightmeet {__version__}")

    def section(title: str) -> tuple[Any, ...]:
        add = parser.add_argument_group(title).add_argument
        return tuple(partial(add, action=action) for action in (_Once, "append", "store_true"))

    value, values, flag = section("the input")
    value("file", nargs="?", metavar="FILE", help="the knights; none or - for standard input")
    values("-k", "--knights", metavar="TEXT", help="the squares, in place of FILE")
    value("--layout", metavar="WORDS", help=f"{', '.join(LAYOUTS)}; or like 'cases; count'")
    value("--first", metavar="N", type=int, help="only the first N pieces of each case")
    flag("--one-based", help="numbers count from 1, in and out")

    value, values, flag = section("the problem")
    value("-b", "--board", metavar="BOARD", help="N, WxH, infinite or a map file (default 8)")
    value("--costs", metavar="FILE", help="the board, as rows of days for a landing; 0 is blocked")
    values("--block", metavar="TEXT", help="blocked squares")
    value("--piece", help=f"{', '.join(NAMED)}, or a leaper A,B; join shapes with +")
    flag("--no-corner-cutting", help="a diagonal step needs both squares beside it free")
    flag("--collision-free", help="no two pieces share a square on the way")
    value("--minimize", choices=GOALS, default="days", help="what counts first (default days)")
    value("--method", choices=METHODS, default="auto", help="all give the same square")
    value("--at", metavar="SQUARE", help="meet on this square, not the best one")
    value("--among", metavar="TEXT|FILE|starts", help="meet on the best of these squares")

    value, values, flag = section("the answer")
    flag("--all", help="every square as good on the first goal")
    flag("--tradeoffs", help="every choice not beaten on days and moves")
    flag("--routes", help="each knight's way")
    flag("--table", help="the board with each knight's days")
    flag("--json", help="one object a line for each case")
    value("--picture", metavar="FILE", help=".svg, .png, .pdf, or .gif for a replay")
    value("--show", choices=("days", "moves", "each", "question"), help="what the picture shows")
    flag("--explore", help="play with it in a browser, from any pieces and options given")

    # A leading space stops argparse from taking a square such as -1,2 for an option.
    options = parser.parse_args([re.sub(r"^(?=-[0-9])", " ", argument) for argument in arguments])
    if options.knights and options.file:
        parser.error(f"{options.file} would be a file, beside -k; quote the squares as one")
    if options.show and not options.picture:
        parser.error("--show needs a --picture")
    for one, other in _EXCLUSIVE:
        if all(vars(options)[name] not in (None, False) for name in (one, other)):
            parser.error(f"--{one} cannot go with --{other}")
    if options.first is not None and options.first < 1:
        parser.error("--first is at least 1")
    return options
