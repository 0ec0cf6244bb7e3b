"""Moving AI files: a .map is a board, and a .scen lists squares on it."""

import re
from itertools import islice

from .. import limits
from ..errors import InputError, quoted
from .rows import free_squares
from .source import Source
from .text import at_line, integer, numbered_lines, without_comments


def is_map(text: str) -> bool:
    return bool(re.match(r"(?:\s++|#.*+)*+type[ \t]++octile", text, re.IGNORECASE))


def is_scenario(text: str) -> bool:
    return bool(re.match(r"(?:[\s,;]++|#.*+)*+version[ \t]++[0-9]", text, re.IGNORECASE))


def read_map(text: str) -> list[bytes]:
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
    return free_squares(rows, width, "the header says", free=".GS", blocked="@OTW")


def read_scenario(text: str) -> Source:
    """The start squares. The format itself counts from 0."""
    numbers: list[int] = []
    lines, sizes = [], set()
    for line, row in islice(numbered_lines(without_comments(text)), 1, None):
        # Counted from the end, since the map's name may hold spaces.
        fields = row.split()
        try:
            if len(fields) < 9 or not fields[-8].strip("0123456789"):
                raise InputError(f"a scenario's row has 9 fields, unlike {quoted(row)}")
            width, height, x, y = map(integer, fields[-7:-3])
            sizes.add((width, height))
            if len(sizes) > 1:
                raise InputError(f"this row is for another map, of {width}x{height}")
        except InputError as error:
            raise at_line(line, error) from None
        numbers += x, y
        lines.append(line)

    def locate(place: int) -> str:
        return f"line {lines[place // 2]}: {numbers[place], numbers[place + 1]}"

    return Source.single(numbers, locate, 0)._replace(board_size=sizes.pop())
