"""Drawings, maps and cost files, with and without a legend."""

import random
import shlex

import pytest
from forms import CHANGES, GRIDS

import knightmeet
from knightmeet import Board, InputError, Piece, distance_map, gather
from knightmeet.reading import read_board
from knightmeet.reading.grids.legend import Legend


def costs_of(text, form="costs", legend=None):
    ground = read_board(text, form, legend and Legend.of(legend))
    return ground.costs_in(ground.box).tolist()


def random_costs(rng, grid):
    width, height = rng.randint(3, 6), rng.randint(3, 5)
    costs = [rng.choices(list(grid.cells), k=width) for _ in range(height)]
    costs[0][0] = costs[-1][-1] = 1  # Otherwise it could start with labels, or have no floor.
    return costs


@pytest.mark.parametrize("name", GRIDS)
def test_any_grid_reads_back(name):
    rng, grid = random.Random(name), GRIDS[name]
    for change in ("none", "CRLF", "byte-order mark", "full width"):
        for above in ("", "# A comment above the rows\n\n"):
            for _ in range(20):
                costs = random_costs(rng, grid)
                text = CHANGES[change](above + grid.write(costs))
                assert costs_of(text, grid.form, grid.legend) == costs


def damaged(rng, grid, costs):
    """Return the grid's lines with one cell, row or separator changed, dropped or added."""
    rows = [[grid.cells[cost] for cost in row] for row in costs]
    y = rng.randrange(len(rows))
    x = rng.randrange(len(rows[y]))
    cell = rng.choice([*grid.cells.values(), "#", "?"])
    match rng.randrange(9):
        case 0 | 1:
            rows[y][x] = cell
        case 2:
            del rows[y][x]
        case 3:  # After the last cell, a # would start a true comment.
            rows[y].insert(x, cell.replace("#", "?") if grid.form == "costs" else cell)
        case 4:
            del rows[y]
        case 5:
            rows.insert(y, [cell] * len(rows[y]))
        case 6 if grid.separator.strip(" "):
            rows[y] = [""] * len(rows[y])
        case 7:
            rows[y][x : x + 2] = ["".join(rows[y][x : x + 2])]
        case 8:
            rows[y].insert(x, "")
    return [grid.separator.join(row) for row in rows]


def plainly_read(grid, lines):
    cost_of = {"#": 0} if grid.form == "drawing" else {}
    cost_of |= {cell: cost for cost, cell in grid.cells.items()}
    split = {"": list, " ": str.split}.get(grid.separator, lambda line: line.split(grid.separator))

    def cost(cell):
        if grid.legend and "other" in grid.legend:
            return cost_of.get(cell, 0)
        return cost_of.get(cell, int(cell) if cell.isdigit() else None)

    if grid.separator.strip(" ") and not lines[-1].strip(grid.separator):
        lines = lines[:-1]  # Empty rows at the end are dropped.
    return [list(map(cost, split(line))) for line in lines]


@pytest.mark.parametrize("name", GRIDS)
def test_damage_gives_what_the_file_now_says_or_a_refusal(name):
    rng, grid, outcomes = random.Random(name), GRIDS[name], []
    for _ in range(500):
        costs = random_costs(rng, grid)
        lines = damaged(rng, grid, costs)
        text = grid.header.format(len(costs), len(costs[0])) + "\n".join(lines)
        try:
            assert costs_of(text, grid.form, grid.legend) == plainly_read(grid, lines), text
            outcomes.append("read")
        except InputError:
            outcomes.append("refused")
    assert min(outcomes.count("read"), outcomes.count("refused")) > 20


