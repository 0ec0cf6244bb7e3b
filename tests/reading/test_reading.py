import contextlib
import csv
import io
import json
import random
import re

import crowds
import numpy as np
import pytest
from forms import CHANGES, FORMS, OTHER_FORMS

import knightmeet
from knightmeet import Board, InputError, Piece
from knightmeet.model import limits
from knightmeet.reading import read, read_board

MAP = "type octile\r\nheight 3\r\nwidth 4\r\nmap\r\n.G@S\r\nOTW.\r\n...."


def cases(text, origin=0, layout=None):
    found = read(text, origin, layout)
    return [[(int(x), int(y)) for x, y in case.squares()] for case in found]


def read_costs(text):
    ground = read_board(text, "costs")
    return ground.costs_in(ground.box).tolist()


@pytest.mark.parametrize("form", FORMS)
def test_any_case_in_any_form_reads_back(form):
    rng = random.Random(form)
    for change in CHANGES.values():
        for count in (1, 2, 3, 12):
            squares = crowds.scattered(rng, rng.choice([2, 26]), rng.choice([2, 200]), count)
            # Otherwise the first line could be a header, or a side and a count.
            layout = "squares" if squares[0] == (0, 1) or squares[0][1] == count - 1 else None
            text = change(FORMS[form](squares))
            assert cases(text, layout=None if "counted" in form else layout) == [squares]


def damaged(rng, line):
    """The line with a letter for a digit, a lost or spare field, or a stray prefix."""
    fields = list(re.finditer(r"[\w.+-]+", line))
    field, digits = rng.choice(fields or [None]), list(re.finditer(r"\d", line))
    choices = [rng.choice(["#", "x", "Kay ", "- ", "#N/A ", "'", "k"]) + line]
    if field:
        choices.append(line[: field.start()] + line[field.end() :])
        choices.append(line[: field.end()] + rng.choice(" ,;") + "7" + line[field.end() :])
    if digits:
        at = rng.choice(digits).start()
        choices.append(line[:at] + rng.choice("OlxZ") + line[at + 1 :])
    return rng.choice(choices)


@pytest.mark.parametrize("form", [*FORMS, *OTHER_FORMS])
def test_one_damaged_line_never_loses_a_piece_in_silence(form):
    rng, refused = random.Random(form), 0
    for _ in range(300):
        # From 5 up, since a lone coordinate that counts the lines below it is a true count.
        squares = rng.sample([(x, y) for x in range(5, 12) for y in range(5, 12)], 4)
        lines = (FORMS | OTHER_FORMS)[form](squares).split("\n")
        at = rng.randrange(len(lines))
        before, lines[at] = lines[at], damaged(rng, lines[at])
        if re.search(r"\b[a-zA-Z]\d", before) and len(lines[at]) < len(before) - 1:
            continue  # an algebraic square that is wholly gone leaves no trace
        if re.match(r"\s*$|# |[xk]4 |4[ ,;]7,?$", lines[at]):
            continue  # nor does a line that is gone or is a comment, or a count that is a square
        try:
            assert sum(map(len, cases("\n".join(lines)))) == 4, lines
        except InputError:
            refused += 1
    assert refused > 20


@pytest.mark.parametrize("separator", [",", ";", "\t", "，"])
def test_text_in_an_ignored_column_never_changes_the_answer(separator):
    rng, read_back = random.Random(separator), 0
    signs = [*"a1 #,;，、“”‘'\"()[]{}.\\\n\t\u2028", "# ", "x", "y", "\n1,1,", "\n..\n", "```"]
    for _ in range(1000):
        names = rng.sample(["x", "y", "note"], 3)
        squares = crowds.scattered(rng, 8, 8, 3)
        notes = ["".join(rng.choices(signs, k=rng.randint(0, 6))) for _ in squares]
        rows = [{"x": x, "y": y, "note": note} for (x, y), note in zip(squares, notes, strict=True)]
        assert cases(json.dumps(rows, ensure_ascii=False)) == [squares]
        saved = io.StringIO()
        writer = csv.DictWriter(saved, names, delimiter=separator)
        writer.writeheader()
        writer.writerows(rows)
        with contextlib.suppress(InputError):
            assert cases(saved.getvalue()) == [squares], saved.getvalue()
            read_back += 1
    assert read_back > 850


