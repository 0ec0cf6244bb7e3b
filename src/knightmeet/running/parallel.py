"""Run tasks on several cores. Compiled loops release Python's lock, so threads are enough."""

import os
from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing, suppress
from contextvars import ContextVar, copy_context
from functools import cache
from threading import Event
from time import perf_counter
from typing import TYPE_CHECKING

from ..model import progress
from ..model.box import Box
from . import compiled

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future


# Handing a quicker task to a thread costs more than it saves. On a large board, the first task is
# taken to be slow enough already. Benchmark: "threads at once" and "threads after a slow task".
_SLOW_TASK = 0.0005  # seconds
_LARGE_BOARD = 100_000  # squares
_MOST_THREADS = 3  # Each holds arrays of the board's size.

_is_within_a_task = ContextVar("is_within_a_task", default=False)


def in_parallel[Item, Result](
    task: Callable[[Item], Result], items: Sequence[Item], board: Box, unit: str = "searches"
) -> Generator[Result]:
    """Yield `task(item)` for each item in order. The tasks are on this board, and count in `unit`.

    They keep to the caller's time limit, and their errors reach the caller. After an error, Ctrl-C
    or `close`, those that have not begun are dropped, and the others stop in their next long loop.
    """
    with closing(_results(task, deque(items), board)) as results:
        yield from progress.tracked(results, unit, len(items))


def _results[Item, Result](
    task: Callable[[Item], Result], items: deque[Item], board: Box
) -> Generator[Result]:
    is_slow = board.area >= _LARGE_BOARD
    while items:
        if is_slow and len(items) > 1 and _may_use_threads():
            yield from _on_threads(task, items)
            return
        start = perf_counter()
        result = task(items.popleft())
        is_slow = is_slow or perf_counter() - start >= _SLOW_TASK
        yield result


def _may_use_threads() -> bool:
    """Plain Python holds its lock. And a task that waited for its own pool could deadlock."""
    if _is_within_a_task.get() or not compiled.is_using_numba():
        return False
    return _usable_cores() > 1 and _pool(os.getpid()) is not None


def _on_threads[Item, Result](
    task: Callable[[Item], Result], items: deque[Item]
) -> Iterator[Result]:
    from concurrent.futures import CancelledError, wait

    pool = _pool(os.getpid())
    assert pool
    is_abandoned = False

    def stop_if_abandoned() -> None:
        if is_abandoned:
            raise CancelledError

    def run(item: Item) -> Result:
        _is_within_a_task.set(True)
        progress.display.set(None)  # The caller shows the progress.
        with progress.checking(stop_if_abandoned):
            return task(item)

    pending: deque[Future[Result]] = deque()
    try:
        while items or pending:
            # A result may be large, so few wait at a time.
            with suppress(RuntimeError):  # Once the main script has ended, the pool is shut.
                while items and len(pending) <= _usable_cores():
                    pending.append(pool.submit(copy_context().run, run, items[0]))
                    items.popleft()
            if pending:
                pending[0].exception()  # It stays pending during the wait, for Ctrl-C to find.
                yield pending.popleft().result()
            else:
                yield task(items.popleft())
    finally:
        is_abandoned = True
        wait([future for future in pending if not future.cancel()])


def _usable_cores() -> int:
    return min(os.process_cpu_count() or 1, _MOST_THREADS)


@cache
def _pool(process: int) -> Executor | None:
    """There is one for each process, since a forked child has none of its parent's threads.

    All its threads start now. If one failed to start later, its task would be queued all the same.
    """
    have_all_started = Event()
    try:
        from concurrent.futures import ThreadPoolExecutor

        pool = ThreadPoolExecutor(_usable_cores(), "knightmeet")
        for _ in range(_usable_cores()):
            pool.submit(have_all_started.wait)
    except RuntimeError:
        return None
    finally:
        have_all_started.set()
    return pool
