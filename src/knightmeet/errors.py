"""What can go wrong, and how a message quotes the value at fault."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager


class InputError(ValueError):
    """Bad input, or input past a limit."""


class NoMeetingError(Exception):
    """The pieces cannot all reach one square. `squares` holds those that the message names."""

    squares: tuple[tuple[int, int], ...] = ()
    _reason = ""


def no_meeting(reason: str, *squares: tuple[int, int]) -> NoMeetingError:
    """The error for a reason that has {} in place of each square."""
    error = NoMeetingError(reason.format(*squares))
    error.squares, error._reason = squares, reason
    return error


def respelled(error: NoMeetingError, name: Callable[[tuple[int, int]], str]) -> str:
    """The message, with each square spelled by `name`."""
    return error._reason.format(*map(name, error.squares))


@contextmanager
def blaming(place: object) -> Iterator[None]:
    """Put the place in front of the message of any InputError."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{place}: {error}") from None


def quoted(value: object) -> str:
    """The value on one short line."""
    try:
        text = " ".join(repr(value).split())
    except ValueError:  # Python declines to print an integer of thousands of digits
        return "(a huge number)"
    return text if len(text) <= 48 else f"{text[:28]}...{text[-12:]}"
