"""Which columns of a table hold x and y, going by their names."""

import re

from .errors import InputError, quoted

_OTHER_NAMES = {
    "x": {"col", "cols", "column", "columns", "file", "列", "横坐标"},
    "y": {"row", "rows", "rank", "行", "纵坐标"},
}


def find_axes(names: list[str]) -> tuple[int, int] | None:
    """The positions of x and y among the names, or None if these do not say.

    >>> find_axes(["name", "posY", "pos_x"]), find_axes(["lat", "lon"])
    ((2, 1), None)
    """
    words = [_words(name) for name in names]
    xs, ys = _columns_for("x", words), _columns_for("y", words)
    if not xs or not ys or set(xs) & set(ys):
        return None
    if len(xs) > 1 or len(ys) > 1:
        raise InputError(f"{quoted(','.join(names))} has several columns that could be x or y")
    return xs[0], ys[0]


def _words(name: str) -> list[str]:
    if re.search(r"[=:] *-?[0-9]", name):  # x=3 is a value, not a name
        return []
    return re.findall(
        r"[a-z]+[0-9]*|[^\W\d_a-z]+", re.sub("(?<=[a-z])(?=[A-Z])", " ", name).lower()
    )


def _columns_for(axis: str, names: list[list[str]]) -> list[int]:
    """The columns named x; failing that, those like start_x; failing that, those like col."""
    return (
        [column for column, name in enumerate(names) if name == [axis]]
        or [column for column, name in enumerate(names) if axis in name]
        or [column for column, name in enumerate(names) if name and name[0] in _OTHER_NAMES[axis]]
    )
