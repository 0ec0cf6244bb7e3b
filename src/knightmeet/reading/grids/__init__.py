"""Drawings, Moving AI maps and cost files: rows of cells, and a legend that says what each means.

`read` takes the four steps that docs/reading.md numbers, once each. The first row is y = 0.

legend     what a cell means
separator  1. the separator and the width, from the lines that must be rows
rows       2. what stands above those: more rows, titles, comments and a size
cells      3. each row's cells
labels        and what may be labels among them
meanings   4. the board and the pieces that the cells stand for
maps       a Moving AI map, whose header takes the place of the first two steps
lists      a list of lists, whose brackets take the place of the first three
"""

import re
from itertools import islice
from typing import Literal

from ...errors import InputError
from ..text import bare_lines, is_title, lines, with_plain_characters, without_comments
from . import lists, maps
from .cells import cells_of
from .labels import without_labels
from .legend import DRAWING, MOVING_AI, Legend
from .maps import is_map
from .meanings import ParsedGrid, interpret
from .rows import all_rows, check_size
from .separator import is_mostly_cells, sizes_in, splitter_for, sure_rows

__all__ = ["is_drawing", "is_map", "read"]

_DRAWING = Legend(own={}, usual=DRAWING, numbers_are_costs=False)


def read(
    text: str, form: Literal["drawing", "costs", "either"], given: Legend | None
) -> ParsedGrid:
    """Return the grid in a text, by the usual legend of its form and the user's own."""
    own = given.own if given else {}
    text = with_plain_characters(text)
    all_lines = list(enumerate(text.split("\n")[:-1], 1))
    if is_map(text):
        legend = Legend(own, MOVING_AI, numbers_are_costs=bool(own))
        return interpret(maps.rows(text, all_lines, legend), legend)
    if form == "either":
        has_numbers = re.search("[0-9]", without_comments(text))
        form = "costs" if has_numbers and not own and not is_drawing(text) else "drawing"
    legend = Legend(own) if form == "costs" else Legend(own, DRAWING, numbers_are_costs=bool(own))
    if (start := lists.start_in(text, legend)) is not None:
        return interpret(lists.rows(text, start), legend)

    sure = sure_rows(all_lines, legend)
    if not sure:
        raise InputError(
            "there are no costs in it" if form == "costs" else "there is no board in it"
        )
    splitter = splitter_for(all_lines, sure, legend)
    size, rows = all_rows(all_lines, sure, splitter, legend)
    cells, legend = cells_of(all_lines, rows, splitter, legend, allows_gaps=form == "costs")
    grid = interpret(without_labels(cells, splitter, legend), legend)
    check_size(size, grid.ground)
    return grid


def is_drawing(text: str) -> bool:
    """Tell whether a row of . # N and K is the first line that is no title, or just after it."""

    def is_like_a_row(line: str) -> bool:
        return is_mostly_cells(line, _DRAWING) and not re.search(r"\d|NaN", line)

    bare = (line for _, line in bare_lines(text))
    first = list(islice((line for line in bare if is_like_a_row(line) or not is_title(line)), 3))
    if not first:  # Every row starts like a comment.
        return any(is_like_a_row(line) for _, line in lines(text) if line.strip() != "#")
    has_a_row = any(re.fullmatch(r"[.#NK ]*\.[.#NK ]+", line) for line in first)
    if len(first) > 1 and sizes_in(first[0]):
        return has_a_row or is_like_a_row(first[1])
    return has_a_row or is_like_a_row(first[0])
