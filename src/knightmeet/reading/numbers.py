"""Input that is nothing but numbers: counted cases, or one square on each line."""

import re
from collections.abc import Sequence
from itertools import islice

from .. import limits
from ..errors import InputError, quoted
from .source import Source
from .text import at_line, integer, line_of

_WORD = re.compile(r"[^\s,;]++")
_LONG_TEXT = 2**20  # from here on, NumPy's parser repays its import


def read(text: str, origin: int) -> Source | None:
    """The cases, or None if the text is for the reader of written squares."""
    if (numbers := plain_rows(text, 2)) is not None:
        return Source.single(numbers, lambda place: _locate(text, place), origin)
    if "," in text or ";" in text:
        text = re.sub(r"(?m)^[ \t,;]++$", "", text)  # a spreadsheet's empty rows
    if _other_than(text, b"0123456789-+. \t\n"):
        return None
    numbers = _numbers(text)
    if not numbers or re.fullmatch(r"(?:\s*+\S++[ \t]++\S++[ \t]*+\n)*+\s*+", text):
        return Source.single(numbers, lambda place: _locate(text, place), origin)
    cases, end = _follow_counts(numbers)
    finished = end == len(numbers) or (bool(cases) and list(numbers[end : end + 2]) == [0])
    if _should_keep_to_lines(text, cases if finished else None):
        return None
    if not finished:
        raise _miscounted(text, numbers, cases, end)
    return Source(numbers, cases, lambda place: _locate(text, place), origin)


def plain_rows(text: str, width: int) -> Sequence[int] | None:
    """The quick way through clean rows: `width` integers each, and one kind of delimiter."""
    if ".0" in text and not re.search(r"\.(?<![0-9]\.)", text):  # as pandas saves integers
        for end in ",;\t \n":
            text = text.replace(".0" + end, end)
    body = text.strip("\n") + "\n"
    delimiters = _other_than(body, b"0123456789-")
    row = delimiters[:1] * (width - 1) + b"\n"
    rows = len(delimiters) // width
    if row[:1] not in b",; \t" or delimiters != row * rows or re.search(",0[0-9][0-9]", body):
        return None
    numbers = _numbers(text.replace(chr(row[0]), " "))
    return numbers if len(numbers) == width * rows else None


def _locate(text: str, place: int, words: int = 2) -> str:
    found = list(islice(_WORD.finditer(text), place, place + words))
    spelling = quoted(text[found[0].start() : found[-1].end()].replace("\n", " "))
    return f"line {line_of(text, found[0].start())}: {spelling}"


def _other_than(text: str, characters: bytes) -> bytes:
    return text.encode(errors="replace").translate(None, characters)


def _numbers(text: str) -> Sequence[int]:
    """The integers of a text that holds only digits, signs, points and white space."""
    stray_minus = "-" in text and re.search(r"-(?:(?![0-9])|(?<=\S-))", text)
    plain = not ("." in text or "+" in text or stray_minus or text.isspace())
    if plain and len(text) > _LONG_TEXT:
        import numpy as np

        numbers = np.fromstring(text, np.int64, sep=" ")
        if numbers.min() > -(10**18) and numbers.max() < 10**18:  # longer ones are clipped
            return numbers.data
    words = text.split()
    if plain and max(map(len, words), default=0) < 19:
        return list(map(int, words))
    each: list[int] = []
    try:
        each.extend(map(integer, words))
    except InputError as error:
        word = next(islice(_WORD.finditer(text), len(each), None))
        raise at_line(line_of(text, word.start()), error) from None
    return each


def _follow_counts(numbers: Sequence[int]) -> tuple[list[range], int]:
    """The whole cases from the start, and the place where they end."""
    cases, place, total = [], 0, len(numbers)
    while place < total and 0 < (count := numbers[place]) <= limits.PIECES.most:
        if (end := place + 1 + 2 * count) > total:
            break
        cases.append(range(place + 1, end))
        place = end
    return cases, place


def _should_keep_to_lines(text: str, cases: list[range] | None) -> bool:
    """Whether the text has one square to a line, yet counting through it fails or ignores that.

    A missing or spare number would then shift all that follow, so it is read line by line.
    """
    first = re.search(r"\S.*", text)
    on_first_line = len(first[0].split(maxsplit=2)) if first else 0
    if on_first_line == 2:
        pairs, lines = (len(re.findall(_line_holding(words), "\n" + text)) for words in ("2", "1,"))
        return 2 * pairs > lines
    if on_first_line != 1 or (cases and len(cases) == 1):
        return False
    if not re.search(_line_holding("2"), text):
        return False
    between_counts = re.split(_line_holding("1"), "\n" + text)
    sizes = [size for part in between_counts if (size := len(part.split()))]
    return sizes != list(map(len, cases or ())) and not re.search(_line_holding("3,"), text)


def _line_holding(words: str) -> str:
    """A pattern for a line with so many words, in the notation of a regular expression's {}."""
    return rf"\n(?:[ \t]*+\S++){{{words}}}+[ \t]*+(?=\n)"


def _miscounted(text: str, numbers: Sequence[int], cases: list[range], place: int) -> InputError:
    count, left = numbers[place], len(numbers) - place - 1
    where = _locate(text, place, words=1)
    if cases:
        where += f" is left over after case {len(cases)}, whose count is {len(cases[-1]) // 2}, and"
    if count > limits.PIECES.most:
        return limits.PIECES.refusal(f"{where} as a count")
    fault = f"needs {2 * count} numbers after it, not {left}" if count > 0 else "means no knights"
    pairs = not cases and left % 2
    cure = "; without a count, write squares as x,y or one to a line" if pairs else ""
    return InputError(f"{where} as a count {fault}{cure}")
