"""Ask a person at a terminal for the pieces. Questions go to standard error."""

import os
import sys
from select import select

from .. import limits
from ..board import Board
from ..errors import InputError, MisplacedError, quoted
from ..reading import read
from ..reading.source import Source
from ..reading.text import integer, tidy
from ..showing.notation import Notation


def ask(piece: str, origin: int, board: Board) -> Source:
    """Ask for the count and then for each piece, again and again until the answer is good."""
    count, question = 0, f"How many {piece}s? "
    typed: list[str] = []
    while not count or len(typed) < count:
        answer = _answer(question)
        try:
            if count:
                typed.append(_one_square(answer, origin, board, piece))
            elif len(answer.split()) > 2:  # a whole case, pasted
                return _checked(answer + _pasted_with_it(), origin, board, piece)
            else:
                count = _count(answer)
            question = f"{piece} {len(typed) + 1} of {count} (x y, or a1): "
        except InputError as error:
            print(str(error).removeprefix("line 1: "), file=sys.stderr)
    squares = "".join(typed)
    return read(f"{count}\n{squares}{_pasted_with_it()}", origin)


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


def _one_square(answer: str, origin: int, board: Board, piece: str) -> str:
    """The square on a line, spelled plainly."""
    unclear = InputError(f"{quoted(answer.strip())} is not one square")
    try:
        source = read(answer, origin)
    except InputError:
        raise unclear from None
    if len(source.numbers) != 2 or source.rows:
        raise unclear
    x, y = _checked(answer, origin, board, piece).numbers
    return Notation(source.algebraic, bool(origin)).name((x - origin, y - origin), " ") + "\n"


def _checked(answer: str, origin: int, board: Board, piece: str) -> Source:
    source = read(answer, origin)
    for case in source.cases:
        try:
            board.place(source.squares(case), piece)
        except MisplacedError as error:
            raise InputError(source.explain(error, case, board)) from None
    return source
