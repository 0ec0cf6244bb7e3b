"""Run compiled loops on several cores. They release Python's lock, so threads are enough."""

from __future__ import annotations

import os
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from contextvars import copy_context
from functools import cache, partial
from threading import current_thread
from typing import TYPE_CHECKING, TypeVar

from . import compiled

if TYPE_CHECKING:
    from concurrent.futures import Executor

Item = TypeVar("Item")
Result = TypeVar("Result")

_FEWEST_ITERATIONS = 200_000  # Handing less than this to a thread costs more than it saves.
_FEWEST_ITERATIONS_IN_ALL = 1_500_000  # Less is done before a sleeping thread is of any help.
_THREAD_NAME = "knightmeet"
_MOST_THREADS = 3  # Each holds arrays of the board's size.


def in_parallel(
    task: Callable[[Item], Result], items: list[Item], iterations: int
) -> Iterator[Result]:
    """Yield `task(item)` for each item in order, where one task takes about so many iterations."""
    compiled.expect(len(items) * iterations)
    threads = _threads_that_pay(len(items), iterations)
    if threads == 1:
        yield from map(task, items)
        return
    pending: deque[Callable[[], Result]] = deque()
    for item in items:
        try:
            pending.append(_pool(os.getpid()).submit(task, item).result)
        except RuntimeError:  # Once the main script has ended, no thread may start.
            pending.append(partial(task, item))
        if len(pending) > threads + 1:  # A result may be large, so few wait at a time.
            wait_for_result = pending.popleft()
            yield wait_for_result()
    while pending:
        wait_for_result = pending.popleft()
        yield wait_for_result()


def run_all(task: Callable[[Item], None], items: list[Item], iterations: int) -> None:
    """Run the task on each item, starting them in order, and return when all are done.

    The calling thread takes its share, and the others see its time limit, if it has one. One task
    takes about so many iterations.
    """
    remaining = deque(items)

    def work() -> None:
        while True:
            try:
                item = remaining.popleft()
            except IndexError:
                return
            task(item)

    is_short = len(items) * iterations < _FEWEST_ITERATIONS_IN_ALL
    threads = 1 if is_short else _threads_that_pay(len(items), iterations)
    helpers = []
    with suppress(RuntimeError):  # Once the main script has ended, no thread may start.
        for _ in range(threads - 1):
            helpers.append(_pool(os.getpid()).submit(copy_context().run, work))
    try:
        work()
    finally:
        remaining.clear()  # After an error, the helpers should not go on.
    for helper in helpers:
        if not helper.cancel():  # One that has not begun has nothing left to do.
            helper.result()


def _threads_that_pay(tasks: int, iterations: int) -> int:
    if tasks < 2 or iterations < _FEWEST_ITERATIONS or not compiled.is_using_numba():
        return 1
    if current_thread().name.startswith(_THREAD_NAME):  # Waiting for its own pool could deadlock.
        return 1
    return min(tasks, _usable_cores())


def _usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return min(len(os.sched_getaffinity(0)), _MOST_THREADS)
    return min(os.cpu_count() or 1, _MOST_THREADS)


@cache
def _pool(process: int) -> Executor:
    """There is one for each process, since a forked child has none of its parent's threads."""
    from concurrent.futures import ThreadPoolExecutor

    return ThreadPoolExecutor(_usable_cores(), _THREAD_NAME)
