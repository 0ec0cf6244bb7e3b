import contextlib
import random

import crowds
import numpy as np
import pytest
from forms import CHANGES, FORMS

from knightmeet import Board, InputError
from knightmeet.reading import numbers, read
from knightmeet.reading.text import tidy

MAP = "type octile\r\nheight 3\r\nwidth 4\r\nmap\r\n.G@S\r\nOTW.\r\n...."


def cases(text, origin=0):
    source = read(tidy(text), origin)
    return [[(int(x), int(y)) for x, y in source.squares(case)] for case in source.cases]


@pytest.fixture(params=["short", "long"])
def either_parser(request, monkeypatch):
    if request.param == "long":
        monkeypatch.setattr(numbers, "_LONG_TEXT", 0)


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.usefixtures("either_parser")
def test_any_case_in_any_form_reads_back(form):
    rng = random.Random(form)
    for change in CHANGES.values():
        for count in (1, 2, 3, 12):
            squares = crowds.scattered(rng, rng.choice([2, 26]), rng.choice([2, 200]), count)
            assert cases(change(FORMS[form](squares))) == [squares]


@pytest.mark.usefixtures("either_parser")
def test_any_text_gives_cases_or_an_input_error():
    rng = random.Random(0)
    pieces = [*'0123456789 \n\n\t,;.-+#()[]{}"xyaNKe', "x,y\n", "version 1\n", "１", "\ud800", MAP]
    read_at_all = 0
    for _ in range(4000):
        text = list(rng.choice(list(FORMS.values()))(crowds.scattered(rng, 8, 8, 3)))
        for _ in range(rng.randint(1, 4)):
            at = rng.randrange(len(text) + 1)
            text[at : at + rng.randint(0, 2)] = rng.choices(pieces, k=rng.randint(0, 2))
        with contextlib.suppress(InputError):
            assert all(cases("".join(text)))
            read_at_all += 1
    assert read_at_all > 100


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("2 0 0 7 7\n1 3 4\n0", [[(0, 0), (7, 7)], [(3, 4)]]),
        ("2\n0 0\n7 7\n1\n3 4\n0", [[(0, 0), (7, 7)], [(3, 4)]]),
        ("2 0\n0 7 7", [[(0, 0), (7, 7)]]),
        ("2 a1 h8\n1 [(3, 4)]\n0", [[(0, 0), (7, 7)], [(3, 4)]]),
        ("3 4", [[(3, 4)]]),
        ("Round 3\n3 4", [[(3, 4)]]),
        ("Saved 2027-01-02\n3 4", [[(3, 4)]]),
        ("Nb1 Kg1", [[(1, 0), (6, 0)]]),
        ("(0，1)，(7，7)。", [[(0, 1), (7, 7)]]),
        ("[{'x': 1, 'y': 2}]", [[(1, 2)]]),
        ("#,x,y\n1,3,4", [[(3, 4)]]),
        ("# y x\n1 2", [[(2, 1)]]),
        ("rows cols\n1 2", [[(2, 1)]]),
        ("Unnamed: 0,x,y\n0,1,2", [[(1, 2)]]),
        ("My board\nN..\n..N", [[(0, 0), (2, 1)]]),
        ("#\n# my board\n#\n# N K\n# ...\nN..\n..N", [[(0, 0), (2, 1)]]),
        ("# my board\nN . .\n# . .", [[(0, 0)]]),
        ("# # #\n# N #\n# # #", [[(1, 1)]]),
        ("# N K\n###\n#N#", [[(1, 1)]]),
        ("3,4\n5,6\x1e", [[(3, 4), (5, 6)]]),
        ("-3,−4 +5,6", [[(-3, -4), (5, 6)]]),
        ("（３，４）、【５，６】", [[(3, 4), (5, 6)]]),
        ("a1 (0,1) h8 (7,6)", [[(0, 0), (0, 1), (7, 7), (7, 6)]]),
        ("A1,H8", [[(0, 0), (7, 7)]]),
        ("0,0;7,7", [[(0, 0), (7, 7)]]),
        ("0 0 # first\n,,\n7 7#second", [[(0, 0), (7, 7)]]),
        ("x,y # axes\n0,0 # first, best\n,\n7,7,", [[(0, 0), (7, 7)]]),
        ("(y, x)\n(1, 2)", [[(2, 1)]]),
        ("   x  y\n0  1  2\n1  3  4", [[(1, 2), (3, 4)]]),
        ("# a maze\n####\n#N.# # here\n#.K#", [[(1, 1), (2, 2)]]),
        ("N . #\n# . N", [[(0, 0), (2, 1)]]),
        ("#....\n1 2", [[(1, 2)]]),
        (
            "version 1.0\n3 my maps/a.map 9 8 1 2 3 4 5.5\n3\ta.map\t9\t8\t1\t2\t0\t0\t1\n\n",
            [[(1, 2)] * 2],
        ),
    ],
)
@pytest.mark.usefixtures("either_parser")
def test_reads(text, expected):
    assert cases(text) == expected


