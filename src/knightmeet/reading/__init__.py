"""Text to plain data. The first significant line picks one grammar, and all others must fit it.

text       files, comments, titles and lines
numbers    words to integers, one at a time or in bulk
source     what every reader returns
notations  the ways to write a square
cases      squares with no header, in one case or many
counted    cases that start with a count
tables     rows under a header
costs      rows of costs
objects    JSON objects
drawings   boards drawn with . # N and K
moving_ai  maps and scenarios

The larger readers are imported only when needed, since start-up is most of a small job's time.
"""

import re

from ..errors import InputError
from . import cases, drawings, moving_ai
from .source import Source
from .text import without_comments, without_titles


def board_rows(text: str) -> list[bytes]:
    """The rows of a map or a drawing, with 1 for a free square and 0 for a blocked one."""
    bare = without_comments(text)
    if moving_ai.is_scenario(bare):
        raise InputError("this is a scenario, which lists pieces; the board is its map")
    return moving_ai.read_map(bare) if moving_ai.is_map(bare) else drawings.read_board(text)


def read(text: str, origin: int = 0, layout: str | None = None) -> Source:
    """The cases in tidy text, whose numbers count from `origin`."""
    bare, words = without_comments(text), cases.layout_words(layout)
    if moving_ai.is_map(bare):
        raise InputError("this is a map, which holds no pieces; pass it to --board")
    if words in (None, ["squares"]):
        if moving_ai.is_scenario(bare):
            return moving_ai.read_scenario(bare)
        if re.match(r"""\s*+\[?\s*+\{\s*+["']""", bare):
            from . import objects

            return objects.read(bare, origin)
        if drawings.is_drawing(text, bare):
            return drawings.read(text)
        if not re.match(r"\s*+[0-9 \t]++\n", text):  # bare numbers have no header above them
            from . import tables

            if header := tables.find_header(text, bare):
                return tables.read(bare, header, origin)
    return cases.read(without_titles(bare), origin, words)
