"""Long loops pass through `tracked`, so that the command can show them and the page cut them."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from time import monotonic
from typing import Any, TypeVar

from .limits import Limit

Item = TypeVar("Item")
Watcher = Callable[[Iterable[Any], str, int | None], Iterable[Any]]

# The command and the page each set one. The library has none, and so prints nothing.
watcher: ContextVar[Watcher | None] = ContextVar("watcher", default=None)


def tracked(items: Iterable[Item], unit: str, total: int | None = None) -> Iterable[Item]:
    """Pass the items through the watcher, if there is one. `unit` says what they are."""
    watch = watcher.get()
    if watch is None:
        return items
    return watch(items, unit, total)


@contextmanager
def time_limit(seconds: Limit) -> Iterator[None]:
    """Refuse to go on with any long loop once the time is up."""
    deadline = monotonic() + seconds.most

    def watch(items: Iterable[Item], unit: str, total: int | None) -> Iterator[Item]:
        for item in items:
            if monotonic() > deadline:
                raise seconds.refusal("this position")
            yield item

    token = watcher.set(watch)
    try:
        yield
    finally:
        watcher.reset(token)
