"""Drawings, Moving AI maps and cost files: rows of cells, and a legend that says what each means.

The three differ in their usual legend, and a map has a header that gives its size. No row or cell
is ever dropped. The first row is y = 0.
"""

import re
from array import array
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import Literal, NamedTuple

from ..errors import InputError, error_prefix, quoted
from ..model import limits
from ..model.ground import Ground
from ..model.pieces import PieceOverride
from ..model.progress import tracked
from .case import ParsedCase
from .cells import Splitter, is_mostly_cells, last_row, splitter_for
from .fields import SPACE
from .labels import refuse_a_line_of_sizes, without_labels
from .legend import DRAWING, MOVING_AI, Legend, Meaning
from .numbers import integer
from .rows import Row, RowFinder
from .text import at_line, bare_lines, is_title, lines, with_plain_spaces

_DRAWING = Legend(own={}, usual=DRAWING, numbers_are_costs=False)
_MOST_SUGGESTED = 6  # A legend to try names at most so many cells.


class DrawnPiece(NamedTuple):
    line: int
    x: int
    y: int
    meaning: Meaning


class ParsedGrid(NamedTuple):
    ground: Ground
    pieces: list[DrawnPiece]

    def case(self) -> ParsedCase:
        pieces = self.pieces
        if not pieces:
            fix = "say which cells they are, as with --legend S=knight; with no legend, they are N"
            raise InputError(f"the grid has no knights; {fix}")

        def locate(index: int) -> str:
            line, x, y, _ = pieces[index]
            return f"line {line}: the piece drawn on {x, y}"

        meanings = {piece.meaning for piece in pieces}
        override_of = {meaning: PieceOverride(meaning.piece) for meaning in meanings}
        is_any_piece = len(meanings) == 1 and pieces[0].meaning.is_any_piece
        overrides = [] if is_any_piece else [override_of[piece.meaning] for piece in pieces]
        numbers = [number for piece in pieces for number in (piece.x, piece.y)]
        return ParsedCase(numbers, 0, locate, overrides=overrides, drawn=self.ground)


def is_map(text: str) -> bool:
    beginning = "\n".join(line.strip() for _, line in islice(bare_lines(text), 2))
    header = r"(?i)type[ \t]++octile|(?:height|width)[ \t]++\S++\n(?:height|width)\s"
    return bool(re.match(header, beginning))


def is_drawing(text: str) -> bool:
    """Tell whether a row of . # N and K is the first line that is no title, or just after it."""

    def is_like_a_row(line: str) -> bool:
        return is_mostly_cells(line, _DRAWING) and not re.search(r"\d|NaN", line)

    bare = (line for _, line in bare_lines(text))
    first = list(islice((line for line in bare if is_like_a_row(line) or not is_title(line)), 3))
    if not first:  # Every row starts like a comment.
        return any(is_like_a_row(line) for _, line in lines(text) if line.strip() != "#")
    has_a_row = any(re.fullmatch(r"[.#NK ]*\.[.#NK ]+", line) for line in first)
    return has_a_row or is_like_a_row(first[0])


def read(
    text: str, form: Literal["drawing", "costs", "either"], given: Legend | None
) -> ParsedGrid:
    """Return the grid in a text, by the usual legend of its form and the user's own."""
    own = given.own if given else {}
    all_lines = with_plain_spaces(text).split("\n")[:-1]
    if is_map(text):
        legend = Legend(own, MOVING_AI, numbers_are_costs=bool(own))
        return _interpret(_map_rows(text, all_lines, legend), legend)

    refuse_a_line_of_sizes(text)
    if form == "either":
        has_numbers = re.search(r"\d", last_row(all_lines, Legend(own)))
        form = "costs" if has_numbers and not own else "drawing"
    legend = Legend(own) if form == "costs" else Legend(own, DRAWING, numbers_are_costs=bool(own))
    sample = last_row(all_lines, legend)
    if not sample:
        raise InputError(
            "there are no costs in it" if form == "costs" else "there is no board in it"
        )
    splitter = splitter_for(all_lines, sample, legend)
    if not splitter.spaces_are_cells:
        legend = legend.without_spaces()
    allows_gaps = form == "costs" or splitter.separator not in (None, SPACE)
    width = len(splitter.split(sample))
    rows = RowFinder(splitter, legend, width, allows_gaps).rows(all_lines)
    if splitter.separator is not None:
        rows = without_labels(rows, splitter, legend)
    return _interpret(rows, legend, usual_width=width)


