"""Signs of progress, on standard error, for a person who waits at a terminal."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from time import monotonic
from typing import TypeVar

Item = TypeVar("Item")


@contextmanager
def busy() -> Iterator[None]:
    """Show a sign of life during one long step, which a bar would have nothing to count in."""
    if not os.isatty(2):
        yield
        return
    from threading import Timer

    timer = Timer(0.9, os.write, (2, b"working...\r"))
    timer.start()
    try:
        yield
    finally:
        shown = timer.finished.is_set()
        timer.cancel()
        os.write(2, b"          \r" * shown)


def progress_bar(items: Iterable[Item], unit: str, total: int | None) -> Iterator[Item]:
    """Pass the items through, with a bar once they have taken a second."""
    remaining, deadline = iter(items), monotonic() + 1
    for done, item in enumerate(remaining, 1):
        yield item
        if monotonic() > deadline and done != total:
            from tqdm import tqdm  # slow to import, so not before it is needed

            yield from tqdm(remaining, total=total, initial=done, unit=f" {unit}", leave=False)
