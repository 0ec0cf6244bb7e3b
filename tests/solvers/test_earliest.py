import random

import crowds
import pytest
from checking import (
    GOALS,
    check_all_questions,
    scored,
)
from problems import random_problem

from knightmeet import (
    Board,
    Piece,
    distance,
    gather,
)
from knightmeet.solvers import earliest
from knightmeet.travel.formula import FormulaField
from knightmeet.travel.search import Search


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.usefixtures("no_small_boards")
def test_searches_that_stop_early(seed, monkeypatch):
    monkeypatch.setattr(earliest, "_FEWEST_SQUARES", 0)
    monkeypatch.setattr(earliest, "_STEP_SQUARES", 0)
    monkeypatch.setattr(earliest, "_LARGEST_OVERLAP", [1, 0.1][seed % 2])
    monkeypatch.setattr(earliest, "_ALWAYS_KEPT", 3)
    monkeypatch.setattr(earliest, "_BYTES_FOR_MORE", seed // 4 * 10**6)
    rng, met = random.Random(seed), 0
    for shape in crowds.ALL * 2:
        size = rng.randint(3, 12), rng.randint(3, 12)
        starts = shape(rng, *size, rng.randint(1, 9))
        board, free, kinds = random_problem(rng, size, starts, rng.choice([0, 0.15]))
        among = rng.choice([None, None, rng.choices(list(free), k=6)])
        met += check_all_questions(starts, board, free, kinds, among=among)
    assert met >= 6


@pytest.mark.parametrize("piece", ["wazir", "octile"])
def test_searches_stop_when_the_rest_cannot_matter(piece, monkeypatch):
    searches, spread = [], Search.spread

    def keeping(*given, **more):
        searches.append(spread(*given, **more))
        return searches[-1]

    monkeypatch.setattr(Search, "spread", keeping)
    board, pieces = Board(400, blocked=[(5, 5)]), [(20, 200), (200, 210), (380, 200)]
    piece = Piece(piece, delay=5000)
    meeting = gather(pieces, board, piece)
    assert sum(search.squares_settled for search in searches) < 1.2 * 400**2
    assert meeting == gather(pieces, board, piece, method="bfs")
    searches.clear()
    assert distance((0, 200), (100, 200), board, piece) == 5100
    assert sum(search.squares_settled for search in searches) < 0.25 * 400**2


@pytest.mark.parametrize("method", ["auto", "bfs"])
@pytest.mark.parametrize("goal", GOALS)
def test_a_delay_that_all_share_changes_no_square(method, goal, command, tmp_path):
    starts, late = [(26, 95), (113, 65), (14, 13)], Piece("octile", speed=1000, delay=10**9)
    soon = gather(starts, Board(150), Piece("octile", speed=1000), goal, method)
    meeting = gather(starts, Board(150), late, goal, method)
    assert goal == "moves" or meeting.square == (59, 50)
    assert scored(meeting) == (soon.square, soon.days + 10**9, soon.moves + 3 * 10**9)
    assert meeting.ties()[0] == scored(meeting)
    for own, sooner in [(meeting.ties(), soon.ties()), (meeting.tradeoffs(), soon.tradeoffs())]:
        assert [each.square for each in own] == [each.square for each in sooner]
    assert gather(starts, Board(150), late, goal, at=meeting.square).ties() == meeting.ties()

    (tmp_path / "out").write_text("57 53 1e9")
    text = "x,y,speed,delay\n" + "".join(f"{x},{y},1000,{10**9}\n" for x, y in starts)
    assert command("-b", 150, "--piece", "octile", "--check", tmp_path / "out", text=text)[0] == 1


def test_stopping_keeps_every_square_within_the_tolerance():
    starts = [(70, 100), (80, 10), (120, 20), (75, 75)]
    pieces = [Piece("octile", speed=1000, delay=10**9)] * 3 + [Piece("octile")]
    assert gather(starts, Board(150), pieces) == gather(starts, Board(150), pieces, method="bfs")


def test_fast_knights_on_the_largest_board_look_at_little_of_it(monkeypatch):
    areas, over = [], FormulaField.over
    monkeypatch.setattr(
        FormulaField, "over", lambda own, box: areas.append(box.area) or over(own, box)
    )
    starts, piece = [(1000, 1000), (9000, 1000), (5000, 9000)], Piece("knight", speed=2)
    assert scored(gather(starts, Board(10_000), piece)) == ((5000, 4200), 1200, 3600)
    assert max(areas) < 10**8 / 4


def test_a_board_that_ties_all_over_is_never_listed(monkeypatch):
    monkeypatch.setattr(earliest._Leaders, "candidates", None)
    starts = [(28 * index + 1, 197 * index % 600) for index in range(20)]
    board, piece = Board(600, blocked=[(0, 0)]), Piece("wazir", speed=10_000)
    assert scored(gather(starts, board, piece)) == (min(starts, key=lambda at: at[1]), 1, 19)
