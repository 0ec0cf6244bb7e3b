"""Long loops pass through `tracked`, so that the command can show them and a caller cut them."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from time import monotonic
from typing import Any

from .limits import Limit

type Display = Callable[[Iterable[Any], str, int | None], Iterable[Any]]
type Check = Callable[[], None]  # It raises an error if the work should stop.

# The command sets one. The library has none, and so prints nothing.
display: ContextVar[Display | None] = ContextVar("display", default=None)
_checks: ContextVar[tuple[Check, ...]] = ContextVar("checks", default=())


def tracked[Item](items: Iterable[Item], unit: str, total: int | None = None) -> Iterable[Item]:
    """Pass the items through the checks and the display, if any. `unit` says what they are."""
    if checks := _checks.get():
        items = _checked(items, checks)
    show = display.get()
    return show(items, unit, total) if show else items


@contextmanager
def checking(check: Check) -> Iterator[None]:
    """Have every long loop call the check before each item."""
    token = _checks.set((*_checks.get(), check))
    try:
        yield
    finally:
        _checks.reset(token)


def time_limit(seconds: Limit) -> AbstractContextManager[None]:
    """Refuse to go on with any long loop once the time is up."""
    deadline = monotonic() + seconds.most

    def check_the_time() -> None:
        if monotonic() > deadline:
            raise seconds.refusal("this position")

    return checking(check_the_time)


def _checked[Item](items: Iterable[Item], checks: tuple[Check, ...]) -> Iterator[Item]:
    for item in items:
        for check in checks:
            check()
        yield item
