"""JSON objects whose keys name x and y: a list of them, or one to a line."""

import json
import re
from functools import cache
from typing import Any

from ..errors import InputError, quoted
from ..model import limits
from ..model.headers import find_columns, why_not
from .numbers import integer
from .source import Source, own_piece
from .text import at_line


def read(text: str, origin: int) -> Source:
    if '"' not in text:  # as Python prints them
        text = text.replace("'", '"')
    if text.lstrip().startswith("{"):
        text = "[" + re.sub(r"\}(?=\s*+\{)", "},", text) + "]"
    if first_key := re.search(r'"[^"]*+"\s*+:', text):  # each object has it, and a brace
        limits.PIECES.check(min(text.count("{"), text.count(first_key[0])))
    # Fractions stay as spelled, to be checked like those of every other form.
    decoder = json.JSONDecoder(parse_float=str, parse_constant=str, object_pairs_hook=_object)
    try:
        items = decoder.decode(text)
    except json.JSONDecodeError as error:
        raise at_line(error.lineno, f"broken JSON: {error.msg}") from None
    except (RecursionError, ValueError):
        raise InputError("the JSON is nested too deeply, or has too long a number") from None

    def place(index: int) -> str:
        offset = text.index("{")
        for _ in range(index):
            end = decoder.raw_decode(text, offset)[1]
            offset = re.compile(r"[\s,]*+").match(text, end).end()  # type: ignore[union-attr]
        return f"line {text.count(chr(10), 0, offset) + 1}: object {index + 1}"

    numbers: list[int] = []
    own, keys_for = {}, cache(_keys)
    try:
        for item in items:
            x, y, piece, speed = keys_for(tuple(item) if type(item) is dict else ())
            if piece or speed:
                own[len(numbers) // 2] = own_piece(
                    _spelled(item.get(piece)), _spelled(item.get(speed))
                )
            x, y = item[x], item[y]
            numbers += (
                (x, y)
                if type(x) is type(y) is int
                else (integer(_spelled(x)), integer(_spelled(y)))
            )
    except InputError as error:
        raise InputError(f"{place(len(numbers) // 2)}: {error}") from None
    source = Source.single(
        numbers, lambda at: f"{place(at // 2)}: {quoted((*numbers[at : at + 2],))}", origin
    )
    return source.owning(
        [own.get(index, (None, None)) for index in range(len(items) if own else 0)]
    )


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """A repeated key gains spaces, so that the rule for headers sees it twice."""
    if len(found := dict(pairs)) == len(pairs):
        return found
    return {key + " " * place: value for place, (key, value) in enumerate(pairs)}


def _keys(names: tuple[str, ...]) -> tuple[Any, ...]:
    if not (columns := find_columns(names)):
        raise InputError(f'{why_not(names)}; each object is one square, as {{"x": 0, "y": 0}}')
    return tuple(None if at is None else names[at] for at in columns)


def _spelled(value: Any) -> str:
    return "" if value is None else value if isinstance(value, str) else json.dumps(value)
