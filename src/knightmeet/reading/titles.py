"""The lines above the squares: a header that names the columns, and titles."""

import re
from itertools import islice
from typing import NamedTuple

from ..errors import InputError, quoted
from ..headers import find_axes
from .text import COMMENT, at_line, blank_out, numbered_lines

_MOST_TITLES = 20
_LONGEST_LINE = 10_000  # of a title or header
_WORD = r"[^\W\d_]{3,}|[^\W\d_a-zA-Z]{2}"  # three letters, or two Chinese characters
_DATE = r"[0-9]+[-/.年][0-9]+[-/.月][0-9]+(?: [0-9:]+)?"
_MISSING_VALUE = r"(?i)\b(?:nan|inf|infinity|none|null|true|false)\b|#"


class Header(NamedTuple):
    line: int
    delimiter: str  # a space stands for any run of them
    width: int
    x: int
    y: int
    indented: bool


def find_header(text: str) -> Header | None:
    """The header, if one comes before the first line that has no word in it."""
    header, titles = None, []
    lines = ((number, _uncommented(line[:_LONGEST_LINE])) for number, line in numbered_lines(text))
    for number, line in islice((row for row in lines if row[1].strip()), _MOST_TITLES):
        if header and re.search("[0-9]", line):
            header = _fitted(header, line)
            break
        if found := _as_header(number, line):
            header = found
        elif not _words_in(line):
            break
        elif not header:
            titles.append((number, line))
    for number, line in titles if header else ():
        if re.search(r"(?:^|[,;\t]) *+[0-9]++[,;\t] *+[0-9]++ *+(?:$|[,;\t])", line):
            raise at_line(number, f"{quoted(line)} looks like a square, but is above the header")
    return header


def without_title(text: str) -> str:
    """Empty the leading lines that are plainly prose. A mistyped square stays, to be refused."""
    last = 0
    for number, line in islice(numbered_lines(text), _MOST_TITLES):
        if not is_title(line):
            return blank_out(text, last)
        if re.fullmatch(r"[\s(\[]*+\w++ *+[,;\t] *+\w++[\s,;)\]]*+", line):
            raise at_line(number, f"{quoted(line)} is not a square; a header names columns x and y")
        last = number
    return text  # a title needs something below it


def is_title(line: str) -> bool:
    """Whether the line is prose that cannot be a square gone wrong."""
    if len(line) > _LONGEST_LINE or not (words := _words_in(line)):
        return False
    if re.search(_MISSING_VALUE, line) or re.search(r"\b[A-Za-z][0-9]", line):
        return False
    numbers = len(re.findall(r"\d+", re.sub(_DATE, "", line)))
    return numbers == 0 or (numbers == 1 and (words > 1 or bool(re.match("[A-Z][a-z]{3}", line))))


def _words_in(line: str) -> int:
    return len(re.findall(_WORD, line)) if any(map(str.isalpha, line)) else 0


def _uncommented(line: str) -> str:
    """A header may start with a column named #, and np.savetxt puts its header in a comment."""
    if re.fullmatch(r"(?i)#(?: *y[ ,;\t]+x *|[,;\t].*\b[xy]\b.*)", line):
        return line[1:].lstrip(" ")
    return "" if re.match(COMMENT, line.lstrip()) else re.sub(r"\s#\s.*", "", line)


def _as_header(number: int, line: str) -> Header | None:
    if "{" in line or not any(map(str.isalpha, line)):
        return None
    import csv

    for delimiter in ",;\t ":
        names = line.split() if delimiter == " " else next(csv.reader([line], delimiter=delimiter))
        try:
            axes = find_axes(names)
        except InputError as error:
            raise at_line(number, error) from None
        if axes:
            return Header(number, delimiter, len(names), *axes, line.startswith(" "))
    return None


def _fitted(header: Header, first_row: str) -> Header:
    """People type `x y` above `0,0`; pandas prints its index, from 0, with no name above it."""
    line, delimiter, width, x, y, indented = header
    unnamed = indented and first_row.startswith("0 ") and len(first_row.split()) == width + 1
    likely = delimiter.strip(" ") + ",;\t "
    delimiter = next((each for each in likely if each in first_row.strip()), delimiter)
    return Header(line, delimiter, width + unnamed, x + unnamed, y + unnamed, indented)
