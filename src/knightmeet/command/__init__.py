"""The command: options and input in, one report for each case out.

options  the command line
job      reads the cases, and poses the problem for each
placing  names the line of a square that does not fit the board
prompt   asks a person at a terminal for the pieces
report   what is printed for one case
result   what a run has to say, and its exit status
waiting  signs of progress
check    judges the answers in a file
trial    tests a program
explore  starts the page
"""

import os
import sys
from argparse import Namespace
from collections.abc import Sequence

from ..errors import InputError, NoMeetingError, message_in_notation
from ..model import progress
from ..solvers.answer import outcome_of
from . import waiting
from .job import Job
from .options import parse
from .report import Reporter
from .result import BROKEN_PIPE, FAULT, NO_MEETING, REFUSED, SOLVED, Result


def run(arguments: Sequence[str]) -> int:
    """Run the command and return its exit status."""
    progress.display.set(waiting.progress_bar if os.isatty(2) else None)
    try:
        # Nothing is printed until every case is done, so that bad input means no output.
        result = _result(parse(arguments))
        if result.output:
            _write(result.output)
    except BrokenPipeError:
        return BROKEN_PIPE
    except MemoryError:
        _complain("there is not enough memory")
        return REFUSED
    except (InputError, ImportError, OSError) as error:
        _complain(error)
        return REFUSED
    except Exception:  # Python would exit with 1, which means "no meeting".
        import traceback

        _complain(f"a fault in knightmeet itself; please report it\n{traceback.format_exc()}")
        return FAULT
    for message in result.messages:
        _complain(message)
    return result.status


def _result(options: Namespace) -> Result:
    """Do what the options ask. Each way imports only what it needs, so a small job starts soon."""
    if options.check is not None:
        from .check import check

        return check(options)
    if options.test is not None:
        from .trial import trial

        return trial(options)
    if options.explore:
        from .explore import explore

        explore(options)
        return Result(SOLVED)
    return _solve(options)


def _solve(options: Namespace) -> Result:
    """Return the reports for all cases, and the reason for each that is impossible."""
    if options.picture is not None:
        from ..showing.picture import check_destination

        check_destination(options.picture)
    job = Job(options)
    cases = job.cases()
    reporter = Reporter(options, algebraic=all(case.algebraic for case in cases))
    if options.picture and len(cases) > 1:
        raise InputError(f"--picture draws one case, but the input has {len(cases)}")
    reports = []
    reasons = []
    with waiting.busy():
        for number, case in enumerate(progress.tracked(cases, "cases", len(cases)), 1):
            problem = job.problem(case)
            reporter.check(problem)
            outcome = outcome_of(problem)
            reports.append(reporter.report(problem, outcome))
            if isinstance(outcome, NoMeetingError):
                reason = message_in_notation(outcome, reporter.notation.in_prose)
                reasons.append(f"case {number}: {reason}" if len(cases) > 1 else reason)
    return Result(NO_MEETING if reasons else SOLVED, reporter.between_cases.join(reports), reasons)


def _write(text: str) -> None:
    if not sys.stdout:
        raise OSError("cannot write the output: it is closed")
    try:
        print(text, flush=True)
    except OSError as error:
        _silence(1)
        raise type(error)(f"cannot write the output: {error.strerror}") from None


def _complain(message: object) -> None:
    """Write to standard error. If that is closed or full, the exit status must speak alone."""
    try:
        if sys.stderr:  # print would take None for standard output
            print(f"knightmeet: {message}", file=sys.stderr, flush=True)
    except OSError:
        _silence(2)


def _silence(stream: int) -> None:
    """Send a failed stream nowhere, since Python flushes it on its way out and would fail again."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
