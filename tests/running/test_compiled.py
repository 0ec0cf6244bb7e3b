"""Numba's cache and the threads, each in a process of its own."""

import os
import shutil
import tomllib
from importlib.util import find_spec
from pathlib import Path

import pytest
from packaging.requirements import Requirement

import knightmeet
from knightmeet import gather

JOB = "-m", "knightmeet", "-k", "0,0 998,998", "-b", "999", "--block", "0,9", "--piece"
ANSWERS = {"king": "499 499 499\n", "wazir": "998 0 998\n"}
needs_numba = pytest.mark.skipif(not find_spec("numba"), reason="needs Numba")


@needs_numba
def test_compiles_when_nothing_can_be_cached(tmp_path, process):
    """Files stand where the cache folders would go, which stops even the superuser."""
    copy = tmp_path / "knightmeet"
    shutil.copytree(Path(knightmeet.__file__).parent, copy, ignore=shutil.ignore_patterns("__py*"))
    (copy / "travel/__pycache__").touch()
    (tmp_path / "cache").touch()
    environment = {name: value for name, value in os.environ.items() if "NUMBA" not in name}
    environment["XDG_CACHE_HOME"] = str(tmp_path / "cache")
    assert process(*JOB, "king", cwd=tmp_path, env=environment).stdout == ANSWERS["king"]


@needs_numba
def test_a_damaged_cache_is_mended(tmp_path, process):
    environment = os.environ | {"NUMBA_CACHE_DIR": str(tmp_path)}
    for piece, answer in ANSWERS.items():
        assert process(*JOB, piece, env=environment).stdout == answer
    [code], [index], [record] = (list(tmp_path.rglob(f"*.{end}")) for end in ("nbc", "nbi", "crc"))
    written = code.stat().st_mtime_ns
    assert process(*JOB, "king", env=environment).stdout == ANSWERS["king"]
    assert code.stat().st_mtime_ns == written

    for path, offset in [(code, 0), (code, 4096), (code, 12288), (index, 50), (record, 0)]:
        with path.open("r+b") as file:
            file.seek(offset)
            file.write(bytes(4096))
        damaged = path.read_bytes()
        assert process(*JOB, "king", env=environment).stdout == ANSWERS["king"]
        assert path.read_bytes() != damaged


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


@needs_numba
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


@pytest.fixture
def broken_numba(tmp_path):
    """An environment in which Numba fails as it does beside too new a NumPy."""
    (tmp_path / "numba.py").write_text("raise OSError('needs an older NumPy')")
    return os.environ | {"PYTHONPATH": str(tmp_path)}


def test_a_large_job_without_numba_warns_once(process, broken_numba):
    done = process(*JOB, "king", env=broken_numba)
    [warning] = done.stderr.splitlines()
    assert (done.stdout, done.returncode) == (ANSWERS["king"], 0)
    assert warning.startswith("knightmeet: this job is slow")
    assert "needs an older NumPy" in warning
    assert "pip install" in warning


def test_many_small_jobs_without_numba_do_not_warn(process, broken_numba):
    script = """
from knightmeet import Board, gather
board = Board(8, blocked=[(3, 3)]).prepare()
print({gather(["a1", "h8"], board, method="bfs").square for _ in range(5000)})
"""
    done = process("-W", "error", "-c", script, env=broken_numba)
    assert (done.stdout, done.stderr) == ("{(4, 1)}\n", "")


@pytest.mark.parametrize(
    ("platform", "machine", "python", "has_wheels"),
    [
        ("linux", "x86_64", "3.14", True),
        ("linux", "x86_64", "3.16", False),
        ("linux", "aarch64", "3.15", True),
        ("linux", "armv7l", "3.15", False),
        ("darwin", "arm64", "3.15", True),
        ("darwin", "x86_64", "3.14", False),
        ("win32", "AMD64", "3.15", True),
        ("win32", "ARM64", "3.14", True),
        ("win32", "ARM64", "3.15", False),
        ("win32", "x86", "3.15", False),
        ("emscripten", "wasm32", "3.14", False),
    ],
)
def test_numba_is_required_only_where_it_has_wheels(platform, machine, python, has_wheels):
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text())["project"]
    environment = {"sys_platform": platform, "platform_machine": machine, "python_version": python}
    markers = [each.marker for each in map(Requirement, project["dependencies"]) if each.marker]
    assert sum(marker.evaluate(environment) for marker in markers) == has_wheels
