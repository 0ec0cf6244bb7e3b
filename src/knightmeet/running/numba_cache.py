"""Compile a loop with Numba, and keep the result on disk for the next process.

The cache only saves time, so no fault in it may fail a job: a damaged one is rebuilt, and one that
cannot be written is done without.
"""

from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path
from types import FunctionType
from typing import Any
from zlib import crc32

import numba
import numpy as np


def is_enabled() -> bool:
    return not vars(numba.config)["DISABLE_JIT"]


def run(function: FunctionType, values: list[Any], unsigned: tuple[str, ...]) -> Any:
    """Call the function, compiled, on ints, arrays and named tuples of those."""
    return compiled_for(function, tuple(map(_type_of, values)), unsigned)(*values)


@cache
def compiled_for(
    function: FunctionType, signature: tuple[Any, ...], unsigned: tuple[str, ...]
) -> Any:
    """Return the function compiled for these types, with these of its variables unsigned."""
    variables: dict[str, Any] = dict.fromkeys(unsigned, numba.uint32)

    # Numba takes no lock on its cache, so two processes that add different signatures to one file
    # can break it. A copy of the function, named for its types, has a file to itself.
    copy = _copy_with_compiled_helpers(function, variables)
    copy.__qualname__ += f"_{crc32(str(signature).encode()):x}"

    with suppress(Exception):  # No folder may hold a cache, or the disk may be full.
        return _through_the_cache(copy, signature, variables)
    return numba.njit(copy, nogil=True, locals=variables)


def _through_the_cache(function: FunctionType, signature: Any, variables: dict[str, Any]) -> Any:
    """Return the function as loaded from the cache, or as compiled into it."""
    dispatcher: Any = numba.njit(function, nogil=True, locals=variables, cache=True)
    folder = Path(dispatcher.stats.cache_path)
    pattern = f"*.{function.__qualname__}-*.nb[ic]"
    record = folder / f"{function.__qualname__}.crc"

    # Numba would run damaged machine code, so it gets only the bytes that it once wrote.
    recorded = record.read_bytes() if record.exists() else None
    if _checksum(folder.glob(pattern)) != recorded:
        for path in folder.glob(pattern):
            path.unlink()
    dispatcher.compile(signature)
    if (checksum := _checksum(folder.glob(pattern))) != recorded:
        record.write_bytes(checksum)
    return dispatcher


def _checksum(paths: Iterable[Path]) -> bytes:
    return crc32(b"".join(path.read_bytes() for path in sorted(paths))).to_bytes(4)


def _copy_with_compiled_helpers(function: FunctionType, variables: dict[str, Any]) -> FunctionType:
    """Copy the function so that the other functions of its module, if it calls them, compile."""
    names = function.__globals__.copy()
    for name, helper in function.__globals__.items():
        if isinstance(helper, FunctionType) and helper.__module__ == function.__module__:
            copy = FunctionType(helper.__code__, names)
            # Helpers allocate nothing, and counting references would halve their speed.
            options: dict[str, Any] = {"locals": variables, "_nrt": False}
            names[name] = numba.njit(copy, **options)
    return FunctionType(function.__code__, names)


def _type_of(value: Any) -> Any:
    """Return Numba's type for the value. Its own `typeof` takes as long as a short search."""
    if isinstance(value, int):
        return numba.int64
    if isinstance(value, tuple):
        return _tuple_type(type(value), tuple(map(_type_of, value)))
    return _array_type(value.dtype, value.ndim)


@cache
def _array_type(element_type: np.dtype[Any], dimensions: int) -> Any:
    return numba.types.Array(numba.from_dtype(element_type), dimensions, "C")


@cache
def _tuple_type(named_tuple: type, types: tuple[Any, ...]) -> Any:
    return numba.types.BaseTuple.from_types(types, named_tuple)