@pytest.mark.parametrize("form", sorted({*FORMS, "scenario"} - {"counted down the page"}))
def test_a_dropped_or_repeated_line_brings_in_no_other_square(form):
    """With a number to a line, the closing 0 would truly become a coordinate."""
    rng, write = random.Random(form), (FORMS | OTHER_FORMS)[form]
    for _ in range(100):
        squares = rng.sample([(x, y) for x in range(5, 10) for y in range(5, 10)], 4)
        lines = write(squares).split("\n")
        at = rng.randrange(len(lines))
        if at <= 1 and not re.search(r"\d\b", lines[at]):
            continue  # With its header gone, a file does say something else.
        lines[at : at + 1] = rng.choice([[], [lines[at]] * 2])
        with contextlib.suppress(InputError):
            assert {square for case in cases("\n".join(lines)) for square in case} <= {*squares}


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
        ("2 a1 h8\n1 [(3, 4)]\n0", [[(0, 0), (7, 7)], [(3, 4)]]),
        ("2\n0 0\n7 7 0", [[(0, 0), (7, 7)]]),
        ("8 1\n1 1\n5 1\n7 7", [[(8, 1), (1, 1), (5, 1), (7, 7)]]),
        ("# columns: x, y\n1 2", [[(1, 2)]]),
        ("3 4", [[(3, 4)]]),
        ("x,y,note\n0,0,“a\n1,1,b”\n7,7,c", [[(0, 0), (1, 1), (7, 7)]]),
        ("id,x,y,note\n1、2,7,7,\n3,0,0,ok", [[(7, 7), (0, 0)]]),
        ("note,x,y\n“a, b”,1,2\nc，3，4", [[(1, 2), (3, 4)]]),
        ("x，y，note\n１，２，a,b", [[(1, 2)]]),
        ("x y note\n1 2 a,b", [[(1, 2)]]),
        ("note,x,y\na # b,1,2 ", [[(1, 2)]]),
        ("x,y,note\n0,0,“Kay” said\n1,1,a，b", [[(0, 0), (1, 1)]]),
        ('[{"name":"“Kay”","x":0,"y":0}]', [[(0, 0)]]),
        ('[{"name":"a\\"b # c","x":0,"y":0}] # one', [[(0, 0)]]),
        ("[{“x”：1，“y”：2}]", [[(1, 2)]]),
        ("piece_x,piece_y\n1,2", [[(1, 2)]]),
        ("name,x,y\nKay,1,2\nBors,3,4\nLot,4,6", [[(1, 2), (3, 4), (4, 6)]]),
        ("y,x,\n1,2,0\n3,4,1", [[(2, 1), (4, 3)]]),
        ('name,y,x\n"Sir\nKay",1,2', [[(2, 1)]]),
        ("   \nN# \n #N\n", [[(0, 1), (2, 2)]]),
        ("Our knights\n# Round 3\n3 4", [[(3, 4)]]),
        ("Round 3\nx y\n3 4", [[(3, 4)]]),
        ("# ...\n1 2", [[(1, 2)]]),
        ("colour,x,y\n#ff0000,0,0\nred,7,7", [[(0, 0), (7, 7)]]),
        ('name,x,y\n"Kay # 1",3,4', [[(3, 4)]]),
        ("# row col\n1 2", [[(2, 1)]]),
        (", # saved\n# row col\n1 2", [[(2, 1)]]),
        ("# pos_y pos_x\n# saved today\n1 2", [[(2, 1)]]),
        ("# id y x\n9 1 2", [[(2, 1)]]),
        ("# x and y of each knight\n1 2", [[(1, 2)]]),
        ("# x y\n1\n3 4", [[(3, 4)]]),
        ("# x,y\n0,1\n7,7", [[(0, 1), (7, 7)]]),
        (",0,1\n0,7,7\n1,6,5", [[(7, 7), (6, 5)]]),
        ("goal_x,goal_y,y,x\n9,9,1,2", [[(2, 1)]]),
        ("rank,name,x,y\n1,Kay,5,7", [[(5, 7)]]),
        ('[{"Row": 1, "col": 2.0}, {"posX": 3, "posY": "4"}]', [[(2, 1), (3, 4)]]),
        ("0,1", [[(0, 1)]]),
        ("0 1\n7 7\n6 5", [[(0, 1), (7, 7), (6, 5)]]),
        ("7 2\n7 7\n0 0", [[(7, 2), (7, 7), (0, 0)]]),
        ("2 0,0 7,7 1 3,4", [[(0, 0), (7, 7)], [(3, 4)]]),
        ("#####\n#N  #\n## N \n", [[(1, 1), (3, 2)]]),
        ("N# \n#N ", [[(0, 0), (1, 1)]]),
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
        ("# # #\n# N #\n# # #", [[(2, 1)]]),
        ("3,4\n5,6\x1e", [[(3, 4), (5, 6)]]),
        ("-3,−4 +5,6", [[(-3, -4), (5, 6)]]),
        ("（３，４）、【５，６】", [[(3, 4), (5, 6)]]),
        ("A1,H8", [[(0, 0), (7, 7)]]),
        ("0,0;7,7", [[(0, 0), (7, 7)]]),
        ("0 0 # first\n,,\n7 7 #", [[(0, 0), (7, 7)]]),
        ("x,y # axes\n0,0 # first, best\n,\n7,7,", [[(0, 0), (7, 7)]]),
        ("(y, x)\n(1, 2)", [[(2, 1)]]),
        ("   x  y\n0  1  2\n1  3  4", [[(1, 2), (3, 4)]]),
        ("# a maze\n####\n#N.#\n#.K#", [[(1, 1), (2, 2)]]),
        ("N . #\n# . N", [[(0, 0), (2, 1)]]),
        (
            "version 1.0\n3 my m/a.map 9 8 1 2 3 4 5.5\n3\tmy m\\a.map\t9\t8\t1\t2\t0\t0\t1\n\n",
            [[(1, 2)] * 2],
        ),
    ],
)
def test_reads(text, expected):
    assert cases(text) == expected


