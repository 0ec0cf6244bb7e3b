"""Text to squares. The first form that fits is the one that is read:

1. A scenario, which starts with `version 1`.
2. A drawn board, made of . # N and K.
3. JSON objects, which start with `[{"`.
4. A table, whose header names columns x and y.
5. Nothing but numbers: two on every line are squares, and anything else is counted.
6. Written squares, such as (0, 0) or 0,0 or a1, with or without counts.

A reader is imported only for its own form, since start-up is most of a small job's time.
"""

import re

from ..errors import InputError
from . import maps, numbers, titles
from .source import Source
from .text import without_comments


def read(text: str, origin: int = 0) -> Source:
    """The cases in tidy text, whose numbers count from `origin`."""
    if maps.is_moving_ai(text):
        raise InputError("this is a map, which holds no pieces; pass it to --board")
    if maps.is_scenario(text):
        from . import tables

        return tables.read_scenario(text)
    if maps.is_drawing(text):
        rows, pieces = maps.read_drawing(text)
        return Source.single([n for square in pieces for n in square], str, 0)._replace(rows=rows)
    if re.match(r"""(?:\s++|#.*+)*+\[?\s*+\{\s*+["']""", text):
        from . import objects

        return objects.read(text, origin)
    if header := titles.find_header(text):
        from . import tables

        return tables.read_table(text, header, origin)
    text = titles.without_title(without_comments(text))
    if source := numbers.read(text, origin):
        return source
    from . import written

    return written.read(text, origin)
