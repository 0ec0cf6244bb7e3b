"""Read the answers in a program's output: `x y days`, perhaps with the moves, or `impossible`.

The output may be any bytes at all. What cannot be read is a fault of that answer, never an error.
"""

import re
from collections.abc import Iterator
from decimal import Decimal
from typing import NamedTuple

from ..errors import InputError, quoted
from ..model.score import Goal
from ..model.squares import ALGEBRAIC, Square, from_algebraic
from ..reading.text import plain, with_line_ends
from ..showing.notation import Notation

IMPOSSIBLE = "impossible"
_NUMBER = re.compile(r"[-+]?(?:[0-9]{1,40}(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][-+]?[0-9]{1,3})?")
_NO_PROSE = "print prompts and prose on standard error, and the answer alone on standard output"


class Claim(NamedTuple):
    """A square that an answer names, and what the answer says that it takes."""

    square: Square
    days: Decimal
    moves: Decimal | None  # They are printed only with moves first.


class Unreadable(NamedTuple):
    fault: str


type Given = Claim | Unreadable | None  # None stands for `impossible`.


class AnswerForm(NamedTuple):
    """How the command would print an answer under the same options."""

    notation: Notation
    goal: Goal
    is_infinite: bool  # There, -1 is a coordinate and never means `impossible`.

    def __str__(self) -> str:
        square = "row column" if self.notation.row_first else "x y"
        if self.notation.algebraic:
            square = "square"
        return f"'{square} days moves'" if self.goal == "moves" else f"'{square} days'"


def read_answers(output: bytes, cases: int, form: AnswerForm, is_cut: bool = False) -> list[Given]:
    """Return what the output gives for each of so many cases. It `is_cut` if more followed.

    Any white space may lie between the values. So a faulty answer hides where the next one starts,
    unless the output has just one line for each case.
    """
    text = with_line_ends(plain(output.decode(errors="replace")))
    lines = [line.strip() for line in text.split("\n") if line.strip()]
    if not form.is_infinite:
        lines = [IMPOSSIBLE if line == "-1" else line for line in lines]
    answers = _read_in_order(lines, cases, form)
    if isinstance(answers[-1], Unreadable) and len(lines) == cases:
        answers = [_read_in_order([line], 1, form)[0] for line in lines]
    if is_cut:
        answers[-1] = Unreadable("the output goes on far beyond what the answers need")
    return answers


def _read_in_order(lines: list[str], cases: int, form: AnswerForm) -> list[Given]:
    words = (word for line in lines for word in line.split())
    answers: list[Given] = []
    try:
        while len(answers) < cases and (first := next(words, None)):
            answers.append(_read_one(first, words, form))
    except InputError as error:
        answers.append(Unreadable(str(error)))
        lost = Unreadable("its answer cannot be told apart, since an earlier one is unreadable")
        return answers + [lost] * (cases - len(answers))
    if extra := next(words, None):
        fault = f"{quoted(extra)} follows the answer, which is just {form}"
        answers[-1] = Unreadable(fault + _likely_cause(extra))
    return answers + [Unreadable("the answer is missing")] * (cases - len(answers))


def _read_one(first: str, words: Iterator[str], form: AnswerForm) -> Claim | None:
    """Return the answer that starts with this word, or raise InputError."""
    if first == IMPOSSIBLE:
        return None
    if form.notation.algebraic and re.fullmatch(ALGEBRAIC, first):
        square = from_algebraic(first)
    else:
        square = form.notation.square(_coordinate(first, form), _coordinate(next(words, ""), form))
    days = _number(next(words, ""), form)
    moves = _number(next(words, ""), form) if form.goal == "moves" else None
    return Claim(square, days, moves)


def _coordinate(word: str, form: AnswerForm) -> int:
    number = _number(word, form)
    if number != int(number):
        raise InputError(f"{quoted(word)} is no coordinate, since it is not a whole number")
    return int(number)


def _number(word: str, form: AnswerForm) -> Decimal:
    if not word:
        raise InputError(f"the answer has too few values for {form}")
    if not _NUMBER.fullmatch(word):
        fault = f"expected {form} or '{IMPOSSIBLE}', not {quoted(word)}"
        raise InputError(fault + _likely_cause(word))
    return Decimal(word)


def _likely_cause(word: str) -> str:
    """Return the end of a message about a word that is no part of an answer."""
    if "\ufffd" in word or "\0" in word:
        return "; this is not text, or not UTF-8"
    if word.lower() != IMPOSSIBLE and re.search(r"[^\W\d]{2}|[:=?]", word):
        return f"; {_NO_PROSE}"
    return ""