def test_one_based_shifts_only_typed_numbers():
    assert cases("1 1,1 1 h8", origin=1) == [[(0, 0)], [(7, 7)]]
    assert cases("N.\n.N", origin=1) == [[(0, 0), (1, 1)]]
    assert cases("version 1\n0 a.map 8 8 1 2 3 4 5", origin=1) == [[(1, 2)]]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no squares"),
        ("# nothing\n", "no squares"),
        ("0", "no knights"),
        ("x,y,move_speed\n0,0,3", "line 1: the column 'move_speed' may be the speed"),
        ("x,y,piece_type\n0,0,king", "'piece_type' may be the piece"),
        ("x,y,移动速度\n0,0,3", "may be the speed"),
        ('[{"x": 0, "y": 0, "startDelay": 1}]', "'startDelay' may be the delay"),
        ("x,y,delay\n0,0,-1", "line 2: delay: must be at least 0"),
        ("ypos xpos\n0 0\n7 3", "line 1: .* name them as a pair"),
        ("行号 列号\n0 0\n7 3", "line 1: .* name them as a pair"),
        ("Lat Lon\n0 0\n7 3", "line 1: .* name them as a pair"),
        ("name,x,y\n# Kay,1,2\nLot,3,4", "line 2: .* may be a comment or a row"),
        ("```csv\nx,y\n0,0\n```", "line 1: .* Markdown fence; remove it and line 4"),
        ("3,3\nN..\n..N", "line 1: .* remove it"),
        ("version 1\n0 a.map 8 8 1 2 3 4 5\n0 b.map 8 8 1 2 3 4 5", "line 3: .* 'b.map'"),
        ("Alice,3,O\n1,2", "line 1: 'Alice,3,O'"),
        ("Knight aa1\nh8", "line 1: 'Knight aa1'"),
        ("aO\nh8", "line 1: 'aO'"),
        ("Round 3\n3 4", "line 1: .* a title with a digit goes after '# '"),
        ("x;y\n#WERT!;7\n0;0", "line 2: '#WERT!'"),
        ("x;y\n#NV;7\n0;0", "line 2: '#NV'"),
        ("a1\n#BLOCKED!\nb2", "line 2: '#BLOCKED!' .* a comment starts with '# '"),
        ("0 0\n7 7#second", "line 2"),
        ("x,y\n(5),1", r"line 2: '\(5\)' is not an integer"),
        ("rank,name,x,z\n1,Kay,5,7", "line 1: .* no column is y"),
        ("start_x,goal_y\n1,2", "line 1: .* name them as a pair"),
        ("name,x,y,age\nKay,5,7", "line 2: the row has 3"),
        ("a1 h8\nx y\n1 2", "line 2"),
        ("# y x\n2\n0 0\n1 1", "line 2: the row has 1"),
        ("0,1\n7,7\n6,5", "line 1: .* change it to x,y; .* --layout squares"),
        ("0;1\n7;7\n6;5", "line 1: .* header of unnamed columns"),
        ("8 3\n1 1\n2 2\n3 3", 'line 1: .* --layout squares; .* --layout "side count"'),
        ("3 1\n3 3", "a side and a count"),
        ("8 2\n1 1\n7 7\n5 1\n5 5", "line 1: .* a side and a count"),
        ("8 2\n1 1\n7 7\n0 0", "line 1: .* a side and a count"),
        ("# columns: y, x\n1 2", "line 1: .* may name the columns"),
        ("# format: row col\n1\n1 2", "line 1: .* may name the columns"),
        ("2 0\n0 7 7", "line 2: .* --layout, such as count"),
        ("2 0 0 7\n2 1 3 3 0", "line 1: '2' as a count does not match"),
        ("Q1\n0 0", "one notation"),
        ("k2 (0,0) k3 (7,7)", "one notation"),
        ("3 4\n1,5", "line 2: '1,5' is not written like"),
        ("Nbd2 Nf3", "may be a chess move"),
        ("N...\n#XX\n...N", "line 2"),
        ('{"x": {"0": 1}, "y": {"0": 2}}', 'orient="records"'),
        ("y,x\nour knights\n1,2", "line 2: the row has 1"),
        ("\t2\n7\t5\n4\t6", "line 1: '2' is not part of a pair"),
        ("name,x,y\nKay,1,2\nBors,3,4\nTotal,4,6", "line 4: this row adds up"),
        ("N.x\n..N", "line 1, column 3: 'x'"),
        ("N..\n# here\n..N", "line 2"),
        ("N..\n...\n\n...\n..N", "line 3: an empty line"),
        ("5\n....\n....\n....\n...K", "line 1"),
        ("x,y,piece\n0,0,queen", "line 2: unknown piece"),
        ("x,y,speed\n0,0,1\n0,0,0", "line 3: speed: must be at least 1"),
        ('{"x": 0, "y": 0}\n\n{"x": 1}', "line 3: object 2: no column is y"),
        ("version 1\n0 a.map 8 8 1 2 3 4 5\n0 a.map 9 9 1 2 3 4 5", "line 3: .* for one map"),
        ("version 1\n\n0 a.map 8 8 1 2 3 4 5\n0 a.map 8 8 1 x 3 4 5", "line 4: 'x'"),
        ("x,y", "no squares"),
        ("3 0 0 1 1 2", "line 1: '3' as a count needs 6 numbers after it, not 5"),
        ("2 0 0 1 1 2 2", "left over after case 1"),
        ("2 0 0 1 1 0 0", "left over after case 1"),
        ("2\n0 0\n7 7\n1 1", "line 1: '2' as a count does not match"),
        ("1\n0 0\n1 1\n2 1\n3 3", "line 1: '1' as a count does not match"),
        ("2\n0 0\n7 7\n1 1\n0", "line 1: '2' as a count does not match"),
        ("2 a1 b2 c3", "does not match the 3 square"),
        ("2 3\n4 5\n6", "line 3: '6' is not part of a pair"),
        ("0 0 7 7", "--layout such as squares"),
        (",1\n3,4", "line 1: ',1' is not part of a pair"),
        ("2 0 0\n7 1.5", "line 2: '1.5' is not an integer"),
        ("2 0 0 7 x", "'x' is not an integer"),
        ("2 0 0 7 7-1", "'7-1' is not an integer"),
        ("1e3", "'1e3'"),
        ("1² 2", "'1² 2'"),
        ("1'000 5", "1'000"),
        ("1,000 2,000", "thousands"),
        ("1,5;2,5\n3,0;4,0", "decimal commas"),
        ("1.23457E+11,0", "lost its last digits"),
        ("0,0,7,7", "too many numbers; name x and y"),
        ("[[0,0],[7,7]", "or a closed list"),
        ("[[0,0,1],[7,7,1]]", "not two numbers in brackets"),
        ("[[[0,0]],[[7,7]]]", "not two numbers in brackets"),
        ("[[0,0]]\n[[7,7]]", "line 2: .* after the end of the list"),
        ("O,0\n1,1", "line 1: 'O,0'"),
        ("a0\nb2", "line 1: 'a0'"),
        ("one 2\n1 1", "line 1: 'one 2'"),
        ("x=0,y=0\n7,7", "line 1: 'x=0,y=0'"),
        ("(np.int64(0), np.int64(0))\n(7, 7)", "line 1"),
        ("k1 (0,0)\nk2 (7,7)", "line 1: 'k1'; keep to one notation"),
        ("k1 (0,0) k2 (7,7)", "line 1: 'k1'; keep to one notation"),
        ("x1 y1\n0 1", "line 2: .* line 1: 'x1'; keep to one notation"),
        ("x1 y1\n0 1\n7 5", "line 2: .* line 1: 'x1'; keep to one notation"),
        ("Knight name x y score\nKay 0 0 3", "line 2: the row has 4"),
        ("x y\n0 0 5\n7 7 3", "line 2: the row has 3"),
        ("N...\n#XX#\n...N", "line 2, column 2: 'X'"),
        ("XXXX\nN..N", "line 1, column 1: 'X'"),
        ("blocks.txt", "'blocks.txt' is not"),
        ("2\n1\n0 0\n1\n1 1", "cases; count"),
        ("NaN,NaN\n1,1", "line 1: 'NaN,NaN'"),
        ("#N/A,0\n1,1", "line 1: '#N/A,0'"),
        ("x,y\n#DIV/0!,0\n1,1", "line 2: '#DIV/0!'"),
        ("lat,lon\n1,1", "line 1: .* no two columns are x and y"),
        ("row,col,size_x,size_y\n0,0,1,1", "several columns"),
        ("start_x,start_y,goal_x,goal_y\n1,1,2,2", "several columns"),
        ("Ann,3,4\nname,x,y\nBob,1,1", "line 1: .* above the header"),
        ("0,0\nmore knights\n1,1", "line 2: 'more knights'"),
        ("x,y\n1,2,3", "line 2: the row has 3"),
        ("x\ty\n\t1\t2", "line 2: the row has 3"),
        ("x,y\n1.0,2\n.0", "line 3"),
        ("x,y\n1,", "line 2: a number is missing"),
        ('name,x,y\n"Ann,1,2\nBob,3,4', "broken CSV"),
        ('[{"x": 1, "y": true}]', "line 1: object 1: 'true' is not an integer"),
        ('[{"x": 1, "x": 2, "y": 0}]', "several columns"),
        ('[{"x": 1,\n"y": 2', "broken JSON"),
        ("N..\n#x.\n..N", "line 2, column 2: 'x'"),
        ("N..\n.N", "line 2: the row has 2 squares"),
        ("...\n...", "no knights"),
        ("version 1\n0 a.map 8 8 1 2 3", "line 2: .* 9 fields"),
        (MAP, "pass it to --board"),
        ("100000000000000 0 0", "limit of 10,000,000 pieces"),
        pytest.param("1 0 " + "9" * 10**6, r"'9+\.\.\.9+' is past the limit", id="digits"),
        pytest.param("x,y,note\n1,1," + "a" * 140_000, "line 2: .* limit of 131,072", id="field"),
        pytest.param("[" * 10**6, "not two numbers in brackets", id="brackets"),
        pytest.param('[{"x":' + "[" * 10**6, "nested too deeply", id="nested JSON"),
    ],
)
def test_refuses(text, message):
    with pytest.raises(InputError, match=message):
        cases(text)


