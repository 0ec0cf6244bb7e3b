import os
import random
import shutil
from pathlib import Path

import numpy as np
import plain
import pytest

import knightmeet
from knightmeet import Board, NoMeetingError, distance, distance_map, gather
from knightmeet.solvers.search import candidates, compiled, grid

PIECES = [*plain.SHAPES, (0, 2), (3, 3), (4, 1), (1, 10**9)]


def random_map(rng, width, height, density):
    blocked = [square for square in sorted(plain.squares(width, height)) if rng.random() < density]
    blocked = blocked[: width * height - 1]
    return Board(width, height, blocked), plain.squares(width, height, blocked)


def scored(meeting):
    return meeting.square, meeting.days, meeting.moves


@pytest.fixture(params=["python", "numba"])
def engine(request, monkeypatch):
    monkeypatch.setattr(compiled, "pays", lambda turns: request.param == "numba")


@pytest.mark.parametrize("piece", PIECES, ids=str)
@pytest.mark.usefixtures("engine")
def test_every_method_matches_a_plain_search(piece):
    rng = random.Random(str(piece))
    for _ in range(25):
        board, free = random_map(rng, rng.randint(1, 9), rng.randint(1, 9), rng.random() / 3)
        pieces = rng.choices(sorted(free), k=rng.randint(1, 4))
        scores = plain.scores(pieces, free, piece)
        for goal in ("days", "moves"):
            for method in ("auto", "bfs", "floyd-warshall"):
                if scores:
                    assert scored(gather(pieces, board, piece, goal, method)) == plain.best(
                        scores, goal
                    )
                    chosen = rng.choice(sorted(scores))
                    assert scored(gather(pieces, board, piece, goal, method, chosen[0])) == chosen
                else:
                    with pytest.raises(NoMeetingError) as caught:
                        gather(pieces, board, piece, goal, method)
                    first, second = caught.value.squares
                    assert {first, second} <= set(pieces)
                    assert second not in plain.search(first, free, piece)
        found, other = plain.search(pieces[0], free, piece), rng.choice(sorted(free))
        assert distance(pieces[0], other, board, piece) == found.get(other)
        for (y, x), leaps in np.ndenumerate(distance_map(pieces[0], board, piece)):
            assert leaps == found.get((x, y), -1)


@pytest.mark.parametrize("piece", plain.SHAPES)
@pytest.mark.parametrize("density", [0, 0.1, 0.3])
@pytest.mark.parametrize("memory", ["ample", "scarce"])
def test_landmarks_match_a_plain_search(piece, density, memory, monkeypatch):
    monkeypatch.setattr(compiled, "pays", lambda turns: True)
    if memory == "scarce":
        monkeypatch.setattr(candidates.Candidates, "room", lambda self: 3)
    rng = random.Random(f"{piece} {density} {memory}")
    board, free = random_map(rng, rng.randint(33, 45), rng.randint(33, 45), density)
    part = max((plain.search(start, free, piece) for start in rng.sample(sorted(free), 5)), key=len)
    pieces = rng.choices(sorted(part), k=rng.choice([60, 200]))
    pieces += pieces[:2] * rng.choice([0, 40])
    scores = plain.scores(pieces, free, piece)
    for goal in ("days", "moves"):
        meeting = gather(pieces, board, piece, goal)
        assert scored(meeting) == plain.best(scores, goal)
        assert meeting.ties() == plain.ties(scores, goal)
    assert meeting.tradeoffs() == plain.tradeoffs(scores)


@pytest.mark.parametrize("goal", ["days", "moves"])
def test_landmarks_need_few_searches(goal, monkeypatch):
    rng = np.random.default_rng(5)
    board = Board.from_mask(rng.random((200, 200)) > 0.1)
    pieces = rng.choice(np.argwhere(distance_map((100, 101), board) >= 0)[:, ::-1], 1000)
    expected = gather(pieces, board, minimize=goal, method="bfs")
    searches, search = [], grid.Grid.search
    monkeypatch.setattr(grid.Grid, "search", lambda *given: searches.append(1) or search(*given))
    assert gather(pieces, board, minimize=goal) == expected
    assert len(searches) < 250


@pytest.mark.parametrize("piece", plain.SHAPES)
def test_pieces_close_together_on_a_large_map(piece):
    """Walls make some of them go far round, beyond the part that is tried first."""
    rng = np.random.default_rng(len(piece))
    for _ in range(12):
        free = rng.random((400, 400)) > 0.15
        free[200:204, 200 - rng.integers(60) : 200 + rng.integers(60)] = False
        board = Board.from_mask(free)
        pieces = rng.choice(np.argwhere(free[196:208, 197:203])[:, ::-1], 3) + np.array([197, 196])
        for goal in ("days", "moves"):
            try:
                expected = gather(pieces, board, piece, goal, "bfs")
            except NoMeetingError:
                with pytest.raises(NoMeetingError):
                    gather(pieces, board, piece, goal)
            else:
                assert gather(pieces, board, piece, goal) == expected


def test_very_many_tied_squares():
    pieces = [(x, y) for x in range(6) for y in range(6)]
    pieces += [(199 - x, 199 - y) for x, y in pieces]
    for goal in ("days", "moves"):
        expected = gather(pieces, Board(200), "wazir", goal, "bfs")
        assert gather(pieces, Board(200), "wazir", goal) == expected
    assert len(gather(pieces, Board(200), "wazir", "moves").ties()) == 190**2


def test_one_piece_of_many_is_cut_off():
    board = Board(300, blocked=[(1, 2), (2, 1)])
    with pytest.raises(NoMeetingError, match=r"knight 1 on \(50, 9\) and knight 101 on \(0, 0\)"):
        gather([(x, 9) for x in range(50, 150)] + [(0, 0)], board)


def snake(side):
    free = np.ones((side, side), bool)
    free[1::2] = False
    free[1::4, -1] = free[3::4, 0] = True
    return Board.from_mask(free), int(free.sum()) - 1


@pytest.mark.parametrize(("side", "method"), [(29, "auto"), (61, "floyd-warshall"), (401, "auto")])
def test_long_ways_through_a_maze(side, method):
    board, length = snake(side)
    meeting = gather([(0, 0), (side - 1, side - 1)] * 40, board, "wazir", method=method)
    assert (meeting.days, meeting.moves) == (length // 2, 40 * length)


def test_meeting_out_of_reach():
    with pytest.raises(NoMeetingError, match=r"knight 1 on \(0, 0\) cannot reach \(1, 1\)"):
        gather(["a1"], Board(3), at="b2")


def test_compiles_when_nothing_can_be_cached(tmp_path, process):
    """Files stand where the cache folders would go, which stops even the superuser."""
    copy = tmp_path / "knightmeet"
    shutil.copytree(Path(knightmeet.__file__).parent, copy, ignore=shutil.ignore_patterns("__py*"))
    (copy / "solvers/search/__pycache__").touch()
    (tmp_path / "cache").touch()
    environment = {name: value for name, value in os.environ.items() if "NUMBA" not in name}
    environment["XDG_CACHE_HOME"] = str(tmp_path / "cache")
    arguments = "-m", "knightmeet", "-k", "0,0 998,998", "-b", "999", "--piece", "king"
    assert process(*arguments, cwd=tmp_path, env=environment).stdout == "499 499 499\n"
