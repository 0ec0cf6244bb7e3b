"""Squares with no header: one case, a case on each line, or cases with numbers before them.

With no layout given, a first line that starts with a square means one case, and one that starts
with any other number means counted cases.
"""

import re
from collections.abc import Sequence

from ..errors import InputError, quoted
from .case import ParsedCase
from .counted import read_counted
from .notations import Run
from .numbers import NUMBER, clean_rows, integers
from .text import NO_KNIGHTS, at_line, check_pieces, lines, without_quotes

LAYOUTS = ("squares", "lines", "count", "side count", "width height count", "height width count")


def words_of(layout: str | None) -> list[str]:
    words = str(layout).lower().replace(";", " ").split()
    if layout is not None and " ".join(words).removeprefix("cases ") not in LAYOUTS:
        known = ", ".join(map(repr, LAYOUTS))
        raise InputError(f"a layout is {known}, or like 'cases; count'; not {quoted(layout)}")
    return [] if layout is None else words


def read(text: str, origin: int, layout: list[str], typed: bool = False) -> list[ParsedCase]:
    text = without_quotes(text)
    number, first = next(lines(text), (0, ""))
    if not first:
        raise InputError(NO_KNIGHTS)
    if "cases" in layout:
        word = re.split(r"[\s,;]", first.lstrip(" \t,;"), maxsplit=1)[0]
        cases = read(text.replace(word, "", 1), origin, layout[1:])
        if list(integers(word, lambda _: number)) != [len(cases)]:
            raise at_line(number, f"the input has {len(cases):,} case(s), not {word}")
        return cases
    if "lines" in layout:
        each = re.finditer(r"(?m)^[ \t,;]*+[^\n].*+\n", text)
        return [Run.filling(text, *line.span(), bare_too=True).case(origin) for line in each]
    if "count" in layout or (not layout and _starts_with_a_count(text, first + "\n")):
        return read_counted(text, origin, layout)

    if re.search("[a-zA-Z][0-9]", first[:100]):
        check_pieces(text, breaks=bytes(set(range(256)) - set(b"0123456789")))
    else:
        check_pieces(text, breaks=b" \t\n,;()[]{}", runs_each=2)
    if numbers := clean_rows(text, 2):
        case = ParsedCase(numbers, origin, Run(text, "0 0", 0, len(text)).locate)
    else:
        case = Run.filling(text, 0, len(text), bare_too=bool(layout)).case(origin)
    is_in_doubt = not layout and not typed and len(case.numbers) > 2
    if is_in_doubt and (other := _other_reading(text, case.numbers)):
        fix = "if it is not, add --layout squares or the header x,y"
        raise at_line(number, f"{quoted(first)} may be {other}; {fix}")
    return [case]


def _starts_with_a_count(text: str, line: str) -> bool:
    if re.match(r"\n*+\t[0-9]++\n[0-9]++\t", text):  # a row that has lost its x
        return False
    if re.fullmatch(r"[0-9 \t\n]++", line):
        return len(line.split(maxsplit=2)) != 2
    starts_with_a_number = re.match(rf"\s*+{NUMBER}(?:[,;]?\s|[,;\s]*$)", line)
    return bool(starts_with_a_number) and not Run.at(line, 0, len(line))


def _other_reading(text: str, numbers: Sequence[int]) -> str | None:
    """What else the first line of several squares may be, with the fix for that."""
    if re.match(r"[\s,;]*+0 *[,;\t] *1[ \t,;]*\n", text):
        return "the header of unnamed columns: then change it to x,y"
    bare_pair = re.match(r"[\s,;]*+[0-9.]++[ \t,;]++[0-9.]++[ \t,;]*\n", text)
    if bare_pair and _fits_sides(numbers) and sum(1 for _ in lines(text)) == len(numbers) // 2:
        return 'a side and a count: then add --layout "side count"'
    decimal = r" *+-?[0-9]++,[0-9]++ *+"
    rows = rf"(?:[\s;]*+{decimal}(?:;|\t|, ){decimal};*+\n){{2,}}+[\s;]*+"
    return "one square with decimal commas: then drop those" if re.fullmatch(rows, text) else None


def _fits_sides(numbers: Sequence[int]) -> bool:
    """Whether these could be cases that each start with a side and a count."""
    if numbers[0] < 3 and numbers[1] < len(numbers) // 2 - 1:
        return False  # any list of squares near the corner would pass for cases on such boards
    place = 0
    while list(numbers[place : place + 3]) not in ([], [0, 0]):  # zeros may close them
        side, count, first = numbers[place], numbers[place + 1], place + 2
        if count < 1 or (place := first + 2 * count) > len(numbers):
            return False
        lowest, highest = min(numbers[first:place]), max(numbers[first:place])
        if lowest < 0 or highest >= side + (lowest > 0):  # counting from 0, or from 1
            return False
    return True
