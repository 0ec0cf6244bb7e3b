"""`--test`: run a program on made-up cases, and report the smallest input on which it fails."""

import shlex
import signal
from argparse import Namespace
from contextlib import suppress
from typing import NamedTuple

from ..errors import InputError
from ..judging.answers import AnswerForm, read_answers
from ..judging.cases import MadeUpCase
from ..judging.excerpt import excerpt
from ..judging.inputs import inputs_for, written
from ..judging.program import Program, Run
from ..judging.shrinking import shrunk
from ..judging.verdicts import why_wrong
from ..model import limits, progress
from ..reading.layouts import words_of
from ..showing.notation import Notation, counted
from ..solvers.answer import Answer, outcome_of
from .job import Job
from .options import problem_arguments
from .result import NO_MEETING, RIGHT, WRONG, Result
from .waiting import busy

_DEFAULT_RUNS = 100
_CANNOT_RUN = 126, 127  # the shell's statuses for a command that is not executable, or not found
_VOID_MAIN = "in C, `void main` does that: declare `int main`, and end it with `return 0;`"


class _Failure(NamedTuple):
    cases: list[MadeUpCase]
    run: Run
    reason: str
    culprit: int = -1  # the index of the case whose table explains most


def trial(options: Namespace) -> Result:
    with Program(options.test) as program, busy():
        return _Trial(options, program).result()


class _Trial:
    def __init__(self, options: Namespace, program: Program) -> None:
        self._options = options
        self._program = program
        self._job = Job(options)
        self._layout = words_of(options.layout)
        self._notation = Notation(False, options.one_based, options.row_first)
        self._form = AnswerForm(
            self._notation, options.minimize, self._job.usual_ground.is_infinite
        )

    def result(self) -> Result:
        runs = self._options.runs or _DEFAULT_RUNS
        board, named = self._job.board_and_named_squares()
        inputs = inputs_for(runs, board, named, self._layout, self._job.made_up_problem)
        right = 0
        for number, cases in enumerate(progress.tracked(inputs, "runs", runs), 1):
            cases = [case._replace(starts=case.starts[: self._options.first]) for case in cases]
            if failure := self._failure(cases, limits.RUN_SECONDS.most):
                if number == 1 and failure.run.status in _CANNOT_RUN and not failure.run.output:
                    cause = " ".join(excerpt(failure.run.errors)) or "it has no such command"
                    raise InputError(f"--test: the shell cannot run the command: {cause}")
                failure = shrunk(cases, failure, self._failure)
                text = written(failure.cases, self._layout, self._notation).rstrip()
                return Result(WRONG, text, [self._report(failure, number, runs)])
            right += len(cases)
        verdict = f"all {right:,} cases were right" if right > 1 else "the 1 case was right"
        return Result(RIGHT, messages=[verdict])

    def _failure(self, cases: list[MadeUpCase], seconds: float) -> _Failure | None:
        """Run the program, for at most so long. A run that is cut short has not failed."""
        allowed = limits.RUN_SECONDS
        text = written(cases, self._layout, self._notation)
        run = self._program.run(text, min(seconds, allowed.most))
        if run.flooded:
            return _Failure(cases, run, f"it printed past the limit of {limits.RUN_BYTES}")
        if run.timed_out:
            is_too_slow = seconds >= allowed.most
            return (
                _Failure(cases, run, f"it ran past the limit of {allowed}") if is_too_slow else None
            )

        answers = read_answers(run.output, len(cases), self._form)
        ended_well = run.status == 0 or (run.status == NO_MEETING and None in answers)
        for index, (case, given) in enumerate(zip(cases, answers, strict=True)):
            if reason := why_wrong(self._job.made_up_problem(*case), given, self._notation):
                if len(cases) > 1:
                    reason = f"case {index + 1}: {reason}"
                if not ended_well:
                    reason = f"the program {_ending(run.status)}, and {reason}"
                return _Failure(cases, run, reason, index)
        if ended_well:
            return None
        reason = f"the answer is right, but the program {_ending(run.status)}"
        is_unexplained = run.status > 0 and not run.errors.strip()
        return _Failure(cases, run, f"{reason}; {_VOID_MAIN}" if is_unexplained else reason)

    def _report(self, failure: _Failure, number: int, runs: int) -> str:
        pieces = counted(sum(len(case.starts) for case in failure.cases), "piece")
        lines = [f"run {number:,} of {runs:,} failed; its input is cut down to {pieces}"]
        for name, printed in ("output", failure.run.output), ("error", failure.run.errors):
            if printed.strip():
                lines.append(f"the program printed on standard {name}:")
                lines += [f"    {line}" for line in excerpt(printed)]
        lines.append(f"wrong: {failure.reason}")
        lines.append(f"to see why, run: {self._explaining_command(failure.cases[failure.culprit])}")
        return "\n".join(lines)

    def _explaining_command(self, case: MadeUpCase) -> str:
        """Return the command for the table of days, or for a picture if a table is too large."""
        from ..showing.table import table_view

        options = Namespace(**vars(self._options))
        if case.ground.box != self._job.usual_ground.box:
            options.board = str(case.ground)
        view = ["--picture", "days.png"]
        problem = self._job.made_up_problem(*case)
        with suppress(InputError):
            outcome = outcome_of(problem)
            table_view(problem, [outcome.square] if isinstance(outcome, Answer) else [])
            view = ["--table"]
        squares = " ".join(map(self._notation.name, case.starts))
        return shlex.join(["knightmeet", "-k", squares, *problem_arguments(options), *view])


def _ending(status: int) -> str:
    if status < 0:
        return f"was ended by signal {-status} ({signal.strsignal(-status)})"
    return f"exited with status {status}"
