"""From a file to tidy text, and from its words to integers."""

import re
import unicodedata
from collections.abc import Iterator
from os import PathLike

from .. import limits
from ..errors import InputError, quoted

NUMBER = r"[-+]?[0-9]++(?:\.[0-9]*+)?(?:[eE][-+][0-9]{1,3})?"
# A spreadsheet's failed cell starts with # too, but stands for a lost number.
COMMENT = r"#(?!N/A|NAME\?|(?:DIV/0|VALUE|REF|NUM|NULL|SPILL|CALC|ERROR)!|#++[,;\t]-?[0-9]).*+"
# What word processors and Chinese keyboards type, where Unicode knows no plain twin.
_LOOKALIKES = {"−": "-", "、": ",", "【": "[", "】": "]", "“": '"', "”": '"', "‘": "'", "’": "'"}


def read_text(path: str | PathLike[str] | None) -> str:
    """The tidy text of a UTF-8 file, or of standard input."""
    try:
        source = 0 if path is None else path
        with open(source, encoding="utf-8-sig", closefd=path is not None) as file:
            text = file.read()
    except UnicodeDecodeError as error:
        raise InputError(f"byte {error.start + 1} is not UTF-8; save this as UTF-8 text") from None
    except OSError as error:
        raise InputError(f"cannot be read: {error.strerror}") from None
    if "\0" in text:
        raise InputError("holds NUL bytes; save this as UTF-8 text")
    return tidy(text)


def tidy(text: str) -> str:
    """Make full-width characters and odd spaces plain, and end every line with a bare newline."""
    if not text.isascii():
        for character in set(text):
            text = text.replace(character, _plain(character)) if character > "\x7f" else text
        text = re.sub(r"。(?=\s|$)", "", text)  # a full stop, but not one typed for a point
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    for space in "\f\v\x1c\x1d\x1e\x1f":
        text = text.replace(space, " ")
    return text if text.endswith("\n") else text + "\n"


def _plain(character: str) -> str:
    if character in "\x85\u2028\u2029":
        return "\n"
    if character.isspace():
        return " "
    if unicodedata.category(character) == "Cf":  # invisible
        return ""
    # Only the wide forms: normalising everything would turn 10² into 102.
    if unicodedata.decomposition(character).startswith("<wide>"):
        return unicodedata.normalize("NFKC", character)
    return _LOOKALIKES.get(character, character)


def integer(word: str) -> int:
    """The whole number that a word spells: 3, +3, 3.0 or 3.00e+00."""
    if len(word) < 20 and word.isascii() and word.removeprefix("-").isdigit():
        return int(word)
    if not re.fullmatch(NUMBER, word):
        raise InputError(f"{quoted(word)} is not an integer" if word else "a number is missing")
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


def line_of(text: str, offset: int) -> int:
    return text.count("\n", 0, offset) + 1


def at_line(line: int, fault: object) -> InputError:
    return InputError(f"line {line}: {fault}")


def without_comments(text: str) -> str:
    """Drop comments, and the quotes that spreadsheets and Python put round values."""
    if "#" in text:
        text = re.sub(COMMENT, "", text)
    if '"' in text or "'" in text:
        text = re.sub(r"""["'](?:(?<![0-9].)|(?![0-9]))""", " ", text)  # but 1'000 stays a fault
    return text


def numbered_lines(text: str) -> Iterator[tuple[int, str]]:
    """The lines that are not blank; lazy, so that a look at the first few is quick."""
    for number, line in enumerate(re.finditer(r"(.*+)\n", text), 1):
        if line[1].strip(" \t,;"):
            yield number, line[1]


def blank_out(text: str, lines: int) -> str:
    """The text with its first lines emptied, so that the others keep their numbers."""
    return "\n" * lines + text.split("\n", lines)[-1] if lines else text