@pytest.mark.parametrize(
    ("text", "legend", "expected"),
    [
        ("-1,-1,17\n203,-1,-1\n", "-1=1 other=0", [[1, 1, 0], [0, 1, 1]]),
        ("0,1\n1,0\n", "0=1 1=0", [[1, 0], [0, 1]]),
        ("0 1 0\n1.0 0 0\n", "0=1 1=0", [[1, 0, 1], [0, 1, 1]]),
        ("011\n110\n", "1=1", [[0, 1, 1], [1, 1, 0]]),
        (".~#\nS.T\n", "~=3, T=0 S=wazir", [[1, 3, 0], [1, 1, 0]]),
        ("#~ #\n# S#\n", "~=3 S=wazir", [[0, 3, 1, 0], [0, 1, 1, 0]]),
        ("grass water\nwater grass\n", "grass=1 water=3", [[1, 3], [3, 1]]),
        ("Harbour\nGWWG\nWWGG\n", "G=1 W=3", [[1, 3, 3, 1], [3, 3, 1, 1]]),
        ("..#\n#..\n", "#=5", [[1, 1, 5], [5, 1, 1]]),
        ("##\n##\n.#\n", None, [[0, 0], [0, 0], [1, 0]]),
        ("height 1\nwidth 4\nmap\n@..@ # a\n", None, [[0, 1, 1, 0]]),
        ("~T\nSB\n", "~=3,T=0;S=1,2,B=4", [[3, 0], [1, 4]]),
        ("0.0,1,2\n-1,-1,-1\n", "-1=1 other=0", [[0, 0, 0], [1, 1, 1]]),
        ("[.]\n(.)\n", ".=1 other=0", [[0, 1, 0], [0, 1, 0]]),
        ("#  \n  #\n", None, [[0, 1, 1], [1, 1, 0]]),
        ("# . #\nN # #\n", None, [[0, 1, 0], [1, 0, 0]]),
        ("1 0\n0 0 # 2\n# the end\n", "1=0 other=1", [[0, 1], [1, 1]]),
        ("=.\n.=\n", "==2", [[2, 1], [1, 2]]),
        ("水草\n草草\n", "水＝３ 草＝１", [[3, 1], [1, 1]]),
        ("height 1\nwidth 3\nmap\n.W@\n", "W=3", [[1, 3, 0]]),
    ],
)
def test_legends(text, legend, expected):
    assert costs_of(text, "drawing", legend) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("191\n111", [[1, 9, 1], [1, 1, 1]]),
        ("12\n7", [[12], [7]]),
        ("2.0 2\n1 1\n1 1", [[2, 2], [1, 1], [1, 1]]),
        ("2,\n12,\n13,", [[2], [12], [13]]),
        ("12,\n13,", [[12], [13]]),
        ("1,2,\n3,4,", [[1, 2], [3, 4]]),
        ("1 -3.4028234663852886e+38\n-0.5 1", [[1, 0], [0, 1]]),
        ("The marsh map\n1 1 1\n# the middle\n2 2 2 # deep", [[1, 1, 1], [2, 2, 2]]),
        ("Marsh,,\n1,1,1\n2,2,2", [[1, 1, 1], [2, 2, 2]]),
        ('"1","2"\n"3","4"', [[1, 2], [3, 4]]),
    ],
)
def test_cost_files(text, expected):
    assert costs_of(text) == expected