@pytest.mark.parametrize("number", ["18446744073709551617", "-18446744073709551617"])
def test_a_long_number_does_not_wrap(number):
    with pytest.raises(InputError, match="past the limit"):
        cases(f"1 0 {number}")


def test_a_long_file_stays_an_array():
    squares = crowds.scattered(random.Random(0), 10**12, 10**12, 50_000)
    for form in ("counted", "commas", "pandas integers"):
        [case] = read(FORMS[form](squares))
        assert np.array_equal(found := case.squares(), squares)
        assert isinstance(found, np.ndarray)


def board_of(tmp_path, text):
    (tmp_path / "board").write_bytes(text.encode())
    return Board.from_file(tmp_path / "board")


def test_board_files(tmp_path):
    expected = Board(4, 3, blocked=[(2, 0), (0, 1), (1, 1), (2, 1)])
    assert board_of(tmp_path, MAP) == expected
    assert board_of(tmp_path, "  # \n### \n   K\n    ").height == 4
    assert board_of(tmp_path, MAP.partition("\n")[2].replace("G", "E")) == expected
    assert board_of(tmp_path, "  # \n### \n   K") == expected
    assert board_of(tmp_path, "\ufeff# mine\nN.#.\n###.\n...K\n\n") == expected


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


@pytest.mark.parametrize(
    ("layout", "text", "expected", "sizes"),
    [
        ("squares", "0,1\n7,7", [[(0, 1), (7, 7)]], []),
        ("squares", "0 0 7 7", [[(0, 0), (7, 7)]], []),
        ("lines", "0 0 7 7\n\na1\n(3, 4)", [[(0, 0), (7, 7)], [(0, 0)], [(3, 4)]], []),
        ("count", "2 0\n0 7 7", [[(0, 0), (7, 7)]], []),
        ("cases; count", "2\n1\n0 0\n1\n1 1", [[(0, 0)], [(1, 1)]], []),
        ("cases; lines", "2\na1 b2\nc3", [[(0, 0), (1, 1)], [(2, 2)]], []),
        ("side count", "8 1\n1 1\n9 1\n2 2\n0 0", [[(1, 1)], [(2, 2)]], [(8, 8), (9, 9)]),
        ("Cases;side  count", "1\n8 2 a1 h8", [[(0, 0), (7, 7)]], [(8, 8)]),
        ("side count", '"8","1"\n"7","7"', [[(7, 7)]], [(8, 8)]),
        ("side count", "8,2\n1,1\n7,7", [[(1, 1), (7, 7)]], [(8, 8)]),
        ("count", "# n x y\n1 3 4", [[(3, 4)]], []),
        ("width height count", "5 3 1\n4,2", [[(4, 2)]], [(5, 3)]),
        ("height width count", "5 3 1\n2 4", [[(2, 4)]], [(3, 5)]),
    ],
)
def test_layouts(layout, text, expected, sizes):
    assert cases(text, layout=layout) == expected
    assert [case.size for case in read(text, 0, layout) if case.size] == sizes


