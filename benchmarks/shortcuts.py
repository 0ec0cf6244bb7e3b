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

# By the name that the source gives it: its file, what is replaced there by what, and the job that
# gains most, from shortcut_jobs.py. The name of a constant stands for its value.
SHORTCUTS = {
    "plain Python first": (
        "running/compiled.py",
        {"_python_seconds_left": 0},
        "command('-k', 'a1 h8')",
    ),
    "Numba for a large call": (
        "running/compiled.py",
        {"_LARGE_CALL": 1000000000000000000},
        "command('-k', '0,0 1999,1999', '-b', 2000, '--piece', 'camel')",
    ),
    "threads at once": (
        "running/parallel.py",
        {"_LARGE_BOARD": 1000000000},
        "crowd('rooms', 512, 'knight', 1000)",
    ),
    "threads after a slow task": (
        "running/parallel.py",
        {"_SLOW_TASK": 99},
        "crowd('city', 256, 'octile', 20, 'moves')",
    ),
    "shared small boards": (
        "travel/__init__.py",
        {"lru_cache(maxsize=32)(RememberedSearch)": "RememberedSearch"},
        "small_cases(8, 64)",
    ),
    "remembered fields": (
        "travel/search.py",
        {"if (square, towards) not in self._fields": "if True"},
        "small_cases(8, 64, ties)",
    ),
    "the rough loop": (
        "travel/base.py",
        {"_SQUARES_PER_OBSTACLE": 0},
        "field('rubble', 512, 'knight')",
    ),
    "the smooth loop": (
        "travel/base.py",
        {"_SQUARES_PER_OBSTACLE": 1000000000},
        "field('city', 1024, 'wazir')",
    ),
    "the padded stride": (
        "travel/grid.py",
        {"_LONG_STRIDE": 1000000000},
        "field('nearly open', 4094, 'knight')",
    ),
    "tall boards": ("travel/grid.py", {"_TALL_RATIO": 1000000000}, "tall_board()"),
    "narrow times": (
        "travel/search.py",
        {"if horizon >= 4 * self.slowest_leap": 'if code == "q"'},
        "crowd('city', 1024, 'wazir', 9, 'moves')",
    ),
    "the opposite field": (
        "travel/base.py",
        {"if self.movement.by_length or not self.is_reversible:": "if True:"},
        "crowd('city', 512, 'wazir', 1000, 'moves', 9)",
    ),
    "any nearer leap": (
        "travel/route.py",
        {"if any_nearer_will_do or ": "if "},
        "crowd('maze', 512, 'wazir', 20, then=routes)",
    ),
    "far knights": (
        "travel/formula.py",
        {"if isinstance(x, int) and isinstance(y, int) and x + y > _LONGEST_DETOUR": "if False"},
        "open_crowd(10 ** 4, 3, then=routes)",
    ),
    "kept detours": (
        "travel/formula.py",
        {"@lru_cache(maxsize=256)\n": ""},
        "field('open', 30, 'knight')",
    ),
    "the textbook": ("solvers/textbook.py", {"_MOST_PIECES_TIMES_SQUARES": 0}, "small_cases(8, 6)"),
    "the textbook's largest job": (
        "solvers/textbook.py",
        {"_MOST_PIECES_TIMES_SQUARES": 1000000000000},
        "open_crowd(20, 10 ** 4)",
    ),
    "nearby": (
        "solvers/choice.py",
        {"elif nearby.suits(problem)": "elif False"},
        "close_pieces(5000)",
    ),
    "stopping": (
        "solvers/earliest.py",
        {"_FEWEST_SQUARES": 1000000000},
        "crowd('city', 1024, 'octile', 4)",
    ),
    "no stopping on small boards": (
        "solvers/earliest.py",
        {"_FEWEST_SQUARES": 0},
        "small_cases(8, 6, ties)",
    ),
    "the leaders' first step": (
        "solvers/earliest.py",
        {"_FIRST_STEP": 1},
        "crowd('nearly open', 512, 'knight', 3)",
    ),
    "the leaders' later steps": (
        "solvers/earliest.py",
        {"_STEP_SQUARES": 0},
        "crowd('rooms', 512, 'wazir', 3, cost=9)",
    ),
    "the estimate": (
        "solvers/earliest.py",
        {"hardest_first(starts_of(problem))": "starts_of(problem), 1"},
        "crowd('city', 1024, 'wazir', 12)",
    ),
    "many paces": ("solvers/tally.py", {"_MANY_PACES": 1000000000}, "paces_on_a_square()"),
    "plain arrivals": (
        "solvers/routes.py",
        {"if self._problem.is_plain": "if False"},
        "open_crowd(1000, 10 ** 6, then=arrivals)",
    ),
    "landmarks": (
        "solvers/choice.py",
        {"elif landmarks.suits(problem, shortlist)": "elif False"},
        "crowd('city', 512, 'knight', 1000)",
    ),
    "no landmarks for a small job": (
        "solvers/landmarks/solver.py",
        {"_SMALL_SWEEP": 0},
        "crowd('rooms', 64, 'wazir', 25)",
    ),
    "few allowed squares": (
        "solvers/landmarks/solver.py",
        {"if problem.among is not None and 2 * len(problem.among) < pieces": "if False"},
        "crowd('city', 512, 'wazir', 50, 'moves', among=3)",
    ),
    "moves on rough ground": (
        "solvers/landmarks/solver.py",
        {"_SEARCHES_FOR_ROUGH_MOVES": 90},
        "crowd('maze', 512, 'wazir', 100, 'moves')",
    ),
    "growing rounds": (
        "solvers/landmarks/solver.py",
        {"_ROUND_GROWTH": 1000000},
        "crowd('city', 1024, 'wazir', 1000, 'moves', 9)",
    ),
    "spread-out candidates": (
        "solvers/shortlist.py",
        {"_SPREAD": 1},
        "crowd('city', 1024, 'wazir', 1000, 'moves', 9)",
    ),
    "sampled candidates": (
        "solvers/landmarks/candidates.py",
        {"_SAMPLE": 1000000000},
        "crowd('city', 2000, 'wazir', 1000, 'moves')",
    ),
    "rounding piece by piece": (
        "solvers/landmarks/bounds.py",
        {"_EXTRA_TERMS": 0},
        "crowd('city', 512, 'wazir', 1000, 'moves', pieces=Piece('wazir', speed=50))",
    ),
    "32-bit bounds": (
        "solvers/landmarks/bounds.py",
        {"if self.travel.clock.by_length or largest_sum >= 2**24": "if True"},
        "crowd('city', 2000, 'knight', 1000, 'moves')",
    ),
    "bounds in parts": (
        "solvers/landmarks/bounds.py",
        {", CHUNK, len(moves) // 2)": ", 10**9)"},
        "crowd('city', 2000, 'knight', 1000, 'moves')",
    ),
    "the aim's strides": ("solvers/open_board/aim.py", {"_SHRINK": 2}, "open_crowd(10 ** 12, 64)"),
    "thinning": (
        "solvers/open_board/boxes.py",
        {"if len(allowed) > _GRID_CUTS**2": "if False"},
        "open_crowd(10 ** 6, 100, among=10 ** 6)",
    ),
    "the board as one window": (
        "solvers/open_board/solver.py",
        {"if formula.slack and board.longest_side <= window.SIDE": "if False"},
        "open_crowd(100, 64, then=tradeoffs)",
    ),
    "a small window for kings": (
        "solvers/open_board/solver.py",
        {"SMOOTH_RADIUS": 55},
        "open_crowd(1000, 64, 'king')",
    ),
    "crowded tiles": (
        "solvers/open_board/solver.py",
        {"_SQUARES_PER_WINDOW": 1000000000},
        "open_crowd(300, 10 ** 5, goal='moves', among=50000)",
    ),
    "scattered squares": (
        "solvers/open_board/solver.py",
        {"_SQUARES_PER_WINDOW": 0, "_DISTANCES_PER_WINDOW": 0},
        "open_crowd(1000, 64, among=100, then=tradeoffs)",
    ),
    "promising tiles first": (
        "solvers/open_board/solver.py",
        {"tiles.sort(key=lambda indices: not is_promising[indices].any())": "pass"},
        "open_crowd(10 ** 4, 10 ** 4, then=tradeoffs, lopsided=True)",
    ),
    "the FFT": ("solvers/open_board/window.py", {"_MANY": 1000000000}, "open_crowd(300, 10 ** 5)"),
    "the FFT's length": (
        "solvers/open_board/window.py",
        {"_FFT_STEP": 1},
        "open_crowd(1000, 10 ** 4)",
    ),
    "knights that do not march": (
        "solvers/open_board/window.py",
        {"    if leaps_marched:": "    if True:"},
        "open_crowd(100, 10 ** 6)",
    ),
    "one table": (
        "solvers/collision_free/solver.py",
        {"_SMALL_JOB": 0},
        "crowd('rubble', 32, 'wazir', 50, collision_free=True)",
    ),
    "no piece waits": (
        "solvers/collision_free/solver.py",
        {"if none_waits and shortlist.wants_only_optima()": "if False"},
        "camps(2000, 'wazir', 'moves', 1)",
    ),
    "sparse targets": (
        "solvers/collision_free/distances.py",
        {"_SPARSE": 0},
        "camps(1000, 'knight', 'moves')",
    ),
    "quickest routes first": (
        "solvers/collision_free/plan.py",
        {"_SQUARES_PER_LEAP": 1000000000000},
        "camps(5000, 'knight', 'days', 1)",
    ),
    "recent detours": (
        "solvers/collision_free/augment.py",
        {"_RECENT_DAYS": -1},
        "crowd('rooms', 64, 'wazir', 600, collision_free=True)",
    ),
}


def run(options, rng):
    heading("Shortcut", "Job", "Time", "Without it", "Gain")
    for name, (path, changes, job) in SHORTCUTS.items():
        if options.only not in name:
            continue
        with TemporaryDirectory() as folder:
            copy = shutil.copytree(SOURCE, Path(folder, "knightmeet"))
            (copy / path).write_text(
                switched_off((copy / path).read_text("utf-8"), changes), "utf-8"
            )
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
