"""Cases that each start with numbers: a count, and perhaps the board's size before it."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from itertools import islice

from ..errors import InputError
from ..model import limits
from .case import ParsedCase
from .notations import Run, stray
from .numbers import NUMBER, integers, other_than
from .text import line_at, place_of

# The numbers before a case; the squares after them; and the line and spelling of its count.
Found = Iterator[tuple[Sequence[int], ParsedCase | None, Callable[[], str]]]
_WRITTEN = r"[,;(\[{]|(?i:[a-z])\d"  # only a written square has one of these
_FIX = "for another form, give a --layout such as squares, count or 'cases; count'"


def read_counted(text: str, origin: int, layout: list[str]) -> list[ParsedCase]:
    """Zeros where a case would start end the input, as in judges' files."""
    if "," in text or ";" in text:  # a spreadsheet's empty fields
        text = re.sub(r"[,;][ \t,;]*+(?=\n)", "", text)
    if len(layout) < 2 and (first := re.match(r"\s*+([0-9]{1,30})\s", text)):
        limits.PIECES.check(int(first[1]), f"{place_of(text, *first.span(1))} as a count")
    is_bare = not other_than(text, b"0123456789-+. \t\n") or not re.search(_WRITTEN, text)
    found = _bare(text, origin, layout) if is_bare else _written(text, origin, len(layout) or 1)
    cases: list[ParsedCase] = []
    for (*size, count), case, where in found:
        is_zeros = count == 0 and not any(size) and not case
        if is_zeros and cases and next(found, None) is None:
            break
        if not case or len(case.numbers) != 2 * count or count > limits.PIECES.most:
            left_over = f" is left over after case {len(cases)}, and" if cases else ""
            raise InputError(f"{where()}{left_over} as a count {_fault(count, case)}; {_FIX}")
        if size:
            width, height = size[::-1] if layout[0] == "height" else (size[0], size[-1])
            case = case._replace(size=(width, height))
        cases.append(case)
    return cases


def _fault(count: int, case: ParsedCase | None) -> str:
    if count < 1:
        return "means no knights"
    if count > limits.PIECES.most:
        return f"is past the limit of {limits.PIECES}"
    if (found := len(case.numbers) if case else 0) % 2:
        return f"needs {2 * count} numbers after it, not {found}"
    return f"does not match the {found // 2} square(s) after it"


def _written(text: str, origin: int, heads: int) -> Found:
    """Each case's squares are a run in some notation, which shows where they end."""
    sides = rf"\s*+{NUMBER}(?: *[,;]|\s)" * (heads - 1)
    head = re.compile(rf"{sides}\s*+({NUMBER})[,;]?(?=\s)")
    offset, end, run = 0, len(text.rstrip()), None
    while offset < end:
        if not (words := head.match(text, offset)):
            raise stray(text, offset, run)
        numbers = integers(re.sub("[,;]", " ", words[0]), partial(line_at, text, offset))
        run = Run.at(text, words.end(), len(text))
        offset = run.end if run else words.end()
        if offset < end and not head.match(text, offset):  # a likelier fault than the count
            raise stray(text, offset, run)
        yield numbers, run.case(origin) if run else None, partial(place_of, text, *words.span(1))


def _bare(text: str, origin: int, layout: list[str]) -> Found:
    """In text that is all numbers, only the counts show where a case ends.

    One lost number would shift all the rest. So with no layout given, a count must stand where it
    shows: at the start of a line that is no pair, or on the line of the count before it.
    """

    def locate(first: int, index: int = 0, words: int = 2) -> str:
        place = first + 2 * index
        found = list(islice(re.finditer(r"\S++", text), place, place + words))
        return place_of(text, found[0].start(), found[-1].end())

    numbers, heads, place = integers(text), len(layout) or 1, 0
    line_ends, line_end = cache(partial(_lines_that_are_no_pair, text)), 0
    while place < len(numbers):
        head, place = numbers[place : place + heads], place + heads
        if len(head) < heads:
            raise InputError(f"{locate(len(numbers) - 1, words=1)} is not followed by a count")
        where = partial(locate, place - 1, words=1)
        squares = numbers[place : place + 2 * max(head[-1], 0)]
        yield head, ParsedCase(squares, origin, partial(locate, place)) if squares else None, where
        count_at, place = place - 1, place + len(squares)
        if not layout and list(numbers[place : place + 2]) not in ([], [0]):
            line_end = line_ends().get(count_at, line_end)
            if place >= line_end and place not in line_ends():
                fault = f"does not match its squares, unless {locate(place, words=1)} is one too"
                raise InputError(f"{where()} as a count {fault}; {_FIX}")


def _lines_that_are_no_pair(text: str) -> dict[int, int]:
    """Where each starts among the numbers, and where it ends."""
    ends, place, offset = {}, 0, 0
    for line in re.finditer(r"(?m)^(?![ \t]*+\S++[ \t]++\S++[ \t]*+$).*+\n", text):
        place += 2 * text.count("\n", offset, line.start())
        ends[place] = place + len(line[0].split())
        place, offset = ends[place], line.end()
    return ends
