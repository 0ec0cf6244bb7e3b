"""A lesson as it shows where scripts are off, as in a mail preview. Its script removes this."""

from collections.abc import Iterator
from html import escape
from itertools import groupby

from ...errors import NoMeetingError
from ...model.squares import as_list
from ...solvers.answer import Answer
from ...solvers.problem import Problem
from ..notation import Notation, counted
from ..palette import colours, figures
from ..question import in_words

_MOST_RULED = 26  # A board of a longer side has no lines, and labels only at its ends.


def still(problem: Problem, outcome: Answer | NoMeetingError, notation: Notation) -> str:
    title, rules = in_words(problem, notation)
    answer = "They cannot meet."
    if isinstance(outcome, Answer):
        square, days, moves = outcome.score
        score = f"{counted(days, 'day')}, {counted(moves, 'move')}"
        answer = f"They meet on {notation.in_prose(square)}: {score}."
    if problem.at is not None:
        title = f"Meeting on the chosen square, {notation.in_prose(problem.at)}"
    key = ", ".join(
        f"{figure}\ufe0e {piece.name}" for piece, figure in figures(problem.kinds).items()
    )
    items = "".join(f"<li>{escape(each)}</li>" for each in [key, *rules])
    return (
        f'<div id="still"><h1>{escape(title)}</h1>{"".join(_board(problem, notation))}'
        f'<ul class="rules">{items}</ul>'
        f"<details><summary>Show the answer</summary>{escape(answer)}</details>"
        '<p class="quiet">To guess and see the routes, open this file in a web browser.</p></div>'
    )


def _board(problem: Problem, notation: Notation) -> Iterator[str]:
    """Yield the parts of an SVG picture, in which a square has side 1."""
    ground = problem.ground
    width, height = ground.box.width, ground.box.height
    is_ruled = ground.box.longest_side <= _MOST_RULED
    unit = max(1, ground.box.longest_side / _MOST_RULED)  # Text stays legible on a large board.

    def row_of(y: int) -> int:
        return y if ground.top_down else height - 1 - y

    def text(words: str, x: float, row: float, size: float, colour: str = "#5b5b55") -> str:
        place = f'x="{x + 0.5:g}" y="{row + 0.5 + 0.35 * size * unit:g}"'
        return f'<text {place} font-size="{size * unit:g}" fill="{colour}">{escape(words)}</text>'

    yield f'<svg viewBox="{-unit:g} 0 {width + 2 * unit:g} {height + unit:g}" text-anchor="middle">'
    yield f'<rect class="ground" width="{width}" height="{height}"/>'
    for y, costs in enumerate(ground.costs_in(ground.box).tolist()):
        for kind, run in groupby(range(width), lambda x: min(costs[x], 2)):  # noqa: B023
            xs = list(run)
            if kind != 1:
                name = "mud" if kind else "wall"
                yield f'<path class="{name}" d="M{xs[0]} {row_of(y)}h{len(xs)}v1H{xs[0]}"/>'
            if kind == 2 and is_ruled:
                yield from (text(f"×{costs[x]}", x, row_of(y) + 0.3, 0.3, "black") for x in xs)
    if is_ruled:
        lines = [f"M{x} 0v{height}" for x in range(width + 1)]
        lines += [f"M0 {row}h{width}" for row in range(height + 1)]
        yield f'<path class="lines" d="{"".join(lines)}"/>'
    for x, y in as_list(problem.among.squares) if problem.among else []:
        yield f'<path class="allowed" d="M{x}.1 {row_of(y)}.1h.8v.8h-.8z"/>'
    for x in range(width) if is_ruled else (0, width - 1):
        yield text(notation.column(x), x, height - 0.5 + unit / 2, 0.45)
    for y in range(height) if is_ruled else (0, height - 1):
        yield text(notation.row(y), -0.5 - unit / 2, row_of(y), 0.45)

    figure_of = figures(problem.kinds)
    starts = as_list(problem.starts)
    for index, ((x, y), colour) in enumerate(zip(starts, colours(len(starts)), strict=True)):
        yield text(f"{figure_of[problem.piece(index)]}\ufe0e", x, row_of(y), 0.8, colour)
        if (count := starts.count((x, y))) > 1:
            yield text(f"({count})", x + 0.3, row_of(y) - 0.3, 0.3, "black")
    yield "</svg>"
