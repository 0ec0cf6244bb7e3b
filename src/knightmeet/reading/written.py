"""Squares that show where they begin and end: (0, 0), [0 0], 0,0 or a1. Counts may come first."""

import re
from collections.abc import Iterator
from itertools import pairwise

from .. import limits
from ..errors import InputError, quoted
from ..geometry import ALGEBRAIC, from_algebraic
from ..progress import tracked
from .source import Source
from .text import NUMBER, at_line, integer, line_of

Token = re.Match[str]

_IN_WORD = r"[^\s,;()\[\]{}]"
_N = rf"{NUMBER}(?!{_IN_WORD})"
_TO_CLOSING = re.compile(r"[^)\]}\n]{0,40}[)\]}]")
_THOUSANDS = re.compile("0[0-9][0-9]")
_SPACED_PAIR = rf"{_N}[ \t]++{_N}"


_TOKEN = re.compile(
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
    counts: list[tuple[int, Token]] = []  # each with the number of squares before it
    kinds = bytearray()  # for each square, whether it is algebraic
    for token in tracked(_without_outer_brackets(_TOKEN.finditer(text)), "squares"):
        if (kind := token.lastgroup) == "count":
            counts.append((len(offsets), token))
            continue
        try:
            numbers += _square(token, origin)
        except InputError as error:
            raise at_line(line_of(text, token.start()), error) from None
        offsets.append(token.start())
        kinds.append(kind == "algebraic")
    algebraic = all(kinds)
    if any(kinds) and not algebraic and not counts:
        _refuse_labels(text, offsets, kinds)

    def locate(place: int) -> str:
        return _where(next(_TOKEN.finditer(text, offsets[place // 2])))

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


def _refuse_labels(text: str, offsets: list[int], kinds: bytearray) -> None:
    """In lines such as `k1 (0, 0)`, or in `x1 y1` above pairs, the names are hardly squares."""
    spans = pairwise([*offsets, len(text)])
    layout = "".join(
        "na"[kind] + "/" * (text.find("\n", *span) >= 0)
        for kind, span in zip(kinds, spans, strict=True)
    )
    labels = [next(_TOKEN.finditer(text, offset)) for offset in offsets[:4:2]]
    # Within a line, only names that count up, such as k1 and k2, give labels away.
    alternate = re.fullmatch("(?:an){2,}+", layout.replace("/", ""))
    numbered = alternate and labels[1][0] == labels[0][0].removesuffix("1") + "2"
    if numbered or re.fullmatch("(?:an/){2,}+|a/(?:n/){2,}+|a{2,}+/(?:n/)++", layout):
        raise InputError(
            f"{_where(labels[0])} may be a label or a square; write all squares one way"
        )


def _square(token: Token, origin: int) -> tuple[int, int]:
    if token.lastgroup == "algebraic":
        x, y = from_algebraic(token[0])
        return x + origin, y + origin
    if token.lastgroup == "bracketed":
        return integer(token["bx"]), integer(token["by"])
    if token.lastgroup == "stray":
        raise InputError(f"{quoted(token[0])} is not an integer or a square")
    if token["third"]:
        fault = "has more than two numbers; write squares as (x, y), or name the columns x and y"
        raise InputError(f"{quoted(token[0])} {fault}")
    if token["joint"] == "," and _THOUSANDS.fullmatch(token["jy"]):
        raise InputError(f"{quoted(token[0])} may be one number; leave out thousands separators")
    return integer(token["jx"]), integer(token["jy"])


def _without_outer_brackets(tokens: Iterator[Token]) -> Iterator[Token]:
    """One pair of brackets may go round all the squares of a case, and nowhere else."""
    opening, previous = None, "count"
    for token in tokens:
        kind = token.lastgroup or ""
        if kind == "opening" and previous == "count":
            opening = token
        elif kind == "closing" and opening:
            opening = None
        elif previous == "closing" and kind not in ("count", "stray"):
            raise InputError(f"{_where(token)} comes after the end of the list")
        elif kind in ("opening", "closing") or (kind == "count" and opening):
            phrase = _TO_CLOSING.match(token.string, token.start()) or token
            raise InputError(
                f"{_where(phrase)} is out of place; a square is two numbers, as (0, 0)"
            )
        else:
            yield token
        previous = kind
    if opening:
        raise InputError(f"{_where(opening)} is never closed")


def _counted(counts: list[tuple[int, Token]], total: int) -> list[range]:
    """The cases, each of which must have just as many squares as its count says."""
    before, first = counts[0]
    if before or first.string[: first.start()].rstrip(" \t").endswith((",", ";")):
        raise InputError(f"{_where(first)} is not part of a pair; a square is two numbers")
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
            if end == 0 and len(counts) > 1:
                fault += "; if it is the number of cases, leave it out"
            raise InputError(f"{_where(token)} {fault}")
        if count:
            cases.append(range(2 * start, 2 * end))
        elif not cases or token is not counts[-1][1]:
            raise InputError(f"{_where(token)} as a count means no knights")
    return cases


def _where(token: Token) -> str:
    return f"line {line_of(token.string, token.start())}: {quoted(token[0])}"
