"""What a table's columns hold, going by their names: one rule for text, JSON and data frames."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from ..errors import InputError, quoted

# Words for x and for y, in falling order of how sure they are.
_PAIRS = (
    ("x", "y"),
    *((x, y) for x in ("col", "cols", "column", "columns") for y in ("row", "rows")),
    ("file", "rank"),
    ("列", "行"),
    ("横坐标", "纵坐标"),
)


class Columns(NamedTuple):
    """Places among the names."""

    x: int
    y: int
    piece: int | None = None
    speed: int | None = None


@lru_cache
def find_columns(names: tuple[str, ...]) -> Columns | None:
    """x and y are two names that differ only in a pair of words; bare words win over longer names.

    >>> find_columns(("name", "posY", "pos_x", "Speed")), find_columns(("start_x", "goal_y"))
    (Columns(x=2, y=1, piece=None, speed=3), None)
    """
    words = [_words(name) for name in names]
    places: dict[tuple[str, ...], list[int]] = {}
    for place, name in enumerate(words):
        places.setdefault(name, []).append(place)
    for x, y in _PAIRS:
        twins = {
            name: tuple(y if word == x else word for word in name) for name in places if x in name
        }
        pairs = [(places[name], places[twin]) for name, twin in twins.items() if twin in places]
        if (x,) in places and (y,) in places:
            pairs = [(places[x,], places[y,])]
        if pairs:
            found = [*pairs[0], *(places.get((word,), []) for word in ("piece", "speed"))]
            if len(pairs) > 1 or max(map(len, found)) > 1:
                fault = "has several columns for one thing; keep one pair for x and y"
                raise InputError(f"{quoted(','.join(names))} {fault}")
            xs, ys, piece, speed = found
            return Columns(xs[0], ys[0], min(piece, default=None), min(speed, default=None))
    return None


def why_not(names: Sequence[str]) -> str:
    """What is amiss with names in which `find_columns` finds nothing."""
    named = [axis for axis in "xy" if any(axis in _words(name) for name in names)]
    missing = {"x": "no column is y", "y": "no column is x"}.get("".join(named))
    return f"{missing or 'no two columns are x and y'}; name them as a pair, like x,y or col,row"


def _words(name: str) -> tuple[str, ...]:
    """In lower case. A number stays with its word, so x1, which is also a square, is not x."""
    if re.search(r"[=:] *-?[0-9]", name):  # x=3 is a value, not a name
        return ()
    parted = re.sub("(?<=[a-z])(?=[A-Z])", " ", name).lower()
    return tuple(re.findall(r"[a-z0-9]+|[^\W_a-z0-9]+", parted))
