"""The board as text, with each piece's days on every square."""

from math import ceil, sqrt
from typing import NamedTuple

import numpy as np

from ..model import limits
from ..model.arrays import NO_WAY, Array
from ..model.box import Box, distinct
from ..model.score import Days
from ..model.squares import Squares, as_list
from ..solvers.answer import Answer
from ..solvers.problem import Problem
from .notation import Notation, counted
from .scene import Scene, view

# Each piece has a number of its own if there are this few; or up to the second, if a line fits.
_ALWAYS_SHOWN = 4
_MOST_SHOWN = 9
_LINE_LENGTH = 80

# A square's brackets and terminal colour, by whether it is a start and whether it is the meeting.
_CYAN, _BOLD_INVERSE = "36", "1;7"
_MARKS = {
    (False, False): ((" ", " "), ""),
    (True, False): (("(", ")"), _CYAN),
    (False, True): (("[", "]"), _BOLD_INVERSE),
    (True, True): (("{", "}"), _BOLD_INVERSE),
}


class _Numbers(NamedTuple):
    """What is written on each square."""

    layers: Array  # indexed [number, y, x]
    per_line: int
    meaning: str

    @property
    def digits(self) -> int:
        return len(_spelled(self.layers.max()))

    @property
    def text_width(self) -> int:
        """The width of one line of a square's numbers, with a space between each two."""
        return self.per_line * (self.digits + 1) - 1


def table_view(problem: Problem, also: Squares) -> Box:
    """Return the part of the board that a table shows, or refuse one that is too large."""
    box = view(problem, also)
    limits.TABLE_SIDE.check(box.longest_side)
    return box


def table(answer: Answer, notation: Notation, colour: bool = False) -> str:
    box = table_view(answer.problem, [answer.square])
    scene = Scene(answer, box)
    notation = notation.for_axes(box)
    numbers = _numbers_to_show(scene)
    cells = _Cells(scene, numbers, notation, colour)

    margin = max(len(notation.row(y)) for y in box.ys)
    rule = " " * margin + " +" + ("-" * cells.width + "+") * box.width
    top_down = answer.problem.ground.top_down
    lines = [rule]
    for y in box.ys if top_down else reversed(box.ys):
        label = notation.row(y)
        for parts in zip(*(cells.lines(x, y) for x in box.xs), strict=True):
            lines.append(f"{label:>{margin}} |{'|'.join(parts)}|")
            label = ""
        lines.append(rule)

    columns = " ".join(notation.column(x).center(cells.width) for x in box.xs)
    column_labels = " " * (margin + 2) + columns.rstrip()
    lines = [column_labels, *lines] if top_down else [*lines, column_labels]
    return "\n".join([*lines, f"Each square: {numbers.meaning}.", cells.key()])


class _Cells:
    """The text of each square."""

    def __init__(self, scene: Scene, numbers: _Numbers, notation: Notation, colour: bool) -> None:
        self._scene = scene
        self._numbers = numbers
        self._colour = colour
        self._digits = numbers.digits
        self._text_width = numbers.text_width
        starts, _ = distinct(scene.problem.starts)
        self._starts = set(as_list(starts))
        longest_label = max(len(notation.column(x)) for x in scene.box.xs)
        self.width = max(self._text_width + len("()"), longest_label)

    def lines(self, x: int, y: int) -> list[str]:
        scene, per_line = self._scene, self._numbers.per_line
        values = self._numbers.layers[:, y - scene.box.ys.start, x - scene.box.xs.start].tolist()
        words = [_spelled(value).rjust(self._digits) for value in values]
        texts = [" ".join(words[at : at + per_line]) for at in range(0, len(words), per_line)]
        if not scene.problem.ground.cost(x, y):
            return ["#" * self.width] * len(texts)
        (left, right), code = _MARKS[(x, y) in self._starts, (x, y) == scene.answer.square]
        lines = [f"{left}{text:<{self._text_width}}{right}".center(self.width) for text in texts]
        if self._colour and code:
            return [f"\033[{code}m{line}\033[0m" for line in lines]
        return lines

    def key(self) -> str:
        scene = self._scene
        is_on_a_start = scene.answer.square in self._starts
        entries = ["{ } start and meeting" if is_on_a_start else "[ ] meeting", "( ) start"]
        if (scene.costs == 0).any():
            entries.append("### blocked")
        if (self._numbers.layers[:, scene.costs > 0] == NO_WAY).any():
            entries.append("- no way there")
        return "   ".join(entries)


def _numbers_to_show(scene: Scene) -> _Numbers:
    """Return each piece's days if they fit, and otherwise the days and moves of the crowd."""
    problem = scene.problem
    count = len(problem.starts)
    if count <= _MOST_SHOWN:
        needs = "needs alone" if problem.collision_free else "needs"
        meaning = f"the days that each {problem.noun} {needs}, in input order"
        each = _Numbers(scene.arrivals, ceil(sqrt(count)), meaning)
        line_length = len("12 |") + scene.box.width * (each.text_width + len("()|"))
        if count <= _ALWAYS_SHOWN or line_length <= _LINE_LENGTH:
            return each
    meaning = f"days above and moves below, for {counted(count, problem.noun)}"
    if scene.ignores_waiting:
        meaning += ", at least; they leave out some waiting"
    return _Numbers(np.array(scene.totals), 1, meaning)


def _spelled(days: Days) -> str:
    if days == NO_WAY:
        return "-"
    return f"{days:.2f}" if isinstance(days, float) else str(days)
