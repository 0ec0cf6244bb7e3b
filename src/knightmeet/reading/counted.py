"""Cases that each start with a *head*: a count, and perhaps the board's size before it."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, partial
from itertools import islice
from typing import NamedTuple

from ..errors import InputError
from ..model import limits
from .case import ParsedCase
from .notations import Run, no_square_error
from .numbers import NUMBER, integers
from .text import line_and_spelling

_FIX = "for another form, give a --layout such as squares, count or 'cases; count'"


class _Block(NamedTuple):
    """A head and the squares after it, which may not yet agree."""

    head: Sequence[int]
    case: ParsedCase | None
    locate_count: Callable[[], str]


def read_counted(text: str, origin: int, layout: list[str]) -> list[ParsedCase]:
    """Return the cases. Zeros where a case would start end the input, as in judges' files."""
    if "," in text or ";" in text:  # A spreadsheet pads the count's row with empty fields.
        text = re.sub(r"[,;][ \t,;]*+(?=\n)", "", text)
    head_length = len(layout) or 1
    if re.search(r"[,;(\[{]|[a-zA-Z][0-9]", text):  # Only a written square has one of these.
        blocks = _blocks_of_written_squares(text, origin, head_length)
    else:
        blocks = _BareNumbers(text).blocks(origin, head_length, counts_must_show=not layout)

    cases: list[ParsedCase] = []
    for block in blocks:
        *size, count = block.head
        case = block.case
        if cases and not any(block.head) and not case and next(blocks, None) is None:
            break
        if not case or len(case.numbers) != 2 * count or count > limits.PIECES.most:
            left_over = f" is left over after case {len(cases)}, and" if cases else ""
            fault = _why_the_count_is_wrong(count, case)
            raise InputError(f"{block.locate_count()}{left_over} as a count {fault}; {_FIX}")
        if size:
            sides = dict(zip(layout, size, strict=False))
            width, height = sides.get("width", size[0]), sides.get("height", size[0])
            case = case._replace(size=(width, height))
        cases.append(case)
    return cases


def _why_the_count_is_wrong(count: int, case: ParsedCase | None) -> str:
    if count < 1:
        return "means no knights"
    if count > limits.PIECES.most:
        return f"is past the limit of {limits.PIECES}"
    numbers = len(case.numbers) if case else 0
    if numbers % 2:
        return f"needs {2 * count} numbers after it, not {numbers}"
    return f"does not match the {numbers // 2} square(s) after it"


def _blocks_of_written_squares(text: str, origin: int, head_length: int) -> Iterator[_Block]:
    """Each case's squares are a run in some notation, which shows where they end."""
    sides = rf"\s*+{NUMBER}(?: *[,;]|\s)" * (head_length - 1)
    head_pattern = re.compile(rf"{sides}\s*+({NUMBER})[,;]?(?=\s)")
    offset, end = 0, len(text.rstrip())
    run = None
    while offset < end:
        head = head_pattern.match(text, offset)
        if not head:
            raise no_square_error(text, offset, run)
        numbers = integers(re.sub("[,;]", " ", head[0]), text, offset)
        run = Run.at(text, head.end(), len(text))
        offset = run.end if run else head.end()
        if offset < end and not head_pattern.match(text, offset):  # This is the likelier fault.
            raise no_square_error(text, offset, run)
        case = run.case(origin) if run else None
        yield _Block(numbers, case, partial(line_and_spelling, text, *head.span(1)))


class _BareNumbers:
    """Text that is all numbers, in which only the counts show where a case ends.

    One lost number would shift all the rest. So with no layout given, a count must stand where it
    shows: at the start of a line that is no pair, or on the line of the count before it.
    """

    def __init__(self, text: str) -> None:
        self._text = text
        self._numbers = integers(text, text, 0)

    def blocks(self, origin: int, head_length: int, counts_must_show: bool) -> Iterator[_Block]:
        numbers = self._numbers
        start = 0  # the index of the head's first number
        end_of_line = 0  # the index at which the last line that started with a count ends
        while start < len(numbers):
            first = start + head_length
            if first > len(numbers):
                raise InputError(f"{self._locate(len(numbers) - 1)} is not followed by a count")
            head = numbers[start:first]
            squares = numbers[first : first + 2 * max(head[-1], 0)]
            case = ParsedCase(squares, origin, partial(self._locate_square, first))
            yield _Block(head, case if squares else None, partial(self._locate, first - 1))

            following = first + len(squares)
            is_last = numbers[following : following + 2] in ([], [0])
            if counts_must_show and not is_last:
                end_of_line = self._lines_that_are_no_pair.get(start, end_of_line)
                if following >= end_of_line and following not in self._lines_that_are_no_pair:
                    fault = f"does not match its squares, unless {self._locate(following)} is one"
                    raise InputError(f"{self._locate(start)} as a count {fault} too; {_FIX}")
            start = following

    def _locate(self, index: int, count: int = 1) -> str:
        words = list(islice(re.finditer(r"\S++", self._text), index, index + count))
        return line_and_spelling(self._text, words[0].start(), words[-1].end())

    def _locate_square(self, first: int, index: int) -> str:
        return self._locate(first + 2 * index, count=2)

    @cached_property
    def _lines_that_are_no_pair(self) -> dict[int, int]:
        """For each such line, the index of its first number and that of the number after it."""
        ends = {}
        index = offset = 0
        for line in re.finditer(r"(?m)^(?![ \t]*+\S++[ \t]++\S++[ \t]*+$).*+\n", self._text):
            index += 2 * self._text.count("\n", offset, line.start())  # the pairs in between
            ends[index] = index + len(line[0].split())
            index = ends[index]
            offset = line.end()
        return ends
