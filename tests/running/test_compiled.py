"""Numba's cache and the threads, each in a process of its own."""

import os
import shutil
from pathlib import Path

import pytest

import knightmeet
from knightmeet import gather

JOB = "-m", "knightmeet", "-k", "0,0 998,998", "-b", "999", "--block", "0,9", "--piece"
ANSWERS = {"king": "499 499 499\n", "wazir": "998 0 998\n"}


def test_compiles_when_nothing_can_be_cached(tmp_path, process):
    """Files stand where the cache folders would go, which stops even the superuser."""
    copy = tmp_path / "knightmeet"
    shutil.copytree(Path(knightmeet.__file__).parent, copy, ignore=shutil.ignore_patterns("__py*"))
    (copy / "travel/__pycache__").touch()
    (tmp_path / "cache").touch()
    environment = {name: value for name, value in os.environ.items() if "NUMBA" not in name}
    environment["XDG_CACHE_HOME"] = str(tmp_path / "cache")
    assert process(*JOB, "king", cwd=tmp_path, env=environment).stdout == ANSWERS["king"]


def test_a_damaged_cache_is_mended(tmp_path, process):
    environment = os.environ | {"NUMBA_CACHE_DIR": str(tmp_path)}
    for piece, answer in ANSWERS.items():
        assert process(*JOB, piece, env=environment).stdout == answer
    assert len(list(tmp_path.rglob("*.nbc"))) == len(list(tmp_path.rglob("*.nbi")))
    for pattern in ("*.nbc", "*.nbi"):
        [damaged] = tmp_path.rglob(pattern)
        damaged.write_bytes(b"")
        assert process(*JOB, "king", env=environment).stdout == ANSWERS["king"]
        assert damaged.stat().st_size > 0


def test_a_cache_that_cannot_be_saved(tmp_path, process):
    resource = pytest.importorskip("resource")
    options = {
        "env": os.environ | {"NUMBA_CACHE_DIR": str(tmp_path), "PYTHONDONTWRITEBYTECODE": "1"},
        "preexec_fn": lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096)),
    }
    assert process(*JOB, "king", **options).stdout == ANSWERS["king"]


def test_a_thread_that_outlives_the_script(process):
    script = """
import threading
from knightmeet import Board, gather

def late():
    threading.main_thread().join()
    print(gather([(0, 0), (998, 998)], Board(999, blocked=[(0, 9)]), "king").days)

threading.Thread(target=late).start()
"""
    assert process("-c", script).stdout == "499\n"


@pytest.mark.skipif(not hasattr(os, "sched_setaffinity"), reason="needs a way to choose cores")
def test_one_core_means_one_thread(process):
    script = """
import os, threading
from knightmeet import Board, gather
os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
gather([(0, 0), (998, 998)], Board(999, blocked=[(0, 9)]), "king")
print(threading.active_count())
"""
    assert process("-c", script).stdout == "1\n"


def test_nothing_is_left_to_load_after_prepare(process):
    script = """
import sys
import numpy as np
from knightmeet import Board, distance, gather
from knightmeet.running.numba_cache import compiled_for

costs = np.ones((300, 300), int)
costs[1::2] = 0
costs[1::4, -1] = costs[3::4, 0] = 1
kinds = ["wazir", "octile"]
boards = [Board.from_costs(costs * highest_cost).prepare(kinds) for highest_cost in (1, 9)]
loaded = lambda: (compiled_for.cache_info().misses, [key for key in sys.modules if "knight" in key])
before = loaded()
for board in boards:
    for piece in kinds:
        gather([(x, 2 * x) for x in range(99)], board, piece, "moves").ties()
        distance((0, 0), (1, 0), board, piece)
print(before == loaded())
"""
    assert process("-c", script).stdout == "True\n"


def test_numba_can_be_turned_off(process):
    script = "from knightmeet import *; print(gather(['a1', 'h8'], Board(8).prepare(), 'octile'))"
    result = process("-c", script, env=os.environ | {"NUMBA_DISABLE_JIT": "1"})
    assert result.stdout == f"{gather(['a1', 'h8'], piece='octile')}\n"
