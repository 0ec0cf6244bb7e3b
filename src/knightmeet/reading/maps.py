"""Boards in files: Moving AI maps, and boards drawn with . # N and K."""

import re
from collections.abc import Iterator

from .. import limits
from ..errors import InputError, quoted
from ..geometry import Square
from .text import at_line, integer, numbered_lines

Row = tuple[int, str]  # a line's number and its squares

_MAP_FREE, _MAP_BLOCKED = ".GS", "@OTW"
_PIECES = "NKnk"
_DRAWN_FREE, _DRAWN_BLOCKED = "." + _PIECES, "#"


def read_map(text: str) -> list[bytes]:
    """The rows of either kind of board: 1 for a free square, 0 for a blocked one."""
    return _read_moving_ai(text) if is_moving_ai(text) else read_drawing(text)[0]


def is_moving_ai(text: str) -> bool:
    return bool(re.match(r"(?:\s++|#.*+)*+type[ \t]++octile", text, re.IGNORECASE))


def is_drawing(text: str) -> bool:
    """Whether the first line that cannot be a comment is mostly made of a drawing's signs."""
    walled = False
    for _, row in _drawn_rows(text):
        if not row.startswith("#"):
            only_pieces = not row.strip(_PIECES)
            has_ground = "." in row or "#" in row
            return only_pieces or (has_ground and _looks_drawn(row) and not re.search("[0-9]", row))
        walled = True
    return walled


def read_drawing(text: str) -> tuple[list[bytes], list[Square]]:
    """The rows of a drawn board, and the squares of the pieces on it."""
    rows = list(_drawn_rows(text))
    if not rows:
        raise InputError("there is no board in it")
    limits.SEARCHED.check(len(rows[0][1]) * len(rows))
    free = _free(rows, len(rows[0][1]), "the first row has", _DRAWN_FREE, _DRAWN_BLOCKED)
    limits.PIECES.check(sum(row.count(sign) for _, row in rows for sign in _PIECES))
    pieces = re.compile(f"[{_PIECES}]").finditer
    return free, [(piece.start(), y) for y, (_, row) in enumerate(rows) for piece in pieces(row)]


def _read_moving_ai(text: str) -> list[bytes]:
    stripped = ((number, line.strip()) for number, line in numbered_lines(text))
    lines = (row for row in stripped if not row[1].startswith("#"))
    header: dict[str, int] = {}
    for number, line in lines:
        name, *values = line.lower().split()
        if name == "map" and not values and len(header) == 2:
            break
        try:
            if name in ("height", "width") and len(values) == 1 and integer(values[0]) > 0:
                header[name] = integer(values[0])
            elif name != "type":
                raise InputError(f"expected 'height H', 'width W' and 'map', not {quoted(line)}")
        except InputError as error:
            raise at_line(number, error) from None
    else:
        raise InputError("the header ends before 'height H', 'width W' and 'map'")
    height, width = header["height"], header["width"]
    if height * width > limits.SEARCHED.most:
        raise limits.SEARCHED.refusal(f"the header's {width}x{height} board")
    rows = list(lines)
    if len(rows) != height:
        last = rows[min(height, len(rows) - 1)][0] if rows else number
        raise at_line(last, f"the map has {len(rows)} rows, but its header says {height}")
    return _free(rows, width, "the header says", _MAP_FREE, _MAP_BLOCKED)


def _free(rows: list[Row], width: int, source: str, free: str, blocked: str) -> list[bytes]:
    unknown = re.compile(f"[^{free}{blocked}]")
    flags = bytes.maketrans((free + blocked).encode(), bytes([1] * len(free) + [0] * len(blocked)))
    for number, row in rows:
        if stray := unknown.search(row):
            known = " ".join(dict.fromkeys((free + blocked).upper()))
            place = f"line {number}, column {stray.start() + 1}"
            raise InputError(f"{place}: {quoted(stray[0])} is not one of {known}")
        if len(row) != width:
            raise at_line(number, f"the row has {len(row)} squares, but {source} {width}")
    return [row.encode().translate(flags) for _, row in rows]


def _drawn_rows(text: str) -> Iterator[Row]:
    """The rows, without their spaces. What follows a # is a comment unless it looks drawn."""
    for number, line in numbered_lines(text):
        drawn, _, remark = line.partition(" # ")
        row = "".join((line if _looks_drawn(remark.replace(" ", "") or "#") else drawn).split())
        if row and (not row.startswith("#") or _looks_drawn(row)):
            yield number, row


def _looks_drawn(row: str) -> bool:
    return 2 * sum(map(row.count, _DRAWN_FREE + _DRAWN_BLOCKED)) > len(row)
