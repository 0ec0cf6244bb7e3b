"""What the command prints for one case: lines of text, or a JSON object."""

import os
from argparse import Namespace
from collections.abc import Iterable, Iterator
from itertools import count, islice

from ..model import limits
from ..model.progress import tracked
from ..model.score import Score
from ..model.squares import CHUNK, Square
from ..showing.notation import Notation, amount
from ..solvers.answer import Answer
from ..solvers.problem import Problem


class Reporter:
    def __init__(self, options: Namespace, algebraic: bool) -> None:
        self._options = options
        self.notation = Notation(algebraic, options.one_based)
        self._numbers = Notation(False, options.one_based)
        self._lists = ["ties"] * options.all + ["tradeoffs"] * options.tradeoffs
        self._with_moves = self._lists or options.minimize == "moves"
        several_lines = not options.json and (self._lists or options.routes or options.table)
        self.between_cases = "\n\n" if several_lines else "\n"

    def check(self, problem: Problem) -> None:
        """Refuse before any solving what is already sure to be past a limit."""
        if self._options.table:
            from ..showing.table import fitting_view

            fitting_view(problem, [])
        if self._options.picture:
            from ..showing.scene import check_picture

            check_picture(problem, self._options.show)

    def impossible(self) -> str:
        if self._options.json:
            return '{"square": null, "days": null, "moves": null}'
        return "impossible"

    def report(self, answer: Answer) -> str:
        options = self._options
        report = self._json(answer) if options.json else self._text(answer)
        if options.picture:
            from ..showing.picture import save

            try:
                save(answer, options.show, self.notation, options.picture)
            except OSError as error:
                raise OSError(f"{options.picture}: cannot be written: {error.strerror}") from None
        return report

    def _text(self, answer: Answer) -> str:
        options, name = self._options, self.notation.name
        routes = _routes(answer) if options.routes else ()
        lines = [] if self._lists else [self._line(answer.published)]
        for title, scores in self._listed(answer):
            if len(self._lists) > 1:
                lines.append(f"# {title}")
            lines.append(_joined("\n", map(self._line, scores)))
        if options.routes and self._lists:
            lines.append(f"# routes to {name(answer.square)}")
        lines += (_joined(" ", map(name, route)) for route in routes)
        if options.table:
            from ..showing.table import table

            plain = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
            lines.append(table(answer, self.notation, colour=os.isatty(1) and not plain))
        return "\n".join(lines)

    def _line(self, score: Score) -> str:
        line = f"{self.notation.name(score.square, ' ')} {amount(score.days)}"
        return f"{line} {amount(score.moves)}" if self._with_moves else line

    def _json(self, answer: Answer) -> str:
        """Only numbers go in, so the text is put together directly: no copy of a long route."""
        fields = [self._fields(answer.published)]
        if self._options.routes:
            routes = (_array(map(self._pair, route)) for route in _routes(answer))
            fields.append(f'"routes": {_array(routes)}')
        for name, scores in self._listed(answer):
            objects = ("{" + self._fields(score) + "}" for score in scores)
            fields.append(f'"{name}": {_array(objects)}')
        return "{" + ", ".join(fields) + "}"

    def _fields(self, score: Score) -> str:
        return f'"square": {self._pair(score.square)}, "days": {score.days}, "moves": {score.moves}'

    def _pair(self, square: Square) -> str:
        return f"[{self._numbers.name(square, ', ')}]"

    def _listed(self, answer: Answer) -> Iterator[tuple[str, Iterable[Score]]]:
        for name in self._lists:
            scores = answer.ties() if name == "ties" else answer.tradeoffs()
            yield name, tracked(scores.each(), "lines", len(scores.x))


def _routes(answer: Answer) -> Iterator[Iterable[Square]]:
    slowest = max(group.arrival(group.travel.slowest_leap) for group in answer.problem.groups)
    limits.PRINTED_LEAPS.check(answer.score.moves // slowest)  # there are at least this many
    leaps = count(1 - len(answer.routes))  # a route's first square is no leap

    def counted(route: Iterator[Square]) -> Iterator[Square]:
        for square in tracked(route, "leaps"):
            if next(leaps) > limits.PRINTED_LEAPS.most:
                raise limits.PRINTED_LEAPS.refusal("this case")
            yield square

    return map(counted, tracked(answer.routes, "routes", len(answer.routes)))


def _joined(between: str, items: Iterable[str]) -> str:
    """A part at a time, since each short string takes many times its length in memory."""
    items, parts = iter(items), []
    while part := between.join(islice(items, CHUNK)):
        parts.append(part)
    return between.join(parts)


def _array(items: Iterable[str]) -> str:
    return f"[{_joined(', ', items)}]"
