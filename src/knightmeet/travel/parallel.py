"""Run compiled loops on several cores. They release Python's lock, so threads are enough."""

from __future__ import annotations

import os
from collections import deque
from collections.abc import Callable, Iterator
from functools import cache, partial
from typing import TYPE_CHECKING, TypeVar

from . import compiled

if TYPE_CHECKING:
    from concurrent.futures import Executor

Item = TypeVar("Item")
Result = TypeVar("Result")

_FEWEST_ITERATIONS = 200_000  # Handing less than this to a thread costs more than it saves.
_MOST_THREADS = 3  # Each holds arrays of the board's size.


def in_parallel(
    task: Callable[[Item], Result], items: list[Item], iterations: int
) -> Iterator[Result]:
    """Yield `task(item)` for each item in order, where one task takes about so many iterations."""
    compiled.expect(len(items) * iterations)
    threads = _usable_cores()
    pays = compiled.is_using_numba() and iterations >= _FEWEST_ITERATIONS
    if not pays or len(items) < 2 or threads < 2:
        yield from map(task, items)
        return
    pending: deque[Callable[[], Result]] = deque()
    for item in items:
        try:
            pending.append(_pool(os.getpid(), threads).submit(task, item).result)
        except RuntimeError:  # Once the main script has ended, no thread may start.
            pending.append(partial(task, item))
        if len(pending) > threads + 1:  # A result may be large, so few wait at a time.
            wait_for_result = pending.popleft()
            yield wait_for_result()
    while pending:
        wait_for_result = pending.popleft()
        yield wait_for_result()


def _usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return min(len(os.sched_getaffinity(0)), _MOST_THREADS)
    return min(os.cpu_count() or 1, _MOST_THREADS)


@cache
def _pool(process: int, threads: int) -> Executor:
    """There is one for each process, since a forked child has none of its parent's threads."""
    from concurrent.futures import ThreadPoolExecutor

    return ThreadPoolExecutor(threads)
