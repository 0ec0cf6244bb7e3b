"""Rows under a header that names their columns."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice, pairwise
from typing import NamedTuple

from ..errors import InputError, error_prefix, quoted
from ..model.arrays import np
from ..model.progress import tracked
from .case import ParsedCase, parse_override
from .headers import Columns, find_columns, why_not
from .notations import Run
from .numbers import NUMBER, clean_rows, integer
from .text import Line, at_line, below, check_pieces, lines, without_quotes

_MOST_TITLES = 100
_LONGEST_LINE = 10_000  # of a title or header
_SEPARATORS = ",;\t "  # a space stands for any run of them
_UNNAMED = r'(?:""|)([,;\t])"?0"?\1"?1"?[\s,;]*'  # as pandas saves an index and two columns


class Header(NamedTuple):
    line: int
    separator: str
    width: int
    columns: Columns

    @property
    def is_just_y_x(self) -> bool:
        return self.width == 2 and self.columns == Columns(x=1, y=0)

    def fits(self, row: str) -> bool:
        fields, (x, y, *_) = _fields(row, self.separator), self.columns
        return len(fields) == self.width and all(re.fullmatch(NUMBER, fields[at]) for at in (x, y))


def find_header(text: str, bare: str) -> Header | None:
    """The last line that names x and y above the first row; or a comment that is just a header."""
    leading = [(number, line[:_LONGEST_LINE]) for number, line in islice(lines(bare), _MOST_TITLES)]
    if not leading:
        return None
    header = _above_a_row(leading) or _in_a_comment(text, leading[0])
    if not header:
        _refuse_other_names(leading)
    return header


def _above_a_row(leading: list[Line]) -> Header | None:
    named, row = None, ""
    for place, (number, line) in enumerate(leading):
        if named is not None and re.search("[0-9]", line):
            row = line
            break
        if _as_header((number, line), ""):
            named = place
        elif named is None and _holds_squares(line):
            return None
    header = None if named is None else _as_header(leading[named], row)
    for number, title in leading[:named]:
        if header and header.fits(title):
            raise at_line(number, f"{quoted(title)} is like a row, but above the header")
    return header


def _refuse_other_names(leading: list[Line]) -> None:
    """A line like lat,lon, just above a row of as many fields, is hardly a title."""
    for (number, line), (_, row) in pairwise(leading):
        if re.search(r"\d", line):
            return
        for separator in ",;\t":
            names = _fields(line, separator)
            if re.search(r"\d", row) and 1 < len(names) == len(_fields(row, separator)):
                fault = f"{why_not(names)}, or put a title after '# '"
                raise at_line(number, f"{quoted(line)}: {fault}")


def _as_header(above: Line, row: str) -> Header | None:
    """The header that this line is, if any, given the row below it."""
    number, line = above
    if unnamed := re.fullmatch(_UNNAMED, line):
        return Header(number, unnamed[1], 3, Columns(1, 2))
    if "{" in line:  # a JSON object
        return None
    for own in _SEPARATORS:
        names = _fields(line, own)
        if line[:1] == " " and row[:2] == "0 " and len(row.split()) == len(names) + 1:
            names.insert(0, "")  # pandas prints its index, from 0, with no name above it
        with error_prefix(f"line {number}"):
            if columns := find_columns(tuple(names)):
                # People type `x y` above `0,0`, and a last column may have no name.
                used = (each for each in own.strip(" ") + _SEPARATORS if each in row.strip())
                filled = min(len(_fields(row, own)), line.count(own) + 1)
                width = max(len(names), filled) if line[-1] == own != " " else len(names)
                return Header(number, next(used, own), width, columns)
    return None


def _in_a_comment(text: str, first: Line) -> Header | None:
    """As np.savetxt writes it. Just y and x counts even if no row fits: the axes are at stake."""
    comments = list(enumerate(text.split("\n", first[0])[: first[0] - 1], 1))
    for number, comment in reversed(comments[-_MOST_TITLES:]):
        words = comment.strip()[1:_LONGEST_LINE].strip()
        header = _in_prose(words, number, first[1])
        if header and (header.is_just_y_x or header.fits(first[1])):
            return header
        labelled = _in_prose(words.rpartition(":")[2].strip(), number, first[1])
        if labelled and labelled.is_just_y_x:
            fix = "if so, leave out all up to the colon; if not, reword it"
            raise at_line(number, f"{quoted(words)} may name the columns, with y first; {fix}")
    return None


def _in_prose(words: str, number: int, row: str) -> Header | None:
    with suppress(InputError):  # prose may well say x twice
        return _as_header((number, words), row)
    return None


def _holds_squares(line: str) -> bool:
    line = without_quotes(line) + "\n"
    if not re.search(r"[^\W\d_eE]", line):
        return True
    run = Run.at(line, 0, len(line))
    return run is not None and run.end == len(line)


def read(text: str, header: Header, origin: int) -> ParsedCase:
    body, (_, separator, width, (x, y, piece, speed)) = below(text, header.line), header
    check_pieces(body, b"\n", ignored=b" \t,;")

    def locate(index: int) -> str:
        line, fields = next(islice(_rows(body, separator), index, None))
        return f"line {line}: {quoted(f'{fields[x]},{fields[y]}')}"

    has_own = piece is not None or speed is not None
    cells = clean_rows(body, width, separator.encode())
    if isinstance(cells, memoryview) and not has_own:  # long and clean
        table = np.asarray(cells).reshape(-1, width)
        return ParsedCase(table.take((x, y), 1).ravel().data, origin, locate)
    numbers: list[int] = []
    own = []
    for line, fields in tracked(_rows(body, separator), "rows"):
        try:
            if len(fields) != width and (len(fields) < width or "".join(fields[width:]).strip()):
                fault = f"the header on line {header.line} has {width}"
                raise InputError(f"the row has {len(fields)} field(s), but {fault}")
            numbers += integer(fields[x].strip()), integer(fields[y].strip())
            if has_own:
                own.append(
                    parse_override(*("" if at is None else fields[at] for at in (piece, speed)))
                )
        except InputError as error:
            raise at_line(line, error) from None
    if len(numbers) > 4 and _is_total(fields, numbers):
        raise at_line(line, "this row adds up the others; delete it, or rename it if it is a piece")
    return ParsedCase(numbers, origin, locate, overrides=own)


def _is_total(last_row: list[str], numbers: list[int]) -> bool:
    is_named = re.search(r"(?i)\b(?:total|sum)\b|合计|总计", " ".join(last_row))
    return bool(is_named) and numbers[-2:] == [sum(numbers[:-2:2]), sum(numbers[1:-2:2])]


def _fields(line: str, separator: str) -> list[str]:
    """Those of a single line, less the empty ones at its end."""
    with suppress(InputError):  # a title may hold a lone quote
        for _, fields in _rows(line.rstrip(_SEPARATORS), separator):
            return [field.strip() for field in fields]
    return []


def _rows(body: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    """The line and the fields of each row that is not empty. Brackets may go round a whole row."""
    if "(" in body or "[" in body:
        body = re.sub(r"(?m)^ *+[(\[]([^()\[\]\n]*+)[)\]] *+$", r"\1", body)
    if separator == " ":  # a space at the end must not stand in for a lost field
        body = "\n".join(map(str.rstrip, body.replace("\t", " ").split("\n")))
    rows = csv.reader(io.StringIO(body), delimiter=separator, skipinitialspace=True, strict=True)
    try:
        for fields in rows:
            if "".join(fields).strip(_SEPARATORS):
                yield rows.line_num, fields
    except csv.Error as error:
        raise at_line(rows.line_num, f"broken CSV: {error}") from None
