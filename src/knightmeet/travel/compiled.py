"""Run an inner loop as plain Python, or under Numba once that pays.

Loading Numba takes about 0.4 s, which a small job would never earn back. So loops run as plain
Python until they have used about that much time, and under Numba from then on. It is the very same
function either way, so only the speed differs, and no solver asks which ran.

A loop takes ints, buffers of numbers and named tuples of those. It may call helpers of its module.
"""

from collections.abc import Callable
from typing import Any, TypeAlias

from ..model.arrays import np

Buffer: TypeAlias = Any  # a memoryview in Python, and an array under Numba

# Python takes as long for this many iterations as Numba takes to load.
_python_iterations_left = 5_000_000


def use_numba() -> None:
    """Run every loop under Numba from now on."""
    global _python_iterations_left
    _python_iterations_left = 0


def is_using_numba() -> bool:
    return _python_iterations_left == 0


def expect(iterations: int) -> None:
    """Announce coming work, so that none of it is done slowly if all of it pays for Numba."""
    if iterations >= _python_iterations_left:
        use_numba()


class Loop:
    """A function that may be compiled. Call it with its own arguments, and `iterations`."""

    def __init__(self, function: Any, unsigned: tuple[str, ...], narrow: tuple[str, ...]) -> None:
        self._function = function
        self._unsigned = unsigned
        self._narrow = narrow

    def __call__(self, *arguments: Any, iterations: int) -> Any:
        """Run the loop. `iterations` is roughly how many this call takes."""
        global _python_iterations_left
        expect(iterations)
        if is_using_numba():
            from . import numba_cache

            if numba_cache.is_enabled():
                values = [_for_numba(each) for each in arguments]
                return numba_cache.run(self._function, values, self._unsigned, self._narrow)
        else:
            _python_iterations_left -= iterations
        return self._function(*map(_for_python, arguments))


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


def loop(unsigned: tuple[str, ...] = (), narrow: tuple[str, ...] = ()) -> Callable[[Any], Loop]:
    """Make a function a `Loop`. The two hints name variables, its helpers' too, for Numba.

    An index that is `unsigned` spares each look-up a check for a negative value. A value that is
    `narrow` gets the type of the first buffer and not 64 bits, so more fit a vector instruction.
    """
    return lambda function: Loop(function, unsigned, narrow)