@pytest.mark.parametrize(
    ("text", "form", "message"),
    [
        (
            "1 1 1\n# # 1\n1 1 1\n1 1 1",
            "costs",
            'line 2, column 1: .* "#=1" if it is free, or "#=0"',
        ),
        ("# # #\n\n1 1 1\n1 1 1", "costs", "line 1, column 1: '#'"),
        ("1 1 # 1\n1 1 # 1", "costs", "line 1, column 3: '#'"),
        ("1,1,1\n,,\n1,1,1\n1,1,1", "costs", "line 2: the row's cells are all empty"),
        ("1,1,,\n1,1,,\n1,1,,", "costs", "line 1, column 3: the cell is blank"),
        ("x,y,cost\n1,1,5\n2,1,5\n1,2,5\n2,2,5", "costs", "line 1: .* a cost for each square"),
        ("col row cost\n1 1 5\n2 1 5", "costs", "line 1: .* a cost for each square"),
        ("ncols 3\nnrows 3\n1 1 1\n1 1 1\n1 1 1", "costs", "line 1: .* 2 squares, .* remove it"),
        ("2 4\n1 1 1\n1 1 1", "costs", "line 1: '2 4' .* 3 wide and 2 high"),
        ("3,3\n...\n...", "drawing", "line 1: .* remove it"),
        ("3 2\n1 0\n0 1\n1 1", "costs", "line 1: '3 2' may be the size"),
        ("2,2\n1,0\n0,1", "costs", "line 1: '2,2' may be the size"),
        ("2,3\nheight 1\nwidth 2\nmap\n..", "drawing", "line 3: the row has 7 squares"),
        ("1 2 3 4\n1 9 1 1\n1 9 1 1\n1 1 1 1", "costs", "line 1: .* may be the header"),
        ("0 1 2\n1 9 1\n1 9 1", "costs", "line 1: .* may be the header"),
        ("1,1,9,1\n2,1,9,1\n3,1,9,1\n4,1,1,1", "costs", "line 1: .* numbers the rows"),
        ("[[1 ... 1]\n [1 ... 1]]", "costs", "line 1: NumPy has left cells out"),
        ("[[1 1]\n ...\n [1 1]]", "costs", "line 2: NumPy has left cells out"),
        ("[[1, 1],\n [1]]", "costs", "line 2: the row has 1 squares"),
        ("[[1, 1],\n [1,, 1]]", "costs", "line 2: a number is missing"),
        ("[[1, 1],\n [1, 1]", "costs", "line 2: expected a row .* not the end"),
        ("[[1, 1]]\n[[1, 1]]", "costs", "line 1: expected a row"),
        ("[1, 1,\n 1, 1]", "costs", "line 1: one list holds all the rows"),
        ("[[[1, 1]], [[1, 1]]]", "costs", "line 1: .* more than 2 deep"),
        pytest.param("[" * 10**6, "costs", "more than 2 deep", id="a million brackets"),
        ("# ###\n#N..#\n#..N#\n#####", "drawing", "line 1, column 2: the cell is blank"),
        ("# #\n# N #\n#####", "drawing", "line 1: the row has 3 squares"),
        ("# N#\n#  #\n\n####", "drawing", "line 3: an empty line"),
        ("####\n#N\n# N#", "drawing", 'line 2: .* fill short rows up, .* "blank=1"'),
        ("```\n1 1\n1 1\n```", "costs", "line 1: .* remove it and line 4"),
        ("1 0.5", "costs", "line 1, column 2: .* costs are whole numbers; multiply"),
        ("0110\n1000", "drawing", 'line 1, column 1: .* "0=1" if it is free, or "0=0"'),
        ("# .\n\n# .\n. .", "drawing", "line 2: an empty line"),
        ("..~\n.T~", "drawing", "line 1, column 3: '~' has no meaning"),
    ],
)
def test_refusals_name_the_cause(text, form, message):
    with pytest.raises(InputError, match=message):
        costs_of(text, form)


@pytest.mark.parametrize(
    ("text", "legend", "message"),
    [
        ("[['.', '#'],\n ['.', '.']]", ".=1 other=0", "line 1: .* only numbers"),
        ("[True, False]\n[True, True]", ".=1 other=0", "line 1: .* only numbers"),
        ("2 5 2\nS.*..\n.*..S", ".=1 other=0", "line 1: '2 5 2' is not the size"),
        ("0,1,2\n-1,17,-1\n-1,-1,-1", ".=1 other=0", "line 1: .* may be the header"),
        (",A,B\n1,S,\n2,,X\n3,,\n4,X,S", "X=0 other=1", "line 1: .* numbers the rows"),
        ("A,B,C\n0,1,0\n0,1,0\n0,0,0", "1=0 other=1", "line 1, column 1: 'A'"),
        ('"","V1","V2"\n"1",0,1\n"2",0,0', "1=0 other=1", "line 1, column 1: .* remove the line"),
        ("迷宫图\n010\n010\n000", "1=0 other=1", "line 1, column 1: '迷'"),
        ("0,0;1,0;0,0\n0,0;1,0;0,0", "1=0 other=1", "line 1, column 1: '0,0' has a decimal comma"),
        ("0,0,0\n0,#DIV/0!,0", "0=1 other=0", "line 2, column 2: '#DIV/0!' is not a cell"),
        ("0 0 0\n0 NaN 0", "0=1 other=0", "line 2, column 2: 'NaN' is not a cell"),
        ("0,0,0\n0,,0", "0=1 other=0", "line 2, column 2: the cell is blank"),
    ],
)
def test_other_hides_no_misreading(text, legend, message):
    with pytest.raises(InputError, match=message):
        costs_of(text, "drawing", legend)


