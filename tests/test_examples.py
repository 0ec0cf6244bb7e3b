import random
import runpy
from pathlib import Path

import crowds
import plain
import pytest

from knightmeet import Board

EXAMPLES = Path(__file__).parent.parent / "examples"


def plain_camelot(width, height, king, knights):
    free = plain.squares(width, height)
    leaps = {square: plain.search(square, free) for square in free}
    steps = plain.search(king, free, "king")
    totals = []
    for meeting, _, moves in plain.scores(knights, free):
        totals.append(moves + steps[meeting])
        for knight in knights:
            for pickup, there in leaps[knight].items():
                lift = there + steps[pickup] + leaps[pickup][meeting]
                totals.append(moves - leaps[knight][meeting] + lift)
    return min(totals, default=-1)


def test_camelot_matches_a_plain_search():
    fewest_moves = runpy.run_path(EXAMPLES / "camelot.py")["fewest_moves"]
    rng = random.Random(0)
    for _ in range(150):
        size = rng.randint(1, 7), rng.randint(1, 9)
        king, *knights = crowds.scattered(rng, *size, rng.randint(2, 4))
        assert fewest_moves(Board(*size), king, knights) == plain_camelot(*size, king, knights)


def test_camelot_picks_the_king_up_far_from_home(process):
    text = "8 8\nA 1\nD 4 H 4 H 6\nG 7 E 7 G 3\n"
    assert process(EXAMPLES / "camelot.py", text=text).stdout == "9\n"
    assert process(EXAMPLES / "camelot.py", text="5 5\nC 3\n").stdout == "0\n"


def test_riders_match_a_plain_search(process):
    rng, text, expected = random.Random(0), "60\n", ""
    for case in range(1, 61):
        width, height = rng.randint(1, 8), rng.randint(1, 8)
        riders = {at: rng.randint(1, 9) for at in crowds.scattered(rng, width, height, 3)}
        text += f"\n{height} {width}\n"
        for y in range(height):
            text += "".join(str(riders.get((x, y), ".")) for x in range(width)) + "\n"
        free = plain.squares(width, height)
        totals = [
            sum(-(-plain.search(at, free)[meeting] // reach) for at, reach in riders.items())
            for meeting, _, _ in plain.scores(list(riders), free)
        ]
        expected += f"Case {case}: {min(totals, default=-1)}\n"
    assert process(EXAMPLES / "riders.py", text=text).stdout == expected


def test_the_units_rally_where_a_plain_search_says(process):
    example = runpy.run_path(EXAMPLES / "rally.py")
    tiles = {(x, y): tile for y, row in enumerate(example["TILES"]) for x, tile in enumerate(row)}
    free = {square: cost for square, tile in tiles.items() if (cost := example["DAYS"][tile])}
    kinds = [
        plain.Kind(("king",), cut_corners=False, costs=((9, 0),)),
        plain.Kind(("king",), cut_corners=False, speed=2, costs=((5, 2),)),
        plain.Kind(("horse", "wazir"), delay=2, costs=((5, 0), (9, 0))),
        plain.Kind(("wazir",), delay=1, costs=((9, 1), (1, 4), (2, 0))),
    ]
    camps = [square for square, tile in tiles.items() if tile == "C"]
    scores = plain.scores([(0, 0), (11, 5), (1, 5), (7, 5)], free, kinds, camps)
    square, days, _ = plain.best(scores, "days")
    output = process(EXAMPLES / "rally.py").stdout
    assert output.startswith(f"Rally at {square} on day {days}\n")
    arrival = plain.search((1, 5), free, kinds[2])[square]
    assert f"The lancer arrives on day {arrival}\n  day 2: (1, 5)\n" in output


@pytest.mark.parametrize(
    ("output", "verdict"),
    [
        ("2 1 1", "accepted"),
        ("1 2 1", "accepted"),
        ("1 2 2", "wrong answer in case 1: meeting on (1, 2) takes 1 days, not 2"),
        ("0 0 2", "wrong answer in case 1: (2, 1) is better than (0, 0)"),
        ("8 0 1", "wrong answer in case 1: (8, 0) is off the board"),
        ("2 1", "wrong format: expected 3 numbers, not 2"),
        ("c2 1", "wrong format: expected whole numbers"),
    ],
)
def test_the_checker_accepts_any_best_square(output, verdict, process, tmp_path):
    (tmp_path / "in").write_text("2\n0 0\n3 3\n")
    (tmp_path / "out").write_text(output)
    result = process(EXAMPLES / "checker.py", tmp_path / "in", tmp_path / "out")
    assert (result.stdout, result.returncode) == (f"{verdict}\n", verdict != "accepted")


def test_the_timing_has_a_row_for_each_side(process):
    _, *rows = process(EXAMPLES / "timing.py", "4", "8").stdout.splitlines()
    assert [row.split()[:2] for row in rows] == [["4", "3"], ["8", "4"]]
