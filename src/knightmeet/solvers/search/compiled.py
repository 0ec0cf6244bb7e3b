"""Run an inner loop as plain Python, or compiled by Numba once that pays."""

from __future__ import annotations

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import TYPE_CHECKING, Any, TypeVar

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

Item = TypeVar("Item")
Result = TypeVar("Result")

# Python takes as long for this many turns of an inner loop as Numba takes to load.
_LOADING_COST = 8_000_000
# Handing less than this to another thread costs more than it saves.
_THREAD_COST = 200_000
# Each thread holds arrays of the board's size, so their number is kept small.
_THREADS = min(os.cpu_count() or 1, 4)

_turns_in_python = 0


def pays(turns: int) -> bool:
    """Whether this much more work, with all done so far, makes up for loading Numba."""
    return _turns_in_python + turns >= _LOADING_COST


def expect(turns: int) -> None:
    """Announce coming work, so that none of it is done slowly if all of it pays for Numba."""
    global _turns_in_python
    if pays(turns):
        _turns_in_python = _LOADING_COST


def run(loop: Callable[..., None], turns: int, *arguments: Any) -> None:
    """Call the loop, which takes about this many turns and writes its result into an argument."""
    global _turns_in_python
    chosen = _compiled(loop) if pays(turns) else loop
    _turns_in_python += turns
    chosen(*arguments)


def in_parallel(
    job: Callable[[Item], Result], items: Iterable[Item], turns_each: int
) -> Iterator[Result]:
    """Like map, on several cores when the job is compiled; few results are held at a time."""
    if turns_each < _THREAD_COST or not pays(0):
        yield from map(job, items)
        return
    pool = _pool(os.getpid())
    running: deque[Future[Result]] = deque()
    try:
        for item in items:
            running.append(pool.submit(job, item))
            if len(running) > _THREADS:
                yield running.popleft().result()
        while running:
            yield running.popleft().result()
    finally:
        for abandoned in running:
            abandoned.cancel()


@cache
def _pool(process: int) -> Executor:
    """One for each process, since a forked child has none of its parent's threads."""
    from concurrent.futures import ThreadPoolExecutor

    return ThreadPoolExecutor(_THREADS)


@cache
def _compiled(loop: Callable[..., None]) -> Callable[..., None]:
    import numba

    try:
        # When the install folder is read-only, Numba caches in the user's own.
        return numba.njit(loop, nogil=True, cache=True)
    except RuntimeError:  # no folder at all can be written
        return numba.njit(loop, nogil=True)
