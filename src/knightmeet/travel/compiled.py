"""Run an inner loop as plain Python, or under Numba and on several cores once that pays.

It is the very same loop either way, so only the speed differs, and no solver asks which ran.
A loop takes ints and buffers of ints, and may call helpers of its own module that do.
"""

from __future__ import annotations

import os
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache, partial
from types import FunctionType
from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar

from ..model.numbers import np

if TYPE_CHECKING:
    from concurrent.futures import Executor

Buffer: TypeAlias = Any  # a memoryview in Python, and an array under Numba
Names: TypeAlias = tuple[str, ...]
Item = TypeVar("Item")
Result = TypeVar("Result")

DONE, NO_ROOM, TOO_LATE = range(3)  # how a loop ends, if it may outgrow its buffers

_THREAD_TURNS = 200_000  # handing less than this to another thread costs more than it saves
_MOST_THREADS = 3  # each holds arrays of the board's size
# Python takes as long for this many turns as Numba takes to load; so spend them first.
_python_turns_left = 5_000_000


def load() -> None:
    """Run every loop under Numba from now on."""
    global _python_turns_left
    _python_turns_left = 0


def expect(turns: int) -> None:
    """Announce coming work, so that none of it is done slowly if all of it pays for Numba."""
    if turns >= _python_turns_left:
        load()


def loop(unsigned: Names = (), narrow: Names = ()) -> Callable[[Any], Callable[..., Any]]:
    """Make a function an inner loop, called with about how many turns it takes, then its own.

    Two hints name its variables. Indices that are `unsigned` spare each look-up a check. Values
    as `narrow` as the first buffer's, rather than 64 bits, fill more lanes of a vector.
    """
    return lambda function: partial(_run, function, (unsigned, narrow))


def in_parallel(job: Callable[[Item], Result], items: list[Item], turns: int) -> Iterator[Result]:
    """Like map, for jobs of this many turns each. Few results are held at a time."""
    expect(len(items) * turns)
    if _python_turns_left or turns < _THREAD_TURNS or len(items) < 2 or (cores := _cores()) < 2:
        yield from map(job, items)
        return
    coming: deque[Callable[[], Result]] = deque()
    for item in items:
        try:
            coming.append(_pool(os.getpid(), cores).submit(job, item).result)
        except RuntimeError:  # once the main script has ended, no thread may start
            coming.append(partial(job, item))
        if len(coming) > cores + 1:
            yield coming.popleft()()
    while coming:
        yield coming.popleft()()


def _cores() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(usable or 1, _MOST_THREADS)


@cache
def _pool(process: int, cores: int) -> Executor:
    """One for each process, since a forked child has none of its parent's threads."""
    from concurrent.futures import ThreadPoolExecutor

    return ThreadPoolExecutor(cores)


def _run(function: Any, hints: tuple[Names, Names], turns: int, *arguments: Any) -> Any:
    global _python_turns_left
    if (left := _python_turns_left - turns) > 0:
        _python_turns_left = left
        return function(
            *(each if isinstance(each, int) else memoryview(each) for each in arguments)
        )
    load()
    values = [int(each) if isinstance(each, int) else np.asarray(each) for each in arguments]
    kinds = tuple([None if isinstance(each, int) else (each.dtype, each.ndim) for each in values])
    return _compiled(function, hints, kinds)(*values)


@cache
def _compiled(function: Any, hints: tuple[Names, Names], kinds: tuple[Any, ...]) -> Any:
    import numba

    signature = tuple(
        numba.types.Array(numba.from_dtype(kind[0]), kind[1], "C") if kind else numba.int64
        for kind in kinds
    )
    # Numba takes no lock on its cache, so two processes that add different signatures to one
    # file can break it. A copy of the function under its own name has a file to itself.
    names = function.__globals__.copy()
    for name, helper in function.__globals__.items():
        if isinstance(helper, FunctionType) and helper.__module__ == function.__module__:
            names[name] = numba.njit(FunctionType(helper.__code__, names))
    copy = FunctionType(function.__code__, names)
    copy.__qualname__ += "_" + "".join(kind[0].str[1:] for kind in kinds if kind)
    first = next(each.dtype for each in signature if isinstance(each, numba.types.Array))
    types = dict.fromkeys(hints[0], numba.uint32) | dict.fromkeys(hints[1], first)
    jit: Any = partial(numba.njit, copy, nogil=True, locals=types)
    # A cache can fail in any way at all: it is unpickled, from a disk that may be full.
    for damaged in (False, True):
        dispatcher = None
        with suppress(Exception):
            dispatcher = jit(cache=True)
            if damaged:
                dispatcher.recompile()  # with nothing compiled yet, this just empties the cache
            dispatcher.compile(signature)
        if dispatcher and dispatcher.signatures:
            return dispatcher
    return jit()
