"""The command line."""

import argparse
import re
from collections.abc import Sequence
from functools import partial
from typing import NoReturn

from .. import __version__
from ..api import GOALS, METHODS
from ..errors import InputError
from ..pieces import NAMED

_DESCRIPTION = """\
Find the square where the knights can all meet earliest, and with the fewest
moves. Prints x y days; x is the column and y the row, both from 0."""

_EXAMPLES = """\
examples:
  echo "4  0 0  7 7  0 7  7 0" | knightmeet      a count, then x y for each knight
  knightmeet -k "a1 h8" --routes --table         show why that square wins
  knightmeet -k "0,0 999999,5" -b 1000000        a board of any size
  knightmeet starts.scen -b city.map --picture meeting.png

With several cases in one input, each gets its own result, and an empty line
parts results of several lines. --picture takes one case only.

exit status: 0 solved, 1 some case has no meeting, 2 bad input or a limit"""


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message}; see --help")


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
    parser.add_argument("file", nargs="?", metavar="FILE", help="the knights; none or - for stdin")
    parser.add_argument("--version", action="version", version=f"knightmeet {__version__}")

    option = parser.add_argument_group("the problem").add_argument
    option("-k", "--knights", metavar="TEXT", action="append", help="the squares, in place of FILE")
    option("-b", "--board", metavar="BOARD", help="N, WxH, infinite or a map file (default 8)")
    option("--block", metavar="TEXT", action="append", help="blocked squares")
    option("--piece", default="knight", help=f"{', '.join(NAMED)}, or a leaper A,B")
    option("--minimize", choices=GOALS, default="days", help="what counts first (default days)")
    option("--method", choices=METHODS, default="auto", help="all give the same square")
    option("--at", metavar="SQUARE", help="meet on this square, not the best one")
    option("--one-based", action="store_true", help="numbers count from 1, in and out")

    option = parser.add_argument_group("the answer").add_argument
    option("--all", action="store_true", help="every square as good on the first goal")
    option("--tradeoffs", action="store_true", help="every choice not beaten on days and moves")
    option("--routes", action="store_true", help="each knight's way")
    option("--table", action="store_true", help="the board with each knight's days")
    option("--picture", metavar="FILE", help=".svg, .png, .pdf, or .gif for a replay")
    option("--json", action="store_true", help="one object a line for each case")

    # A leading space stops argparse from taking a square such as -1,2 for an option.
    options = parser.parse_args([re.sub(r"^(?=-[0-9])", " ", argument) for argument in arguments])
    if options.knights and options.file:
        parser.error(f"{options.file} would be a file, beside -k; quote the squares as one")
    if options.table and options.json:
        parser.error("--table is text, so it cannot go with --json")
    return options
