"""The board as text, with each piece's days on every square."""

from math import isqrt

import numpy as np

from ..model import limits
from ..model.numbers import Array
from ..model.score import NO_WAY
from ..model.squares import Box, Squares, distinct, pairs
from ..solvers.answer import Answer
from ..solvers.problem import Problem
from .notation import Notation, counted
from .scene import Scene, view

_ALWAYS_FIT, _MAY_FIT, _LINE = 4, 9, 80  # pieces, pieces, characters
# Brackets and terminal colour, by (is a start, is the meeting).
_MARKS = {
    (False, False): ("  ", ""),
    (True, False): ("()", "36"),
    (False, True): ("[]", "1;7"),
    (True, True): ("{}", "1;7"),
}


def fitting_view(problem: Problem, also: Squares) -> Box:
    box = view(problem, also)
    limits.TABLE_SIDE.check(box.longest_side)
    return box


def table(answer: Answer, notation: Notation, colour: bool = False) -> str:
    problem = answer.problem
    scene = Scene(answer, box := fitting_view(problem, [answer.square]))
    notation = notation.for_axes(*box)
    layers, across, meaning = _layers(scene)
    digits = len(_spelled(layers.max()))
    inner = across * (digits + 1) - 1
    width = max(inner + 2, *(len(notation.column(x)) for x in box.xs))
    margin = max(len(notation.row(y)) for y in box.ys)
    starts = set(pairs(distinct(problem.starts)[0].T))
    top_down = problem.ground.top_down

    def cell(x: int, y: int) -> list[str]:
        values = layers[:, y - box.ys.start, x - box.xs.start].tolist()
        texts = [_spelled(value).rjust(digits) for value in values]
        lines = [" ".join(texts[at : at + across]) for at in range(0, len(texts), across)]
        if not problem.ground.cost(x, y):
            return ["#" * width for _ in lines]
        brackets, code = _MARKS[(x, y) in starts, (x, y) == answer.square]
        lines = [line.ljust(inner).join(brackets).center(width) for line in lines]
        return [f"\033[{code}m{line}\033[0m" for line in lines] if colour and code else lines

    rule = " " * margin + " +" + ("-" * width + "+") * len(box.xs)
    labels = " " * (margin + 2) + " ".join(notation.column(x).center(width) for x in box.xs)
    lines = [rule]
    for y in box.ys if top_down else reversed(box.ys):
        for index, parts in enumerate(zip(*(cell(x, y) for x in box.xs), strict=True)):
            lines.append(f"{'' if index else notation.row(y):>{margin}} |{'|'.join(parts)}|")
        lines.append(rule)
    lines.insert(0 if top_down else len(lines), labels.rstrip())

    key = ["{ } start and meeting" if answer.square in starts else "[ ] meeting", "( ) start"]
    key += ["### blocked"] * (not scene.costs.all())
    key += ["- no way there"] * bool((layers == NO_WAY)[:, scene.costs > 0].any())
    return "\n".join([*lines, f"Each square: {meaning}.", "   ".join(key)])


def _layers(scene: Scene) -> tuple[Array, int, str]:
    """The numbers for each square, [number, y, x]; how many go side by side; what they are."""
    count, noun = len(scene.problem.starts), scene.problem.noun
    if count <= _MAY_FIT:
        across = isqrt(count - 1) + 1
        line = len(scene.box.xs) * (across * (len(_spelled(scene.each.max())) + 1) + 2) + 4
        if count <= _ALWAYS_FIT or line <= _LINE:
            alone = " alone" * scene.problem.collision_free
            return scene.each, across, f"the days that each {noun} needs{alone}, in input order"
    crowd = counted(count, noun) + ", if none had to wait" * scene.ignores_waiting
    return np.array(scene.totals), 1, f"days above and moves below, for {crowd}"


def _spelled(days: float) -> str:
    return "-" if days == NO_WAY else f"{days:.2f}" if isinstance(days, float) else str(days)
