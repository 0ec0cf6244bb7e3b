"""Text to squares. The first form that fits is the one that is read:

1. A scenario, which starts with `version 1`.
2. A drawn board, made of . # N and K.
3. JSON objects, which start with `[{"`.
4. A table, whose header names columns x and y.
5. Nothing but numbers: two on every line are squares, and anything else is counted.
6. Written squares, such as (0, 0) or 0,0 or a1, with or without counts.

The larger readers are imported only when needed, since start-up is most of a small job's time.
"""

import re

from ..errors import InputError
from . import drawings, moving_ai, numbers, titles
from .source import Source
from .text import without_comments


def read_board(text: str) -> list[bytes]:
    """The rows of a map or a drawing, with 1 for a free square and 0 for a blocked one."""
    if moving_ai.is_scenario(text):
        raise InputError("this is a scenario, which lists pieces; the board is its map")
    return moving_ai.read_map(text) if moving_ai.is_map(text) else drawings.read_board(text)


def read(text: str, origin: int = 0) -> Source:
    """The cases in tidy text, whose numbers count from `origin`."""
    if moving_ai.is_map(text):
        raise InputError("this is a map, which holds no pieces; pass it to --board")
    if moving_ai.is_scenario(text):
        return moving_ai.read_scenario(text)
    if drawings.is_drawing(text):
        return drawings.read(text)
    if re.match(r"""(?:\s++|#.*+)*+\[?\s*+\{\s*+["']""", text):
        from . import objects

        return objects.read(text, origin)
    if header := titles.find_header(text):
        from . import tables

        return tables.read(text, header, origin)
    text = titles.without_title(without_comments(text))
    if source := numbers.read(text, origin):
        return source
    from . import written

    return written.read(text, origin)