@pytest.mark.parametrize(
    ("layout", "text", "message"),
    [
        ("size", "1 0 0", "a layout is"),
        ("cases; count", "3\n1 0 0\n1 1 1", "line 1: the input has 2 case"),
        ("side count", "8 2\n0 0\n1", "line 1: '2' as a count needs 4"),
        ("side count", "8 1 0 0\n8", "line 2: '8' is not followed by a count"),
        ("lines", "0 0\n1 1 2", "line 2"),
        ("lines", "# row col\n0 1 7 3", "line 1: .* x and then y"),
        ("count", "row col\n1\n0 1", "line 1: .* x and then y"),
        ("squares", "2 0 0 1 1", "line 1"),
    ],
)
def test_input_that_does_not_fit_its_layout(layout, text, message):
    with pytest.raises(InputError, match=message):
        cases(text, layout=layout)


@pytest.mark.parametrize("form", ["commas", "algebraic", "names", "JSON objects", "scenario"])
def test_too_many_pieces_are_refused(form, monkeypatch):
    monkeypatch.setattr(limits, "PIECES", limits.PIECES._replace(most=50))
    write = (FORMS | OTHER_FORMS)[form]
    assert cases(write([(5, 6)] * 50)) == [[(5, 6)] * 50]
    with pytest.raises(InputError, match="limit of 50 pieces"):
        cases(write([(5, 6)] * 51))


