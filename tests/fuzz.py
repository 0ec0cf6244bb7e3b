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
    from knightmeet import InputError
    from knightmeet.model.ground import Ground
    from knightmeet.reading import costs, layouts, numbers, objects, read, read_board, tables  # noqa: F401
    from knightmeet.reading.text import tidy

LAYOUTS = [None, None, None, *layouts.LAYOUTS, "cases; side count", "cases; lines"]
SEEDS = [
    *(form([(0, 0), (7, 5), (2, 6)]) for form in FORMS.values()),
    "N..#\n.#.K\n",
    "type octile\nheight 2\nwidth 2\nmap\n.@\nT.\n",
    "version 1\n0\ta.map\t8\t8\t1\t2\t3\t4\t5.0\n",
]


def outcome(text, layout, long_text):
    numbers._LONG_TEXT = long_text
    try:
        cases = read(text, 0, layout)
    except InputError as error:
        assert "\n" not in str(error)
        return None
    for case in cases:
        assert (count := len(case.pairs()))
        assert all("\n" not in case.locate(index) for index in range(count))
        assert len(case.overrides) in (0, count)
    return [case.pairs() for case in cases]


def check(data):
    text, layout = tidy(data.decode(errors="replace")), LAYOUTS[len(data) % len(LAYOUTS)]
    assert outcome(text, layout, 0) == outcome(text, layout, 2**20)  # NumPy's parser and Python's
    with contextlib.suppress(InputError):
        read_board(text)
    with contextlib.suppress(InputError):
        Ground.of_costs(costs.read_costs(text))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as corpus:
        for number, seed in enumerate(SEEDS):
            Path(corpus, str(number)).write_text(seed, "utf-8")
        atheris.Setup([*sys.argv, "-max_len=300", corpus], check)
        atheris.Fuzz()
