"""JSON objects with keys x and y: a list of them, or one to a line."""

import json
import re
from typing import Any

from ..errors import InputError
from .source import Source
from .text import at_line, integer


def read(text: str, origin: int) -> Source:
    text = re.sub(r"(?m)^[ \t]*+#.*", "", text)
    if '"' not in text:  # as Python prints them
        text = text.replace("'", '"')
    if text.lstrip().startswith("{"):
        text = "[" + re.sub(r"\}(?=\s*+\{)", "},", text) + "]"
    try:
        # Numbers stay as spelled, to be checked like those of every other form.
        items = json.loads(
            text, parse_int=str, parse_float=str, parse_constant=str, object_pairs_hook=tuple
        )
    except json.JSONDecodeError as error:
        raise at_line(error.lineno, f"broken JSON: {error.msg}") from None
    except RecursionError:
        raise InputError("the JSON is nested too deeply") from None

    numbers: list[int] = []
    for index, item in enumerate(items):
        try:
            numbers += _coordinate(item, "x"), _coordinate(item, "y")
        except InputError as error:
            raise InputError(f"object {index + 1}: {error}") from None

    def locate(place: int) -> str:
        return f"object {place // 2 + 1}: {numbers[place], numbers[place + 1]}"

    return Source.single(numbers, locate, origin)


def _coordinate(item: Any, axis: str) -> int:
    pairs = item if isinstance(item, tuple) else ()
    values = [value for key, value in pairs if key.lower() == axis]
    if len(values) != 1:
        raise InputError(f'expected one "{axis}", as in {{"x": 0, "y": 0}}')
    if not isinstance(values[0], str):
        shown = f'"{axis}"' if isinstance(values[0], (list, tuple)) else json.dumps(values[0])
        raise InputError(f"{shown} is not an integer; each object is one square")
    return integer(values[0])