def test_a_file_past_the_limit_is_refused_unread(tmp_path):
    with open(tmp_path / "huge", "wb") as file:
        file.truncate(limits.INPUT_BYTES.most + 1)
    for reader in (knightmeet.read, Board.from_file):
        with pytest.raises(InputError, match="limit of 1,000,000,000 bytes"):
            reader(tmp_path / "huge")


def read_file(tmp_path, text, **options):
    (tmp_path / "input").write_text(text)
    return knightmeet.read(tmp_path / "input", **options)


@pytest.mark.parametrize(
    ("text", "piece", "board"),
    [
        ("0,0 2,0", None, None),
        ("Ka1 Nc1", ["king", "knight"], None),
        ("x,y,piece\n0,0,King\n2,0,", ["king", "knight"], None),
        (
            'speed,x,y,piece\n2,0,0,"1,3+king"\n,2,0,octile',
            [Piece("camel", "king", speed=2), "octile"],
            None,
        ),
        (
            '[{"x": 0, "y": 0}, {"x": 2, "y": 0, "speed": 3}]',
            ["knight", Piece("knight", speed=3)],
            None,
        ),
        *(
            (f"x,y,{name}\n0,0,\n2,0,3", ["knight", Piece("knight", speed=3)], None)
            for name in ("speeds", "速度", "Speed (km/h)", "speed[m/s]", "速度（格/天）")
        ),
        ("x,y,pieces\n0,0,king\n2,0,", ["king", "knight"], None),
        ("x,y,棋子\n0,0,king\n2,0,", ["king", "knight"], None),
        ("x,y,delay\n0,0,0\n2,0,4", ["knight", Piece("knight", delay=4)], None),
        ("K.K\n.#.", None, Board(3, 2, [(1, 1)])),
        ("K.N\n.#.", ["king", "knight"], Board(3, 2, [(1, 1)])),
    ],
)
def test_read(tmp_path, text, piece, board):
    [case] = read_file(tmp_path, text)
    assert (case.knights, case.piece, case.board) == ([(0, 0), (2, 0)], piece, board)


