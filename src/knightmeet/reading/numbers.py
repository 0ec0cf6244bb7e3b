"""Words to integers."""

import re

from ..errors import InputError, quoted
from ..model import limits
from .text import at_line, line_at, plain

NUMBER = r"[-+]?+[0-9]++(?:\.[0-9]*+)?+(?:[eE][-+][0-9]{1,3})?+"
_MOST_DIGITS = 18  # These fit 64 bits, and are far past every limit.
_SHORT = re.compile(rf" *+([-+]?[0-9]{{1,{_MOST_DIGITS}}})(?:\.0*+)? *+")
_BLOCK = re.compile(r"(?s).{1,65536}\S*+")  # Splitting this much at a time takes little memory.


def integer(word: str) -> int:
    """Return the whole number that a word stands for: 3, +3, 3.0, 3.00e+00 or a full-width 3."""
    if word.isdecimal() and word.isascii() and len(word) <= _MOST_DIGITS:
        return int(word)
    if short := _SHORT.fullmatch(word):
        return int(short[1])
    word = plain(word).strip()
    if not word:
        raise InputError("a number is missing")
    if word.startswith("#"):
        raise InputError(f"{quoted(word)} is not an integer; a comment starts with '# '")
    if not re.fullmatch(NUMBER, word):
        raise InputError(f"{quoted(word)} is not an integer")

    from decimal import Decimal

    value = Decimal(word)
    if value and value.adjusted() >= _MOST_DIGITS:
        raise limits.SIDE.refusal(quoted(word))
    if value != value.to_integral_value():
        raise InputError(f"{quoted(word)} is not an integer")
    if int(value.as_tuple().exponent) > 0:  # A spreadsheet shows a long number as 1.23457E+11.
        raise InputError(f"{quoted(word)} has lost its last digits; write it in full")
    return int(value)


def is_number(word: str) -> bool:
    return bool(re.fullmatch(NUMBER, plain(word).strip()))


def integers(part: str, text: str, offset: int) -> list[int]:
    """Return the integers that white space separates, in the part of a text at this offset."""
    numbers: list[int] = []
    for block in _BLOCK.finditer(part):
        done = len(numbers)
        try:
            numbers += map(integer, block[0].split())
        except InputError as error:
            # The list has kept the numbers before the bad word.
            bad_word = list(re.finditer(r"\S++", block[0]))[len(numbers) - done]
            line = line_at(text, offset + block.start() + bad_word.start())
            raise at_line(line, error) from None
    return numbers