def _map_rows(text: str, all_lines: list[str], legend: Legend) -> Iterator[Row]:
    """Yield the rows of a Moving AI map, which must be as many and as wide as its header says."""
    sides: dict[str, int] = {}
    for number, line in bare_lines(text):
        name, *values = line.lower().split()
        if name == "map" and not values and len(sides) == 2:
            break
        with error_prefix(f"line {number}"):
            if name in ("height", "width") and len(values) == 1 and integer(values[0]) > 0:
                sides[name] = integer(values[0])
            elif name != "type":
                raise InputError(f"expected 'height H', 'width W' and 'map', not {quoted(line)}")
    else:
        raise InputError("the header ends before 'height H', 'width W' and 'map'")
    height, width = sides["height"], sides["width"]
    limits.SEARCHED.check(height * width, f"the header's {width}x{height} board")

    finder = RowFinder(Splitter(None), legend, width, allows_gaps=True)
    rows = finder.rows_between(all_lines, number, len(all_lines))
    count = 0
    for count, (number, cells) in enumerate(rows, 1):
        if count > height:
            count += sum(1 for _ in rows)
            break
        if len(cells) != width:
            raise at_line(number, f"the row has {len(cells)} squares, but the header says {width}")
        yield number, cells
    if count != height:
        raise at_line(number, f"the map has {count} rows, but its header says {height}")


class _Costs:
    """The cost of each spelling of a cell, which is worked out when it is first met."""

    def __init__(self, legend: Legend) -> None:
        self._legend = legend
        self.known: dict[str, int] = {}
        self.pieces: dict[str, Meaning] = {}

    def of_row(self, row: Row, is_first: bool) -> list[int]:
        number, cells = row
        with suppress(KeyError):
            return list(map(self.known.__getitem__, cells))
        for x, cell in enumerate(cells):
            if cell not in self.known:
                with error_prefix(f"line {number}, column {x + 1}"):
                    self._learn(cell, cells, is_first)
        return [self.known[cell] for cell in cells]

    def _learn(self, cell: str, row: list[str], is_first: bool) -> None:
        meaning = self._legend.meaning(cell)
        if meaning is None:
            fault = _no_meaning(cell, row, self._legend)
            if is_first:
                fault += "; or if the line is no row, remove it or put it after '# '"
            raise InputError(fault)
        self.known[cell] = meaning.cost
        if meaning.piece:
            self.pieces[cell] = meaning


def _interpret(rows: Iterator[Row], legend: Legend, usual_width: int = 0) -> ParsedGrid:
    """Return the grid of these rows. `usual_width` tells which row to blame if two differ."""
    cost_of = _Costs(legend)
    costs = array("H")
    pieces = []
    width = first_line = 0
    for y, (number, cells) in enumerate(tracked(rows, "rows")):
        costs.fromlist(cost_of.of_row((number, cells), is_first=y == 0))
        if y == 0:
            width, first_line = len(cells), number
        elif y == 1 and len(cells) == usual_width != width and next(rows, None):
            fault = f"the row has {width} squares, but those below it have {usual_width}"
            raise at_line(first_line, f"{fault}; if the line is no row, remove it")
        elif len(cells) != width:
            raise at_line(number, f"the row has {len(cells)} squares, but the first has {width}")
        limits.SEARCHED.check(len(costs), "the grid")
        if cost_of.pieces and not cost_of.pieces.keys().isdisjoint(cells):
            drawn = ((x, cost_of.pieces.get(cell)) for x, cell in enumerate(cells))
            pieces += [DrawnPiece(number, x, y, meaning) for x, meaning in drawn if meaning]
    if not costs:
        raise InputError("there is no board in it")
    return ParsedGrid(Ground.of_rows(costs, width, max(cost_of.known.values())), pieces)


def _no_meaning(cell: str, row: list[str], legend: Legend) -> str:
    """Return what to say of a cell, with a legend for it and the others like it in its row."""
    if not cell.strip():
        return "the cell is empty; fill it in, or give the legend other=0 to block such cells"
    unknown = [each.strip() for each in dict.fromkeys(row) if not legend.names(each)]
    entries = [f"{each}=0" for each in unknown if re.fullmatch(r'[^\s"]{1,12}', each)]
    suggestion = " ".join(entries[:_MOST_SUGGESTED]) or "other=0"
    fix = f'give a legend, such as "{suggestion}", with 0 for blocked, a cost or a piece'
    return f"{quoted(cell.strip())} has no meaning; {fix}"
