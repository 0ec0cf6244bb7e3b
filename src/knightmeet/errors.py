"""What can go wrong, and how a message quotes the value at fault."""

from collections.abc import Callable


class InputError(ValueError):
    """Bad input, or input past a limit."""


class MisplacedError(InputError):
    """The square at `index` of a list is no place to stand; a reader can tell its line."""

    index: int
    fault: str

    @classmethod
    def of(cls, name: str, index: int, fault: str) -> "MisplacedError":
        error = cls(f"{name} {fault}")
        error.index, error.fault = index, fault
        return error


class NoMeetingError(Exception):
    """The pieces cannot all reach one square: there is no way between the two `squares`."""

    def __init__(self, reason: str, *squares: tuple[int, int]) -> None:
        super().__init__(reason, *squares)
        self.reason = reason
        self.squares = squares

    def explain(self, name: Callable[[tuple[int, int]], str]) -> str:
        """The reason, with each square spelled by `name`."""
        return self.reason.format(*map(name, self.squares))

    def __str__(self) -> str:
        return self.explain(str)


def quoted(value: object) -> str:
    """The value on one short line."""
    try:
        text = " ".join(repr(value).split())
    except ValueError:  # Python declines to print an integer of thousands of digits
        return "(a huge number)"
    return text if len(text) <= 48 else f"{text[:28]}...{text[-12:]}"
