"""The text of a file, within the limit on its size."""

import os
from os import PathLike
from typing import BinaryIO

from ..errors import InputError
from ..model import limits

FilePath = str | PathLike[str]

_BLOCK = 2**20  # bytes


def read_text(path: FilePath | None, expected: str = "a list of squares") -> str:
    """Return the text of a UTF-8 file, or of standard input if the path is None."""
    not_text = InputError(f"this is not a text file, or not UTF-8; save {expected} as UTF-8")
    try:
        with open(0 if path is None else path, "rb", closefd=path is not None) as file:
            text = _within_the_limit(file).decode("utf-8-sig")
    except UnicodeDecodeError:
        raise not_text from None
    except OSError as error:
        raise InputError(f"cannot be read: {error.strerror}") from None
    if "\0" in text:
        raise not_text
    return text


def _within_the_limit(file: BinaryIO) -> bytearray:
    limits.INPUT_BYTES.check(os.fstat(file.fileno()).st_size, "its size")
    data = bytearray()
    while block := file.read(_BLOCK):  # A pipe has no size, and may be endless.
        data += block
        limits.INPUT_BYTES.check(len(data), "its size")
    return data
