"""Step 2: what stands above the lines that must be rows. A line that fits the grid is a row too."""

import re
from functools import cached_property

from ...errors import quoted
from ...model.ground import Ground
from ..columns import find_columns
from ..text import Line, at_line, is_comment
from .legend import BLANK, OTHER, Legend
from .separator import CHARACTERS, Splitter, is_empty, is_mostly_cells, sizes_in

_MOST_NAMES = 20  # So many cells of a line are enough to see a table's header.


def all_rows(
    lines: list[Line], sure: list[Line], splitter: Splitter, legend: Legend
) -> tuple[Line | None, list[Line]]:
    """Return the line with the size, if there is one, and the rows that are not empty."""
    size = sure[0] if len(sure) > 1 and _is_a_size(sure[0][1], splitter) else None
    top, _ = sure[0]
    rows = dict(sure[1:] if size else sure)
    fit = _Fit(list(rows.values()), splitter, legend)
    for number, line in lines[:top]:
        _refuse_a_tables_header(number, line, splitter, legend)

    # A title is never among the rows, so all the lines below one that fits are rows as well.
    titles = [(number, line) for number, line in lines[: top - 1] if not is_empty(line, legend)]
    for number, line in titles:
        if fit.may_be_a_padded_row(line):
            raise _title_or_row(number, line)
    if _is_a_title_with_a_digit(sure[0][1], splitter, legend):
        raise _title_or_row(*sure[0])
    fitting = [number for number, line in titles if fit.is_a_row(line)] if not size else []
    for number, line in titles:
        is_a_comment = is_comment(line) and not legend.names("#")
        if number in fitting or (fitting and number > fitting[0] and not is_a_comment):
            rows[number] = line
    for number, line in lines[top:]:
        if number not in rows and is_comment(line) and fit.is_a_row(line):
            rows[number] = line
    return size, sorted(rows.items())


def check_size(size: Line | None, ground: Ground) -> None:
    """Refuse a size that gives neither both sides, in either order, nor the number of rows."""
    if size is None:
        return
    number, line = size
    height, width = ground.box.shape
    if sizes_in(line) not in ([height, width], [width, height], [height]):
        fault = f"is not the size of the grid below it, which is {width} wide and {height} high"
        raise at_line(number, f"{quoted(line.strip())} {fault}; correct it, or remove it")


class _Fit:
    """Tells whether a line that could be a title or a comment is a row all the same."""

    def __init__(self, rows: list[str], splitter: Splitter, legend: Legend) -> None:
        self._rows = rows
        self._splitter = splitter
        self._legend = legend

    def is_a_row(self, line: str) -> bool:
        cells = self._splitter.split(line)
        are_cells = list(map(self._is_a_cell, cells))
        is_as_wide = self._splitter.is_as_wide(line)
        if is_comment(line):
            is_drawn = self._splitter.separator == CHARACTERS
            if is_as_wide:
                return all(are_cells) or (is_drawn and is_mostly_cells(line, self._legend))
            return all(are_cells) and self._may_have_another_width(line)
        if all(are_cells) or not is_as_wide:
            return all(are_cells)
        # It is as wide as a row, but has words of its own. It is a title only if it looks like one.
        if self._splitter.is_spreadsheet:  # A spreadsheet pads its title with empty cells.
            return sum(bool(cell.strip()) for cell in cells) > 1
        if self._splitter.separator == CHARACTERS:
            return " " not in cells or OTHER in self._legend.own
        return any(are_cells) or OTHER in self._legend.own

    def may_be_a_padded_row(self, line: str) -> bool:
        """Where blanks are cells, a spreadsheet's title looks like a row with one cell filled."""
        if not self._splitter.is_spreadsheet or not self._legend.meaning(BLANK) or is_comment(line):
            return False
        return self._splitter.is_as_wide(line) and not self.is_a_row(line)

    def _may_have_another_width(self, line: str) -> bool:
        """A comment of nothing but cells is likelier to be a row, where rows can start so."""
        if line.rstrip() == "#" or not self._legend.names("#"):
            return False
        if self._splitter.separator != CHARACTERS or self._legend.names_blank:
            return True
        return not any(map(self._legend.is_floor, self._cells_of_the_rows))

    def _is_a_cell(self, text: str) -> bool:
        if text in ("#", " ") or self._legend.names(text) or text in self._cells_of_the_rows:
            return True
        return self._splitter.separator != CHARACTERS and len(text.strip()) <= 1

    @cached_property
    def _cells_of_the_rows(self) -> set[str]:
        return set().union(*map(self._splitter.split, self._rows))


def _is_a_size(line: str, splitter: Splitter) -> bool:
    sizes = sizes_in(line)
    is_no_row_of_digits = splitter.separator == CHARACTERS and len(sizes) > 1
    return bool(sizes) and (is_no_row_of_digits or not splitter.is_as_wide(line))


def _is_a_title_with_a_digit(line: str, splitter: Splitter, legend: Legend) -> bool:
    """As a short row, "Level 1" could be filled up, and become ground."""
    if splitter.separator != CHARACTERS or splitter.is_as_wide(line):
        return False
    has_a_word_and_a_digit = re.search(r"[^\W\d]{3}", line) and re.search(r"\d", line)
    return bool(has_a_word_and_a_digit) and not is_mostly_cells(line, legend)


def _title_or_row(number: int, line: str) -> Exception:
    fix = "if it is a title, remove it; if it is a row, name its cells in the legend"
    return at_line(number, f"{quoted(line)} may be a title or a row; {fix}")


def _refuse_a_tables_header(number: int, line: str, splitter: Splitter, legend: Legend) -> None:
    """With its header removed, a table of squares would pass for a grid."""
    names = tuple(splitter.split(line)[:_MOST_NAMES])
    if splitter.separator == CHARACTERS or is_comment(line) or any(map(legend.names, names)):
        return
    if splitter.is_as_wide(line) and find_columns(names):
        what = "a grid has a line for each row of the board, with a cost for each square"
        raise at_line(number, f"{quoted(line)} is the header of a table of squares, but {what}")
