"""Rows under a header that names their columns. The other columns are never looked into."""

import io
import re
from collections.abc import Iterator
from functools import partial
from itertools import islice

from ..errors import InputError, quoted
from ..model.progress import tracked
from .case import ParsedCase, parse_override
from .fields import split_rows
from .headers import Header
from .numbers import integer
from .text import (
    COMMENT_MARK,
    at_line,
    below,
    has_a_comment_mark,
    is_comment,
    plain,
    with_plain_spaces,
)


def read(text: str, header: Header, origin: int) -> ParsedCase:
    x, y = header.columns.x, header.columns.y
    width, has_rules = header.width, header.columns.has_rules

    def locate(index: int) -> str:
        line, fields = next(islice(_rows(text, header), index, None))
        return f"line {line}: {quoted(f'{fields[x]},{fields[y]}')}"

    numbers: list[int] = []
    overrides = []
    for line, fields in tracked(_rows(text, header), "rows"):
        try:
            if len(fields) != width:
                _check_width(fields, header)
            numbers.append(integer(fields[x]))
            numbers.append(integer(fields[y]))
            if has_rules:
                rules = ("" if index is None else fields[index] for index in header.columns.rules)
                overrides.append(parse_override(*rules))
        except InputError as error:
            raise at_line(line, error) from None
    if len(numbers) > 4 and _is_total(fields, numbers):
        raise at_line(line, "this row adds up the others; delete it, or rename it if it is a piece")
    return ParsedCase(numbers, origin, locate, overrides=overrides)


def _rows(text: str, header: Header) -> Iterator[tuple[int, list[str]]]:
    lines = io.StringIO(below(text, header.line))
    return split_rows(lines, header.separator, partial(_without_comment, header))


def _without_comment(header: Header, line: str) -> str:
    """Cut off a comment. But a line that fits the header is a row, whatever its notes say."""
    if not has_a_comment_mark(line):
        return line
    if header.fits(line):
        if is_comment(with_plain_spaces(line)):
            fix = "delete it if it is a comment, and put its first field in quotes if not"
            raise InputError(f"{quoted(line.strip())} may be a comment or a row; {fix}")
        return line
    return re.sub(rf'("[^"]*+"?)|{COMMENT_MARK}.*+', r"\1", line)


def _check_width(fields: list[str], header: Header) -> None:
    """Refuse a row of another width than the header, unless its extra fields are empty."""
    if len(fields) < header.width or plain("".join(fields[header.width :])).strip():
        fault = f"the header on line {header.line} has {header.width}"
        raise InputError(f"the row has {len(fields)} field(s), but {fault}")


def _is_total(last_row: list[str], numbers: list[int]) -> bool:
    is_named = re.search(r"(?i)\b(?:total|sum)\b|合计|总计", " ".join(last_row))
    return bool(is_named) and numbers[-2:] == [sum(numbers[:-2:2]), sum(numbers[1:-2:2])]
