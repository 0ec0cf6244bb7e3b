"""Coverage-guided fuzzing of the readers; not part of the test run.

python tests/fuzz.py -max_total_time=600
"""

import contextlib
import sys
import tempfile
from pathlib import Path

import atheris
from forms import FORMS

with atheris.instrument_imports(include=["knightmeet"]):
    from knightmeet import Board, InputError, NoMeetingError, gather
    from knightmeet.errors import MisplacedError
    from knightmeet.reading import numbers, objects, read, read_board, tables, written  # noqa: F401
    from knightmeet.reading.text import tidy

SEEDS = [
    *(form([(0, 0), (7, 5), (2, 6)]) for form in FORMS.values()),
    "N..#\n.#.K\n",
    "type octile\nheight 2\nwidth 2\nmap\n.@\nT.\n",
    "version 1\n0\ta.map\t8\t8\t1\t2\t3\t4\t5.0\n",
]


def outcome(text, long_text):
    numbers._LONG_TEXT = long_text
    board = Board(8)
    try:
        source = read(text, 0)
    except InputError as error:
        assert "\n" not in str(error)
        return None
    for case in source.cases:
        try:
            gather(source.squares(case), board)
        except MisplacedError as error:
            assert "\n" not in source.explain(error, case, board)
        except NoMeetingError:
            pass
    return [[tuple(square) for square in source.squares(case)] for case in source.cases]


def check(data):
    text = tidy(data.decode(errors="replace"))
    assert outcome(text, 0) == outcome(text, 2**20)  # NumPy's parser agrees with Python's
    with contextlib.suppress(InputError):
        Board.from_rows(read_board(text))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as corpus:
        for number, seed in enumerate(SEEDS):
            Path(corpus, str(number)).write_text(seed, "utf-8")
        atheris.Setup([*sys.argv, "-max_len=300", corpus], check)
        atheris.Fuzz()
