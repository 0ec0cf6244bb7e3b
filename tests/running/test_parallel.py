"""The one scheduler, on threads."""

from itertools import count
from threading import Event, Thread, get_ident
from time import sleep

import pytest

from knightmeet import InputError
from knightmeet.model import limits, progress
from knightmeet.model.box import Box
from knightmeet.running import compiled, parallel
from knightmeet.running.parallel import in_parallel

LARGE = Box(range(1000), range(1000))


@pytest.fixture(autouse=True)
def two_cores(monkeypatch):
    monkeypatch.setattr(compiled, "is_using_numba", lambda: True)
    monkeypatch.setattr(parallel, "_usable_cores", lambda: 2)
    parallel._pool.cache_clear()
    yield
    parallel._pool.cache_clear()


def test_results_come_in_order_even_from_tasks_within_tasks():
    threads = set()

    def task(item):
        threads.add(get_ident())
        return sum(in_parallel(abs, range(item), LARGE))

    assert list(in_parallel(task, range(50), LARGE)) == [sum(range(item)) for item in range(50)]
    assert threads != {get_ident()}


def test_tasks_keep_to_the_time_limit(monkeypatch):
    monkeypatch.setattr(progress, "monotonic", count().__next__)

    def long_loop(item):
        return sum(progress.tracked(range(1000), "steps"))

    with pytest.raises(InputError, match="10 seconds"), progress.time_limit(limits.PAGE_SECONDS):
        list(in_parallel(long_loop, range(2), LARGE))


@pytest.mark.parametrize("error", [KeyboardInterrupt, MemoryError])
def test_an_error_stops_the_other_tasks(error):
    has_begun, begun, outcomes = Event(), [], []

    def task(item):
        begun.append(item)
        if item == 0:
            has_begun.wait(60)
            raise error
        has_begun.set()
        try:
            sum(progress.tracked(range(10**8), "steps"))
        except Exception:
            outcomes.append("stopped")
            raise
        outcomes.append("finished")

    with pytest.raises(error):
        list(in_parallel(task, range(100), LARGE))
    assert len(begun) < 5
    assert outcomes == ["stopped"] * (len(begun) - 1)


def test_where_a_thread_cannot_start_each_task_still_runs_once(monkeypatch):
    starts, start = count(), Thread.start

    def start_only_one(thread):
        if next(starts):
            raise RuntimeError("can't start new thread")
        start(thread)

    monkeypatch.setattr(Thread, "start", start_only_one)
    done = []
    list(in_parallel(lambda item: done.append(item) or sleep(0.01), range(9), LARGE))
    assert sorted(done) == list(range(9))
