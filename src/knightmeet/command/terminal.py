"""What only a person at a terminal sees: questions and progress. Both go to standard error."""

import sys
from collections.abc import Iterable, Iterator
from time import monotonic
from typing import TypeVar

from .. import limits
from ..board import Board
from ..errors import InputError, MisplacedError, quoted
from ..reading import read
from ..reading.source import Source
from ..reading.text import integer, tidy

Item = TypeVar("Item")


def ask(piece: str, origin: int, board: Board) -> Source:
    """Ask for the count and then for each piece, again and again until the answer is good."""
    count = 0
    typed: list[Source] = []
    while not count or len(typed) < count:
        question = (
            f"{piece} {len(typed) + 1} of {count} (x y, or a1): "
            if count
            else f"How many {piece}s? "
        )
        answer = _answer(question)
        try:
            if count:
                typed.append(_one_square(answer, origin, board, piece))
            elif len(answer.split()) > 2:  # a whole case, pasted
                return _checked(answer, origin, board, piece)
            else:
                count = _count(answer)
        except InputError as error:
            print(str(error).removeprefix("line 1: "), file=sys.stderr)
    numbers = [number for source in typed for number in source.numbers]
    algebraic = all(source.algebraic for source in typed)
    return Source.single(numbers, str, origin)._replace(algebraic=algebraic)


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
    count = integer(answer.strip())
    limits.PIECES.check(count)
    if count < 1:
        raise InputError(f"the count must be at least 1, not {count}")
    return count


def _one_square(answer: str, origin: int, board: Board, piece: str) -> Source:
    unclear = InputError(f"{quoted(answer.strip())} is not one square")
    try:
        source = read(answer, origin)
    except InputError:
        raise unclear from None
    if len(source.numbers) != 2 or source.rows:
        raise unclear
    return _checked(answer, origin, board, piece)


def _checked(answer: str, origin: int, board: Board, piece: str) -> Source:
    source = read(answer, origin)
    for case in source.cases:
        try:
            board.place(source.squares(case), piece)
        except MisplacedError as error:
            raise InputError(source.explain(error, case, board)) from None
    return source


def progress_bar(items: Iterable[Item], unit: str, total: int | None) -> Iterator[Item]:
    """Pass the items through, with a bar once they have taken a second."""
    remaining, deadline = iter(items), monotonic() + 1
    for done, item in enumerate(remaining, 1):
        yield item
        if monotonic() > deadline and done != total:
            from tqdm import tqdm  # slow to import, so not before it is needed

            yield from tqdm(remaining, total=total, initial=done, unit=f" {unit}", leave=False)
