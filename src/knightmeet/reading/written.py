"""Squares that show where they begin and end: (0, 0), [0 0], 0,0 or a1. Counts may come first."""

import re
from collections.abc import Iterator
from functools import cache

from .. import limits
from ..errors import InputError, quoted
from ..geometry import ALGEBRAIC, from_algebraic
from ..progress import tracked
from .source import Source
from .text import NUMBER, at_line, integer, line_of

_IN_WORD = r"[^\s,;()\[\]{}]"
_N = rf"{NUMBER}(?!{_IN_WORD})"
_SPACED_PAIR = rf"{_N}[ \t]++{_N}"


@cache
def _token() -> re.Pattern[str]:
    return re.compile(
        rf"""
          (?P<bracketed> [(\[{{] \s*+ (?P<bx>{_N}) \s*+ [,;]?+ \s*+ (?P<by>{_N}) \s*+ [)\]}}] )
        | (?P<joined> (?P<jx>{_N}) (?P<joint>[ \t]*+[,;][ \t]*+) (?P<jy>{_N})
                      (?P<third> (?P=joint) {_N} )? )
        | (?P<algebraic> {ALGEBRAIC} (?![0-9.]) )
        | (?P<count> {_N} )
        | (?P<opening> [(\[{{] )
        | (?P<closing> [)\]}}] )
        | (?P<stray> {_IN_WORD}++ )
        """,
        re.VERBOSE,
    )


def read(text: str, origin: int) -> Source:
    _refuse_decimal_commas(text)
    text = _bracket_spaced_pairs(text)
    numbers: list[int] = []
    offsets: list[int] = []  # where each square is in the text
    marks: list[tuple[int, re.Match[str]]] = []  # counts and outer brackets, by squares before
    algebraic = True
    for token in tracked(_token().finditer(text), "squares"):
        kind = token.lastgroup
        try:
            if kind == "algebraic":
                x, y = from_algebraic(token[0])
                numbers += x + origin, y + origin
            elif kind == "bracketed":
                numbers += integer(token["bx"]), integer(token["by"])
            elif kind == "joined":
                numbers += _joined(token)
            elif kind == "stray":
                raise InputError(f"{quoted(token[0])} is not an integer or a square")
            else:
                marks.append((len(offsets), token))
                continue
        except InputError as error:
            raise at_line(line_of(text, token.start()), error) from None
        offsets.append(token.start())
        algebraic &= kind == "algebraic"

    def locate(place: int) -> str:
        token = _token().match(text, offsets[place // 2])
        assert token  # it matched there before
        return _where(token)

    counts = list(_without_brackets(marks, len(offsets)))
    if not counts:
        return Source.single(numbers, locate, origin)._replace(algebraic=algebraic)
    return Source(numbers, _counted(counts, len(offsets)), locate, origin, algebraic)


def _bracket_spaced_pairs(text: str) -> str:
    """Read a line such as `0 0` or `0 0, 7 7` as (0 0), (7 7)."""
    line = rf"(?m)^[ \t,;]*+(?:{_SPACED_PAIR}[ \t]*+(?:[,;][ \t,;]*+|$))++$"
    return re.sub(line, lambda pairs: re.sub(_SPACED_PAIR, r"(\g<0>)", pairs[0]), text)


def _refuse_decimal_commas(text: str) -> None:
    """Line after line of 1,5;2,0 could be two squares each, or one with decimal commas."""
    number = r" *+-?[0-9]++(?:,[0-9]++)?+ *+"
    rows = re.fullmatch(rf"(?:[\s;]*+({number}(?:;|\t|, ){number});*+\n){{2,}}+[\s;]*+", text)
    if rows and (pair := re.search(r"[0-9],[0-9]++ *+(?:;|\t|, )|(?:;|\t|, ) *+-?[0-9]++,", text)):
        line = line_of(text, pair.start())
        fault = "may have decimal commas; write whole numbers, or put each square in brackets"
        raise at_line(line, quoted(text.split("\n")[line - 1]) + " " + fault)


def _joined(token: re.Match[str]) -> tuple[int, int]:
    if token["third"]:
        fault = "has more than two numbers; write squares as (x, y), or name the columns x and y"
        raise InputError(f"{quoted(token[0])} {fault}")
    if token["joint"] == "," and len(token["jy"]) == 3 and token["jy"][0] == "0":
        raise InputError(f"{quoted(token[0])} may be one number; leave out thousands separators")
    return integer(token["jx"]), integer(token["jy"])


def _without_brackets(
    marks: list[tuple[int, re.Match[str]]], total: int
) -> Iterator[tuple[int, re.Match[str]]]:
    """The counts among the marks. One pair of brackets may go round all the squares of a case."""
    case_start, opening, closed = 0, None, False
    for index, (before, mark) in enumerate(marks):
        if mark.lastgroup == "count" and not opening:
            case_start, closed = before, False
            yield before, mark
        elif mark.lastgroup == "opening" and before == case_start and not (opening or closed):
            opening = mark
        elif mark.lastgroup == "closing" and opening:
            following = marks[index + 1][0] if index + 1 < len(marks) else total
            if following != before:
                raise InputError(f"{_where(mark)} ends the list, but more squares follow")
            opening, closed = None, True
        else:
            raise InputError(f"{_where(mark)} is out of place; a square is two numbers, as (0, 0)")
    if opening:
        raise InputError(f"{_where(opening)} is never closed")


def _counted(counts: list[tuple[int, re.Match[str]]], total: int) -> list[range]:
    """The cases, each of which must have just as many squares as its count says."""
    if counts[0][0] > 0:
        raise InputError(f"{_where(counts[0][1])} is not part of a pair; a square is two numbers")
    cases = []
    ends = [before for before, _ in counts[1:]] + [total]
    for (start, token), end in zip(counts, ends, strict=True):
        try:
            count = integer(token[0])
            limits.PIECES.check(count)
        except InputError as error:
            raise at_line(line_of(token.string, token.start()), error) from None
        if count != end - start:
            fault = f"as a count does not match the {end - start} square(s) after it"
            raise InputError(f"{_where(token)} {fault}")
        if count:
            cases.append(range(2 * start, 2 * end))
        elif not cases or token is not counts[-1][1]:
            raise InputError(f"{_where(token)} as a count means no knights")
    return cases


def _where(token: re.Match[str]) -> str:
    return f"line {line_of(token.string, token.start())}: {quoted(token[0])}"