def test_one_based_shifts_only_typed_numbers():
    assert cases("1,1 h8", origin=1) == [[(0, 0), (7, 7)]]
    assert cases("N.\n.N", origin=1) == [[(0, 0), (1, 1)]]
    assert cases("version 1\n0 a.map 8 8 1 2 3 4 5", origin=1) == [[(1, 2)]]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no knights"),
        ("# nothing\n", "no knights"),
        ("0", "no knights"),
        ("x,y", "no knights"),
        ("3 0 0 1 1 2", "line 1: '3' as a count needs 6 numbers after it, not 5"),
        ("2 0 0 1 1 2 2", "left over after case 1"),
        ("2 0 0 1 1 0 0", "left over after case 1"),
        ("2\n0 0\n7 7\n1 1", "line 1: '2' as a count does not match the 3 square"),
        ("1\n0 0\n1 1\n2 1\n3 3", "does not match the 4 square"),
        ("2\n0 0\n7 7\n1 1\n0", "does not match the 3 square"),
        ("2 a1 b2 c3", "does not match the 3 square"),
        ("2 3\n4 5\n6", "line 3: '6' is not part of a pair"),
        ("0 0 7 7", "write squares as x,y"),
        (",1\n3,4", "line 1: '1' is not part of a pair"),
        ("2 0 0\n7 1.5", "line 2: '1.5' is not an integer"),
        ("2 0 0 7 x", "'x' is not an integer"),
        ("2 0 0 7 7-1", "'7-1' is not an integer"),
        ("1e3", "'1e3'"),
        ("1² 2", "'1²'"),
        ("1'000 5", "1'000"),
        ("1,000 2,000", "thousands"),
        ("1,5;2,5\n3,0;4,0", "decimal commas"),
        ("1.23457E+11,0", "lost its last digits"),
        ("0,0,7,7", "more than two numbers"),
        ("[[0,0],[7,7]", "never closed"),
        ("[[0,0,1],[7,7,1]]", r"'\[0,0,1\]' .* a square is two numbers"),
        ("[[[0,0]],[[7,7]]]", "out of place"),
        ("[[0,0]]\n[[7,7]]", "line 2: .* after the end of the list"),
        ("O,0\n1,1", "line 1: 'O'"),
        ("a0\nb2", "line 1: 'a0'"),
        ("one 2\n1 1", "line 1: 'one'"),
        ("x=0,y=0\n7,7", "line 1: 'x=0'"),
        ("(np.int64(0), np.int64(0))\n(7, 7)", "line 1"),
        ("k1 (0,0)\nk2 (7,7)", "line 1: 'k1' may be a label"),
        ("k1 (0,0) k2 (7,7)", "line 1: 'k1' may be a label"),
        ("x1 y1\n0 1", "line 1: 'x1' may be a label"),
        ("x1 y1\n0 1\n7 5", "line 1: 'x1' may be a label"),
        ("Knight name x y score\nKay 0 0 3", "line 2: the row has 4"),
        ("x y\n0 0 5\n7 7 3", "line 2: the row has 3"),
        ("colour,x,y\n#ff0000,0,0\nred,7,7", "name or a comment"),
        ("N...\n#XX#\n...N", "line 2, column 2: 'X'"),
        ("XXXX\nN..N", "line 1, column 1: 'X'"),
        ("blocks.txt", "'blocks.txt' is not"),
        ("2\n1\n0 0\n1\n1 1", "number of cases"),
        ("NaN,NaN\n1,1", "line 1: 'NaN'"),
        ("#N/A,0\n1,1", "line 1: '#N/A'"),
        ("x,y\n#DIV/0!,0\n1,1", "line 2: '#DIV/0!'"),
        ("lat,lon\n1,1", "names columns x and y"),
        ("start_x,start_y,goal_x,goal_y\n1,1,2,2", "several columns"),
        ("Ann,3,4\nname,x,y\nBob,1,1", "line 1: .* above the header"),
        ("0,0\nmore knights\n1,1", "line 2: 'more'"),
        ("name,x,y\n#1,3,4\nBob,1,1", "name or a comment"),
        ("x,y\n1,2,3", "line 2: the row has 3"),
        ("x\ty\n\t1\t2", "line 2: the row has 3"),
        ("x,y\n1.0,2\n.0", "line 3"),
        ("x,y\n1,", "line 2: a number is missing"),
        ('name,x,y\n"Ann,1,2\nBob,3,4', "broken CSV"),
        ('[{"x": 1, "y": true}]', "object 1: true is not an integer"),
        ('[{"x": 1, "x": 2, "y": 0}]', 'expected one "x"'),
        ('[{"x": 1,\n"y": 2', "broken JSON"),
        ("N..\n#x.\n..N", "line 2, column 2: 'x'"),
        ("N..\n.N", "line 2: the row has 2 squares"),
        ("...\n...", "no knights"),
        ("version 1\n0 a.map 8 8 1 2 3", "line 2: .* 9 fields"),
        (MAP, "pass it to --board"),
        ("100000000000000 0 0", "limit of 10,000,000 pieces"),
        pytest.param("1 0 " + "9" * 10**6, r"'9+\.\.\.9+' is past the limit", id="digits"),
        pytest.param("[" * 10**6, "out of place", id="brackets"),
        pytest.param('[{"x":' + "[" * 10**6, "nested too deeply", id="nested JSON"),
    ],
)
@pytest.mark.usefixtures("either_parser")
def test_refuses(text, message):
    with pytest.raises(InputError, match=message):
        cases(text)


