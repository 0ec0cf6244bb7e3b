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
    from knightmeet.reading import grids, layouts, objects, read, read_board, tables  # noqa: F401
    from knightmeet.reading.grids.legend import Legend

LEGENDS = [
    None,
    Legend.of("~=3 S=wazir 0=1"),
    Legend.of("-1=1 other=0"),
    Legend.of("X=0 blank=1"),
    Legend.of("S=king other=1"),
]
LAYOUTS = [None, None, None, *layouts.LAYOUTS, "cases; side count", "cases; lines"]
SEEDS = [
    *(form([(0, 0), (7, 5), (2, 6)]) for form in FORMS.values()),
    "N..#\n.#.K\n",
    "#####\n#S ~#\n",
    "1 9 0\n2 1 300 # end\n",
    ",0,1\n0,-1,9\n1,2,1\n",
    "191\n111\n",
    "3 4\n.N.#\n.#..\n...N\n",
    "S,,X\nX,,\n,,\n",
    "a = [[1, 2],\n [3, 4]];\n",
    "x，y，note\n0，0，“a，b”\n",
    "type octile\nheight 2\nwidth 2\nmap\n.@\nT.\n",
    "version 1\n0\ta.map\t8\t8\t1\t2\t3\t4\t5.0\n",
]


def check_cases(text, **options):
    try:
        cases = read(text, **options)
    except InputError as error:
        assert "\n" not in str(error)
        return
    for case in cases:
        assert (count := len(case.pairs()))
        assert all("\n" not in case.locate(index) for index in range(count))
        assert len(case.overrides) in (0, count)


def check(data):
    text, legend = data.decode(errors="replace"), LEGENDS[len(data) % len(LEGENDS)]
    check_cases(text, layout=LAYOUTS[len(data) % len(LAYOUTS)], row_first=len(data) % 2)
    if legend:
        check_cases(text, legend=legend)
    for form in ("drawing", "costs", "either"):
        with contextlib.suppress(InputError):
            ground = read_board(text, form, legend)
            assert len(ground.flat_costs) == ground.box.area


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as corpus:
        for number, seed in enumerate(SEEDS):
            Path(corpus, str(number)).write_text(seed, "utf-8")
        atheris.Setup([*sys.argv, "-max_len=300", corpus], check)
        atheris.Fuzz()
