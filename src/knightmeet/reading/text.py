"""Lines, comments and titles, and the plain spelling of a value."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from functools import cache

from ..errors import InputError, quoted

Line = tuple[int, str]  # its number, and its text
NO_SQUARES = "there are no squares in it"
COMMENT_MARK = r"[#＃](?!\S)"  # A comment starts with # and then a space or the line's end.
LONGEST_LOOK = 10_000  # So many characters of a line are enough to tell what it is.

_ODD_ASCII_SPACES = "\f\v\x1c\x1d\x1e\x1f"
# What word processors and Chinese keyboards type, where Unicode knows no plain twin.
_LOOKALIKES = {"−": "-", "、": ",", "【": "[", "】": "]", "“": '"', "”": '"', "‘": "'", "’": "'"}
# A square with a letter for its digit, or what programs write for a number that they lack.
_FAILED_VALUE = (
    r"[NK]?[a-z]{0,2}.|[A-Z]{2}.?|#[^a-z]*"
    r"|(?i:[-+]?(?:nan|inf|infinity)|n/a|<na>|none|null|true|false)"
)


def with_line_ends(text: str) -> str:
    """Return the text with a bare newline at the end of every line."""
    text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    return text if text.endswith("\n") else text + "\n"


def plain(text: str) -> str:
    """Return the text with plain digits, punctuation and spaces for full-width and odd ones."""
    text = with_plain_characters(text)
    if text.isascii():
        return text
    return re.sub(r"。(?=\s|$)", "", text)  # This is a full stop, and not one typed for a point.


def with_plain_characters(text: str) -> str:
    """Return the same as `plain`, but drop no full stop, since it could be a cell of a grid."""
    return _with_each_replaced(text, _plain_character)


def with_plain_spaces(text: str) -> str:
    """Return the text with plain spaces for odd ones, and with no invisible characters."""
    return _with_each_replaced(text, _plain_space)


def without_comments(text: str) -> str:
    """Return the text with each line cut at its first comment mark outside quotes."""
    if "#" not in text and "＃" not in text:
        return text
    return re.sub(rf'("[^"\n]*+")|{COMMENT_MARK}.*+', r"\1", text)


def without_quotes(text: str) -> str:
    """Drop the quotes that spreadsheets and Python put round values; 1'000 stays a fault."""
    if '"' not in text and "'" not in text:
        return text
    return re.sub(r"""["'](?:(?<![0-9].)|(?![0-9]))""", " ", text)


def has_a_comment_mark(line: str) -> bool:
    return ("#" in line or "＃" in line) and bool(re.search(COMMENT_MARK, line))


def is_comment(line: str) -> bool:
    return bool(re.match(rf"\s*+{COMMENT_MARK}", line))


def is_blank(line: str) -> bool:
    """Tell whether a plain line is empty, or a spreadsheet's row of empty fields."""
    return not line.strip(" \t\n,;")


def is_title(line: str) -> bool:
    """Tell whether a plain line has no digit, and a word that cannot be a mistyped value."""
    if re.search(r"\d", line):
        return False
    words = re.findall(r"""[^\s,;"'()\[\]]+""", line)
    return not all(re.fullmatch(_FAILED_VALUE, word) for word in words)


def all_lines(text: str) -> Iterator[Line]:
    """Yield every line. It is lazy, so that a look at the first few is quick."""
    for number, line in enumerate(re.finditer(r"(.*+)\n", text), 1):
        yield number, line[1]


def lines(text: str) -> Iterator[Line]:
    """Yield the lines of a plain text that are not blank."""
    return ((number, line) for number, line in all_lines(text) if not is_blank(line))


def bare_lines(text: str) -> Iterator[Line]:
    """Yield a plain copy of each line with no comment, unless nothing is left. It may be cut."""
    for number, line in all_lines(text):
        bare = without_comments(plain(line[:LONGEST_LOOK]))
        if not is_blank(bare):
            yield number, bare


def below(text: str, line: int) -> str:
    """Return the text with its first lines emptied, so that the others keep their numbers."""
    return "\n" * line + text.split("\n", line)[-1] if line else text


def at_line(line: int, fault: object) -> InputError:
    return InputError(f"line {line}: {fault}")


def line_at(text: str, offset: int) -> int:
    return text.count("\n", 0, offset) + 1


def line_and_spelling(text: str, start: int, end: int) -> str:
    """Return words like "line 3: '7 7'" for a part of the text."""
    return f"line {line_at(text, start)}: {quoted(' '.join(text[start:end].split()))}"


def _with_each_replaced(text: str, replacement: Callable[[str], str]) -> str:
    if text.isascii() and not any(map(text.__contains__, _ODD_ASCII_SPACES)):
        return text
    return text.translate({ord(character): replacement(character) for character in set(text)})


@cache
def _plain_space(character: str) -> str:
    if character.isspace() and character not in "\t\n":
        return " "
    return "" if unicodedata.category(character) == "Cf" else character


@cache
def _plain_character(character: str) -> str:
    if character in "\x85\u2028\u2029":
        return "\n"
    # Only the wide forms are normalised, since normalising all would turn 10² into 102.
    if unicodedata.decomposition(character).startswith("<wide>"):
        return unicodedata.normalize("NFKC", character)
    return _LOOKALIKES.get(character) or _plain_space(character)
