"""The board as text, with each piece's days on every square."""

from math import isqrt

import numpy as np

from .. import limits, solvers
from ..geometry import Array, Box, Square, columns, square_at
from ..problem import NO_WAY, Problem, Score
from ..solvers.alternatives import survey
from .notation import Notation, counted
from .view import view

_ALWAYS_FIT, _MAY_FIT, _LINE = 4, 9, 80  # pieces, pieces, characters
# Brackets and terminal colour, by (is a start, is the meeting).
_MARKS = {
    (False, False): ("  ", ""),
    (True, False): ("()", "36"),
    (False, True): ("[]", "1;7"),
    (True, True): ("{}", "1;7"),
}


def table(problem: Problem, score: Score, notation: Notation, colour: bool = False) -> str:
    box = view(problem, [score.square])
    limits.TABLE_SIDE.check(box.longest_side)
    notation = notation.for_axes(*box)
    layers, across, meaning = _layers(problem, box)
    digits = len(str(layers.max()))
    inner = across * (digits + 1) - 1
    width = max(inner + 2, *(len(notation.column(x)) for x in box.xs))
    margin = max(len(notation.row(y)) for y in box.ys)
    starts = _occupied(problem, box)
    free = problem.board.free

    def cell(x: int, y: int) -> list[str]:
        values = layers[:, y - box.ys.start, x - box.xs.start].tolist()
        texts = [("-" if value == NO_WAY else str(value)).rjust(digits) for value in values]
        lines = [" ".join(texts[at : at + across]) for at in range(0, len(texts), across)]
        if free and not free[problem.board.box.number(x, y)]:
            return ["#" * width for _ in lines]
        brackets, code = _MARKS[(x, y) in starts, (x, y) == score.square]
        lines = [line.ljust(inner).join(brackets).center(width) for line in lines]
        return [f"\033[{code}m{line}\033[0m" for line in lines] if colour and code else lines

    rule = " " * margin + " +" + ("-" * width + "+") * len(box.xs)
    labels = " " * (margin + 2) + " ".join(notation.column(x).center(width) for x in box.xs)
    lines = [rule]
    for y in box.ys if problem.board.top_down else reversed(box.ys):
        for index, parts in enumerate(zip(*(cell(x, y) for x in box.xs), strict=True)):
            lines.append(f"{'' if index else notation.row(y):>{margin}} |{'|'.join(parts)}|")
        lines.append(rule)
    lines.insert(0 if problem.board.top_down else len(lines), labels.rstrip())

    key = ["{ } start and meeting" if score.square in starts else "[ ] meeting", "( ) start"]
    key += ["### blocked"] * bool(free) + ["- no way there"] * _has_gaps(layers, problem)
    return "\n".join([*lines, f"Each square: {meaning}.", "   ".join(key)])


def _layers(problem: Problem, box: Box) -> tuple[Array, int, str]:
    """The numbers for each square, [number, y, x]; how many go side by side; what they are."""
    board, piece, starts, _ = problem
    if len(starts) <= _MAY_FIT:
        squares = [square_at(starts, index) for index in range(len(starts))]
        layers = np.array([solvers.distance_map(board, piece, square, box) for square in squares])
        across = isqrt(len(starts) - 1) + 1
        line = len(box.xs) * (across * (len(str(layers.max())) + 1) + 2) + 4
        if len(starts) <= _ALWAYS_FIT or line <= _LINE:
            return layers, across, f"the days that each {piece.name} needs, in input order"
    _, days, moves = survey(problem, box)
    layers = np.array([days, np.where(days == NO_WAY, NO_WAY, moves)])
    return layers, 1, f"days above and moves below, for {counted(len(starts), piece.name)}"


def _occupied(problem: Problem, box: Box) -> set[Square]:
    x, y = columns(problem.starts)
    taken = np.zeros((len(box.xs), len(box.ys)), bool)
    taken[x - box.xs.start, y - box.ys.start] = True
    return {(box.xs[column], box.ys[row]) for column, row in np.argwhere(taken).tolist()}


def _has_gaps(layers: Array, problem: Problem) -> bool:
    """Whether some free square is out of reach."""
    return bool((layers == NO_WAY).any(axis=0).sum() > (problem.board.free or b"").count(0))
