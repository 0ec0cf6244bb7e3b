"""Squares with no header: one case, a case on each line, or cases with numbers before them.

With no layout given, a first line that starts with a square means one case, and one that starts
with any other number means counted cases.
"""

import re
from collections.abc import Sequence

from ..errors import InputError, quoted
from .counted import read_counted
from .notations import Run, joined
from .numbers import NUMBER, clean_rows, integers
from .source import Source
from .text import at_line, check_pieces, lines, without_quotes

LAYOUTS = ("squares", "lines", "count", "side count", "width height count", "height width count")


def layout_words(layout: str | None) -> list[str] | None:
    if layout is None:
        return None
    words = str(layout).lower().replace(";", " ").split()
    if " ".join(words[words[:1] == ["cases"] :]) not in LAYOUTS:
        known = ", ".join(map(repr, LAYOUTS))
        raise InputError(f"a layout is {known}, or like 'cases; count'; not {quoted(layout)}")
    return words


def read(text: str, origin: int, layout: list[str] | None) -> Source:
    text = without_quotes(text)
    if not (first := next(lines(text), None)):
        raise InputError("there are no knights in it")
    if layout and layout[0] == "cases":
        word = re.split(r"[\s,;]", first[1].lstrip(" \t,;"), maxsplit=1)[0]
        source = read(text.replace(word, "", 1), origin, layout[1:])
        if list(integers(word, lambda _: first[0])) != [len(source.cases)]:
            raise at_line(first[0], f"the input has {len(source.cases):,} case(s), not {word}")
        return source
    if layout == ["lines"]:
        spans = (line.span() for line in re.finditer(r"(?m)^[ \t,;]*+[^\n].*+\n", text))
        return joined([Run.filling(text, *span, bare_too=True) for span in spans], origin)
    if layout[-1] == "count" if layout else _starts_with_a_count(text, first[1] + "\n"):
        return read_counted(text, origin, layout)

    if re.search("[a-zA-Z][0-9]", first[1][:100]):
        check_pieces(text, breaks=bytes(set(range(256)) - set(b"0123456789")))
    else:
        check_pieces(text, breaks=b" \t\n,;()[]{}", runs_each=2)
    if numbers := clean_rows(text, 2):
        source = Source.single(numbers, lambda at: Run(text, "0 0", 0, 0).locate(at // 2), origin)
    else:
        source = joined([Run.filling(text, 0, len(text), bare_too=bool(layout))], origin)
    if not layout and len(source.numbers) > 2 and (other := _other_reading(text, source.numbers)):
        cure = "if it is not, add --layout squares or the header x,y"
        raise at_line(first[0], f"{quoted(first[1])} may be {other}; {cure}")
    return source


def _starts_with_a_count(text: str, line: str) -> bool:
    if re.match(r"\n*+\t[0-9]++\n[0-9]++\t", text):  # a row that has lost its x
        return False
    if re.fullmatch(r"[0-9 \t\n]++", line):
        return len(line.split(maxsplit=2)) != 2
    starts_with_a_number = re.match(rf"\s*+{NUMBER}(?:[,;]?\s|[,;\s]*$)", line)
    return bool(starts_with_a_number) and not Run.at(line, 0, len(line))


def _other_reading(text: str, numbers: Sequence[int]) -> str | None:
    """What else the first line of several squares may be, with the cure for that."""
    if re.match(r"[\s,;]*+0 *[,;\t] *1[ \t,;]*\n", text):
        return "the header of unnamed columns: then change it to x,y"
    side, count = numbers[:2]
    bare_pair = r"[\s,;]*+[0-9.]++[ \t,;]++[0-9.]++[ \t,;]*\n"
    if count == len(numbers) // 2 - 1 and re.match(bare_pair, text):
        lowest, highest = min(numbers[2:]), max(numbers[2:])
        fits = lowest >= 0 and highest < side + (lowest > 0)  # counting from 0, or from 1
        if fits and sum(1 for _ in lines(text)) == count + 1:
            return 'a side and a count: then add --layout "side count"'
    decimal = r" *+-?[0-9]++,[0-9]++ *+"
    rows = rf"(?:[\s;]*+{decimal}(?:;|\t|, ){decimal};*+\n){{2,}}+[\s;]*+"
    return "one square with decimal commas: then drop those" if re.fullmatch(rows, text) else None
