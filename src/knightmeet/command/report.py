"""What the command prints for one case: lines of text, or a JSON object."""

import os
import sys
from argparse import Namespace
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from ..errors import NoMeetingError
from ..model import limits
from ..model.progress import tracked
from ..model.score import Score
from ..showing.notation import Notation, amount
from ..solvers.answer import Answer
from ..solvers.problem import Problem


class Reporter:
    """Turns each answer into the text that the options ask for, and saves its picture."""

    def __init__(self, options: Namespace, algebraic: bool) -> None:
        self._options = options
        self.notation = Notation(algebraic, options.one_based, options.row_first)
        self._has_lists = options.all or options.tradeoffs
        has_several_lines = self._has_lists or options.routes or options.timetable or options.table
        self.between_cases = "\n\n" if has_several_lines and not options.json else "\n"

    def check(self, problem: Problem) -> None:
        """Refuse, before any solving, what is already sure to be past a limit."""
        if self._options.table:
            from ..showing.table import table_view

            table_view(problem, [])
        if self._options.picture:
            from ..showing.picture import check_problem

            check_problem(problem, self._options.show, self._options.picture)

    def report(self, problem: Problem, outcome: Answer | NoMeetingError) -> str:
        options = self._options
        if isinstance(outcome, Answer):
            report = self._json(outcome) if options.json else self._text(outcome)
        elif options.json:
            report = _as_json({"square": None, "days": None, "moves": None})
        else:
            report = "impossible"
        if options.picture:
            from ..showing.picture import save

            try:
                save(problem, outcome, options.show, self.notation, options.picture)
            except OSError as error:
                raise OSError(f"{options.picture}: cannot be written: {error.strerror}") from None
        return report

    def _text(self, answer: Answer) -> str:
        options = self._options
        name = self.notation.name
        routes = _limited(answer, answer.routes.route) if options.routes else []
        timetables = _limited(answer, answer.routes.timetable) if options.timetable else []
        lines = []
        if not self._has_lists:
            lines.append(self._line(answer.score))
        for title, scores in self._lists(answer):
            if options.all and options.tradeoffs:
                lines.append(f"# {title}")
            lines += map(self._line, scores)
        if options.routes and self._has_lists:
            lines.append(f"# routes to {name(answer.square)}")
        for route in routes:
            lines.append(" ".join(map(name, route)))
        if options.timetable and (self._has_lists or options.routes):
            lines.append(f"# timetables to {name(answer.square)}")
        for timetable in timetables:
            lines.append(" ".join(f"{amount(day)}:{name(square)}" for day, square in timetable))
        if options.table:
            from ..showing.table import table

            lines.append(table(answer, self.notation, colour=_wants_colour()))
        return "\n".join(lines)

    def _line(self, score: Score) -> str:
        line = f"{self.notation.name(score.square, ' ')} {amount(score.days)}"
        if self._has_lists or self._options.minimize == "moves":
            return f"{line} {amount(score.moves)}"
        return line

    def _json(self, answer: Answer) -> str:
        report = self._object(answer.score)
        if self._options.routes:
            routes = _limited(answer, answer.routes.route)
            report["routes"] = [list(map(self.notation.pair, route)) for route in routes]
        if self._options.timetable:
            report["timetables"] = [
                [(day, self.notation.pair(square)) for day, square in timetable]
                for timetable in _limited(answer, answer.routes.timetable)
            ]
        for title, scores in self._lists(answer):
            report[title] = list(map(self._object, scores))
        return _as_json(report)

    def _object(self, score: Score) -> dict[str, Any]:
        return {
            "square": self.notation.pair(score.square),
            "days": score.days,
            "moves": score.moves,
        }

    def _lists(self, answer: Answer) -> Iterator[tuple[str, Iterable[Score]]]:
        """Yield the title and the scores of each list that is asked for."""
        if self._options.all:
            ties = answer.ties()
            yield "ties", tracked(ties.each(), "lines", ties.size)
        if self._options.tradeoffs:
            tradeoffs = answer.tradeoffs()
            yield "tradeoffs", tracked(tradeoffs.each(), "lines", tradeoffs.size)


def _limited[Stop](
    answer: Answer, stops_of: Callable[[int], Iterator[Stop]]
) -> Iterator[Iterator[Stop]]:
    """Return each piece's stops, which refuse to go on once there are too many leaps in all."""
    pieces = len(answer.routes)
    limits.PRINTED_LEAPS.check(sum(answer.routes.fewest_leaps()))
    stops_left = limits.PRINTED_LEAPS.most + pieces  # A route's start is no leap.

    def limited(index: int) -> Iterator[Stop]:
        nonlocal stops_left
        for stop in tracked(stops_of(index), "leaps"):
            stops_left -= 1
            if stops_left < 0:
                raise limits.PRINTED_LEAPS.refusal("this case")
            yield stop

    return map(limited, tracked(range(pieces), "routes", pieces))


def _as_json(report: dict[str, Any]) -> str:
    import json  # Most runs do without it, and a small job would feel the import.

    return json.dumps(report)


def _wants_colour() -> bool:
    environment = os.environ
    if not os.isatty(1) or environment.get("NO_COLOR") or environment.get("TERM") == "dumb":
        return False
    # Windows' classic console shows colour codes as text. Its newer terminals set one of these.
    return sys.platform != "win32" or "WT_SESSION" in environment or "TERM" in environment
