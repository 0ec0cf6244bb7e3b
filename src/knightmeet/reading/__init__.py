"""Text to plain data. The first significant line picks one grammar, and all others must fit it.

text       files, comments, titles and lines
numbers    words to integers, one at a time or in bulk
case       what the readers of pieces return
notations  the ways to write a square
layouts    squares with no header, in one case or many
counted    cases that start with a count
headers    which column is which
tables     rows under a header
objects    JSON objects
costs      rows of costs
drawings   boards drawn with . # N and K
moving_ai  maps and scenarios
"""

import re

from ..errors import InputError
from ..model import limits
from ..model.ground import Ground
from . import drawings, layouts, moving_ai
from .case import ParsedCase as ParsedCase
from .text import NO_KNIGHTS, at_line, without_comments, without_titles


def read_board(text: str) -> Ground:
    """The map or the drawing in tidy text."""
    bare = without_comments(text)
    if moving_ai.is_scenario(bare):
        raise InputError("this is a scenario, which lists pieces; the board is its map")
    return moving_ai.read_map(bare) if moving_ai.is_map(bare) else drawings.read_board(text)


def read(
    text: str, origin: int = 0, layout: str | None = None, typed: bool = False
) -> list[ParsedCase]:
    """The cases in tidy text, whose numbers count from `origin`.

    Text that was `typed` square by square has no first line that could be something else.
    """
    bare, words = without_comments(text), layouts.words_of(layout)
    if moving_ai.is_map(bare):
        raise InputError("this is a map, which holds no pieces; pass it to --board")
    case = _one_case(text, bare, origin, words)
    cases = [case] if case else layouts.read(without_titles(bare), origin, words, typed)
    if not cases[0].numbers:
        raise InputError(NO_KNIGHTS)
    limits.PIECES.check(max(len(case.numbers) for case in cases) // 2)
    return cases


def _one_case(text: str, bare: str, origin: int, layout: list[str]) -> ParsedCase | None:
    """The forms that say what they are. Their imports would slow a small job down."""
    is_one = layout in ([], ["squares"])
    if is_one and moving_ai.is_scenario(bare):
        return moving_ai.read_scenario(bare)
    if is_one and re.match(r"""\s*+\[?\s*+\{\s*+["']""", bare):
        from . import objects

        return objects.read(bare, origin)
    if is_one and drawings.is_drawing(text, bare):
        return drawings.read(text)
    if re.match(r"\s*+[0-9 \t]++\n", text):  # bare numbers have no header above them
        return None
    from . import tables

    header = tables.find_header(text, bare)
    if header and not is_one and header.columns.y < header.columns.x:
        raise at_line(header.line, "with this --layout, each square is x and then y")
    return tables.read(bare, header, origin) if header and is_one else None
