"""Labels of rows and columns. Those that pandas saves are dropped, and any others are refused."""

from collections.abc import Iterator
from itertools import chain

from ...errors import quoted
from ..text import at_line
from .cells import Row
from .legend import Legend, key_of
from .separator import CHARACTERS, Splitter, sizes_in

_SHORTEST_COUNT = {0: 3, 1: 4}  # by its first number; a shorter one is likelier to be costs


def without_labels(rows: Iterator[Row], splitter: Splitter, legend: Legend) -> Iterator[Row]:
    if splitter.separator == CHARACTERS:
        yield from rows
        return
    number, first_row = next(rows)
    if not first_row[0].strip() and _counts_from(0, first_row[1:]):
        for y, (number, cells) in enumerate(rows):
            if not _counts_from(y, cells[:1]):
                raise at_line(number, f"the row's label is {quoted(cells[0])}, not {y}")
            yield number, cells[1:]
        return

    first_column = []
    for row in chain([(number, first_row)], rows):
        first_column.append(row[1][0])
        yield row
    if len(first_column) < 2 or len(first_row) < 2:
        return

    line = splitter.separator.join(first_row)
    rows_below = len(first_column) - 1
    is_the_size = rows_below > 1 and sorted(sizes_in(line)) == sorted([rows_below, len(first_row)])
    has_two_unnamed_columns = splitter.is_spreadsheet and _counts_from(0, first_row)
    if is_the_size and not _are_all_in(legend, first_row):
        doubt, cells = "be the size of the grid below it", first_row
    elif _may_be_labels(first_row, first_column[1], splitter, legend) or (
        has_two_unnamed_columns and not _are_all_in(legend, first_row)
    ):
        doubt, cells = "be the header of unnamed columns", first_row
    elif _may_be_labels(first_column, first_row[1], splitter, legend):
        doubt, cells = "start a column that numbers the rows", first_column
    else:
        return
    first = next(cell.strip() for cell in cells if cell.strip())
    fix = f"if so, remove that; if not, write {first}.0 for its {first}"
    raise at_line(number, f"{quoted(line)} may {doubt}; {fix}")


def _may_be_labels(cells: list[str], next_cell: str, splitter: Splitter, legend: Legend) -> bool:
    """Tell whether a first row or column counts up. `next_cell` starts the second one."""
    has_a_corner = not cells[0].strip()  # It is empty where both sides have labels.
    cells = cells[1:] if has_a_corner else cells
    for first, shortest in _SHORTEST_COUNT.items():
        is_long_enough = len(cells) >= (2 if has_a_corner else shortest)
        if is_long_enough and _counts_from(first, cells) and not _are_all_in(legend, cells):
            # A grid that just counts on has no labels. But pandas' may come before any number.
            is_pandas_form = first == 0 and splitter.is_spreadsheet
            return is_pandas_form or not _counts_from(first + len(cells), [next_cell])
    return False


def _are_all_in(legend: Legend, cells: list[str]) -> bool:
    """Tell whether the user's own legend names each of the cells."""
    return all(key_of(cell) in legend.own for cell in cells)


def _counts_from(first: int, cells: list[str]) -> bool:
    return bool(cells) and all(cell.strip() == str(at) for at, cell in enumerate(cells, first))