WAZIRS = "--piece wazir -k '0,0 2,0'"


@pytest.mark.parametrize(
    ("text", "arguments", "answer"),
    [
        ("3 4/.N.#/.#../...N", "f --piece wazir", "2 1 2"),
        ("4x3/.N.#/.#../...N", "f --piece wazir", "2 1 2"),
        ("3/.N.#/.#../...N", "f --piece wazir", "2 1 2"),
        ("3 5/## ##/#N N#/## ##", "f --piece wazir", "2 1 1"),
        ("3/191/191/111", f"--costs f {WAZIRS}", "1 2 3"),
        ("S,,,/X,X,X,/G,,,", "f --legend 'S=wazir G=wazir X=0 other=1'", "3 1 4"),
        ("S,,X/X,,/X,,G", "f --legend 'S=wazir G=wazir X=0 other=1'", "1 1 2"),
        ("S;X;G/;;", "f --legend 'S=wazir G=wazir X=0 blank=1'", "1 1 2"),
        ("S,X,G,/.,.,.,", "f --legend 'S=wazir G=wazir X=0 other=1'", "1 1 2"),
        ("# ###/#N..#/#..N#/#####", "f --piece wazir --legend blank=1", "2 1 2"),
        ("x,y,延时/0,0,3/7,7,0", "f", "2 0 5"),
        ("XXXXX/XS .X/XXXXX", "f --legend 'X=0 S=wazir .=wazir'", "2 1 1"),
        ("#####/#S G#/#####", "-b f --legend 'S=1 G=1' --piece wazir -k '1,1 3,1'", "2 1 1"),
        ("S#S/ #//", "f --legend 'S=king blank=1'", "impossible"),
        ("S#S/ #//###", "f --legend 'S=wazir blank=1'", "1 2 3"),
        ("[[1 9 1]/ [1 9 1]/ [1 1 1]]", f"--costs f {WAZIRS}", "1 2 3"),
        ("grid = [/ [1, 9, 1],/ [1, 9, 1],/ [1, 1, 1],/]", f"--costs f {WAZIRS}", "1 2 3"),
        ("int a[3][3] = {{1,9,1},/{1,9,1},{1,1,1}};", f"--costs f {WAZIRS}", "1 2 3"),
        ("{0, 1, 0},/{0, 1, 0},/{0, 0, 0}", f"-b f --legend '0=1 1=0' {WAZIRS}", "1 2 3"),
        ("[[2, 1, 2], [0, 0, 0]]", "f --legend '0=1 1=0 2=wazir'", "1 1 2"),
        ("1,9,1/1,9,1/1,1,1/,,/,,", f"--costs f {WAZIRS}", "1 2 3"),
        ("1 2 3 4/5 6 7 8", f"--costs f {WAZIRS}", "1 0 2"),
    ],
)
def test_grids_as_people_have_them(command, tmp_path, monkeypatch, text, arguments, answer):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "f").write_text(text.replace("/", "\n"), "utf-8")
    assert command(*shlex.split(arguments))[1] == answer + "\n"


