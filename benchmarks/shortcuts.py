"""Each fast path and tuned constant, switched off in a copy of the package.

One earns its place if it gains 1.3x or a tenth of a second on some job that a user would run.
"""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import knightmeet

from .measuring import duration, heading, row, times

SOURCE = Path(knightmeet.__file__).parent

# By the name that the source gives: its file, the text that is replaced, the replacement, and jobs.
# A replacement such as "_MANY = 0" stands for the line that defines that constant.
SHORTCUTS = {}


def run(options, rng):
    heading("Shortcut", "Job", "Time", "Without it", "Gain")
    for name, (path, changes, *jobs) in SHORTCUTS.items():
        if options.only not in name:
            continue
        with TemporaryDirectory() as folder:
            copy = shutil.copytree(SOURCE, Path(folder, "knightmeet"))
            (copy / path).write_text(
                switched_off((copy / path).read_text("utf-8"), changes), "utf-8"
            )
            for job in jobs:
                on, off = (timed(job, each, options.seed) for each in (SOURCE.parent, folder))
                row(name, f"`{job}`", duration(on), duration(off), times(off / on))


def switched_off(source, changes):
    for old, new in changes.items():
        pattern = rf"(?m)(?<=^{old} = ).*" if re.fullmatch(r"\w+", old) else re.escape(old)
        source, count = re.subn(pattern, str(new), source)
        assert count, f"{old} is no longer in the source"
    return source


def timed(job, source, seed):
    line = [sys.executable, "-m", "benchmarks.shortcut_jobs", str(seed), job]
    return float(subprocess.check_output(line, env=os.environ | {"PYTHONPATH": str(source)}))
