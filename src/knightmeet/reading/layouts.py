"""Squares with no header: one case, a case on each line, or cases with numbers before them.

With no layout given, a first line that starts with a square means one case, and one that starts
with any other number means counted cases. Nothing in these forms is ignored but comments and
titles, so the whole text is spelled plainly at once.
"""

import re
from collections.abc import Sequence

from ..errors import InputError, error_prefix, quoted
from .case import ParsedCase
from .counted import read_counted
from .notations import Run
from .numbers import NUMBER, integer
from .text import (
    NO_SQUARES,
    at_line,
    below,
    is_title,
    lines,
    plain,
    without_comments,
    without_quotes,
)

LAYOUTS = ("squares", "lines", "count", "side count", "width height count", "height width count")

_SMALLEST_LIKELY_SIDE = 3  # Any squares near the corner would pass for cases on smaller boards.


def words_of(layout: str | None) -> list[str]:
    """Return the words of a layout, such as ["cases", "side", "count"], or refuse it."""
    if layout is None:
        return []
    words = str(layout).lower().replace(";", " ").split()
    if " ".join(words).removeprefix("cases ") not in LAYOUTS:
        known = ", ".join(map(repr, LAYOUTS))
        raise InputError(f"a layout is {known}, or like 'cases; count'; not {quoted(layout)}")
    return words


def read(text: str, origin: int, layout: list[str], typed: bool) -> list[ParsedCase]:
    text = without_quotes(_without_titles(without_comments(plain(text))))
    if "cases" not in layout:
        return _read_cases(text, origin, layout, typed)

    number, first_line = _first_line(text)
    word = re.split(r"[\s,;]", first_line.lstrip(" \t,;"), maxsplit=1)[0]
    cases = _read_cases(text.replace(word, "", 1), origin, layout[1:], typed)
    with error_prefix(f"line {number}"):
        if integer(word) != len(cases):
            raise InputError(f"the input has {len(cases):,} case(s), not {word}")
    return cases


def _read_cases(text: str, origin: int, layout: list[str], typed: bool) -> list[ParsedCase]:
    number, first_line = _first_line(text)
    if "lines" in layout:
        filled_lines = re.finditer(r"(?m)^[ \t,;]*+[^\n].*+\n", text)
        runs = (Run.filling(text, *line.span(), bare_too=True) for line in filled_lines)
        return [run.case(origin) for run in runs]
    if "count" in layout or (not layout and _starts_with_a_count(text, first_line + "\n")):
        return read_counted(text, origin, layout)

    case = Run.filling(text, 0, len(text), bare_too=bool(layout)).case(origin)
    is_in_doubt = not layout and not typed and len(case.numbers) > 2
    if is_in_doubt and (doubt := _doubt(text, case.numbers)):
        raise at_line(number, f"{quoted(first_line)} may be {doubt}")
    return [case]


def _without_titles(text: str) -> str:
    """Empty the leading titles, if something is below them."""
    last_title = 0
    for number, line in lines(text):
        if not is_title(line):
            return below(text, last_title)
        last_title = number
    return text


def _first_line(text: str) -> tuple[int, str]:
    for line in lines(text):
        return line
    raise InputError(NO_SQUARES)


def _starts_with_a_count(text: str, line: str) -> bool:
    if re.match(r"\n*+\t[0-9]++\n[0-9]++\t", text):  # This is a row that has lost its x.
        return False
    if re.fullmatch(r"[0-9 \t\n]++", line):
        return len(line.split(maxsplit=2)) != 2
    starts_with_a_number = re.match(rf"\s*+{NUMBER}(?:[,;]?\s|[,;\s]*$)", line)
    return bool(starts_with_a_number) and not Run.at(line, 0, len(line))


def _doubt(text: str, numbers: Sequence[int]) -> str | None:
    """Return what else the first line of several squares may be, with the fix for each reading."""
    if_not = "if not, put the header x,y above it; or add --layout squares"
    if re.match(r"[\s,;]*+0 *[,;\t] *1[ \t,;]*\n", text):
        return f"the header of unnamed columns; if so, change it to x,y; {if_not}"

    starts_with_a_bare_pair = re.match(r"[\s,;]*+[0-9.]++[ \t,;]++[0-9.]++[ \t,;]*\n", text)
    if starts_with_a_bare_pair and _could_be_sides_and_counts(numbers):
        has_a_pair_a_line = sum(1 for _ in lines(text)) == len(numbers) // 2
        if has_a_pair_a_line:
            return f'a side and a count; {if_not}; if so, add --layout "side count"'

    decimal = r" *+-?[0-9]++,[0-9]++ *+"
    if re.fullmatch(rf"(?:[\s;]*+{decimal}(?:;|\t|, ){decimal};*+\n){{2,}}+[\s;]*+", text):
        return f"one square with decimal commas; if so, drop those; {if_not}"
    return None


def _could_be_sides_and_counts(numbers: Sequence[int]) -> bool:
    """Tell whether these could be cases that each start with a side and a count."""
    is_several_cases = numbers[1] < len(numbers) // 2 - 1
    if numbers[0] < _SMALLEST_LIKELY_SIDE and is_several_cases:
        return False
    start = 0
    while list(numbers[start : start + 3]) not in ([], [0, 0]):  # Zeros may close them.
        side, count = numbers[start : start + 2]
        end = start + 2 + 2 * count
        if count < 1 or end > len(numbers):
            return False
        squares = numbers[start + 2 : end]
        largest = side if min(squares) > 0 else side - 1  # They may count from 1.
        if min(squares) < 0 or max(squares) > largest:
            return False
        start = end
    return True
