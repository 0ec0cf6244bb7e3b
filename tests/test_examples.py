import random
import runpy
from itertools import islice
from pathlib import Path

import crowds
import plain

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


def test_the_units_arrive_on_the_promised_day(process):
    example = runpy.run_path(EXAMPLES / "rally.py")
    tiles = {(x, y): tile for y, row in enumerate(example["TILES"]) for x, tile in enumerate(row)}
    free = {square: example["DAYS"][tile] for square, tile in tiles.items()}
    kinds = [
        plain.Kind(("king",), cut_corners=False, costs=((9, 0),)),
        plain.Kind(("king",), cut_corners=False, speed=2, costs=((5, 2),)),
        plain.Kind(("horse", "wazir"), delay=2, costs=((5, 0), (9, 0))),
        plain.Kind(("wazir",), delay=1, costs=((9, 1), (1, 4), (2, 0))),
    ]
    camps = [square for square, tile in tiles.items() if tile == "C"]
    rng, played = random.Random(0), 0
    for _ in range(30):
        starts = rng.choices([square for square in free if free[square] == 1], k=4)
        if best := plain.best(plain.scores(starts, free, kinds, camps), "days"):
            pairs = zip(example["UNITS"], starts, strict=True)
            units = [unit._replace(square=start) for unit, start in pairs]
            turns = list(islice(example["play"](units), 100))
            assert [turn.promised_day for turn in turns] == [best[1]] * best[1]
            assert {(unit.square, unit.busy) for unit in turns[-1].units} == {(turns[-1].camp, 0)}
            played += 1
    assert played >= 20

    square, days, _ = plain.best(
        plain.scores([(0, 0), (11, 5), (1, 5), (7, 5)], free, kinds, camps), "days"
    )
    assert process(EXAMPLES / "rally.py").stdout.endswith(f"All are at {square} on day {days}\n")


def test_the_timing_has_a_row_for_each_side(process):
    _, *rows = process(EXAMPLES / "timing.py", "4", "8").stdout.splitlines()
    assert [row.split()[:2] for row in rows] == [["4", "3"], ["8", "4"]]
