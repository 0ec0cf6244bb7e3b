"""The command: options and input in, one report for each case out."""

import os
import sys
from collections.abc import Sequence

from .. import progress
from ..api import gather
from ..errors import InputError, MisplacedError, NoMeetingError
from . import waiting
from .job import Job
from .options import parse
from .report import Reporter

SOLVED, NO_MEETING, REFUSED, BROKEN_PIPE = 0, 1, 2, 141


def run(arguments: Sequence[str]) -> int:
    """Run the command and return its exit status."""
    progress.display = waiting.progress_bar if os.isatty(2) else None
    try:
        # Nothing is printed until every case is done, so that bad input means no output.
        job = Job.of(parse(arguments))
        with waiting.busy():
            reports, reasons = _solve(job)
        _write(reports)
    except BrokenPipeError:
        return BROKEN_PIPE
    except (InputError, ImportError, OSError, MemoryError) as error:
        reason = "there is not enough memory" if isinstance(error, MemoryError) else error
        print(f"knightmeet: {reason}", file=sys.stderr)
        return REFUSED
    for reason in reasons:
        print(f"knightmeet: {reason}", file=sys.stderr)
    return NO_MEETING if reasons else SOLVED


def _solve(job: Job) -> tuple[str, list[str]]:
    """The reports for all cases, and the reason for each that is impossible."""
    options, source, board, piece, at = job
    reporter = Reporter(options, source.algebraic)
    reports, reasons = [], []
    cases = progress.tracked(source.cases, "cases", len(source.cases))
    for number, case in enumerate(cases, 1):
        try:
            meeting = gather(
                source.squares(case), board, piece, options.minimize, options.method, at
            )
        except MisplacedError as error:
            raise job.explain(error, case) from None
        except NoMeetingError as error:
            which = f"case {number}: " if len(source.cases) > 1 else ""
            reasons.append(which + error.explain(reporter.notation.in_prose))
            reports.append(reporter.impossible())
        else:
            reports.append(reporter.report(meeting))
    return reporter.between_cases.join(reports), reasons


def _write(text: str) -> None:
    try:
        print(text, flush=True)
    except OSError as error:
        # Python flushes once more on its way out, and would complain again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        raise type(error)(f"cannot write the output: {error.strerror}") from None
