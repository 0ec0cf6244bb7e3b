"""What a table's columns hold, going by their names: one rule for text, JSON and data frames."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from ..errors import InputError, quoted
from .text import plain

Words = tuple[str, ...]

# Words for x and for y, in falling order of how sure they are.
_PAIRS = (
    ("x", "y"),
    *((x, y) for x in ("col", "cols", "column", "columns") for y in ("row", "rows")),
    ("file", "rank"),
    ("列", "行"),
    ("横坐标", "纵坐标"),
)
_GRID_PAIRS = [pair for pair in _PAIRS if pair != ("file", "rank")]  # Those have other meanings.
_RULES = {
    "piece": ("piece", "pieces", "棋子"),
    "speed": ("speed", "speeds", "速度"),
    "delay": ("delay", "delays", "延迟", "延时", "时延", "延遲", "延時"),
}
# Parts of names that suggest the two axes, but do not follow the rule.
_HINTS = (
    (r"^x|x$", r"^y|y$"),
    ("col", "row|line"),
    ("列|横|经", "行|纵|纬"),
    ("^lon|^lng", "^lat"),
    ("east|west", "north|south"),
    ("^hor|^across|^left|^right", "^ver|^down|^up|^top"),
)


class Columns(NamedTuple):
    """The index of each column among the names."""

    x: int
    y: int
    piece: int | None = None
    speed: int | None = None
    delay: int | None = None

    @property
    def rules(self) -> tuple[int | None, int | None, int | None]:
        """The columns that give a piece its own rules, in the order of `parse_override`."""
        return self.piece, self.speed, self.delay

    @property
    def has_rules(self) -> bool:
        return self.rules != (None, None, None)


@lru_cache
def find_columns(names: tuple[str, ...]) -> Columns | None:
    """Return the columns, if two of the names differ only in a pair of words for x and y.

    >>> find_columns(("name", "posY", "pos_x", "Speed (km/h)"))
    Columns(x=2, y=1, piece=None, speed=3, delay=None)
    >>> find_columns(("start_x", "goal_y")) is None
    True
    """
    pairs = _pairs_of_axes([_words(name) for name in names])
    if not pairs:
        return None
    if len(pairs) > 1:
        raise _several_columns(names)
    [(x, y)] = pairs

    rules: dict[str, int] = {}
    for index, name in enumerate(names):
        if index not in (x, y) and (rule := _rule_named_by(name)):
            if rule in rules:
                raise _several_columns(names)
            rules[rule] = index
    return Columns(x, y, **rules)


def why_not(names: Sequence[str]) -> str:
    """Return what is amiss with names in which `find_columns` finds nothing."""
    has_x, has_y = (any(axis in _words(name) for name in names) for axis in "xy")
    if has_x == has_y:
        fault = "no two columns are x and y"
    else:
        fault = "no column is y" if has_x else "no column is x"
    return f"{fault}; name them as a pair, like x,y or col,row"


def hint_at_axes(names: Sequence[str]) -> bool:
    """Tell whether the names look meant for two axes, as ypos and xpos do."""
    lowered = [name.lower() for name in names]
    return any(
        all(any(re.search(hint, name) for name in lowered) for hint in pair) for pair in _HINTS
    )


def _pairs_of_axes(names: list[Words]) -> list[tuple[int, int]]:
    """Return the indices of every x and y by the surest words. Bare words beat longer names."""
    indices: dict[Words, list[int]] = {}
    for index, name in enumerate(names):
        indices.setdefault(name, []).append(index)

    def pairs_named(x_name: Words, x: str, y: str) -> list[tuple[int, int]]:
        y_name = tuple(y if word == x else word for word in x_name)
        # Two of each are enough to show that there are too many.
        return list(product(indices.get(x_name, [])[:2], indices.get(y_name, [])[:2]))

    for x, y in _PAIRS:
        if bare := pairs_named((x,), x, y):
            return bare
        longer = [pair for name in indices if x in name for pair in pairs_named(name, x, y)]
        if longer:
            # Beside row and col, size_x and size_y could as well be something else.
            return longer + [pair for x, y in _GRID_PAIRS for pair in pairs_named((x,), x, y)]
    return []


def _rule_named_by(name: str) -> str | None:
    """Return "piece", "speed" or "delay" if the column is that. A unit in brackets may follow."""
    words = _words(re.sub(r"[(\[{<〈《〔].*", "", plain(name)))
    for rule, spellings in _RULES.items():
        if len(words) == 1 and words[0] in spellings:
            return rule
    for rule, spellings in _RULES.items():
        # Chinese has no spaces between its words.
        is_within = any(each in name for each in spellings if not each.isascii())
        if is_within or set(spellings) & set(_words(name)):
            fix = f"name it {rule} if so, and without that word if not"
            raise InputError(f"the column {quoted(name.strip())} may be the {rule}; {fix}")
    return None


def _several_columns(names: tuple[str, ...]) -> InputError:
    fault = "has several columns for one thing; keep one of each"
    return InputError(f"{quoted(','.join(names))} {fault}")


def _words(name: str) -> Words:
    """Return the name's words, in lower case. A number stays with its word, so x1 is not x."""
    name = plain(name)
    if re.search(r"[=:] *-?[0-9]", name):  # x=3 is a value, and not a name.
        return ()
    spaced = re.sub("(?<=[a-z])(?=[A-Z])", " ", name).lower()
    return tuple(re.findall(r"[a-z0-9]+|[^\W_a-z0-9]+", spaced))
