"""Compile a loop with Numba, and keep the result on disk for the next process.

The cache only saves time, so no fault in it may fail a job: a damaged one is rebuilt, and one that
cannot be written is done without.
"""

from contextlib import suppress
from functools import cache
from types import FunctionType
from typing import Any, TypeAlias

import numba
import numpy as np

# A buffer's element type and its number of dimensions; or None for an int.
ArgumentType: TypeAlias = tuple[np.dtype[Any], int] | None


def is_enabled() -> bool:
    """Tell whether Numba compiles at all, which NUMBA_DISABLE_JIT=1 turns off for debugging."""
    return not vars(numba.config)["DISABLE_JIT"]


def run(
    function: FunctionType, values: list[Any], unsigned: tuple[str, ...], narrow: tuple[str, ...]
) -> Any:
    """Call the function, compiled, on ints and arrays."""
    types = [None if isinstance(value, int) else (value.dtype, value.ndim) for value in values]
    return compiled_for(function, tuple(types), unsigned, narrow)(*values)


@cache
def compiled_for(
    function: FunctionType,
    types: tuple[ArgumentType, ...],
    unsigned: tuple[str, ...],
    narrow: tuple[str, ...],
) -> Any:
    """Return the function compiled for these arguments. `compiled.loop` explains the hints."""
    element_types = [each[0] for each in types if each]
    variables: dict[str, Any] = dict.fromkeys(unsigned, numba.uint32)
    variables |= dict.fromkeys(narrow, numba.from_dtype(element_types[0]))

    # Numba takes no lock on its cache, so two processes that add different signatures to one file
    # can break it. A copy of the function, named for its types, has a file to itself.
    copy = _copy_with_compiled_helpers(function)
    copy.__qualname__ += "_" + "".join(f"{each.kind}{each.itemsize}" for each in element_types)

    signature = tuple(_numba_type(each) for each in types)
    return (
        _through_the_cache(copy, signature, variables, empty_it_first=False)
        or _through_the_cache(copy, signature, variables, empty_it_first=True)
        or numba.njit(copy, nogil=True, locals=variables)
    )


def _through_the_cache(
    function: FunctionType, signature: Any, variables: dict[str, Any], empty_it_first: bool
) -> Any:
    """Return the function as loaded from the cache or compiled into it, or None if that fails."""
    try:
        dispatcher: Any = numba.njit(function, nogil=True, locals=variables, cache=True)
    except RuntimeError:  # No folder can hold a cache.
        return None
    # A cache can fail in any way at all, since it is unpickled from a disk that may be full.
    with suppress(Exception):
        if empty_it_first:
            dispatcher.recompile()  # With nothing compiled yet, this only empties the cache.
        dispatcher.compile(signature)
    # If only the saving failed, the compiled code is there and is good.
    return dispatcher if dispatcher.signatures else None


def _copy_with_compiled_helpers(function: FunctionType) -> FunctionType:
    """Copy the function so that the other functions of its module, if it calls them, compile."""
    names = function.__globals__.copy()
    for name, helper in function.__globals__.items():
        if isinstance(helper, FunctionType) and helper.__module__ == function.__module__:
            names[name] = numba.njit(FunctionType(helper.__code__, names))
    return FunctionType(function.__code__, names)


def _numba_type(argument: ArgumentType) -> Any:
    if argument is None:
        return numba.int64
    element_type, dimensions = argument
    return numba.types.Array(numba.from_dtype(element_type), dimensions, "C")
