"""Moving AI files: a .map is a board, and a .scen lists squares on it."""

import re
from itertools import islice

from ..errors import InputError, error_prefix, quoted
from ..model import limits
from ..model.ground import Ground
from .case import ParsedCase, spelled_pair
from .drawings import ground_of
from .numbers import NUMBER, integer, integers
from .text import NO_KNIGHTS, at_line, check_pieces, lines

# The map's name may hold spaces, but no word that is a number.
_NAME = r"[ \t]*+[0-9]++[ \t]++(?:(?![0-9]++\s)\S++[ \t]++)++"


def is_map(text: str) -> bool:
    start = r"[\s,;]*+(?:type[ \t]++octile|(?:height|width)[ \t]++\S++\s++(?:height|width)\s)"
    return bool(re.match(start, text[:4096].lower()))


def is_scenario(text: str) -> bool:
    return bool(re.match(r"[\s,;]*+version[ \t]++[0-9]", text[:4096].lower()))


def read_map(text: str) -> Ground:
    rest, header = ((number, line.strip()) for number, line in lines(text)), dict[str, int]()
    for number, line in rest:
        name, *values = line.lower().split()
        if name == "map" and not values and len(header) == 2:
            break
        with error_prefix(f"line {number}"):
            if name in ("height", "width") and len(values) == 1 and integer(values[0]) > 0:
                header[name] = integer(values[0])
            elif name != "type":
                raise InputError(f"expected 'height H', 'width W' and 'map', not {quoted(line)}")
    else:
        raise InputError("the header ends before 'height H', 'width W' and 'map'")
    height, width = header["height"], header["width"]
    limits.SEARCHED.check(height * width, f"the header's {width}x{height} board")
    if len(rows := list(rest)) != height:
        last = rows[min(height, len(rows) - 1)][0] if rows else number
        raise at_line(last, f"the map has {len(rows)} rows, but its header says {height}")
    return ground_of(rows, width, "the header says", free=".GSE", blocked="@OTW")


def read_scenario(text: str) -> ParsedCase:
    """The start squares. The format itself counts from 0."""
    _, *rows = islice(lines(text), 2)
    if not rows:
        raise InputError(NO_KNIGHTS)
    body = text.split("\n", rows[0][0] - 1)[-1]
    check_pieces(body, b"\n", ignored=b" \t,;")
    first = re.match(rf"({_NAME})([0-9]{{1,19}})\s++([0-9]{{1,19}})\s", rows[0][1])
    name, width, height = first.groups() if first else ("", "", "")
    start, goal_and_length = r"(\S++[ \t]++\S++)", [NUMBER] * 3
    fields = [_NAME + width, height, start, *goal_and_length]
    row = "(?m)^" + r"[ \t]++".join(fields) + r"[ \t]*+$"
    starts, row_count = re.findall(row, body), len(body.translate(dict.fromkeys(b" \t,;")).split())
    if len(starts) != row_count:
        unfit = (each for each in islice(lines(text), 1, None) if not re.match(row, each[1]))
        number, line = next(unfit)
        rule = "a scenario's rows have 9 fields and one map's size"
        raise at_line(number, f"{rule}, unlike {quoted(line)}")

    def line_of(index: int) -> int:
        return next(islice(lines(text), index + 1, None))[0]

    numbers = integers("\n".join(starts), line_of)
    case = ParsedCase(numbers, 0, lambda at: f"line {line_of(at)}: {spelled_pair(numbers, at)}")
    map_name = re.split(r"[/\\]", name.split(maxsplit=1)[1].strip())[-1]
    return case._replace(size=(int(width), int(height)), map_name=map_name)
