"""Words to integers, one at a time or in bulk."""

import re
from collections.abc import Callable, Sequence

from ..errors import InputError, quoted
from ..model import limits
from ..model.arrays import np
from .text import at_line

NUMBER = r"[-+]?+[0-9]++(?:\.[0-9]*+)?+(?:[eE][-+][0-9]{1,3})?+"
_LONG_TEXT = 2**20  # from here on, NumPy's parser repays its import


def integer(word: str) -> int:
    """The whole number that a word stands for: 3, +3, 3.0 or 3.00e+00."""
    if len(word) < 20 and word.isascii() and word.removeprefix("-").isdigit():
        return int(word)
    if not re.fullmatch(NUMBER, word):
        fix = "; a comment starts with '# '" * word.startswith("#")
        fault = f"{quoted(word)} is not an integer{fix}"
        raise InputError(fault if word else "a number is missing")
    whole, point, fraction = word.partition(".")
    if point and len(whole) < 20 and not fraction.strip("0"):
        return int(whole)

    from decimal import Decimal

    value = Decimal(word)
    if value.adjusted() >= 20 and value:
        raise limits.SIDE.refusal(quoted(word))
    if value != value.to_integral_value():
        raise InputError(f"{quoted(word)} is not an integer")
    if int(value.as_tuple().exponent) > 0:  # as when a spreadsheet shows 1.23457E+11
        raise InputError(f"{quoted(word)} has lost its last digits; write it in full")
    return int(value)


def integers(text: str, line_of: Callable[[int], int] = lambda index: index + 1) -> Sequence[int]:
    """The integers that white space parts. `line_of` gives the number of each line in a message."""
    text = _without_zero_fractions(text)
    stray_minus = "-" in text and re.search(r"-(?:(?![0-9])|(?<=\S-))", text)
    if not stray_minus and not other_than(text, b"0123456789- \t\n"):
        if len(text) > _LONG_TEXT and not text.isspace():
            numbers = np.fromstring(text, np.int64, sep=" ")
            if numbers.min() > -(10**18) and numbers.max() < 10**18:  # longer ones are clipped
                return numbers.data
        elif max(map(len, words := text.split()), default=0) < 19:
            return list(map(int, words))
    each: list[int] = []
    for index, line in enumerate(text.split("\n")):
        try:
            each += map(integer, line.split())
        except InputError as error:
            raise at_line(line_of(index), error) from None
    return each


def clean_rows(text: str, width: int, separators: bytes = b",; \t") -> Sequence[int] | None:
    """The quick way through rows that each hold `width` plain integers, parted by one separator."""
    body = _without_zero_fractions(text).strip("\n") + "\n"
    # With the digits gone, one row of separators must repeat; and 1,000 may be one number.
    parting = other_than(body, b"0123456789-")
    row, rows = parting[:1] * (width - 1) + b"\n", len(parting) // width
    if row[:1] not in separators or parting != row * rows or re.search(",0[0-9][0-9]", body):
        return None
    numbers = integers(text.replace(chr(row[0]), " "))
    return numbers if len(numbers) == width * rows else None


def other_than(text: str, characters: bytes) -> bytes:
    return text.encode(errors="replace").translate(None, characters)


def _without_zero_fractions(text: str) -> str:
    """3.0 as 3, since pandas saves integers so; but not if some word has another point."""
    if "." not in text:
        return text
    whole = text
    for end in " \n,;\t":
        whole = whole.replace(".0" + end, end)
    return text if "." in whole or re.search(r"\.(?<![0-9]\.)", text) else whole
