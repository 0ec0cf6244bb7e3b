"""Step 1: the separator and the width, from the lines that must be rows."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import chain
from typing import NamedTuple

from ..fields import SPACE, split_line
from ..text import COMMENT_MARK, LONGEST_LOOK, Line, is_comment, is_title
from .legend import Legend

CHARACTERS = ""  # As a separator, it makes each character a cell.
_SAMPLE = 100  # The width that most of so many rows have is the grid's.


class Splitter(NamedTuple):
    separator: str
    # What most rows have, without and with the cell that a space or a separator at the end makes.
    width: int = 0
    full_width: int = 0

    @property
    def is_spreadsheet(self) -> bool:
        return self.separator not in (CHARACTERS, SPACE)

    def is_as_wide(self, line: str) -> bool:
        cells, all_cells = self.split(line), self.split(line, keeps_the_end=True)
        return len(cells) == self.width or len(all_cells) == self.full_width

    def split(self, line: str, keeps_the_end: bool = False) -> list[str]:
        """Return the cells. A space or a separator at the end makes one only if it is kept."""
        if self.separator == SPACE:
            return line.split()
        if self.separator == CHARACTERS:
            return list(line if keeps_the_end else line.strip())
        row = line.rstrip(" " if self.separator == "\t" else " \t")
        if not keeps_the_end:
            row = row.removesuffix(self.separator)
        return ('"' in row and split_line(row, self.separator)) or row.split(self.separator)


def sure_rows(lines: list[Line], legend: Legend) -> list[Line]:
    """Return the lines from the first that is no title or comment, less those that are empty.

    Where # is no cell, a comment may stand among them or end one, and is left out.
    """
    filled = [(number, line) for number, line in lines if not is_empty(line, legend)]
    bare = [(number, line) for number, line in filled if not is_comment(line)]
    if not legend.names("#"):
        # If every row has a #, those may be walls. Then a comment must have words.
        may_be_walls = all("#" in line for _, line in bare)
        bare = [(number, _without_comment(line, legend, may_be_walls)) for number, line in bare]
    numbers = chain(
        (number for number, line in bare if is_mostly_cells(line, legend) or not is_title(line)),
        # Every row may start with a wall and a space, or be all letters as a title is.
        (
            number
            for number, line in filled
            if is_mostly_cells(line, legend) and line.strip() != "#"
        ),
        # If all the lines are like titles, step 2 decides about those above the last.
        (number for number, _ in reversed(bare)),
        # If all are like comments, only words tell a comment from a row.
        (number for number, line in filled if _has_only_short_words(line, legend)),
    )
    first = next(numbers, None)
    if first is None:
        return []
    rows = filled if legend.names("#") or first not in dict(bare) else bare
    return [(number, line) for number, line in rows if number >= first]


def splitter_for(lines: list[Line], sure: list[Line], legend: Legend) -> Splitter:
    above = [line for _, line in lines[: sure[0][0] - 1] if all(map(legend.names, line.split()))]
    first, *rest = rows = [line for _, line in sure]
    splitter = Splitter(_separator(rows, above, legend))
    if rest and sizes_in(first):
        # It may be the size, so it has a say only if the next line splits into as many cells.
        cells, next_cells = splitter.split(first), splitter.split(rest[0], keeps_the_end=True)
        are_cells = all(legend.names(cell) or not cell for cell in next_cells)
        rows = rest
        if len(cells) != len(next_cells) or not are_cells:
            splitter = Splitter(_separator(rows, above, legend))
    if splitter.separator == CHARACTERS and _is_one_column(first, rest, legend):
        splitter = Splitter(SPACE)
    return splitter._replace(
        width=_most_common(len(splitter.split(row)) for row in rows[:_SAMPLE]),
        full_width=_most_common(
            len(splitter.split(row, keeps_the_end=True)) for row in rows[:_SAMPLE]
        ),
    )


def sizes_in(line: str) -> list[int]:
    """Return the numbers of a line that holds only whole ones, as a size does; or else none."""
    if not re.fullmatch(r"\s*+[0-9]{1,18}(?:[\s,;x×]++[0-9]{1,18})*+[\s,;]*+", line):
        return []
    return list(map(int, re.findall("[0-9]+", line)))


def is_empty(line: str, legend: Legend) -> bool:
    """Tell whether the line has only white space and separators."""
    return not line.strip(" \t,;") and not any(map(legend.names, set(line) & {",", ";"}))


def is_mostly_cells(line: str, legend: Legend) -> bool:
    """Tell whether most of a line's characters have a meaning. The rest may be typing errors."""
    counts = Counter(re.sub(r"[\s,;]", "", line[:LONGEST_LOOK]))
    named = sum(count for character, count in counts.items() if legend.names(character))
    return 2 * named > counts.total()


def _without_comment(line: str, legend: Legend, may_be_walls: bool) -> str:
    mark = re.search(COMMENT_MARK, line) if "#" in line else None
    if mark and not (may_be_walls and _has_only_short_words(line[mark.start() :], legend)):
        return line[: mark.start()]
    return line


def _most_common(widths: Iterable[int]) -> int:
    [(width, _)] = Counter(widths).most_common(1)
    return width


def _has_only_short_words(text: str, legend: Legend) -> bool:
    return all(len(word) <= 1 or legend.names(word) for word in re.split(r"[\s,;]", text))


def _separator(rows: list[str], above: list[str], legend: Legend) -> str:
    """`above` has the lines above the rows that are all cells, and so may well be rows too."""
    for separator in "\t;,":
        if not legend.names(separator) and any(separator in row.strip() for row in rows):
            return separator
    if legend.names_blank or not all(" " in row.strip() for row in rows):
        return CHARACTERS
    # Spaces separate cells only if something else can be the floor, or some cell is a word.
    words = (word for row in rows + above for word in set(row.split()))
    if any(legend.is_floor(word) or (len(word) > 1 and legend.names(word)) for word in words):
        return SPACE
    return CHARACTERS


def _is_one_column(first: str, rest: list[str], legend: Legend) -> bool:
    """Tell whether each row is one cell. But rows of several digits have a cell for each digit."""

    def are_rows_of_digits(cells: list[str]) -> bool:
        return all(len(cell) > 1 and all(map(legend.names, set(cell))) for cell in cells)

    cells = [row.strip() for row in (first, *rest)]
    if not all(map(legend.names, cells)) or max(map(len, cells)) == 1:
        return False
    if cells[0] == str(len(rest)) and len(set(map(len, cells[1:]))) == 1:  # It may be the size.
        cells = cells[1:]
    return not are_rows_of_digits(cells)
