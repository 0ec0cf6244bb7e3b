"""Step 3: each row's cells. The hard part is which spaces and empty cells at the ends count."""

from collections.abc import Iterable, Iterator
from itertools import takewhile

from ..text import Line, at_line
from .legend import BLANK, FREE, Legend, both_meanings
from .separator import CHARACTERS, Splitter, is_empty

type Row = tuple[int, list[str]]  # its line's number, and its cells


def cells_of(
    lines: list[Line], rows: list[Line], splitter: Splitter, legend: Legend, allows_gaps: bool
) -> tuple[Iterator[Row], Legend]:
    """Return the rows' cells, and the legend with what an unnamed blank means in this grid."""
    above, among, below = _empty_lines(lines, rows, legend)
    if splitter.is_spreadsheet:
        around = above + among + (below if legend.meaning(BLANK) else [])
        empty_rows = sorted(each for each in around if splitter.separator in each[1])
        if empty_rows and not legend.meaning(BLANK):
            fault = "the row's cells are all empty"
            raise at_line(empty_rows[0][0], f"{fault}; delete it, or {both_meanings(BLANK)}")
        rows = sorted(rows + empty_rows)
        keeps_the_end = _has_blanks_at_the_end(rows, splitter, legend)
        return _split(rows, splitter, keeps_the_end), legend

    if splitter.separator != CHARACTERS or not _are_spaces_cells(rows, legend):
        if among and not allows_gaps:
            raise _gap_error(among[0])
        return _split(rows, splitter, keeps_the_end=False), legend

    fills_up = legend.names_blank
    characters = set().union(*(line for _, line in rows))
    has_a_free_dot = "." in characters and legend.meaning(".") == FREE
    if not (legend.meaning(BLANK) or has_a_free_dot or any(map(str.isdigit, characters))):
        legend = legend._replace(own={**legend.own, BLANK: FREE})
    longest = max(rows, key=lambda row: len(row[1].rstrip()))
    width = len(longest[1].rstrip())
    if legend.meaning(BLANK):
        for lines_beyond in (above, below):
            among += takewhile(lambda line: line[1].startswith(" " * width), lines_beyond)
    return _drawn_with_spaces(sorted(rows + among), longest, fills_up), legend


def _empty_lines(
    lines: list[Line], rows: list[Line], legend: Legend
) -> tuple[list[Line], list[Line], list[Line]]:
    """Return the empty lines just above the rows, nearest first; among them; and just below."""

    def is_empty_line(line: Line) -> bool:
        return is_empty(line[1], legend)

    (top, _), (bottom, _) = rows[0], rows[-1]
    return (
        list(takewhile(is_empty_line, reversed(lines[: top - 1]))),
        list(filter(is_empty_line, lines[top:bottom])),
        list(takewhile(is_empty_line, lines[bottom:])),
    )


def _has_blanks_at_the_end(rows: list[Line], splitter: Splitter, legend: Legend) -> bool:
    """Tell whether a separator at the end of a row has an empty cell after it, or just ends it."""
    # If only some rows end so, and they are as wide as the others with that cell, it is one.
    ends = {line.rstrip(" ").endswith(splitter.separator) for _, line in rows}
    counts = {line.count(splitter.separator) for _, line in rows}
    if legend.names_blank or (len(ends) > 1 and len(counts) == 1):
        return True
    cells = (cell for _, line in rows for cell in splitter.split(line))
    return bool(legend.meaning(BLANK)) and not all(map(str.strip, cells))


def _are_spaces_cells(rows: list[Line], legend: Legend) -> bool:
    if legend.names_blank or any(" " in line.strip() for _, line in rows):
        return True
    return not any(legend.is_floor(cell) for _, line in rows for cell in set(line) - {" "})


def _split(rows: Iterable[Line], splitter: Splitter, keeps_the_end: bool) -> Iterator[Row]:
    width = splitter.full_width if keeps_the_end else splitter.width
    for number, line in rows:
        cells = splitter.split(line, keeps_the_end)
        if len(cells) != width:
            fault = f"the row has {len(cells)} squares, but most have {width}"
            raise at_line(number, f"{fault}; correct it, or remove it if it is no row")
        yield number, cells


def _drawn_with_spaces(rows: list[Line], longest: Line, fills_up: bool) -> Iterator[Row]:
    """The drawing ends at its last column that is not all spaces."""
    width = len(longest[1].rstrip())
    for number, line in rows:
        if len(line) < width and not fills_up:
            if not line.strip():
                raise _gap_error((number, line))
            fault = f"the row has {len(line)} squares, but line {longest[0]} has {width}"
            fix = f"correct that; or to fill short rows up, {both_meanings(BLANK)}"
            raise at_line(number, f"{fault}; {fix}")
    for number, line in rows:
        yield number, list(line[:width].ljust(width))


def _gap_error(line: Line) -> Exception:
    return at_line(line[0], "an empty line separates the rows; draw one board without it")
