"""`--test` and `--check`, beside the work that they cannot do without."""

import json
import subprocess

from .measuring import (
    KNIGHTMEET,
    counted,
    duration,
    heading,
    missing,
    row,
    scratch_file,
    times,
    whole_process,
)


def run(options, rng):
    heading("Job", "Time", "Beside", "Its time", "Takes")
    if options.articles:
        program = options.articles / "8/fw-cpp"
        ours, _ = whole_process([KNIGHTMEET, "--test", program], scratch_file(""), 7)
        alone, _ = whole_process([program], scratch_file(counted(rng.integers(8, size=(9, 2)))), 31)
        cells = duration(ours), "100 runs alone", duration(100 * alone), times(ours / alone / 100)
        row("`--test` of the C++ program", *cells)
    else:
        missing("The article's C++ program", "--articles")

    cases = [counted(rng.integers(8, size=(size, 2))) for size in rng.integers(1, 65, 100_000)]
    source = scratch_file("".join(cases))
    solving, _ = whole_process([KNIGHTMEET], source)
    for name, answers in outputs(source).items():
        checking, _ = whole_process([KNIGHTMEET, "--check", scratch_file(answers, "out")], source)
        cells = duration(checking), "Solving them", duration(solving), times(checking / solving)
        row(f"`--check` of 100,000 cases, {name}", *cells)


def outputs(source):
    """Our own answers, other ties from the mirror image, and answers with x and y swapped."""

    def answers(*arguments):
        lines = subprocess.check_output([KNIGHTMEET, source, "--json", *arguments]).splitlines()
        return [(*each["square"], each["days"]) for each in map(json.loads, lines)]

    own = answers()
    return {
        "our own answers": "".join(f"{x} {y} {days}\n" for x, y, days in own),
        "ties broken by x": "".join(f"{x} {y} {days}\n" for x, y, days in answers("--row-first")),
        "nearly all wrong": "".join(f"{y} {x} {days}\n" for x, y, days in own),
    }