def test_read_with_options(tmp_path):
    found = read_file(tmp_path, "5 1 1 1\n6 1 2 3", layout="side count", one_based=True)
    assert found == [([(0, 0)], None, Board(5)), ([(1, 2)], None, Board(6))]


def test_a_scenario_finds_its_map_where_it_says_or_beside_it(tmp_path):
    scenario = "version 1\n0 old/a.map 4 3 0 0 1 1 1\n"
    assert read_file(tmp_path, scenario)[0].board is None
    (tmp_path / "a.map").write_text(MAP)
    assert read_file(tmp_path, scenario)[0].board == Board.from_file(tmp_path / "a.map")
    with pytest.raises(InputError, match="for a 5x3 map, not 4x3"):
        read_file(tmp_path, scenario.replace(" 4 ", " 5 "))
    (tmp_path / "old").mkdir()
    (tmp_path / "old/a.map").write_text(MAP.replace("@", "."))
    assert read_file(tmp_path, scenario)[0].board == Board.from_file(tmp_path / "old/a.map")


@pytest.mark.parametrize(
    "text",
    [
        "1 9 0\n2 1 300",
        "Marsh\n# days\n1;9.0;-1;\n\n2;1;300",
        "1, 9, inf\n2, 1, 3.00e+02",
        ",0,1,2\n0,1,9,0\n1,2,1,300",
    ],
)
def test_costs(text):
    for change in (
        CHANGES | {"comments": lambda text: f"# 3 rows\n{text} # the end\n# 5"}
    ).values():
        assert read_costs(change(text)) == [[1, 9, 0], [2, 1, 300]]


@pytest.mark.parametrize("blocked", ["inf", "+inf", "-Infinity"])
def test_a_first_row_that_is_all_blocked_is_no_title(blocked):
    assert read_costs(f"{blocked} {blocked}\n1 1\n") == [[0, 0], [1, 1]]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1 1\n1 1\n1", "line 3: the row has 1 squares"),
        ("1,,1\n1,1,1", "line 1, column 2: the cell is blank"),
        ("1\t1\n\t1", "line 2"),
        ("1 1.5", "line 1, column 2: '1.5' .* whole numbers; multiply"),
        ("nan nan\n1 1", "line 1, column 1: 'nan'"),
        ("1 65536", "line 1, column 2: .* limit of 65,535"),
        ("0,1\n1,1", "header of unnamed columns"),
        ("0,5,5\n1,5,5\n2,5,5", "numbers the rows"),
        ("1911\n190", "line 1: '1911' is not the size"),
        ("", "no costs"),
    ],
)
def test_bad_costs(text, message):
    with pytest.raises(InputError, match=message):
        read_costs(text)
