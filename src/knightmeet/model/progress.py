"""Long loops pass through `tracked`, so that the command can show how far they are."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

Item = TypeVar("Item")

# Set by the command at a terminal; the library is silent.
display: Callable[[Iterable[Any], str, int | None], Iterable[Any]] | None = None


def tracked(items: Iterable[Item], unit: str, total: int | None = None) -> Iterable[Item]:
    return display(items, unit, total) if display else items
