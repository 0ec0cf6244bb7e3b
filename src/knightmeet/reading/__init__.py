"""Text to plain data. First pick the form, then split the text, and only then interpret each value.

files      the text of a file, within the limit on its size
text       lines, comments and titles, and the plain spelling of a value
numbers    words to integers
case       what the readers of pieces return

notations  the ways to write a square
layouts    squares with no header, in one case or many
counted    cases that start with a count

columns    which column is which, by its name
headers    finds the header of a table
fields     splits a table's lines into fields
tables     rows under a header
objects    JSON objects
scenarios  Moving AI scenarios

grids/     drawings, Moving AI maps and cost files, by a legend

A reader that a small job does not need is imported on first use.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from typing import TYPE_CHECKING, Literal

from ..errors import InputError, quoted
from ..model import limits
from ..model.ground import Ground
from . import layouts
from .case import ParsedCase
from .text import NO_SQUARES, at_line, bare_lines, with_line_ends

if TYPE_CHECKING:
    from .grids.legend import Legend

# What a board's file is expected to be. A Moving AI map says what it is, so it may always come.
BoardForm = Literal["drawing", "costs", "either"]


def read(
    text: str,
    origin: int = 0,
    layout: str | None = None,
    *,
    row_first: bool = False,
    legend: Legend | None = None,
    typed: bool = False,
) -> list[ParsedCase]:
    """Return the cases in a text, whose numbers count from `origin`.

    Text that was `typed` square by square has no first line that could be something else.
    """
    text = with_line_ends(text)
    words = layouts.words_of(layout)
    with _naming_a_fence(text):
        case = _self_describing_case(text, origin, words, row_first, legend)
        if case:
            cases = [case]
        else:
            cases = layouts.read(text, origin, words, typed)
            if row_first:
                cases = [each if each.algebraic else each.swapped() for each in cases]
    if not cases[0].numbers:
        raise InputError(NO_SQUARES)
    limits.PIECES.check(max(len(each.numbers) for each in cases) // 2)
    return cases


def read_board(text: str, form: BoardForm = "drawing", legend: Legend | None = None) -> Ground:
    """Return the board in a grid. Its pieces are free squares."""
    from . import grids

    text = with_line_ends(text)
    if _is_scenario(_beginning(text)):
        raise InputError("this is a scenario, which lists pieces; the board is its map")
    with _naming_a_fence(text):
        return grids.read(text, form, legend).ground


def _self_describing_case(
    text: str, origin: int, layout: list[str], row_first: bool, legend: Legend | None
) -> ParsedCase | None:
    """Return the case in a form that says what it is; None for squares with no header."""
    beginning = _beginning(text)
    is_one_case = layout in ([], ["squares"])
    if legend is not None:
        from . import grids

        if _is_scenario(beginning):
            raise InputError(
                "this is a scenario, not a grid; for a legend, give its map as --board"
            )
        if not is_one_case:
            raise InputError("a legend is for a grid, which has no layout")
        return grids.read(text, "drawing", legend).case()
    if re.match(r"\s*+[0-9][0-9 \t]*+\n", text) and not re.search("[.#]", beginning):
        return None  # Bare numbers have no header above them, and are no drawing.
    if is_one_case and _is_scenario(beginning):
        from . import scenarios

        return scenarios.read(text)
    if is_one_case and re.match(r"""\[?\s*+\{\s*+["']""", beginning):
        from . import objects

        return objects.read(text, origin)

    from . import grids, headers, tables

    if grids.is_map(text):
        raise InputError("this is a map, which holds no pieces; pass it to --board")
    header = headers.find(text, row_first)
    if header and is_one_case:
        case = tables.read(text, header, origin)
        return case.swapped() if row_first and header.is_unnamed else case
    if header:
        header.check_order(row_first)
    elif is_one_case and grids.is_drawing(text):
        return grids.read(text, "drawing", None).case()
    else:
        headers.refuse_other_names(text)
    return None


def _beginning(text: str) -> str:
    """Return the first few lines that are not blank or comments, spelled plainly."""
    return "\n".join(line.strip() for _, line in islice(bare_lines(text), 3))


def _is_scenario(beginning: str) -> bool:
    return bool(re.match(r"(?i)version[ \t]++[0-9]", beginning))


@contextmanager
def _naming_a_fence(text: str) -> Iterator[None]:
    """If text that was copied with Markdown's fence round it is refused, that is the cause."""
    try:
        yield
    except InputError:
        if "```" not in text:
            raise
        number, line = next(bare_lines(text), (0, ""))
        if not line.lstrip().startswith("```"):
            raise
        last = text.count("\n", 0, text.rindex("```")) + 1
        fix = f"remove it and line {last}" if last > number else "remove it"
        raise at_line(number, f"{quoted(line)} is a Markdown fence; {fix}") from None
