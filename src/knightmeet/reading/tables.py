"""Rows under a header that names their columns; and rows of costs."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice, pairwise
from typing import NamedTuple

from ..errors import InputError, blaming, quoted
from ..model import limits
from ..model.headers import Columns, find_columns, why_not
from ..model.numbers import Array, np
from ..model.progress import tracked
from .notations import Run
from .numbers import NUMBER, clean_rows, integer
from .source import Source, own_piece
from .text import (
    Line,
    at_line,
    below,
    check_pieces,
    lines,
    without_comments,
    without_quotes,
    without_titles,
)

_MOST_TITLES = 100
_LONGEST_LINE = 10_000  # of a title or header
_SEPARATORS = ",;\t "  # a space stands for any run of them


class Header(NamedTuple):
    line: int
    separator: str
    width: int
    columns: Columns


def find_header(text: str, bare: str) -> Header | None:
    """The last line that names x and y above the first row; or a comment that is just a header."""
    header, above = None, list[Line]()
    for number, line in islice(lines(bare), _MOST_TITLES):
        if header and re.search("[0-9]", line):
            return _below_titles(_fitted(header, dict(above)[header.line], line), above)
        header = _as_header(number, line) or header
        above.append((number, line))
        if not header and _holds_squares(line):
            break
    if not (header := header or _in_a_comment(text, bare)):
        _refuse_misnamed(above)
    return header


def _as_header(number: int, line: str) -> Header | None:
    line = line[:_LONGEST_LINE]
    if re.fullmatch(
        r"""(?:""|)([,;\t])"?0"?\1"?1"?[\s,;]*""", line
    ):  # unnamed columns, and an index
        return Header(number, line.lstrip('"')[0], 3, Columns(1, 2))
    for separator in _SEPARATORS if "{" not in line else ():
        with blaming(f"line {number}"):
            if columns := find_columns(names := _fields(line, separator)):
                return Header(number, separator, len(names), columns)
    return None


def _fitted(header: Header, line: str, first_row: str) -> Header:
    """People type `x y` above `0,0`; pandas prints its index, from 0, with no name above it."""
    likely = header.separator.strip(" ") + _SEPARATORS
    separator = next((each for each in likely if each in first_row.strip()), header.separator)
    if line[0] == " " and first_row[:2] == "0 " and len(first_row.split()) == header.width + 1:
        columns = Columns(*(at if at is None else at + 1 for at in header.columns))  # type: ignore[arg-type]
        return Header(header.line, separator, header.width + 1, columns)
    return header._replace(separator=separator)


def _below_titles(header: Header, above: list[Line]) -> Header:
    for number, line in above:
        if number < header.line and _is_row(header, line):
            raise at_line(number, f"{quoted(line)} looks like a square, but is above the header")
    return header


def _in_a_comment(text: str, bare: str) -> Header | None:
    """As np.savetxt writes it. One that puts y first counts even if the rows do not fit it."""
    number, row = next(lines(bare), (0, ""))
    for at, line in reversed(
        list(enumerate(text.split("\n", number)[: number - 1], 1))[-_MOST_TITLES:]
    ):
        try:
            header = _as_header(at, line.strip()[1:].strip())
        except InputError:  # prose may well say x twice
            continue
        if header and (
            _is_row(header := _fitted(header, line, row), row) or header[2:] == (2, Columns(1, 0))
        ):
            return header
    return None


def _refuse_misnamed(above: list[Line]) -> None:
    """Words above a row of as many fields are a header, though not one that will do."""
    for (number, line), (_, row) in pairwise(above):
        if re.search(r"\d", line):
            return
        for separator in ",;\t" if re.search(r"\d", row) else ():
            if 1 < len(names := _fields(line, separator)) == len(_fields(row, separator)):
                raise at_line(
                    number, f"{quoted(line)}: {why_not(names)}, or put a title after '# '"
                )


def _holds_squares(line: str) -> bool:
    line = without_quotes(line[:_LONGEST_LINE]) + "\n"
    return not re.search(r"[^\W\d_eE]", line) or bool(
        (run := Run.at(line, 0, len(line))) and run.end == len(line)
    )


def _is_row(header: Header, line: str) -> bool:
    fields = _fields(line[:_LONGEST_LINE], header.separator)
    return len(fields) == header.width and all(
        re.fullmatch(NUMBER, fields[at]) for at in header.columns[:2]
    )


def _fields(line: str, separator: str) -> list[str]:
    """Those of a single line, less the empty ones at its end."""
    try:
        return next(_rows(line.rstrip(_SEPARATORS), separator), (0, []))[1]
    except InputError:  # a title may hold a lone quote
        return []


def read(text: str, header: Header, origin: int) -> Source:
    body, (x, y, piece, speed) = below(text, header.line), header.columns
    check_pieces(body, b"\n", ignored=b" \t,;")

    def locate(place: int) -> str:
        line, fields = next(islice(_rows(body, header.separator), place // 2, None))
        return f"line {line}: {quoted(f'{fields[x]},{fields[y]}')}"

    cells = clean_rows(body, header.width, header.separator.encode())
    if isinstance(cells, memoryview) and piece is speed is None:  # long and clean
        table = np.asarray(cells).reshape(-1, header.width)
        return Source.single(table.take((x, y), 1).ravel().data, locate, origin)
    numbers: list[int] = []
    own = []
    for line, fields in tracked(_rows(body, header.separator), "rows"):
        try:
            if len(fields) < header.width or any(fields[header.width :]):
                raise InputError(
                    f"the row has {len(fields)} field(s), but the header has {header.width}"
                )
            numbers += integer(fields[x]), integer(fields[y])
            if piece is not None or speed is not None:
                own.append(own_piece(*("" if at is None else fields[at] for at in (piece, speed))))
        except InputError as error:
            raise at_line(line, error) from None
    return Source.single(numbers, locate, origin).owning(own)


def read_costs(text: str) -> Array:
    """An array [y, x], with 0 for `inf`. A header 0,1,2,... counts only with an index beside it."""
    text = without_quotes(without_titles(without_comments(text)))
    text = re.sub(r"(?i)[-+]?\binf(?:inity)?\b", "0", text)
    rows: list[list[int]] = []
    indexed, separator, numbered = False, "", [*lines(text)]
    for number, line in tracked(numbered, "rows", len(numbered)):
        separator = separator or next((each for each in ";,\t" if each in line.strip(" \t")), " ")
        fields = line.split() if separator == " " else line.rstrip(_SEPARATORS).split(separator)
        fields = [field.strip() for field in fields]
        if number == numbered[0][0] and len(numbered) > 1:
            if indexed := fields == ["", *map(str, range(len(fields) - 1))]:
                continue
            if (
                separator != " "
                and len(fields) > 1
                and fields == list(map(str, range(len(fields))))
            ):
                cure = "if so, delete it; if it is a row, write -1 for its 0"
                raise at_line(
                    number, f"{quoted(line)} may be the header of unnamed columns; {cure}"
                )
        with blaming(f"line {number}"):
            row = list(map(integer, fields[indexed:]))
            if rows and len(row) != len(rows[0]):
                raise InputError(f"the row has {len(row)} costs, but the first has {len(rows[0])}")
            limits.COST.check(max(row, default=0))
            limits.SEARCHED.check(len(row) * (len(numbered) - indexed))
        rows.append(row if min(row, default=0) >= 0 else [max(cost, 0) for cost in row])
    if not rows:
        raise InputError("there are no costs in it")
    return np.array(rows, np.uint16)


def _rows(body: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    """The line and the fields of each row that is not empty. Brackets may go round a whole row."""
    if "(" in body or "[" in body:
        body = re.sub(r"(?m)^ *+[(\[]([^()\[\]\n]*+)[)\]] *+$", r"\1", body)
    if separator == " ":
        body = body.replace("\t", " ")
    rows = csv.reader(io.StringIO(body), delimiter=separator, skipinitialspace=True, strict=True)
    try:
        for fields in rows:
            if "".join(fields).strip(_SEPARATORS):
                # Spaces cannot mark an empty field, so none may stand for one that is lost.
                fields = [field.strip() for field in fields]
                yield rows.line_num, fields[: len(fields) - (separator == " " and not fields[-1])]
    except csv.Error as error:
        raise at_line(rows.line_num, f"broken CSV: {error}") from None
