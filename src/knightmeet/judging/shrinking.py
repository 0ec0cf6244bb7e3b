"""Leave cases and pieces out of a failing input, for as long as it still fails."""

from collections.abc import Callable, Iterator
from itertools import count
from time import monotonic

from ..model.progress import tracked
from .cases import MadeUpCase

_SECONDS = 10


def shrunk[Failure](
    cases: list[MadeUpCase],
    failure: Failure,
    failure_of: Callable[[list[MadeUpCase], float], Failure | None],
) -> Failure:
    """Return the failure of an input from which no piece can be left out, or the last in time.

    `failure_of` tries an input within so many seconds, and gives None unless it saw it fail.
    """
    deadline = monotonic() + _SECONDS
    untried = _smaller_inputs(cases)
    for _ in tracked(count(), "smaller inputs"):
        smaller = next(untried, None)
        seconds_left = deadline - monotonic()
        if smaller is None or seconds_left <= 0:
            break
        if smaller_failure := failure_of(smaller, seconds_left):
            failure = smaller_failure
            untried = _smaller_inputs(smaller)
    return failure


def _smaller_inputs(cases: list[MadeUpCase]) -> Iterator[list[MadeUpCase]]:
    """Yield the input without each case; then without halves of one, quarters, and so on."""
    if len(cases) > 1:
        for index in range(len(cases)):
            yield cases[:index] + cases[index + 1 :]
    for index, case in enumerate(cases):
        left_out = len(case.starts) // 2
        while left_out:
            for first in range(0, len(case.starts), left_out):
                starts = case.starts[:first] + case.starts[first + left_out :]
                yield [*cases[:index], case._replace(starts=starts), *cases[index + 1 :]]
            left_out //= 2
