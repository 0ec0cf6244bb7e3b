"""Cases that each start with numbers: a count, and perhaps the board's size before it."""

import re
from collections.abc import Sequence
from itertools import islice, pairwise

from ..errors import InputError
from ..model import limits
from .notations import Run, joined, stray
from .numbers import NUMBER, integers, other_than
from .source import Source
from .text import place_of

_CURE = "for another form, give a --layout such as squares, count or 'cases; count'"


def read_counted(text: str, origin: int, layout: list[str] | None) -> Source:
    """Zeros where a case would start end the input, as in judges' files."""
    if "," in text or ";" in text:  # a spreadsheet's empty fields
        text = re.sub(r"[,;][ \t,;]*+(?=\n)", "", text)
    heads, sizes = layout or ["count"], []
    if (first := re.match(r"\s*+([0-9]{1,30})\s", text)) and len(heads) == 1:
        limits.PIECES.check(int(first[1]), f"{place_of(text, *first.span(1))} as a count")
    has_signs = other_than(text, b"0123456789-+. \t\n")
    is_written = has_signs and re.search(r"[,;(\[{]|(?i:[a-z])\d", text)
    cursor = _Written(text, origin) if is_written else _Bare(text, origin, not layout)
    while not cursor.is_done():
        *size, count = [cursor.number() for _ in heads]
        if not count and not any(size) and cursor.cases and cursor.is_done():
            break
        if not 0 < count <= limits.PIECES.most:
            fault = f"is past the limit of {limits.PIECES}" if count > 0 else "means no knights"
            raise cursor.miscounted(fault)
        cursor.take(count)
        if size:
            sizes.append((size[-1], size[0]) if heads[0] == "height" else (size[0], size[-1]))
    return cursor.source()._replace(sizes=sizes)


class _Bare:
    """Steps through text that is all numbers."""

    def __init__(self, text: str, origin: int, keep_to_lines: bool) -> None:
        self._text, self._origin, self._keep_to_lines = text, origin, keep_to_lines
        self._numbers, self._place = integers(text), 0
        self.cases: list[range] = []

    def is_done(self) -> bool:
        return self._place == len(self._numbers)

    def number(self) -> int:
        if self.is_done():
            raise InputError(f"{self._locate(self._place - 1, 1)} is not followed by a count")
        self._place += 1
        return self._numbers[self._place - 1]

    def take(self, count: int) -> None:
        if (left := len(self._numbers) - self._place) < 2 * count:
            raise self.miscounted(f"needs {2 * count} numbers after it, not {left}")
        self.cases.append(range(self._place, self._place + 2 * count))
        self._place += 2 * count

    def miscounted(self, fault: str) -> InputError:
        self._check_lines([*(case.start - 1 for case in self.cases), self._place - 1])
        where = self._locate(self._place - 1, 1)
        if self.cases:
            where += f" is left over after case {len(self.cases)}, and"
        return InputError(f"{where} as a count {fault}" + f"; {_CURE}" * self._keep_to_lines)

    def source(self) -> Source:
        self._check_lines([case.start - 1 for case in self.cases])
        return Source(self._numbers, self.cases, self._locate, self._origin)

    def _check_lines(self, counts: Sequence[int]) -> None:
        """One lost number would shift all the rest, so a count must stand where it shows.

        That is at the start of a line that is no pair, or on the line of the count before it.
        """
        if not self._keep_to_lines or len(counts) < 2:
            return
        text, ends, place, offset = self._text, {}, 0, 0
        for line in re.finditer(r"(?m)^(?![ \t]*+\S++[ \t]++\S++[ \t]*+$).*+\n", text):
            place += 2 * text.count("\n", offset, line.start())
            ends[place] = place + len(line[0].split())
            place, offset = ends[place], line.end()
        end = ends[0]
        for before, count in pairwise(counts):
            if count >= end and not (end := ends.get(count, 0)):
                fault = f"does not match its squares, unless {self._locate(count, 1)} is one too"
                raise InputError(f"{self._locate(before, 1)} as a count {fault}; {_CURE}")

    def _locate(self, place: int, words: int = 2) -> str:
        found = list(islice(re.finditer(r"\S++", self._text), place, place + words))
        return place_of(self._text, found[0].start(), found[-1].end())


class _Written:
    """Steps through numbers, each case's followed by a run of squares."""

    def __init__(self, text: str, origin: int) -> None:
        self._text, self._origin, self._span = text, origin, (0, 0)
        self._offset, self._end = 0, len(text.rstrip())
        self.cases: list[Run] = []

    def is_done(self) -> bool:
        return self._offset >= self._end

    def number(self) -> int:
        word = re.compile(rf"\s*+({NUMBER})[,;]?(?=\s)").match(self._text, self._offset)
        if not word:
            raise stray(self._text, min(self._offset, self._end - 1), *self.cases[-1:])
        self._span, self._offset = word.span(1), word.end()
        return integers(word[1], lambda _: self._text.count("\n", 0, word.end()) + 1)[0]

    def take(self, count: int) -> None:
        run = Run.at(self._text, self._offset, len(self._text))
        if (found := len(run.squares(0)[0]) // 2 if run else 0) != count or not run:
            self._offset = run.end if run else self._offset
            self.cases += [run] if run else []
            miscounted = self.miscounted(f"does not match the {found} square(s) after it")
            if not self.is_done():
                self.number()  # something unreadable is the likelier cause
            raise miscounted
        self.cases.append(run)
        self._offset = run.end

    def miscounted(self, fault: str) -> InputError:
        return InputError(f"{place_of(self._text, *self._span)} as a count {fault}; {_CURE}")

    def source(self) -> Source:
        return joined(self.cases, self._origin)
