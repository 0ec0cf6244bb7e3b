"""Rows under a header that names their columns."""

import io
import re
from collections.abc import Iterator
from itertools import islice

from ..errors import InputError, quoted
from ..progress import tracked
from .numbers import plain_rows
from .source import Source
from .text import COMMENT, at_line, blank_out, integer
from .titles import Header


def read(text: str, header: Header, origin: int) -> Source:
    body = blank_out(text, header.line)

    def locate(place: int) -> str:
        line, x, y = next(islice(_squares(body, header), place // 2, None))
        return f"line {line}: {quoted(f'{x},{y}')}"

    if isinstance(cells := plain_rows(body, header.width), memoryview):  # long and clean
        import numpy as np

        table = np.asarray(cells).reshape(-1, header.width)
        return Source.single(table.take((header.x, header.y), 1).ravel().data, locate, origin)
    numbers: list[int] = []
    for line, x, y in tracked(_squares(body, header), "rows"):
        try:
            numbers += integer(x), integer(y)
        except InputError as error:
            raise at_line(line, error) from None
    return Source.single(numbers, locate, origin)


def _squares(body: str, header: Header) -> Iterator[tuple[int, str, str]]:
    """The line, x and y of each row."""
    _, delimiter, width, x, y, _ = header
    # Spaces cannot mark an empty field, so a short row may have lost any of its fields.
    fewest = width if delimiter == " " else max(x, y) + 1
    for line, fields in _rows(body, delimiter):
        first = fields[0].lstrip() if fields else ""
        if first.startswith("#") and re.match(COMMENT, ",".join(fields).lstrip()):
            if first[1:2].isalnum() and min(x, y) > 0 and len(fields) == width:
                cure = "remove the # or put a space after it"
                raise at_line(line, f"{quoted(first)} may be a name or a comment; {cure}")
            continue
        if not "".join(fields).strip():
            continue
        if len(fields) < fewest or (len(fields) > width and not _ends_by(width, fields)):
            raise at_line(line, f"the row has {len(fields)} field(s), but the header has {width}")
        yield line, _value(fields[x]), _value(fields[y])


def _value(field: str) -> str:
    return (re.sub(COMMENT, "", field) if "#" in field else field).strip(" \t()[]")


def _ends_by(width: int, fields: list[str]) -> bool:
    """Whether all that lies past the header's last column is empty or a comment."""
    return "#" in fields[width - 1] or "".join(fields[width:]).lstrip()[:1] in ("", "#")


def _rows(body: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    import csv

    if delimiter == " ":
        body = body.replace("\t", " ")
    # A comment may hold a lone quote, which must not open a field.
    lines = (line.replace('"', "") if line[0] == "#" else line for line in io.StringIO(body))
    rows = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        for fields in rows:
            yield rows.line_num, fields
    except csv.Error as error:
        raise at_line(rows.line_num, f"broken CSV: {error}") from None
