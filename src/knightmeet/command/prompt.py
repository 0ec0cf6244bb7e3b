"""Ask a person at a terminal for the pieces. Questions go to standard error."""

import os
import re
import sys
from contextlib import suppress
from select import select

from ..errors import InputError, quoted
from ..model import limits
from ..model.ground import Ground
from ..reading import read
from ..reading.case import Case
from ..reading.numbers import integer
from ..reading.text import tidy
from .placing import placed


def ask(piece: str, origin: int, ground: Ground) -> list[Case]:
    """Ask for the count and then for each piece, again and again until the answer is good."""

    def checked(text: str, layout: str | None = None) -> list[Case]:
        for case in (cases := read(text, origin, layout)):
            placed(case, ground, piece)
        return cases

    count, question = 0, f"How many {piece}s? "
    typed: list[str] = []
    while not count or len(typed) < count:
        answer = _answer(question)
        try:
            if count:
                checked("".join([*typed[:1], square := _one_square(answer)]), "squares")
                typed.append(square)
            elif len(answer.split()) > 2:  # a whole case, pasted
                return checked(answer + _pasted_with_it())
            else:
                count = _count(answer)
            question = f"{piece} {len(typed) + 1} of {count} (x y, or a1): "
        except InputError as error:
            print(re.sub(r"^(\S+: )?line [12]: ", "", str(error)), file=sys.stderr)
    return read(f"{count}\n{''.join(typed)}{_pasted_with_it()}", origin)


def _pasted_with_it() -> str:
    """Lines that are already waiting. Left unread, they would go to the shell."""
    lines = b""
    while os.name == "posix" and select([0], [], [], 0)[0] and (line := os.read(0, 2**16)):
        lines += line
    return tidy(lines.decode(errors="replace"))


def _answer(question: str) -> str:
    line = b"\n"
    while line.isspace():
        print(question, end="", file=sys.stderr, flush=True)
        line = sys.stdin.buffer.readline()
    if not line:
        print(file=sys.stderr)
        raise InputError("the input ended before the last answer")
    return tidy(line.decode(errors="replace"))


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
    """The square on a line, spelled plainly."""
    with suppress(InputError):
        [case] = read(answer, layout="squares")
        if len(case.numbers) == 2 and not case.drawn:
            return answer if case.algebraic else "{} {}\n".format(*case.numbers)
    raise InputError(f"{quoted(answer.strip())} is not one square")
