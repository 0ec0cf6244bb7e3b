"""Which lines of a grid are rows. A line that fits the grid is one, whatever it starts with.

Titles stand above the rows. So do comments, if # is a cell; otherwise they may stand anywhere.
"""

from collections.abc import Iterator

from .cells import Splitter, is_like_a_cell, is_mostly_cells
from .columns import hint_at_axes
from .fields import SPACE
from .legend import OTHER, Legend
from .text import (
    at_line,
    has_a_comment_mark,
    is_blank,
    is_comment,
    is_title,
    plain,
    without_comments,
)

Row = tuple[int, list[str]]  # its line's number, and its cells


class RowFinder:
    def __init__(self, splitter: Splitter, legend: Legend, width: int, allows_gaps: bool) -> None:
        """`allows_gaps` says whether blank lines may lie between the rows."""
        self._splitter = splitter
        self._legend = legend
        self._width = width
        self._allows_gaps = allows_gaps

    def rows(self, lines: list[str]) -> Iterator[Row]:
        """Yield the rows of a file's lines, from below any titles."""
        first = self._first_row(lines)
        end = len(lines)
        while end > first and self._is_gap(lines[end - 1]):
            end -= 1
        if self._splitter.spaces_are_cells:
            return self._rows_with_spaces(lines, first, end)
        return self.rows_between(lines, first, end)

    def rows_between(self, lines: list[str], first: int, end: int) -> Iterator[Row]:
        allows_comments = not self._legend.names("#")
        for number, line in enumerate(lines[first:end], first + 1):
            if allows_comments and has_a_comment_mark(line) and not self._fits(line):
                line = without_comments(line)
                if not line.strip():
                    continue
            if not self._is_gap(line):
                cells = self._splitter.split(line)
                if not any(map(str.strip, cells)):
                    raise at_line(number, "the row's cells are all empty; delete it, or fill it in")
                yield number, cells
            elif not self._allows_gaps:
                raise at_line(number, "an empty line separates the rows; draw one board without it")

    def _rows_with_spaces(self, lines: list[str], first: int, end: int) -> Iterator[Row]:
        """Spaces are free squares here, but those beyond the board's last column are not."""
        width = max((len(line.rstrip()) for line in lines[first:end]), default=0)
        free_row = " " * width
        while first and lines[first - 1].startswith(free_row):
            first -= 1
        while end < len(lines) and lines[end].startswith(free_row):
            end += 1
        if all(len(line) > width for line in lines[first:end]):
            fix = "remove them, or draw free squares as ."
            raise at_line(first + 1, f"the spaces that end every row may be squares; {fix}")
        for number, line in enumerate(lines[first:end], first + 1):
            if not line.strip() and len(line) < width:
                raise at_line(number, "an empty line separates the rows; draw one board without it")
            yield number, list(line[:width])

    def _first_row(self, lines: list[str]) -> int:
        """Return the index of the first line that is no title or comment, or of a row above it."""
        indices = (index for index, line in enumerate(lines) if self._must_be_a_row(line))
        last_filled = max((index for index, line in enumerate(lines) if line.strip()), default=0)
        first = next(indices, last_filled)
        for index in reversed(range(first)):
            line = lines[index]
            may_be_next = self._allows_gaps or index == first - 1
            if self._fits(line) and (may_be_next or self._is_a_whole_row(line)):
                first = index
        return first

    def _is_a_whole_row(self, line: str) -> bool:
        cells = self._splitter.split(line)
        return len(cells) == self._width and all(map(self._legend.names, cells))

    def _must_be_a_row(self, line: str) -> bool:
        bare = without_comments(plain(line))
        return not is_blank(bare) and (not is_title(bare) or is_mostly_cells(bare, self._legend))

    def _is_gap(self, line: str) -> bool:
        """Tell whether a line is blank. A row of empty cells is not."""
        separator = self._splitter.separator
        if separator in (None, SPACE):
            return all(each in " \t,;" and not self._is_a_sign(each) for each in set(line[:100]))
        return not line.strip() and separator not in line

    def _is_a_sign(self, character: str) -> bool:
        return not character.isspace() and self._legend.names(character)

    def _fits(self, line: str) -> bool:
        """Tell whether a line that could be a title or a comment is a row all the same."""
        if self._is_gap(line):
            return False
        cells = self._splitter.split(line)
        if self._splitter.separator is None:
            return self._fits_as_characters(line, cells)

        legend = self._legend
        is_as_wide = len(cells) == self._width
        if all(is_like_a_cell(cell, legend) for cell in cells):
            is_empty = not "".join(cells).strip()
            has_walls_in_front = legend.names("#") and len(cells) > 1
            return is_as_wide or is_empty or has_walls_in_front
        if not is_as_wide or has_a_comment_mark(line):
            return False
        if self._splitter.separator != SPACE:  # A spreadsheet pads its title with empty cells.
            return sum(bool(cell.strip()) for cell in cells) > 1
        # Any title has spaces, so its words themselves must suggest a row, or a header.
        has_a_cell = any(is_like_a_cell(cell, legend) for cell in cells)
        return has_a_cell or OTHER in legend.own or hint_at_axes(cells)

    def _fits_as_characters(self, line: str, cells: list[str]) -> bool:
        if len(cells) == self._width and " " not in cells:
            return True
        if has_a_comment_mark(line) and not self._legend.names("#"):
            return False
        if line == "#" or (is_comment(line) and not self._splitter.spaces_are_cells):
            return False
        return is_mostly_cells(line, self._legend)
