"""What may stand above or beside a grid without being part of it: its size, a header, labels."""

import re
from collections.abc import Iterator
from itertools import chain

from ..errors import quoted
from .cells import Splitter
from .columns import find_columns
from .fields import SPACE
from .legend import Legend, key_of
from .rows import Row
from .text import at_line, bare_lines, plain


def refuse_a_line_of_sizes(text: str) -> None:
    """Refuse numbers above rows of single characters, which could otherwise pass for a row."""
    lines = ((number, line.strip()) for number, line in bare_lines(text))
    number, first = next(lines, (0, ""))
    if not re.fullmatch(r"[0-9]++(?>[ \t,x]++[0-9]++)*+", first):
        return
    widths = []
    for _, row in lines:
        if len(row) < 2 or re.search(r"[\s,;]", row):
            return
        widths.append(len(row))
    if len(set(widths)) != 1:
        return
    if first.isdigit():  # It is a row of digits or a cost, unless it counts the rows.
        is_a_size = first == str(len(widths)) and len(first) != widths[0]
    else:
        is_a_size = "x" not in first or str(len(widths)) in first.split("x")
    if is_a_size:
        raise at_line(number, f"{quoted(first)} looks like the size of the grid; remove it")


def without_labels(rows: Iterator[Row], splitter: Splitter, legend: Legend) -> Iterator[Row]:
    """Drop the labels that pandas saves above and beside a table. Refuse what may be labels."""
    number, first = next(rows, (0, []))
    if not first:
        return
    line = quoted((splitter.separator or "").join(first))
    if first[0].lower() in ("ncols", "nrows"):
        fix = "remove it, and the lines like it below"
        raise at_line(number, f"{line} is the header of a GIS grid; {fix}")
    if not legend.names("x") and _names_x_and_y(first):
        what = "a grid has a line for each row of the board, with a cost for each square"
        raise at_line(number, f"{line} is the header of a table of squares, but {what}")

    if not first[0].strip() and _counts_up(first[1:]):
        for y, (number, cells) in enumerate(rows):
            if not _counts_up(cells[:1], y):
                raise at_line(number, f"the row's label is {quoted(cells[0])}, not {y}")
            if len(cells) != len(first):
                raise at_line(number, f"the row has {len(cells) - 1} squares, unlike the header")
            yield number, cells[1:]
        return

    first_column = []
    for row in chain([(number, first)], rows):
        first_column.append(row[1][0])
        yield row
    if _may_be_the_size(first, len(first_column) - 1, legend):
        fix = f"if so, remove it; if not, write {first[0].strip()}.0 for its first number"
        raise at_line(number, f"{line} may be the size of the grid below it; {fix}")
    if splitter.separator == SPACE:
        return
    fix = "if so, delete that; if not, write 0.0 for its 0"
    if len(first_column) > 1 and len(first) > 1 and _may_be_labels(first, legend):
        raise at_line(number, f"{line} may be the header of unnamed columns; {fix}")
    if len(first_column) > 2 and _may_be_labels(first_column, legend):
        raise at_line(number, f"{line} may start a column that numbers the rows; {fix}")


def _names_x_and_y(cells: list[str]) -> bool:
    return any(cell[:1].isalpha() for cell in cells) and bool(find_columns(tuple(cells[:20])))


def _may_be_the_size(cells: list[str], rows_below: int, legend: Legend) -> bool:
    """Tell whether a first row is a width and a height, which only a grid two wide could hold."""
    is_the_size = sorted(plain(cell).strip() for cell in cells) == sorted(["2", str(rows_below)])
    return rows_below > 1 and is_the_size and not _are_all_in(legend, cells)


def _are_all_in(legend: Legend, cells: list[str]) -> bool:
    """Tell whether the user's own legend names each of the cells."""
    return all(key_of(cell) in legend.own for cell in cells)


def _may_be_labels(cells: list[str], legend: Legend) -> bool:
    return _counts_up(cells) and not _are_all_in(legend, cells)


def _counts_up(cells: list[str], first: int = 0) -> bool:
    return bool(cells) and all(
        plain(cell).strip() == str(at) for at, cell in enumerate(cells, first)
    )
