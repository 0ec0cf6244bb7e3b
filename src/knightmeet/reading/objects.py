"""JSON objects whose keys name x and y: a list of them, or one to a line."""

import json
import re
from itertools import groupby
from operator import itemgetter
from typing import Any

from ..errors import InputError
from ..model import limits
from ..model.pieces import PieceOverride
from .case import ParsedCase, parse_override, spelled_pair
from .headers import find_columns, why_not
from .numbers import integer
from .text import at_line, line_at


def read(text: str, origin: int) -> ParsedCase:
    if '"' not in text:  # as Python prints them
        text = text.replace("'", '"')
    if text.lstrip().startswith("{"):
        text = "[" + re.sub(r"\}(?=\s*+\{)", "},", text) + "]"
    if first_key := re.search(r'"[^"]*+"\s*+:', text):  # each object has it, and a brace
        limits.PIECES.check(min(text.count("{"), text.count(first_key[0])))
    items = _decoded(text, None)
    # Each key has a colon, so spare colons may mean that a repeated key was lost.
    if sum(len(item) for item in items if type(item) is dict) != text.count(":"):
        items = _decoded(text, _keeping_repeats)

    def place(index: int) -> str:
        decoder, offset = json.JSONDecoder(), text.index("{")
        for _ in range(index):
            offset = decoder.raw_decode(text, offset)[1]
            while text[offset] in " \t\n,":
                offset += 1
        return f"line {line_at(text, offset)}: object {index + 1}"

    numbers: list[int] = []
    own: list[PieceOverride | None] = [None] * len(items)
    try:
        for names, alike in groupby(items, lambda item: type(item) is dict and item.keys()):
            x_and_y, piece, speed = _keys(list(names or ()))
            for item in alike:
                x, y = pair = x_and_y(item)
                if piece or speed:
                    name, pace = _spelled(item.get(piece)), _spelled(item.get(speed))
                    own[len(numbers) // 2] = parse_override(name, pace)
                is_plain = type(x) is type(y) is int
                numbers += pair if is_plain else (integer(_spelled(x)), integer(_spelled(y)))
    except InputError as error:
        raise InputError(f"{place(len(numbers) // 2)}: {error}") from None
    return ParsedCase(
        numbers, origin, lambda at: f"{place(at)}: {spelled_pair(numbers, at)}", overrides=own
    )


def _decoded(text: str, hook: Any) -> list[Any]:
    """Fractions stay as spelled, to be checked like those of every other form."""
    try:
        return json.loads(text, parse_float=str, parse_constant=str, object_pairs_hook=hook)
    except json.JSONDecodeError as error:
        raise at_line(error.lineno, f"broken JSON: {error.msg}") from None
    except (RecursionError, ValueError):
        raise InputError("the JSON is nested too deeply, or has too long a number") from None


def _keeping_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """A repeated key gains spaces, so that the rule for headers sees it twice."""
    if len(found := dict(pairs)) == len(pairs):
        return found
    return {key + " " * place: value for place, (key, value) in enumerate(pairs)}


def _keys(names: list[str]) -> tuple[Any, Any, Any]:
    if not (columns := find_columns(tuple(names))):
        raise InputError(f'{why_not(names)}; each object is one square, as {{"x": 0, "y": 0}}')
    x, y, piece, speed = (None if at is None else names[at] for at in columns)
    return itemgetter(x, y), piece, speed


def _spelled(value: Any) -> str:
    if isinstance(value, (dict, list)):
        raise InputError('each object is one square, as pandas saves with orient="records"')
    return "" if value is None else value if isinstance(value, str) else json.dumps(value)
