"""What a run of the command has to say, and its exit status."""

from collections.abc import Sequence
from typing import NamedTuple

SOLVED, NO_MEETING, REFUSED, FAULT, BROKEN_PIPE = 0, 1, 2, 3, 141
RIGHT, WRONG = 0, 1  # with --check and --test


class Result(NamedTuple):
    status: int
    output: str = ""
    messages: Sequence[str] = ()  # for standard error
