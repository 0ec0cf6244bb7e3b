"""A grid of numbers as a list of lists, as JSON, Python, C or NumPy writes it."""

import re
from collections.abc import Iterator
from decimal import Decimal

from ...errors import InputError, quoted
from ..text import at_line, bare_lines, below, is_title, line_at, without_comments
from .cells import Row
from .legend import Legend, key_of

_OPENING, _CLOSING = r"[\[{(]", r"[\]})]"
_NAME = r"(?:[A-Za-z_][^=\n]*+=)?\s*+(?:[\w.]*array\()?"  # as in `int grid[3][3] =` or `np.array(`
_BEGINNING = rf"\s*+{_NAME}\s*+({_OPENING})\s*+(?:{_OPENING}|[-+.]?[0-9]|-?inf|.*,|$)"
_OUTER_OPENING = re.compile(rf"\s*+{_OPENING}(?=\s*+{_OPENING})")
_ROW = re.compile(rf"\s*+{_OPENING}([^\[\]{{}}()]*+){_CLOSING}\s*+,?")
_END = r"\s*+(?:(?:,\s*+dtype=[\w.]++)?\))?\s*+;?\s*+"  # what may follow the last bracket


def start_in(text: str, legend: Legend) -> int | None:
    """Return the number of the line on which a list begins, below any titles; None if none does."""
    for number, line in bare_lines(text):
        beginning = re.match(_BEGINNING, line)
        if beginning and not legend.names(beginning[1]):
            return number
        if not is_title(line):
            break
    return None


def rows(text: str, first_line: int) -> Iterator[Row]:
    """Yield each inner list as a row. The outer brackets may be missing."""
    text = without_comments(below(text, first_line - 1))
    name = re.match(rf"\s*+{_NAME}", text)
    offset = name.end() if name else 0
    if outer := _OUTER_OPENING.match(text, offset):
        offset = outer.end()
    number, counted, width = 1, 0, None
    while row := _ROW.match(text, offset):
        number += text.count("\n", counted, row.start(1))
        counted, offset = row.start(1), row.end()
        cells = _numbers(row[1], number)
        is_the_only_list = width is None and not outer and not _ROW.match(text, offset)
        if is_the_only_list and ("\n" in row[1].strip() or (name and "][" in name[0])):
            raise at_line(number, "one list holds all the rows; put each row in brackets")
        if width not in (None, len(cells)):
            raise at_line(number, f"the row has {len(cells)} squares, but the first has {width}")
        width = len(cells)
        yield number, cells

    ending = rf"\s*+{_CLOSING}{_END}" if outer else _END
    if not re.compile(ending).fullmatch(text, offset):
        raise _broken_list(text, offset)


def _numbers(row: str, number: int) -> list[str]:
    if re.search(r"(?:^|,)\s*+,", row):
        raise at_line(number, "a number is missing between two commas")
    cells = row.replace(",", " ").split()
    for cell in dict.fromkeys(cells):
        if cell == "...":
            raise _left_out(number)
        if not isinstance(key_of(cell), Decimal):
            raise at_line(number, f"a list of lists holds only numbers, not {quoted(cell)}")
    return cells


def _broken_list(text: str, offset: int) -> InputError:
    rest = text[offset:].lstrip()
    number = line_at(text, len(text) - max(len(rest), 1))
    if rest.startswith("..."):
        return _left_out(number)
    if re.match(rf"{_OPENING}[^\]}})\[{{(]*+{_OPENING}", rest):
        return at_line(number, "the lists are nested more than 2 deep; a grid is a list of rows")
    found = quoted(rest.partition("\n")[0]) if rest else "the end"
    return at_line(number, f"expected a row in brackets, or the last bracket, not {found}")


def _left_out(number: int) -> InputError:
    return at_line(number, "NumPy has left cells out as '...'; save the array with np.savetxt")
