"""The lines above the squares: a header that names the columns, and titles."""

import re
from itertools import islice
from typing import NamedTuple

from ..errors import quoted
from .text import COMMENT, at_line, blank_out, numbered_lines

_MOST_TITLES = 20
_WORD = r"[^\W\d_]{3,}|[^\W\d_a-zA-Z]{2}"  # three letters, or two Chinese characters
_MISSING_VALUE = r"(?i)\b(?:nan|inf|infinity|none|null|true|false)\b|#"
_SQUARE = r"[0-9][\s,;]+[-+]?[0-9]|\b[A-Za-z][0-9]"
_OTHER_NAMES = {"x": {"col", "column", "列", "横坐标"}, "y": {"row", "行", "纵坐标"}}


class Header(NamedTuple):
    line: int
    delimiter: str  # a space stands for any run of them
    width: int
    x: int
    y: int


def find_header(text: str) -> Header | None:
    """The header, if one comes before the first line that has no word in it."""
    header, titles = None, []
    lines = (row for row in numbered_lines(text) if not re.match(COMMENT, row[1].lstrip()))
    for number, line in islice(lines, _MOST_TITLES):
        if header and re.search("[0-9]", line):
            header = _fitted(header, re.sub(COMMENT, "", line))
            break
        if found := _as_header(number, re.sub(r"\s#\s.*", "", line[:10_000])):
            header = found
        elif not re.search(_WORD, line):
            break
        elif not header:
            titles.append((number, line))
    for number, line in titles if header else ():
        if re.search(r"(?:^|[,;\t])\s*[0-9]+[,;\t] *[0-9]+\s*(?:$|[,;\t])", line[:10_000]):
            raise at_line(number, f"{quoted(line)} looks like a square, but is above the header")
    return header


def without_title(text: str) -> str:
    """Empty the leading lines that are plainly prose. A mistyped square stays, to be refused."""
    last = 0
    for number, line in islice(numbered_lines(text), _MOST_TITLES):
        words = len(re.findall(_WORD, line[:1000]))
        if not words or re.search(_MISSING_VALUE, line) or re.search(_SQUARE, line):
            break
        if re.search(r"\d", line) and words < 2:
            raise at_line(
                number, f"{quoted(line)} is not a square; if it is a title, start it with #"
            )
        if re.fullmatch(r"[\s(\[]*+\w++ *+[,;\t] *+\w++[\s,;)\]]*+", line):
            raise at_line(number, f"{quoted(line)} is not a square; a header names columns x and y")
        last = number
    return blank_out(text, last)


def _fitted(header: Header, first_row: str) -> Header:
    """People type `x y` above `0,0`; pandas prints its index, from 0, with no name above it."""
    likely = header.delimiter.strip(" ") + ",;\t "
    delimiter = next((each for each in likely if each in first_row.strip()), header.delimiter)
    unnamed = (
        header.delimiter == delimiter == " "
        and first_row.startswith("0 ")
        and len(first_row.split()) == header.width + 1
    )
    line, _, width, x, y = header
    return Header(line, delimiter, width + unnamed, x + unnamed, y + unnamed)


def _as_header(number: int, line: str) -> Header | None:
    if "{" in line or not re.search("(?i)[xy]|row|[行纵]", line):
        return None
    import csv

    for delimiter in ",;\t ":
        names = line.split() if delimiter == " " else next(csv.reader([line], delimiter=delimiter))
        xs, ys = _columns_for("x", names), _columns_for("y", names)
        if xs and ys and not set(xs) & set(ys):
            if len(xs) > 1 or len(ys) > 1:
                raise at_line(number, f"{quoted(line)} has several columns that could be x or y")
            return Header(number, delimiter, len(names), xs[0], ys[0])
    return None


def _columns_for(axis: str, names: list[str]) -> list[int]:
    """The columns named x; failing that, those like start_x or posX; failing that, like col."""
    words = [
        re.findall(r"[a-z]+[0-9]*|[^\W\d_a-z]+", re.sub("(?<=[a-z])(?=[A-Z])", " ", name).lower())
        for name in names
    ]
    return (
        [column for column, name in enumerate(words) if name == [axis]]
        or [column for column, name in enumerate(words) if axis in name]
        or [column for column, name in enumerate(words) if _OTHER_NAMES[axis] & set(name)]
    )
