"""What can go wrong, and how a message quotes the value at fault."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

_LONGEST_QUOTE = 48  # characters; more would push the rest of a message off the line


class InputError(ValueError):
    """Bad input, or input past a limit."""


class NoMeetingError(Exception):
    """The pieces cannot all reach one square. `squares` holds those that the message names."""

    squares: tuple[tuple[int, int], ...] = ()
    _template = ""


def no_meeting(template: str, *squares: tuple[int, int]) -> NoMeetingError:
    """Return the error for a message that has {} in place of each square."""
    error = NoMeetingError(template.format(*squares))
    error.squares = squares
    error._template = template
    return error


def message_in_notation(error: NoMeetingError, name: Callable[[tuple[int, int]], str]) -> str:
    """Return the error's message with each square written by `name`, as "a1" or "(1, 1)"."""
    return error._template.format(*map(name, error.squares))


@contextmanager
def error_prefix(source: object) -> Iterator[None]:
    """Put the source, such as a file's name, in front of the message of any InputError."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{source}: {error}") from None


def quoted(value: object) -> str:
    """Return the value's repr on one short line."""
    try:
        text = " ".join(repr(value).split())
    except ValueError:  # Python declines to print an integer of thousands of digits.
        return "(a huge number)"
    if len(text) > _LONGEST_QUOTE:
        return f"{text[:28]}...{text[-12:]}"
    return text
