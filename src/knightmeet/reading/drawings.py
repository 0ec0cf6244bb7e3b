"""Boards drawn with . for a free square, # for a blocked one, and N or K for a piece.

A # starts both walls and comments, so lines are judged by their likeness to a model row.
"""

import re
from collections.abc import Iterator

from .. import limits
from ..errors import InputError
from .rows import Row, free_squares
from .source import Source
from .text import numbered_lines
from .titles import is_title

_PIECES = "NKnk"
_FREE, _BLOCKED = "." + _PIECES, "#"


def is_drawing(text: str) -> bool:
    return bool(_model_row(text))


def read_board(text: str) -> list[bytes]:
    return _board(list(_rows(text)))


def read(text: str) -> Source:
    rows = list(_rows(text))
    board = _board(rows)
    limits.PIECES.check(sum(row.count(sign) for _, row in rows for sign in _PIECES))
    pieces = re.compile(f"[{_PIECES}]").finditer
    numbers = [n for y, (_, row) in enumerate(rows) for at in pieces(row) for n in (at.start(), y)]

    def locate(place: int) -> str:
        x, y = numbers[place : place + 2]
        return f"line {rows[y][0]}: the piece drawn on {x, y}"

    return Source.single(numbers, locate, 0)._replace(rows=board)


def _board(rows: list[Row]) -> list[bytes]:
    if not rows:
        raise InputError("there is no board in it")
    width = len(rows[0][1])
    limits.SEARCHED.check(width * len(rows))
    return free_squares(rows, width, "the first row has", _FREE, _BLOCKED)


def _model_row(text: str) -> list[str]:
    """The words of a line that is surely a drawn row; none if this is no drawing."""
    walled: list[str] = []  # starts with #, so it counts only if all the other lines do too
    for _, line in numbered_lines(text):
        words = _words(line)
        row = "".join(words)
        if row.startswith("#"):
            if row.strip("#") and _looks_drawn(row) and (not walled or len(words) == 1):
                walled = words
        elif not row.strip(_PIECES):
            return words
        elif _looks_drawn(row) and ("." in row or "#" in row) and not re.search("[0-9]", row):
            return words  # it may have a typo, which is for free_squares to point out
        elif not is_title(line):
            return []
    return walled


def _rows(text: str) -> Iterator[Row]:
    """The rows, without spaces. A line as wide as the model is never a comment or a title."""
    model = _model_row(text)
    width, spaced, started = len("".join(model)), len(model) > 1, False
    for number, line in numbered_lines(text):
        words = _words(line)
        row = "".join(words)
        if row.startswith("#"):
            as_wide = len(row if spaced else words[0]) == width
            alike = len(row) > 1 and (len(words) > 1) == spaced and _looks_drawn(row)
            is_row = as_wide or alike
        else:
            is_row = started or len(row) == width or not is_title(line)
        if is_row:
            started = True
            yield number, row


def _words(line: str) -> list[str]:
    """The line split at spaces, without a remark at its end."""
    drawn, _, remark = line.strip().partition(" # ")
    return (line if _looks_drawn(remark.replace(" ", "")) else drawn).split()


def _looks_drawn(row: str) -> bool:
    return 2 * sum(map(row.count, _FREE + _BLOCKED)) > len(row)
