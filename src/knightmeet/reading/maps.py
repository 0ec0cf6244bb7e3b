"""Boards in files: Moving AI maps, and boards drawn with . # N and K."""

import re
from collections.abc import Iterator

from .. import limits
from ..errors import InputError, quoted
from ..geometry import Square
from .text import at_line, integer, numbered_lines
from .titles import is_title

Row = tuple[int, str]  # a line's number and its squares

_MAP_FREE, _MAP_BLOCKED = ".GS", "@OTW"
_PIECES = "NKnk"
_WITH_GROUND = r"(?=.*[.#])[^0-9]*+"  # a typo may be in it, but not a number
_DRAWN_FREE, _DRAWN_BLOCKED = "." + _PIECES, "#"


def read_map(text: str) -> list[bytes]:
    """The rows of either kind of board: 1 for a free square, 0 for a blocked one."""
    return _read_moving_ai(text) if is_moving_ai(text) else read_drawing(text)[0]


def is_moving_ai(text: str) -> bool:
    return bool(re.match(r"(?:\s++|#.*+)*+type[ \t]++octile", text, re.IGNORECASE))


def is_scenario(text: str) -> bool:
    return bool(re.match(r"(?:[\s,;]++|#.*+)*+version[ \t]++[0-9]", text, re.IGNORECASE))


def is_drawing(text: str) -> bool:
    return _model_row(text) is not None


def read_drawing(text: str) -> tuple[list[bytes], list[Square]]:
    """The rows of a drawn board, and the squares of the pieces on it."""
    if is_scenario(text):
        raise InputError("this is a scenario, which lists pieces; the board is its map")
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


def _model_row(text: str) -> list[str] | None:
    """The words of a line that is surely a drawn row, or None if this is no drawing."""
    walled = None
    for _, line in numbered_lines(text):
        words = _before_remark(line).split()
        row = "".join(words)
        if row.startswith("#"):  # a wall, or a comment: trust it only if no other kind follows
            unspaced = len(words) == 1 and row.strip("#") and not (walled and len(walled) == 1)
            if row.strip("#") and _looks_drawn(row) and (walled is None or unspaced):
                walled = words
        elif not row.strip(_PIECES) or (_looks_drawn(row) and re.fullmatch(_WITH_GROUND, row)):
            return words
        elif not is_title(line):
            return None
    return walled


def _drawn_rows(text: str) -> Iterator[Row]:
    """The rows, without spaces. A line shaped like the model row is never a comment or a title."""
    model = _model_row(text) or []
    width, spaced, started = len("".join(model)), len(model) > 1, False
    for number, line in numbered_lines(text):
        words = _before_remark(line).split()
        row = "".join(words)
        if not row.startswith("#"):
            is_row = started or len(row) == width or not is_title(line)
        elif spaced:
            is_row = len(words) == width or (len(row) > 1 and _looks_drawn(row))
        else:
            is_row = len(words[0]) == width or (len(words) == 1 < len(row) and _looks_drawn(row))
        if is_row:
            started = True
            yield number, row


def _before_remark(line: str) -> str:
    drawn, _, remark = line.strip().partition(" # ")
    return line if _looks_drawn(remark.replace(" ", "") or "#") else drawn


def _looks_drawn(row: str) -> bool:
    return 2 * sum(map(row.count, _DRAWN_FREE + _DRAWN_BLOCKED)) > len(row)
