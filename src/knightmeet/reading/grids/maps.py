"""A Moving AI map. Its header gives its size, and each character of its rows is a cell."""

import re
from collections.abc import Iterator
from itertools import islice

from ...errors import InputError, error_prefix, quoted
from ...model import limits
from ..numbers import integer
from ..text import Line, at_line, bare_lines, without_comments
from .cells import Row
from .legend import Legend
from .separator import is_empty


def is_map(text: str) -> bool:
    beginning = "\n".join(line.strip() for _, line in islice(bare_lines(text), 2))
    header = r"(?i)type[ \t]++octile|(?:height|width)[ \t]++\S++\n(?:height|width)\s"
    return bool(re.match(header, beginning))


def rows(text: str, lines: list[Line], legend: Legend) -> Iterator[Row]:
    """Yield the rows, which must be as many and as wide as the header says."""
    last_line, width, height = _header(text)
    limits.SEARCHED.check(height * width, f"the header's {width}x{height} board")
    filled = []
    for number, line in lines[last_line:]:
        is_a_whole_row = len(line.strip()) == width and " " not in line.strip()
        row = line if is_a_whole_row or legend.names("#") else without_comments(line)
        if not is_empty(row, legend):
            filled.append((number, row.strip()))
    for number, row in filled[:height]:
        if len(row) != width:
            raise at_line(number, f"the row has {len(row)} squares, but the header says {width}")
        yield number, list(row)
    if len(filled) != height:
        number = filled[: height + 1][-1][0] if filled else last_line
        raise at_line(number, f"the map has {len(filled)} rows, but its header says {height}")


def _header(text: str) -> tuple[int, int, int]:
    """Return the number of the header's last line, the width and the height."""
    sides: dict[str, int] = {}
    for number, line in bare_lines(text):
        name, *values = line.lower().split()
        if name == "map" and not values and len(sides) == 2:
            return number, sides["width"], sides["height"]
        with error_prefix(f"line {number}"):
            if name in ("height", "width") and len(values) == 1 and integer(values[0]) > 0:
                sides[name] = integer(values[0])
            elif name != "type":
                raise InputError(f"expected 'height H', 'width W' and 'map', not {quoted(line)}")
    raise InputError("the header ends before 'height H', 'width W' and 'map'")
