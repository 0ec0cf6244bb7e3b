"""Seeded boards through the programs that really write them, and the advice in refusals."""

import csv
import io
import json
import pprint
import random
import re
import shlex

import numpy as np
import pandas as pd
import pytest

from knightmeet import InputError
from knightmeet.reading import read_board
from knightmeet.reading.grids.legend import Legend


def by_csv(separator):
    def write(rows):
        csv.writer(file := io.StringIO(), "excel", delimiter=separator).writerows(rows)
        return file.getvalue()

    return write


def by_pandas(**options):
    return lambda rows: pd.DataFrame(rows).to_csv(**options)


def by_savetxt(**options):
    def write(rows):
        np.savetxt(file := io.StringIO(), rows, **options)
        return file.getvalue()

    return write


SPREADSHEETS = {
    **{f"csv with {separator!r}": by_csv(separator) for separator in ",;\t"},
    "pandas": by_pandas(),
    "pandas with tabs": by_pandas(sep="\t"),
    "pandas with no labels": by_pandas(header=False, index=False),
    "pandas with a header": by_pandas(index=False),
    "pandas with an index": by_pandas(header=False),
}
WRITERS = SPREADSHEETS | {
    "pandas with spaces": by_pandas(sep=" ", index=False),
    "print(frame)": lambda rows: pd.DataFrame(rows).to_string(),
    "savetxt": by_savetxt(),
    "savetxt with commas": by_savetxt(fmt="%d", delimiter=",", header="the costs"),
    "print(array)": lambda rows: str(np.array(rows)),
    "print(floats)": lambda rows: str(np.array(rows, float)),
    "repr(array)": lambda rows: repr(np.array(rows, np.uint16)),
    "json": json.dumps,
    "indented json": lambda rows: json.dumps(rows, indent=2),
    "pprint": pprint.pformat,
}
# These have labels on one side only, or a header that is not as wide as the rows.
ALWAYS_REFUSED = "pandas with a header", "pandas with an index", "print(frame)"


def read_or_cause(text, form, legend):
    try:
        ground = read_board(text, form, legend and Legend.of(legend))
    except InputError as error:
        return str(error)
    return ground.costs_in(ground.box).tolist()


def random_rows(rng, cells):
    width, height = rng.choice([3, 4, 5, 9, 45]), rng.choice([3, 4, 5, 9, 30])
    return [rng.choices(cells, k=width) for _ in range(height)]


@pytest.mark.parametrize("writer", WRITERS)
def test_a_board_of_numbers_is_read_or_refused_and_never_misread(writer):
    rng, read = random.Random(writer), 0
    for _ in range(100):
        legend = rng.choice([None, "1=0 other=1"])
        rows = random_rows(rng, rng.choice([[0, 1], [0, 1, 2, 3, 4, 9], [1, 25, 300]]))
        expected = [[int(each != 1) if legend else each for each in row] for row in rows]
        found = read_or_cause(WRITERS[writer](rows), "costs", legend)
        if isinstance(found, str):
            assert re.match(r"line \d+: .*(header|numbers the rows|size|left cells out)", found)
        elif writer == "pandas with spaces" and rows[0][0] == len(rows[0]):
            assert (
                found[1:] == expected
            )  # The first row counts on from the header, so both may be rows.
        else:
            assert found == expected
            read += 1
    assert read == 0 if writer in (*ALWAYS_REFUSED, "pandas with spaces") else read > 80


def drawn(rows):
    return "\n".join(map("".join, rows))


MAZE_WRITERS = SPREADSHEETS | {
    "a drawing": drawn,
    "a drawing under its size": lambda rows: f"{len(rows)} {len(rows[0])}\n{drawn(rows)}",
}


@pytest.mark.parametrize("writer", MAZE_WRITERS)
@pytest.mark.parametrize("floor", ["blank=1", "other=1", ""])
@pytest.mark.parametrize("wall", "#X")
def test_a_maze_with_a_blank_floor(writer, floor, wall):
    rng, read = random.Random(writer + floor), 0
    is_drawn = writer not in SPREADSHEETS
    for _ in range(60):
        rows = random_rows(rng, [wall, wall, " " if is_drawn else "", "S"])
        rng.choice(rows)[-1] = wall  # Nothing could show a last column that is all blank.
        found = read_or_cause(MAZE_WRITERS[writer](rows), "drawing", f"{wall}=0 S=king {floor}")
        if isinstance(found, str):
            assert re.match(r"line \d+.*(header|numbers the rows|blank=1|no meaning)", found)
        else:
            assert found == [[int(cell != wall) for cell in row] for row in rows]
            read += 1
    assert read > 50 or writer in ALWAYS_REFUSED or not (floor or is_drawn)


def test_a_legend_that_a_refusal_offers_gets_past_it():
    rng, offered = random.Random(0), 0
    for _ in range(1500):
        cells = rng.sample([*"#.NX~=:*019 水", "", "-1", "wall", "1,5", "NaN", "[", "'"], 3)
        separator = rng.choice(["", "", " ", ",", ";", "\t"])
        rows = [rng.choices(cells, k=rng.choice([3, 3, 3, 3, 2])) for _ in range(3)]
        text = "\n".join(map(separator.join, rows))
        form, legend = rng.choice(["drawing", "costs"]), rng.choice(["", "N=king", "1=0 other=1"])
        cause = read_or_cause(text, form, legend)
        entries = re.findall(r'"(\S+=[01])"', cause) if isinstance(cause, str) else []
        assert [entry[-1] for entry in entries] in ([], ["1", "0"])
        for entry in entries:
            Legend.of(f"{legend} {entry}")
            assert f'"{entry}"' not in str(read_or_cause(text, form, f"{legend} {entry}")), text
        offered += bool(entries)
    assert offered > 300


@pytest.mark.parametrize(
    "text",
    [
        "0,1\n1,0",
        "8 2\n1 1\n2 2",
        "1,5;2,5\n3,0;4,0",
        "2 0\n0 7 7",
        "0 0 7 7",
        "2\n1\n0 0\n1\n1 1",
        "1 1\n8 8",
        "-1,0",
        "9,9",
    ],
)
def test_an_option_that_a_refusal_offers_applies(command, tmp_path, text):
    (path := tmp_path / "squares").write_text(text)
    status, _, errors = command(path)
    assert status == 2
    layouts = re.findall(r"--layout (squares|\"side count\")", errors)
    layouts += re.findall(r"squares|count|'cases; count'", errors.partition("such as")[2])
    options = [f"--layout {each}" for each in layouts]
    options += re.findall(
        r"--one-based|--board infinite", errors.replace("a larger --board", "--board infinite")
    )
    assert any(command(path, *shlex.split(option))[0] != 2 for option in options)
    for option in ("--block", "--among"):
        status, _, errors = command(option, path, "-k", "3,3")
        assert status == 2
        assert "--layout" not in errors
        assert option == "--among" or "infinite" not in errors
