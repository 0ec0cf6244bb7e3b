"""From a file to tidy text; and its comments, titles and lines."""

import re
import unicodedata
from collections.abc import Iterator
from os import PathLike

from ..errors import InputError, quoted
from ..model import limits

Line = tuple[int, str]  # its number, and its text
FilePath = str | PathLike[str]
NO_KNIGHTS = "there are no knights in it"

# What word processors and Chinese keyboards type, where Unicode knows no plain twin.
_LOOKALIKES = {"−": "-", "、": ",", "【": "[", "】": "]", "“": '"', "”": '"', "‘": "'", "’": "'"}
# A square with a letter for its digit, or what programs write for a number that they lack.
_NO_WORD = (
    r"[NK]?[a-z]{0,2}.|[A-Z]{2}.?|#[^a-z]*|(?i:[-+]?(?:nan|inf|infinity)|n/a|<na>|"
    r"none|null|true|false)"
)


def read_text(path: FilePath | None, expected: str = "a list of squares") -> str:
    """The tidy text of a UTF-8 file, or of standard input."""
    not_text = InputError(f"this is not a text file, or not UTF-8; save {expected} as UTF-8")
    try:
        source = 0 if path is None else path
        with open(source, encoding="utf-8-sig", closefd=path is not None) as file:
            text = file.read()
    except UnicodeDecodeError:
        raise not_text from None
    except OSError as error:
        raise InputError(f"cannot be read: {error.strerror}") from None
    if "\0" in text:
        raise not_text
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


def without_comments(text: str) -> str:
    """A comment starts with # and then a space or the line's end, outside quotes."""
    if "#" not in text or not re.search("#[ \n]", text):
        return text
    return re.sub(r'("[^"\n]*+")|#(?=[ \n]).*+', r"\1", text)


def without_quotes(text: str) -> str:
    """Drop the quotes that spreadsheets and Python put round values; 1'000 stays a fault."""
    if '"' not in text and "'" not in text:
        return text
    return re.sub(r"""["'](?:(?<![0-9].)|(?![0-9]))""", " ", text)


def is_title(line: str) -> bool:
    """With no header below it, a title has no digit, and a word that is no square gone wrong."""
    if re.search(r"\d", line):
        return False
    words = re.findall(r"""[^\s,;"'()\[\]]+""", line)
    return not all(re.fullmatch(_NO_WORD, word) for word in words)


def without_titles(text: str) -> str:
    """Empty the leading titles, if something is below them."""
    last = 0
    for number, line in lines(text):
        if not is_title(line):
            return below(text, last)
        last = number
    return text


def lines(text: str) -> Iterator[Line]:
    """The lines that are not blank or empty rows; lazy, so that a look at the first is quick."""
    for number, line in enumerate(re.finditer(r"(.*+)\n", text), 1):
        if line[1].strip(" \t,;"):
            yield number, line[1]


def below(text: str, line: int) -> str:
    """The text with its first lines emptied, so that the others keep their numbers."""
    return "\n" * line + text.split("\n", line)[-1] if line else text


def at_line(line: int, fault: object) -> InputError:
    return InputError(f"line {line}: {fault}")


def line_at(text: str, offset: int, lines_on: int = 0) -> int:
    return text.count("\n", 0, offset) + 1 + lines_on


def place_of(text: str, start: int, end: int) -> str:
    """The line and the spelling of a part of the text."""
    return f"line {line_at(text, start)}: {quoted(' '.join(text[start:end].split()))}"


def check_pieces(text: str, breaks: bytes, runs_each: int = 1, ignored: bytes = b"") -> None:
    """Refuse too many pieces with no parsing, when each is so many runs between the breaks."""
    if len(text) > 2 * limits.PIECES.most:
        marks = bytes(byte not in breaks for byte in range(256))
        runs = (b"\0" + text.encode(errors="replace").translate(marks, ignored)).count(b"\0\1")
        limits.PIECES.check(runs // runs_each)
