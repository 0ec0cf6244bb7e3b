"""Ask a person at a terminal for the pieces. Questions go to standard error."""

import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from select import select

from ..api.squares import free_squares
from ..errors import InputError, quoted
from ..model import limits
from ..model.ground import Ground
from ..reading import read
from ..reading.case import ParsedCase
from ..reading.numbers import integer
from ..reading.text import plain
from .placing import typed_squares


def ask(noun: str, origin: int, row_first: bool, ground: Ground) -> list[ParsedCase]:
    """Ask for the count and then for each piece, again and again until the answer is good."""

    def checked(text: str, layout: str | None = None) -> list[ParsedCase]:
        cases = read(text, origin, layout, row_first=row_first)
        for case in cases:
            typed = typed_squares(case, ground, noun)
            free_squares(typed.squares, ground, typed.label)
        return cases

    count = 0
    while not count:
        answer = _answer(f"How many {noun}s? ")
        with _saying_why_not():
            if len(answer.split()) > 2:  # This is a whole case, pasted.
                return checked(answer + _pasted_with_it())
            count = _count(answer)

    order = "row column" if row_first else "x y"
    lines: list[str] = []
    while len(lines) < count:
        answer = _answer(f"{noun} {len(lines) + 1} of {count} ({order}, or a1): ")
        with _saying_why_not():
            line = _one_square(answer)
            checked("".join([*lines[:1], line]), "squares")  # It must be written like the first.
            lines.append(line)
    return read(f"{count}\n{''.join(lines)}{_pasted_with_it()}", origin, row_first=row_first)


@contextmanager
def _saying_why_not() -> Iterator[None]:
    """Print an InputError and go on. Its line number would mean nothing here, so that goes."""
    try:
        yield
    except InputError as error:
        print(re.sub(r"^(\S+: )?line [12]: ", "", str(error)), file=sys.stderr)


def _pasted_with_it() -> str:
    """Return the lines that are already waiting. Left unread, they would go to the shell."""
    lines = b""
    while os.name == "posix" and select([0], [], [], 0)[0] and (line := os.read(0, 2**16)):
        lines += line
    return lines.decode(errors="replace")


def _answer(question: str) -> str:
    line = b"\n"
    while line.isspace():
        print(question, end="", file=sys.stderr, flush=True)
        line = sys.stdin.buffer.readline()
    if not line:
        print(file=sys.stderr)
        raise InputError("the input ended before the last answer")
    return plain(line.decode(errors="replace")).rstrip() + "\n"


def _count(answer: str) -> int:
    try:
        count = integer(answer.strip())
    except InputError as error:
        raise InputError(f"{error}; type the count first, and then each square") from None
    limits.PIECES.check(count)
    if count < 1:
        raise InputError(f"the count must be at least 1, not {count}")
    return count


def _one_square(answer: str) -> str:
    """Return the square on a line, spelled plainly."""
    with suppress(InputError):
        [case] = read(answer, layout="squares")
        if len(case.numbers) == 2 and not case.drawn:
            return answer if case.algebraic else "{} {}\n".format(*case.numbers)
    raise InputError(f"{quoted(answer.strip())} is not one square")
