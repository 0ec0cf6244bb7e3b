"""Rows of costs, one for each square."""

import re

import numpy as np

from ..errors import InputError, error_prefix, quoted
from ..model import limits
from ..model.arrays import Array
from ..model.progress import tracked
from .numbers import integer
from .text import at_line, lines, without_comments, without_quotes, without_titles


def read_costs(text: str) -> Array:
    """An array [y, x], with 0 for blocked."""
    text = without_quotes(without_titles(without_comments(text)))
    rows = list(lines(re.sub(r"(?i)[-+]?\binf(?:inity)?\b", "0", text)))
    if not rows:
        raise InputError("there are no costs in it")
    separator = next((each for each in ";,\t" if each in rows[0][1].strip(" \t")), None)

    def fields(line: str) -> list[str]:
        return [field.strip() for field in line.rstrip(" \t,;").split(separator)]

    first = fields(rows[0][1])
    is_indexed = first[0] == "" and _counts_up(first[1:]) and len(rows) > 1  # as pandas saves
    limits.SEARCHED.check((len(first) - is_indexed) * (len(rows) - is_indexed))
    if separator and len(rows) > 1 and len(first) > 1 and _counts_up(first):
        raise _ambiguous(rows[0], "be the header of unnamed columns", "write -1 for its 0")
    if separator and len(rows) > 2 and _counts_up([fields(line)[0] for _, line in rows]):
        raise _ambiguous(rows[0], "start a column that numbers the rows", "write -1 for its 0")
    if len(rows) > 1 and all(re.fullmatch(r"\s*\d\d+\s*", line) for _, line in rows):
        fix = "put spaces between costs, or end a row of one cost with a comma"
        raise at_line(rows[0][0], f"{quoted(rows[0][1])} may be one cost or several; {fix}")

    costs = np.empty((len(rows) - is_indexed, len(first) - is_indexed), np.uint16)
    for y, (number, line) in enumerate(tracked(rows[is_indexed:], "rows", len(costs))):
        with error_prefix(f"line {number}"):
            row = list(map(integer, fields(line)[is_indexed:]))
            if len(row) != costs.shape[1]:
                raise InputError(f"the row has {len(row)} costs, not {costs.shape[1]}")
            limits.COST.check(max(row))
        costs[y] = row if min(row) >= 0 else [max(cost, 0) for cost in row]
    return costs


def _counts_up(fields: list[str]) -> bool:
    return fields == list(map(str, range(len(fields))))


def _ambiguous(row: tuple[int, str], reading: str, fix: str) -> InputError:
    return at_line(row[0], f"{quoted(row[1])} may {reading}; if so, delete that; if not, {fix}")
