"""Run an inner loop as plain Python, or under Numba once that pays.

Loading Numba takes about 0.4 s, which a small job would never earn back. So loops run as plain
Python until one call is large, or until all the calls together have taken a while. It is the very
same function either way, so only the speed differs. Where Numba is missing or will not import,
they always run as plain Python.

A loop takes ints, buffers of numbers and named tuples of those. It may call helpers of its module.
"""

import warnings
from collections.abc import Callable
from functools import cache
from importlib import import_module
from math import prod
from time import perf_counter
from typing import Any

from ..model.arrays import np

type Buffer = Any  # a memoryview in Python, and an array under Numba

# Each is about half the time that Numba takes to load.
# Benchmark: "plain Python first" and "Numba for a large call".
_LARGE_CALL = 10**6  # iterations
_python_seconds_left = 0.2

# With no Numba, a user hears of it before one slow call, or once slowish ones have added up.
_SLOW_CALL = 4 * _LARGE_CALL
_SLOWISH_SECONDS = 0.005
_seconds_until_a_warning = 1.0


def use_numba() -> None:
    """Run every loop under Numba from now on, if it is there."""
    global _python_seconds_left
    _python_seconds_left = 0


def is_using_numba() -> bool:
    """Tell whether loops now run compiled. NUMBA_DISABLE_JIT=1 turns that off, for debugging."""
    if _python_seconds_left > 0 or _why_no_numba():
        return False
    from . import numba_cache

    return numba_cache.is_enabled()


@cache
def _why_no_numba() -> str | None:
    try:
        import_module("numba")
    except Exception as error:  # A broken install can fail in any way at all.
        return f"{type(error).__name__}: {error}"
    return None


@cache
def _warn_once_of_no_numba() -> None:
    if cause := _why_no_numba():
        fix = "where it has a wheel, `pip install --upgrade numba` makes it about 100 times as fast"
        message = f"this job is slow, since Numba cannot be imported ({cause}); {fix}"
        warnings.warn(message, RuntimeWarning, stacklevel=2)


class Loop:
    """A function that may be compiled. `loop` explains the arguments."""

    def __init__(self, function: Any, over: tuple[str, ...], unsigned: tuple[str, ...]) -> None:
        self._function = function
        self._over = [function.__code__.co_varnames.index(name) for name in over]
        self._unsigned = unsigned

    def __call__(self, *arguments: Any) -> Any:
        iterations = prod(len(arguments[index]) for index in self._over)
        if iterations >= _LARGE_CALL:
            use_numba()
        if is_using_numba():
            from . import numba_cache

            values = [_for_numba(each) for each in arguments]
            return numba_cache.run(self._function, values, self._unsigned)
        if iterations >= _SLOW_CALL or _seconds_until_a_warning <= 0:
            _warn_once_of_no_numba()
        return _in_python(self._function, arguments)


def _in_python(function: Any, arguments: tuple[Any, ...]) -> Any:
    global _python_seconds_left, _seconds_until_a_warning
    start = perf_counter()
    result = function(*map(_for_python, arguments))
    seconds = perf_counter() - start
    _python_seconds_left -= seconds
    if seconds >= _SLOWISH_SECONDS:
        _seconds_until_a_warning -= seconds
    return result


def _for_python(argument: Any) -> Any:
    """A memoryview gives plain ints, which never overflow and are quicker than NumPy's."""
    if isinstance(argument, int):
        return argument
    if isinstance(argument, tuple):
        return type(argument)(*map(_for_python, argument))
    return memoryview(argument)


def _for_numba(argument: Any) -> Any:
    if isinstance(argument, int):
        return int(argument)
    if isinstance(argument, tuple):
        return type(argument)(*map(_for_numba, argument))
    return np.asarray(argument)


def loop(over: tuple[str, ...] = (), unsigned: tuple[str, ...] = ()) -> Callable[[Any], Loop]:
    """Make a function a `Loop`. It takes about the product of the lengths of the buffers `over`.

    `unsigned` names indices, its helpers' too. Numba then need not check them for a negative value.
    """
    return lambda function: Loop(function, over, unsigned)
