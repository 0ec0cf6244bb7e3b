"""Clocks, memory gauges and tables."""

import statistics
import subprocess
import sys
import sysconfig
import tempfile
import tracemalloc
from pathlib import Path
from time import perf_counter

import numpy as np

GOALS = ("days", "moves")
KNIGHTMEET = Path(sysconfig.get_path("scripts"), "knightmeet")
SCRATCH = tempfile.TemporaryDirectory()

# A child's peak memory starts from its parent's, so a small process does the starting.
_LAUNCHER = """
import os, sys, time
source, repeats, *command = sys.argv[1:]
files = [(os.POSIX_SPAWN_OPEN, 0, source, os.O_RDONLY, 0),
         (os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0)]
for _ in range(int(repeats)):
    start = time.perf_counter()
    child = os.posix_spawn(command[0], command, os.environ, file_actions=files)
    _, status, usage = os.wait4(child, 0)
    print(time.perf_counter() - start, usage.ru_maxrss * 1024)
    if os.waitstatus_to_exitcode(status) not in (0, 1):
        sys.exit(f"failed: {command}")
"""


def seconds(call, budget=0.3):
    """The median time of as many calls as fit the budget; a slow first call stands alone."""
    times = []
    while not times or (sum(times[1:]) < budget and times[-1] < 3):
        start = perf_counter()
        call()
        times.append(perf_counter() - start)
    return statistics.median(times[1:] or times)


def side_by_side(*calls, rounds=9, budget=0.05):
    """Median times from taking turns, so that the machine's moods hit all alike."""
    times = [[seconds(call, budget) for call in calls] for _ in range(rounds)]
    return np.median(times, axis=0).tolist()


def peak_bytes(call):
    tracemalloc.start()
    call()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def whole_process(command, source, repeats=1):
    """The median seconds and the peak memory of a command that reads the source file."""
    launch = [sys.executable, "-S", "-c", _LAUNCHER, source, repeats, *command]
    lines = subprocess.run(map(str, launch), stdout=subprocess.PIPE, check=True, text=True).stdout
    times, peaks = np.loadtxt(lines.splitlines(), ndmin=2).T
    return np.median(times), peaks.max()


def scratch_file(text, name="input.txt"):
    path = Path(SCRATCH.name, name)
    path.write_text(text, "utf-8")
    return path


def counted(squares):
    return f"{len(squares)}\n" + "".join(f"{x} {y}\n" for x, y in np.asarray(squares).tolist())


def as_list(squares):
    return list(map(tuple, squares.tolist()))


def duration(value):
    unit, scale = ("s", 1) if value >= 1 else ("ms", 1e3) if value >= 1e-3 else ("µs", 1e6)
    return f"{float(f'{value * scale:.3g}'):g} {unit}"


def times(ratio):
    return f"{ratio:,.0f}x" if ratio >= 20 else f"{ratio:.1f}x" if ratio >= 1 else f"{ratio:.2f}x"


def span(values, unit="s"):
    """The median of some times, or of some ratios with the unit "x", and then their range."""
    spell = times if unit == "x" else duration
    return f"{spell(np.median(values))} ({spell(min(values))} to {spell(max(values))})"


def megabytes(size):
    return f"{size / 1e6:,.0f} MB" if size >= 1e6 else "<1 MB"


def heading(*names):
    print()
    row(*names)
    print("|---" * len(names) + "|")


def row(*cells):
    print("| " + " | ".join(cells) + " |", flush=True)


def missing(rival, option):
    print(f"\n**{rival} is missing, so its rows are left out. Give {option}.**\n", flush=True)