@pytest.mark.parametrize(
    ("text", "legend", "message"),
    [
        ("# E  #/#N   #/######", None, "line 1.*'E' has no meaning"),
        ("tree,,/,S,/,,rock", "S=knight blank=1 other=0", "line 1.*a title or a row"),
        ("Title,,/,,/S,,X/,,S", "S=knight X=0 blank=1", "line 1.*a title or a row"),
        ("Level 1/#########/#N      #", "blank=1 #=0 N=knight other=1", "a title or a row"),
        ("Level 1/N..#/.#.N", None, "line 1.*a title or a row"),
        (",A,B,C/1,.,.,X/2,.,N,.", ".=1 N=knight other=0", "numbers the rows"),
        (",1,2,3/1,5,5,5/2,5,5,5/3,5,5,5", "blank=0", "header of unnamed columns"),
        ("int g[2][2] = {1,2,3,4};", "1=1", "put each row in brackets"),
    ],
)
def test_no_doubtful_line_moves_the_rows(text, legend, message):
    with pytest.raises(InputError, match=message):
        costs_of(text.replace("/", "\n"), "drawing", legend)


def test_a_top_row_with_a_cell_of_its_own_is_no_comment():
    costs = costs_of("# E #\n#S  #", "drawing", "S=knight blank=1 #=0 other=1")
    assert costs == [[0, 1, 1, 1, 0], [0, 1, 1, 1, 0]]


def test_a_drawing_is_no_list_of_squares_to_block(command, tmp_path):
    path = tmp_path / "walls"
    for drawing in ("N#.\n.#.\n...", ".#.\n..."):
        path.write_text(drawing)
        assert "give it as --board" in command("--block", path, "-k", "1,0 1,1")[2]


@pytest.mark.parametrize(
    ("legend", "message"),
    [
        ("~", "'~' is not like ~=3"),
        ("~=queen", "'~': unknown piece"),
        ("~=1.5", "'~': .* whole numbers"),
        ("1=2 1.0=3", "two meanings"),
        ({"~": None}, "None is not a cost or a piece"),
        (["~", 3], "expected a dict"),
    ],
)
def test_a_bad_legend(legend, message):
    with pytest.raises(InputError, match=message):
        Board.from_file("unread", legend)


def test_the_library_reads_any_grid(tmp_path):
    path = tmp_path / "grid"
    path.write_text("1 9\n0 1\n")
    assert Board.from_file(path) == Board.from_costs([[1, 9], [0, 1]])
    assert Board.from_file(path, legend={9: 2, "0.0": 1}) == Board.from_costs([[1, 2], [1, 1]])
    path.write_text("S~N\n#.B\n")
    boat = Piece("wazir", costs={3: 1})
    [case] = knightmeet.read(path, legend={"~": 3, "S": "wazir", "B": boat})
    assert case.board == Board.from_costs([[1, 3, 1], [0, 1, 1]])
    assert (case.knights, case.piece) == ([(0, 0), (2, 0), (2, 1)], ["wazir", "knight", boat])
    for call in (gather, distance_map):
        with pytest.raises(InputError, match="board drawn from the top"):
            call(["a1"] if call is gather else "a1", case.board)


def test_which_file_a_legend_is_for(command, tmp_path):
    path = tmp_path / "grid"
    path.write_text("S~S\n...\n")
    legend = "--legend", "~=5 S=wazir"
    assert command(path, *legend)[1] == "1 1 2\n"
    assert command("-b", path, *legend, "--piece", "king", text="0,0 2,1")[1] == "1 1 1\n"
    assert "--legend needs a grid" in command("-k", "0,0", *legend)[2]
    assert "the grid has no knights" in command(*legend, text="1 1\n1 1")[2]
    path.write_text("-1,7,-1\n-1,-1,-1\n")
    tiled = "--costs", path, "--legend", "-1=1 other=0", "--piece", "wazir"
    assert command(*tiled, "-k", "0,0 2,0")[1] == "1 1 2\n"
    path.write_text("191\n111\n")
    assert command("--costs", path, "--piece", "wazir", "-k", "0,0 2,0")[1] == "1 1 2\n"