@pytest.mark.parametrize("number", ["18446744073709551617", "-18446744073709551617"])
def test_numpy_does_not_wrap_long_numbers(number, monkeypatch):
    monkeypatch.setattr(numbers, "_LONG_TEXT", 0)
    assert cases(f"1 0 {number}") == [[(0, int(number))]]


def test_a_long_file_stays_an_array():
    squares = crowds.scattered(random.Random(0), 10**12, 10**12, 50_000)
    for form in ("counted", "commas", "pandas integers"):
        source = read(tidy(FORMS[form](squares)), 0)
        assert np.array_equal(found := source.squares(source.cases[0]), squares)
        assert isinstance(found, np.ndarray)


def board_of(tmp_path, text):
    (tmp_path / "board").write_bytes(text.encode())
    return Board.from_file(tmp_path / "board")


def test_board_files(tmp_path):
    expected = Board(4, 3, blocked=[(2, 0), (0, 1), (1, 1), (2, 1)])
    assert board_of(tmp_path, MAP) == expected
    assert board_of(tmp_path, "\ufeff# mine\nN.#.\n###.\n\n...K") == expected


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (MAP.replace("W.", "?."), "line 6, column 3: '\\?'"),
        (MAP.replace("W.", "W"), "line 6: the row has 3 squares, but the header says 4"),
        (MAP.replace("height 3", "height 4"), "has 3 rows, but its header says 4"),
        (MAP.replace("height 3", "height 2"), "line 7: the map has 3 rows"),
        (MAP.replace("height 3", "height 1000000000"), "limit of 100,000,000"),
        (MAP.replace("height 3", "height x"), "line 2: 'x'"),
        ("type octile\nheight 3", "header ends"),
        ("", "no board"),
        ("version 1\n0 a.map 8 8 1 2 3 4 5", "this is a scenario"),
    ],
)
def test_bad_board_files(tmp_path, text, message):
    with pytest.raises(InputError, match=message):
        board_of(tmp_path, text)
