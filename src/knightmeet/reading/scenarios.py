"""Moving AI scenarios. After the line `version 1`, each row has nine fields.

    bucket  map  width  height  start x  start y  goal x  goal y  length

Only the starts are pieces. The format counts from 0.
"""

from itertools import islice

from ..errors import InputError, quoted
from ..model.progress import tracked
from .case import ParsedCase, spelled_pair
from .numbers import integer, is_number
from .text import (
    NO_SQUARES,
    all_lines,
    at_line,
    is_blank,
    plain,
    with_plain_spaces,
    without_comments,
)

_AFTER_THE_NAME = 7  # The map's name may hold spaces, so the fields are counted from the end.


def read(text: str) -> ParsedCase:
    numbers: list[int] = []
    line_numbers = []
    first_map = None
    bare = ((number, without_comments(with_plain_spaces(line))) for number, line in all_lines(text))
    rows = ((number, line) for number, line in bare if not is_blank(plain(line)))
    for number, line in tracked(islice(rows, 1, None), "rows"):
        try:
            its_map, start = _read_row(line)
            first_map = first_map or its_map
            if its_map != first_map:
                fault = f"this row is for {_described(*its_map)}, not {_described(*first_map)}"
                raise InputError(f"a scenario is for one map, but {fault}")
        except InputError as error:
            raise at_line(number, error) from None
        numbers += start
        line_numbers.append(number)
    if not first_map:
        raise InputError(NO_SQUARES)

    def locate(index: int) -> str:
        return f"line {line_numbers[index]}: {spelled_pair(numbers, index)}"

    name, width, height = first_map
    return ParsedCase(numbers, 0, locate, size=(width, height), map_name=name)


def _read_row(line: str) -> tuple[tuple[str, int, int], tuple[int, int]]:
    """Return the map's name, width and height, and the start."""
    bucket, *fields = line.split()
    name, rest = fields[:-_AFTER_THE_NAME], fields[-_AFTER_THE_NAME:]
    # A number in the name would mean that the row has a field too many.
    if not name or name[-1].isdigit() or not (bucket.isdigit() and is_number(rest[-1])):
        raise InputError(f"a scenario's rows have 9 fields, unlike {quoted(line)}")
    width, height, x, y, _goal_x, _goal_y = map(integer, rest[:-1])
    return (" ".join(name).replace("\\", "/"), width, height), (x, y)


def _described(name: str, width: int, height: int) -> str:
    return f"{quoted(name)} of {width}x{height}"
