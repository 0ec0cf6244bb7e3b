"""Find a table's header: the last line that names x and y above the first row, or a comment."""

import re
from contextlib import suppress
from itertools import islice, pairwise
from typing import NamedTuple

from ..errors import InputError, error_prefix, quoted
from .columns import Columns, find_columns, hint_at_axes, why_not
from .fields import SEPARATORS, SPACE, split_line
from .notations import Run
from .numbers import is_number
from .text import (
    LONGEST_LOOK,
    Line,
    all_lines,
    at_line,
    bare_lines,
    has_a_comment_mark,
    is_blank,
    is_comment,
    plain,
    with_plain_spaces,
    without_comments,
    without_quotes,
)

_MOST_TITLES = 100
_UNNAMED = r'(?:""|)([,;\t])"?0"?\1"?1"?[\s,;]*'  # pandas saves an index and two columns so.


class Header(NamedTuple):
    line: int
    separator: str
    width: int
    columns: Columns
    is_unnamed: bool = False

    def reverses(self, row_first: bool) -> bool:
        """Tell whether it names just a pair, in the other order than bare pairs are read in."""
        other_order = Columns(x=0, y=1) if row_first else Columns(x=1, y=0)
        return self.width == 2 and self.columns == other_order

    def fits(self, line: str) -> bool:
        """Tell whether the line, as it stands, is a whole row with numbers for x and y."""
        fields = split_line(line, self.separator) or []
        if len(fields) < self.width or not is_blank(plain("".join(fields[self.width :]))):
            return False
        rules = [fields[index] for index in self.columns.rules if index is not None]
        if any(has_a_comment_mark(field) for field in rules):
            return False
        return is_number(fields[self.columns.x]) and is_number(fields[self.columns.y])

    def check_order(self, row_first: bool) -> None:
        """Refuse a header that a layout contradicts, since a layout takes pairs as they come."""
        if row_first and self.columns.x < self.columns.y:
            raise at_line(self.line, "with --row-first, each square is y and then x")
        if not row_first and self.columns.y < self.columns.x:
            fault = "with this --layout, each square is x and then y"
            raise at_line(self.line, f"{fault}; if the header is right, add --row-first")


def find(text: str, row_first: bool) -> Header | None:
    comments: list[Line] = []  # those above the first other line
    leading: list[Line] = []
    for number, whole_line in all_lines(text):
        line = with_plain_spaces(whole_line[:LONGEST_LOOK])
        if is_comment(line):
            if not leading:
                comments.append((number, line))
        elif not is_blank(without_comments(plain(line))):
            leading.append((number, line))
            if len(leading) == _MOST_TITLES:
                break
    if not leading:
        return None
    comments = comments[-_MOST_TITLES:]
    return _above_a_row(leading) or _in_a_comment(comments, leading[0][1], row_first)


def refuse_other_names(text: str) -> None:
    """Refuse a line like lat,lon just above a row of as many fields, which is hardly a title."""
    for (number, line), (_, row) in pairwise(islice(bare_lines(text), _MOST_TITLES)):
        if re.search(r"\d", line):
            return
        if not re.search(r"\d", row):
            continue
        for separator in ",;\t ":
            names = _names(line, separator)
            is_as_wide = 1 < len(names) == len(_names(row, separator))
            # Any title has spaces, so with those the words themselves must suggest a header.
            if (is_as_wide and separator != SPACE) or (len(names) == 2 and hint_at_axes(names)):
                fault = f"{why_not(names)}, or put a title after '# '"
                raise at_line(number, f"{quoted(line)}: {fault}")


def _above_a_row(leading: list[Line]) -> Header | None:
    named = None  # the index of the last line that names x and y
    row = ""
    for index, (number, line) in enumerate(leading):
        opens_a_field = line.count('"') % 2  # The next lines may then be anything.
        if named is not None and (opens_a_field or re.search(r"\d", without_comments(line))):
            row = line
            break
        if _as_header(number, line, row=""):
            named = index
        elif named is None and _holds_squares(line):
            return None
    if named is None:
        return None
    header = _as_header(*leading[named], row)
    for number, title in leading[:named]:
        if header and header.fits(without_comments(title)):
            raise at_line(number, f"{quoted(title)} is like a row, but above the header")
    return header


def _in_a_comment(comments: list[Line], row: str, row_first: bool) -> Header | None:
    """np.savetxt writes its header so. One that reverses the pairs counts even if no row fits."""
    for number, comment in reversed(comments):
        words = comment.strip()[1:].strip()
        header = _in_prose(number, words, row)
        if header and (header.reverses(row_first) or _fits_with_a_comment(header, row)):
            return header
        labelled = _in_prose(number, plain(words).rpartition(":")[2].strip(), row)
        if labelled and labelled.reverses(row_first):
            fix = "if so, leave out all up to the colon; if not, reword it"
            doubt = f"may name the columns, with {'x' if row_first else 'y'} first"
            raise at_line(number, f"{quoted(words)} {doubt}; {fix}")
    return None


def _in_prose(number: int, words: str, row: str) -> Header | None:
    with suppress(InputError):  # Prose may well say x twice.
        return _as_header(number, words, row)
    return None


def _as_header(number: int, line: str, row: str) -> Header | None:
    """Return the header that this line is, if any, given the first row below it."""
    line = without_comments(line)
    if unnamed := re.fullmatch(_UNNAMED, plain(line)):
        header = Header(number, unnamed[1], 3, Columns(1, 2), is_unnamed=True)
        return _with_separator_of(header, row)
    if re.match(r"\s*+\[?\s*+\{", plain(line)):  # This is a JSON object.
        return None
    for separator in SEPARATORS:
        if separator not in line:
            continue
        names = _names(line, separator)
        if line[:1] == " " and row[:2] == "0 " and len(row.split()) == len(names) + 1:
            names.insert(0, "")  # pandas prints its index, from 0, with no name above it.
        with error_prefix(f"line {number}"):
            columns = find_columns(tuple(names))
        if columns:
            width = len(names)
            if separator != SPACE and line.endswith(separator):  # Last columns may have no name.
                width = max(width, min(len(_names(row, separator)), line.count(separator) + 1))
            return _with_separator_of(Header(number, separator, width, columns), row)
    return None


def _with_separator_of(header: Header, row: str) -> Header:
    """People type `x y` above `0,0`. So a first row that does not fit may bring its own."""
    for separator in (header.separator, *SEPARATORS):
        other = header._replace(separator=separator)
        if separator in row and _fits_with_a_comment(other, row):
            return other
    return header


def _fits_with_a_comment(header: Header, line: str) -> bool:
    return header.fits(line) or header.fits(without_comments(line))


def _names(line: str, separator: str) -> list[str]:
    """Return the fields of a line, less the empty ones at its end."""
    fields = split_line(line.rstrip("".join(SEPARATORS)), separator) or []
    return [field.strip() for field in fields]


def _holds_squares(line: str) -> bool:
    line = without_quotes(without_comments(plain(line))) + "\n"
    if not re.search(r"[^\W\d_eE]", line):  # It has no letter, but for an exponent's.
        return True
    run = Run.at(line, 0, len(line))
    return run is not None and run.end == len(line)
