"""Run an inner loop as plain Python, or under Numba once that pays.

Loading Numba takes about 0.4 s, which a small job would never earn back. So loops run as plain
Python until one call is large, or until all the calls together have taken a while. It is the very
same function either way, so only the speed differs.

A loop takes ints, buffers of numbers and named tuples of those. It may call helpers of its module.
"""

from collections.abc import Callable
from math import prod
from time import perf_counter
from typing import Any, TypeAlias

from ..model.arrays import np

Buffer: TypeAlias = Any  # a memoryview in Python, and an array under Numba

# Each is about half the time that Numba takes to load.
# Benchmark: "plain Python first" and "Numba for a large call".
_LARGE_CALL = 10**6  # iterations
_python_seconds_left = 0.2


def use_numba() -> None:
    """Run every loop under Numba from now on."""
    global _python_seconds_left
    _python_seconds_left = 0


def is_using_numba() -> bool:
    return _python_seconds_left <= 0


class Loop:
    """A function that may be compiled. `loop` explains the arguments."""

    def __init__(self, function: Any, over: tuple[str, ...], unsigned: tuple[str, ...]) -> None:
        self._function = function
        self._over = [function.__code__.co_varnames.index(name) for name in over]
        self._unsigned = unsigned

    def __call__(self, *arguments: Any) -> Any:
        global _python_seconds_left
        if prod(len(arguments[index]) for index in self._over) >= _LARGE_CALL:
            use_numba()
        if is_using_numba():
            from . import numba_cache

            if numba_cache.is_enabled():
                values = [_for_numba(each) for each in arguments]
                return numba_cache.run(self._function, values, self._unsigned)
        start = perf_counter()
        result = self._function(*map(_for_python, arguments))
        _python_seconds_left -= perf_counter() - start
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
