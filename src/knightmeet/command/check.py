"""`--check`: judge the answers in a file against the cases of the input."""

from argparse import Namespace

from ..errors import InputError
from ..judging.answers import AnswerForm, read_answers
from ..judging.verdicts import why_wrong
from ..model import limits, progress
from ..showing.notation import Notation
from .job import Job
from .result import RIGHT, WRONG, Result
from .waiting import busy


def check(options: Namespace) -> Result:
    job = Job(options)
    cases = job.cases()
    algebraic = all(case.algebraic for case in cases)
    notation = Notation(algebraic, options.one_based, options.row_first)
    form = AnswerForm(notation, options.minimize, job.usual_ground.is_infinite)
    lines = []
    with busy():
        most_bytes = limits.RUN_BYTES.most + limits.ANSWER_BYTES.most * len(cases)
        output = _read(options.check, most_bytes + 1)
        answers = read_answers(output, len(cases), form, is_cut=len(output) > most_bytes)
        pairs = progress.tracked(zip(cases, answers, strict=True), "cases", len(cases))
        for number, (case, given) in enumerate(pairs, 1):
            reason = why_wrong(job.problem(case), given, notation)
            if reason is None:
                lines.append("right")
            else:
                which = f"case {number}: " if len(cases) > 1 else ""
                lines.append(f"wrong: {which}{reason}")
    return Result(RIGHT if set(lines) == {"right"} else WRONG, "\n".join(lines))


def _read(path: str, most_bytes: int) -> bytes:
    try:
        with open(0 if path == "-" else path, "rb", closefd=path != "-") as file:
            return file.read(most_bytes)
    except OSError as error:
        raise InputError(f"--check: {path}: cannot be read: {error.strerror}") from None
