"""Squares with no header: one case, a case on each line, or cases with numbers before them.

With no layout given, a first line that starts with a square means one case, and one that starts
with any other number means counted cases.
"""

from __future__ import annotations

import re

from ..errors import InputError, quoted
from .counted import read_counted
from .notations import Run, joined
from .numbers import NUMBER, clean_rows, integers
from .source import Source
from .text import Line, at_line, check_pieces, lines, without_quotes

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
        word = re.findall(r"[^\s,;]+", first[1][:100])[:1] or [""]
        source = read(text.replace(word[0], "", 1), origin, layout[1:])
        if list(integers(word[0], lambda _: first[0])) != [len(source.cases)]:
            raise at_line(first[0], f"the input has {len(source.cases):,} case(s), not {word[0]}")
        return source
    if layout == ["lines"]:
        spans = (line.span() for line in re.finditer(r"(?m)^[ \t,;]*+[^\n].*+\n", text))
        return joined([Run.filling(text, *span, bare_too=True) for span in spans], origin)
    if layout[-1] == "count" if layout else _starts_with_a_count(first[1] + "\n"):
        return read_counted(text, origin, layout)

    is_algebraic = re.search("[a-zA-Z][0-9]", first[1][:100])
    check_pieces(
        text,
        b" \t\n,;()[]{}" + bytes(range(65, 123)) * bool(is_algebraic),
        1 if is_algebraic else 2,
    )
    if numbers := clean_rows(text, 2):
        source = Source.single(numbers, lambda at: Run(text, "0 0", 0, 0).locate(at // 2), origin)
    else:
        source = joined([Run.filling(text, 0, len(text), bare_too=bool(layout))], origin)
    if not layout:
        _refuse_ambiguous(text, first, source)
    return source


def _starts_with_a_count(line: str) -> bool:
    if re.fullmatch(r"[0-9 \t\n]++", line):
        return len(line.split(maxsplit=2)) != 2
    return bool(re.match(rf"\s*+{NUMBER}(?:[,;]?\s|[,;\s]*$)", line)) and not Run.at(
        line, 0, len(line)
    )


def _refuse_ambiguous(text: str, first: Line, source: Source) -> None:
    (number, line), numbers = first, source.numbers
    cure = "if all are squares, add --layout squares or the header x,y"
    if len(numbers) > 2 and re.fullmatch(r"\s*0 *[,;\t] *1[\s,;]*", line):
        fault = "may be a square, or the header of unnamed columns"
        raise at_line(number, f"{quoted(line)} {fault}; if so, change it to x,y; {cure}")
    if len(numbers) // 2 - 1 == numbers[1] > 0 and re.fullmatch(
        r"\s*[0-9.]++[\s,;]++[0-9.]++[\s,;]*", line
    ):
        side, lowest, highest = numbers[0], min(numbers[2:]), max(numbers[2:])
        # The squares may count from 0 or from 1.
        if (
            lowest >= 0
            and highest < side + (lowest > 0)
            and sum(1 for _ in lines(text)) == numbers[1] + 1
        ):
            fault = 'may be a square, or a side and a count; if so, add --layout "side count"'
            raise at_line(number, f"{quoted(line)} {fault}; {cure}")
    decimal = r" *+-?[0-9]++,[0-9]++ *+"
    if len(numbers) > 4 and re.fullmatch(
        rf"(?:[\s;]*+{decimal}(?:;|\t|, ){decimal};*+\n)++[\s;]*+", text
    ):
        raise at_line(
            number, f"{quoted(line)} may have decimal commas; {cure.partition(' or ')[0]}"
        )
