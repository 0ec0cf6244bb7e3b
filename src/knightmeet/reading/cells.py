"""How a grid's lines split into cells: at a separator, at white space, or one to a character."""

import re
from collections import Counter
from itertools import dropwhile
from typing import NamedTuple

from .fields import SEPARATORS, SPACE, split_line
from .legend import FREE, Legend
from .text import (
    LONGEST_LOOK,
    has_a_comment_mark,
    is_blank,
    is_comment,
    is_title,
    plain,
    without_comments,
)


class Splitter(NamedTuple):
    separator: str | None  # None if each character is a cell
    spaces_are_cells: bool = False

    def split(self, line: str) -> list[str]:
        if self.separator is None:
            return list(line if self.spaces_are_cells else line.strip())
        if self.separator == SPACE:
            return line.split()
        row = line.rstrip(" ").removesuffix(self.separator)  # One separator may end a row.
        return split_line(row, self.separator) or row.split(self.separator)


def last_row(lines: list[str], legend: Legend) -> str:
    """Return a line that is surely a row. Titles are only ever at the top, so look at the end."""
    filled = [line for line in reversed(lines) if not is_blank(plain(line[:LONGEST_LOOK]))]
    if filled and legend.names("#"):  # Such a grid has no comment below its first row.
        return filled[0]
    for line in filled:
        if not has_a_comment_mark(line) and not is_title(plain(line)):
            return line
    for line in filled:  # If every row has a #, it starts a comment only where words follow it.
        if all(is_like_a_cell(word, legend) for word in re.split(r"[\s,;]", line)):
            return line
        if not is_comment(line):
            return without_comments(line)
    return ""


def splitter_for(lines: list[str], row: str, legend: Legend) -> Splitter:
    """Return how the grid in these lines is split, given one of its rows."""
    for separator in SEPARATORS:
        if separator != SPACE and separator in row.strip() and not legend.names(separator):
            return Splitter(separator)

    body = list(dropwhile(lambda line: not is_mostly_cells(line, legend), lines)) or [row]
    words = row.split()
    has_a_long_cell = any(len(word) > 1 and legend.names(word) for word in words)
    if legend.names(" ") and not has_a_long_cell and not _has_a_sign_for_floor(body, legend):
        return Splitter(None, spaces_are_cells=True)
    last_two = [line for line in body if line.strip() and not has_a_comment_mark(line)][-2:]
    if any(len(line.split()) > 1 for line in [row, *last_two]) or _is_one_column(body, legend):
        return Splitter(SPACE)
    return Splitter(None)


def is_mostly_cells(line: str, legend: Legend) -> bool:
    """Tell whether most of a line's characters have a meaning. The rest may be typing errors."""
    counts = Counter("".join(line[:LONGEST_LOOK].split()))
    named = sum(count for character, count in counts.items() if legend.names(character))
    return 2 * named > counts.total()


def is_like_a_cell(text: str, legend: Legend) -> bool:
    """Tell whether the text has a meaning, or is too short to be a word of a comment."""
    return len(text.strip()) <= 1 or legend.names(text)


def _has_a_sign_for_floor(rows: list[str], legend: Legend) -> bool:
    """If a grid has none, such as . or a digit, then its spaces are its free squares."""
    characters = set().union(*rows) - {" "}
    return any(
        each == "." or (legend.names(each) and (each.isdigit() or legend.meaning(each) == FREE))
        for each in characters
    )


def _is_one_column(rows: list[str], legend: Legend) -> bool:
    """Tell whether each row is one cell. But rows of several digits have a cell for each digit."""
    if not legend.names("#"):
        rows = [without_comments(row) for row in rows]
    cells = [row.strip() for row in rows if row.strip()]
    if not all(map(legend.names, cells)):
        return False
    return not all(len(cell) > 1 and all(map(legend.names, set(cell))) for cell in cells)
