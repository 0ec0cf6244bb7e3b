"""What the command prints for one case: lines of text, or a JSON object."""

import os
from argparse import Namespace
from collections.abc import Iterable

from .. import limits
from ..geometry import Square
from ..meeting import Meeting
from ..problem import Score
from ..progress import tracked
from ..showing.notation import Notation


class Reporter:
    def __init__(self, options: Namespace, algebraic: bool) -> None:
        self._options = options
        self.notation = Notation(
            algebraic and not options.json, options.one_based
        )  # JSON has numbers
        self._style = {"algebraic": algebraic, "one_based": options.one_based}
        self._lists = options.all or options.tradeoffs
        self._with_moves = self._lists or options.minimize == "moves"
        several_lines = not options.json and (self._lists or options.routes or options.table)
        self.between_cases = "\n\n" if several_lines else "\n"

    def impossible(self) -> str:
        if self._options.json:
            return '{"square": null, "days": null, "moves": null}'
        return "impossible"

    def report(self, meeting: Meeting) -> str:
        options = self._options
        if options.routes:
            limits.PRINTED_LEAPS.check(meeting.moves)
        report = self._json(meeting) if options.json else self._text(meeting)
        if options.picture:
            try:
                meeting.save(options.picture, **self._style)
            except OSError as error:
                raise OSError(f"{options.picture}: cannot be written: {error.strerror}") from None
        return report

    def _text(self, meeting: Meeting) -> str:
        options = self._options
        lines = [] if self._lists else [self._line(meeting)]
        if self._lists:
            for name, scores in self._listed(meeting):
                lines += [f"# {name}"] * (options.all and options.tradeoffs)
                lines += map(self._line, tracked(scores, "lines", len(scores)))
        if options.routes:
            lines += [f"# routes to {self.notation.name(meeting.square)}"] * self._lists
            lines += (" ".join(map(self.notation.name, route)) for route in _routes(meeting))
        if options.table:
            colour = os.isatty(1) and not os.environ.get("NO_COLOR")
            lines.append(meeting.table(colour=colour, **self._style))
        return "\n".join(lines)

    def _line(self, score: Score | Meeting) -> str:
        line = f"{self.notation.name(score.square, ' ')} {score.days}"
        return f"{line} {score.moves}" if self._with_moves else line

    def _json(self, meeting: Meeting) -> str:
        """Only integers go in, so the text is put together directly: no copy of a long route."""
        fields = [self._fields(meeting)]
        if self._options.routes:
            routes = (_array(map(self._pair, route)) for route in _routes(meeting))
            fields.append(f'"routes": {_array(routes)}')
        for name, scores in self._listed(meeting):
            objects = ("{" + self._fields(score) + "}" for score in scores)
            fields.append(f'"{name}": {_array(objects)}')
        return "{" + ", ".join(fields) + "}"

    def _fields(self, score: Score | Meeting) -> str:
        return f'"square": {self._pair(score.square)}, "days": {score.days}, "moves": {score.moves}'

    def _pair(self, square: Square) -> str:
        return f"[{self.notation.name(square, ', ')}]"

    def _listed(self, meeting: Meeting) -> Iterable[tuple[str, list[Score]]]:
        if self._options.all:
            yield "ties", meeting.ties()
        if self._options.tradeoffs:
            yield "tradeoffs", meeting.tradeoffs()


def _routes(meeting: Meeting) -> Iterable[Iterable[Square]]:
    routes = meeting.routes()
    return (tracked(route, "leaps") for route in tracked(routes, "routes", len(routes)))


def _array(items: Iterable[str]) -> str:
    return f"[{', '.join(items)}]"
