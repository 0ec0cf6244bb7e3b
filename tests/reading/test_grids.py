"""Drawings, maps and cost files, with and without a legend."""

import random

import pytest
from forms import CHANGES, GRIDS

import knightmeet
from knightmeet import Board, InputError, Piece, distance_map, gather
from knightmeet.reading import read_board
from knightmeet.reading.legend import Legend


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
        ("1 1 1\n# # 1\n1 1 1\n1 1 1", "costs", 'line 2, column 1: .* such as "#=0"'),
        ("# # #\n\n1 1 1\n1 1 1", "costs", "line 1, column 1: '#'"),
        ("1 1 # 1\n1 1 # 1", "costs", "line 1, column 3: '#'"),
        ("1,1,1\n,,\n1,1,1\n1,1,1", "costs", "line 2: the row's cells are all empty"),
        ("1,1,1\n1,1,1\n,,", "costs", "line 3: the row's cells are all empty"),
        ("1,1,,\n1,1,,\n1,1,,", "costs", "line 1, column 3: the cell is empty"),
        ("x,y,cost\n1,1,5\n2,1,5\n1,2,5\n2,2,5", "costs", "line 1: .* a cost for each square"),
        ("col row cost\n1 1 5\n2 1 5", "costs", "line 1: .* a cost for each square"),
        ("ncols 3\nnrows 1\ncellsize 9\n1 1 1", "costs", "line 1: 'ncols 3' .* remove it"),
        ("2 3\n1 1 1\n1 1 1", "costs", "line 1: .* remove it"),
        ("2,3\n...\n...", "drawing", "line 1: .* remove it"),
        ("3 2\n1 0\n0 1\n1 1", "costs", "line 1: '3 2' may be the size"),
        ("2,2\n1,0\n0,1", "costs", "line 1: '2,2' may be the size"),
        ("3\n191\n111\n111", "costs", "line 1: '3' looks like the size"),
        ("2,3\nheight 1\nwidth 2\nmap\n..", "drawing", "line 1.* remove it"),
        ("```\n1 1\n1 1\n```", "costs", "line 1: .* remove it and line 4"),
        ("1 0.5", "costs", "line 1, column 2: .* costs are whole numbers; multiply"),
        ("0110\n1000", "drawing", 'line 1, column 1: .* such as "0=0 1=0"'),
        ("# .\n\n# .\n. .", "drawing", "line 2: an empty line"),
        ("..~\n.T~", "drawing", "line 1, column 3: '~' has no meaning"),
    ],
)
def test_refusals_name_the_cause(text, form, message):
    with pytest.raises(InputError, match=message):
        costs_of(text, form)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[[0 0 1]\n [0 1 1]]", "line 1, column 1: .* has a bracket"),
        ("[[0,1,0],\n [0,0,0]]", "has a bracket"),
        ("{0, 1},\n{0, 0},", "has a bracket"),
        ("3 3\nS.*\n.*.\n..S", "line 1: '3 3' looks like the size"),
        ("3x2\nS.*\n.*.", "line 1: '3x2' looks like the size"),
        ("2 5 2\nS.*..\n.*..S", "line 1: '2 5 2' looks like the size"),
        ("0,1,2\n-1,17,-1\n-1,-1,-1", "line 1: .* may be the header"),
    ],
)
def test_other_covers_only_what_is_a_cell(text, message):
    with pytest.raises(InputError, match=message):
        costs_of(text, "drawing", ".=1 other=0")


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
