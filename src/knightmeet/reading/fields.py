"""Split lines into fields, by the rules of CSV. A field's own text is never rewritten."""

import csv
import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from ..errors import InputError
from ..model import limits
from .text import at_line, is_blank, plain, with_plain_spaces

SPACE = " "  # As a separator, it stands for any run of white space.
SEPARATORS = (",", ";", "\t", "，", "；", "、", SPACE)
_TWINS = {",": "，", ";": "；", "，": ",", "；": ";", "、": ","}

_BRACKETS = "()[]（）［］【】"
_IN_BRACKETS = re.compile(rf" *+[(\[（［【]([^{re.escape(_BRACKETS)}]*+)[)\]）］】]\s*+")


def split_line(line: str, separator: str) -> list[str] | None:
    """Return the fields of one line; None if its quotes do not close on it."""
    try:
        return next(_reader([_as_csv(line, separator)], separator), [])
    except csv.Error:
        return None


def split_rows(
    lines: Iterable[str], separator: str, without_comment: Callable[[str], str]
) -> Iterator[tuple[int, list[str]]]:
    """Yield the fields of each row that is not empty, after the number of its last line."""
    rows_end = 0  # the number of the line on which the last row ended

    def prepared() -> Iterator[str]:
        for number, line in enumerate(lines):
            is_within_quotes = number > rows_end
            # Most lines need nothing done, and this is quick to see.
            is_usual = line.isascii() and "#" not in line and line[0] not in " ([" and is_plain_csv
            if is_within_quotes or is_usual:
                yield line
            else:
                yield _as_csv(without_comment(line), separator)

    is_plain_csv = separator in ",;\t"
    reader = _reader(prepared(), separator)
    try:
        for fields in reader:
            rows_end = reader.line_num
            if fields and (fields[0].isalnum() or not is_blank(plain("".join(fields)))):
                yield rows_end, fields
    except csv.Error as error:
        if "field limit" in str(error):
            refusal = limits.FIELD.refusal("a field, or one whose quote is never closed,")
            raise at_line(reader.line_num, refusal) from None
        raise at_line(reader.line_num, f"broken CSV: {error}") from None
    except InputError as error:
        raise at_line(reader.line_num + 1, error) from None


def _reader(lines: Iterable[str], separator: str) -> Any:
    return csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)


def _as_csv(line: str, separator: str) -> str:
    """Return a line as the csv module reads it, given the ways in which people type one."""
    line = with_plain_spaces(line)
    if separator == SPACE:  # A space at the end must not stand in for a lost field.
        line = line.replace("\t", " ").rstrip() + "\n"
    if whole_row := _IN_BRACKETS.fullmatch(line):
        line = whole_row[1]
    if separator in _TWINS and separator not in line:  # It was typed in the other width.
        line = line.replace(_TWINS[separator], separator)
    if line.isascii():
        return line

    # Curly quotes round a whole field quote it. Straight ones are matched only to be skipped.
    straight = r'"[^"]*+(?:""[^"]*+)*+"?'
    curly = rf"[“＂]([^“”＂]*+)[”＂] *?(?={separator}|$)"
    return re.sub(rf"(?:^|(?<={separator})) *+(?:{straight}|{curly})", _with_straight_quotes, line)


def _with_straight_quotes(field: re.Match[str]) -> str:
    if field[1] is None:
        return field[0]
    return '"' + field[1].replace('"', '""') + '"'
