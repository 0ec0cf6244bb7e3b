"""Boards drawn with . for a free square, # for a blocked one, and N or K for a piece.

A drawing is rows and nothing else from its first row on, so there a # is always a wall.
"""

import re
from itertools import chain, islice

from ..errors import InputError, quoted
from ..model import limits
from ..model.ground import Ground
from ..model.pieces import override_by_letter
from .case import ParsedCase
from .text import Line, at_line, is_title, lines, without_comments

_PIECES = "NKnk"
_SIGNS = ".#" + _PIECES


def is_drawing(text: str, bare: str) -> bool:
    """Whether a row comes before, or just after, the first line that is no title or comment."""
    significant = (line for _, line in lines(bare) if _is_significant(line))
    if first := list(islice(significant, 3)):
        has_a_row = any(re.fullmatch(r"[.#NK ]*\.[.#NK ]+", line) for line in first)
        return has_a_row or _is_like_a_row(first[0])
    return any(_is_like_a_row(line) for _, line in lines(text) if line.strip() != "#")


def read_board(text: str) -> Ground:
    return _ground(_rows(text))


def read(text: str) -> ParsedCase:
    rows = _rows(text)
    ground, drawn = _ground(rows), "".join(row for _, row in rows).upper()
    limits.PIECES.check(drawn.count("N") + drawn.count("K"))
    squares = [ground.box.square(piece.start()) for piece in re.finditer("[NK]", drawn)]

    def locate(index: int) -> str:
        return f"line {rows[squares[index][1]][0]}: the piece drawn on {squares[index]}"

    # One letter alone stands for whichever piece is asked for.
    letters = re.findall("[NK]", drawn) if "N" in drawn and "K" in drawn else []
    own = [override_by_letter(letter + "a1") for letter in letters]
    return ParsedCase(list(chain.from_iterable(squares)), 0, locate, overrides=own, drawn=ground)


def ground_of(rows: list[Line], width: int, says: str, free: str, blocked: str) -> Ground:
    """For rows of signs that mean free or blocked; `says` tells who set the width."""
    limits.SEARCHED.check(width * len(rows), f"a board of {width}x{len(rows)}")
    unknown = re.compile(f"[^{free}{blocked}]")
    for number, row in rows:
        if stray := unknown.search(row):
            known = " ".join(dict.fromkeys((free + blocked).upper().replace(" ", "")))
            place = f"line {number}, column {stray.start() + 1}"
            fix = "comments go above, and costs in --costs"
            raise InputError(f"{place}: {quoted(stray[0])} is not one of {known}; {fix}")
        if len(row) != width:
            raise at_line(number, f"the row has {len(row)} squares, but {says} {width}")
    flags = bytes.maketrans((free + blocked).encode(), b"\1" * len(free) + b"\0" * len(blocked))
    costs = b"".join(row.encode().translate(flags) for _, row in rows)
    return Ground(Ground.open(width, len(rows)).box, costs if 0 in costs else None, top_down=True)


def _ground(rows: list[Line]) -> Ground:
    spaces = "" if any("." in row for _, row in rows) else " "
    return ground_of(rows, len(rows[0][1]), "the first row has", "." + _PIECES + spaces, "#")


def _rows(text: str) -> list[Line]:
    every = list(enumerate(text.split("\n"), 1))
    end = max((number for number, line in every if line.strip(" \t,;")), default=0)
    first = _first_row([line for _, line in every[:end]])
    if not (rows := every[first:end]):
        raise InputError("there is no board in it")
    dotted, width = any("." in row for _, row in rows), max(len(row.rstrip()) for _, row in rows)
    for number, row in rows:
        if not row.strip() and (dotted or len(row) < width):
            raise at_line(number, "an empty line parts the rows; draw one board, with none in it")
    if dotted:
        spaced = re.fullmatch(r"\s*+\S(?:\s++\S)++\s*+", rows[-1][1])
        return [(number, "".join(row.split()) if spaced else row.strip()) for number, row in rows]
    # Spaces are free squares, so a line of them is a row too.
    while first and every[first - 1][1].startswith(" " * width):
        first -= 1
    while every[end][1].startswith(" " * width):
        end += 1
    if all(len(row) > width for _, row in every[first:end]):
        fix = "remove them, or draw free squares as ."
        raise at_line(first + 1, f"the spaces that end every row may be squares; {fix}")
    return [(number, row[:width]) for number, row in every[first:end]]


def _first_row(every: list[str]) -> int:
    """The first line that is no title or comment; or higher, while lines above could be rows."""
    bare = (without_comments(line + "\n").strip(" \t\n,;") for line in every)
    first = next((at for at, line in enumerate(bare) if line and _is_significant(line)), len(every))
    while first and (above := every[first - 1].strip()):
        row = every[min(first, len(every) - 1)].strip()
        as_wide = len(above) == len(row) and " " not in above + row
        has_no_spaces = "." in row and " " not in row
        is_comment = every[first - 1] == "#" or (above.startswith("# ") and has_no_spaces)
        if not as_wide and (is_comment or not _is_like_a_row(above)):
            break
        first -= 1
    return first


def _is_significant(line: str) -> bool:
    return _is_like_a_row(line) or not is_title(line)


def _is_like_a_row(line: str) -> bool:
    """It may have a typo, which is for `ground_of` to point out."""
    signs = "".join(line.split())
    mostly_signs = 2 * sum(map(signs.count, _SIGNS)) > len(signs)
    return mostly_signs and not re.search(r"\d|NaN", signs)
