"""JSON objects whose keys name x and y: a list of them, or one after another."""

import json
import re
from collections.abc import Iterator
from itertools import islice
from typing import Any

from ..errors import InputError
from ..model.progress import tracked
from .case import ParsedCase, parse_override, spelled_pair
from .columns import find_columns, why_not
from .numbers import integer
from .text import COMMENT_MARK, at_line, line_at, plain

# Numbers stay as they are spelled, to be checked like those of every other form. An object becomes
# a tuple of its pairs, so that a repeated key shows.
_DECODER = json.JSONDecoder(
    parse_int=str, parse_float=str, parse_constant=str, object_pairs_hook=tuple
)
_BETWEEN = re.compile(r"[ \t\n]*+")
_STRING = r'"(?:[^"\\\n]|\\.)*+"'


def read(text: str, origin: int) -> ParsedCase:
    try:
        items = _decoded(text)
    except InputError:
        text = _as_strict_json(text)
        items = _decoded(text)

    def locate_object(index: int) -> str:
        offset = next(islice(_offsets_of_items(text), index, None))
        return f"line {line_at(text, offset)}: object {index + 1}"

    numbers: list[int] = []
    overrides = []
    for index, item in enumerate(tracked(items, "objects", len(items))):
        try:
            names, values = zip(*item, strict=True) if type(item) is tuple and item else ((), ())
            columns = find_columns(names)
            if not columns:
                example = 'each object is one square, as {"x": 0, "y": 0}'
                raise InputError(f"{why_not(names)}; {example}")
            numbers.append(integer(_spelled(values[columns.x])))
            numbers.append(integer(_spelled(values[columns.y])))
            rules = ("" if at is None else _spelled(values[at]) for at in columns.rules)
            overrides.append(parse_override(*rules))
        except InputError as error:
            raise InputError(f"{locate_object(index)}: {error}") from None

    def locate(index: int) -> str:
        return f"{locate_object(index)}: {spelled_pair(numbers, index)}"

    return ParsedCase(numbers, origin, locate, overrides=overrides)


def _decoded(text: str) -> list[Any]:
    """Return the items of the one list in the text, or else the values that follow each other."""
    values = []
    offset = _after_space(text, 0)
    try:
        while offset < len(text):
            value, end = _DECODER.raw_decode(text, offset)
            values.append(value)
            offset = _after_space(text, end)
            if type(values[0]) is list and offset < len(text):
                raise json.JSONDecodeError("Extra data", text, offset)
            if text.startswith(",", offset):
                offset = _after_space(text, offset + 1)
    except json.JSONDecodeError as error:
        raise at_line(error.lineno, f"broken JSON: {error.msg}") from None
    except RecursionError:
        raise InputError("the JSON is nested too deeply") from None
    return values[0] if values and type(values[0]) is list else values


def _as_strict_json(text: str) -> str:
    """Return text that a person typed, or Python printed, as JSON. Its strings keep their text."""

    def rewritten(token: re.Match[str]) -> str:
        if token["comment"]:
            return ""
        if token["quoted"]:
            return json.dumps(token["quoted"][1:-1].replace("\\'", "'"))
        return token["string"] or plain(token[0])

    other_quotes = r"'(?:[^'\\\n]|\\.)*+'|“[^”\n]*+”|‘[^’\n]*+’|＂[^＂\n]*+＂|＇[^＇\n]*+＇"
    tokens = rf"(?P<string>{_STRING})|(?P<quoted>{other_quotes})|(?P<comment>{COMMENT_MARK}.*+)"
    return re.sub(rf"{tokens}|[^\n -~]", rewritten, text)


def _offsets_of_items(text: str) -> Iterator[int]:
    offset = text.index("{")
    while True:
        yield offset
        _, end = _DECODER.raw_decode(text, offset)
        offset = _after_space(text, end)
        if text.startswith(",", offset):
            offset = _after_space(text, offset + 1)


def _after_space(text: str, offset: int) -> int:
    space = _BETWEEN.match(text, offset)
    return space.end() if space else offset


def _spelled(value: Any) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, (tuple, list)):
        raise InputError('each object is one square, as pandas saves with orient="records"')
    return "" if value is None else json.dumps(value)
