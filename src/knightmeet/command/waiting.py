"""Signs of progress, on standard error, for a person who waits at a terminal."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from time import monotonic

_PATIENCE = 1.0  # Seconds before a bar shows; a quicker job needs none.
_WORKING = b"working..."


@contextmanager
def busy() -> Iterator[None]:
    """Show a sign of life during one long step, which a bar would have nothing to count in."""
    if not os.isatty(2):
        yield
        return
    from threading import Timer

    # It comes just before any bar, which then writes over it.
    timer = Timer(0.9 * _PATIENCE, os.write, (2, _WORKING + b"\r"))
    timer.start()
    try:
        yield
    finally:
        shown = timer.finished.is_set()
        timer.cancel()
        if shown:
            os.write(2, b" " * len(_WORKING) + b"\r")


def progress_bar[Item](items: Iterable[Item], unit: str, total: int | None) -> Iterator[Item]:
    """Pass the items through, with a bar once they have taken a second."""
    remaining = iter(items)
    deadline = monotonic() + _PATIENCE
    for done, item in enumerate(remaining, 1):
        yield item
        if monotonic() > deadline and done != total:
            from tqdm import tqdm  # It is slow to import.

            yield from tqdm(remaining, total=total, initial=done, unit=f" {unit}", leave=False)
