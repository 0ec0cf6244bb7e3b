"""The horse, delays, a piece's own costs, lengths, and who arrives when."""

import json
import os
import random
from collections import namedtuple
from math import sqrt

import crowds
import numpy as np
import pandas as pd
import plain
import pytest
from checking import GOALS, METHODS, answer, as_board, check_all_questions, like, scored
from plain import Kind

from knightmeet import (
    Board,
    InputError,
    NoMeetingError,
    Piece,
    distance,
    distance_map,
    gather,
    read,
)
from knightmeet.solvers import earliest, landmarks, nearby, sweep
from knightmeet.travel.search import Search

CORNERED = Board(9, 10, blocked=[(0, 1), (1, 0), (8, 8), (7, 9)])
LAKE = Board.from_costs([[1, 5, 5, 1], [1, 9, 9, 1], [1, 1, 1, 1]])
BOAT, RIDER = Piece("wazir", costs={5: 1}), Piece("wazir", costs={5: 0, 9: 0})


@pytest.mark.parametrize("goal", GOALS)
@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize(
    ("starts", "board", "piece", "expected"),
    [
        ([(0, 0), (1, 2)], Board(9, 10, blocked=[(0, 1), (1, 1)]), "horse", ((2, 1), 2, 3)),
        ([(0, 0), (4, 4)], CORNERED, "horse", ((0, 0), 4, 4)),
        ([(0, 0), (8, 9)], CORNERED, "horse", None),
        (["a1", "h8"], Board(8), [Piece("knight", delay=3), "knight"], ((2, 0), 5, 9)),
        ([(0, 0), (3, 0)], LAKE, [BOAT, RIDER], ((3, 0), 3, 3)),
    ],
)
def test_known_answers(starts, board, piece, expected, goal, method):
    assert answer(starts, board, piece, goal, method) == expected


def random_pace(rng):
    speed = rng.choice([1, 1, 2, rng.randint(1, 100)])
    return {"speed": speed, "delay": rng.choice([0, rng.randint(1, 9)])}


def random_movement(rng):
    shapes = rng.choice([("horse",), ("horse",), ("wazir",), ("king",), ("horse", "camel", (1, 1))])
    costs = rng.choice([(), (), ((5, 1), (9, 0)), ((1, 2), (2, 1), (5, 300))])
    return {"shapes": shapes, "cut_corners": rng.random() < 0.5, "costs": costs}


def random_problem(rng, size, starts, blocked_share):
    """A ground and mixed pieces of a few movements, each with a pace of its own."""
    terrain = rng.choice([[1], [1, 1, 1, 2, 5, 9]])
    free = {at: rng.choice(terrain) for at in plain.squares(*size) if rng.random() > blocked_share}
    free |= dict.fromkeys(starts, 1)
    by_length = rng.random() < 0.25
    movements = [random_movement(rng) for _ in range(rng.choice([1, 1, 2, 3]))]
    movements[0]["by_length"] = by_length
    kinds = [Kind(**rng.choice(movements), **random_pace(rng)) for _ in starts]
    return as_board(*size, free), free, kinds


@pytest.mark.parametrize("seed", range(4))
def test_mixed_crowds_and_their_reasons_match_a_plain_search(seed):
    rng, outcomes = random.Random(seed), []
    for _ in range(80):
        size = rng.randint(2, 7), rng.randint(2, 7)
        starts = crowds.scattered(rng, *size, rng.randint(1, 5))
        board, free, kinds = random_problem(rng, size, starts, rng.random() / 3)
        among = rng.choice([None, None, rng.choices(list(free), k=4)])
        options = {"method": rng.choice(METHODS), "among": among}
        outcomes.append(check_all_questions(starts, board, free, kinds, **options))
    assert min(outcomes.count(True), outcomes.count(False)) >= 10


@pytest.mark.parametrize("seed", range(8))
def test_landmarks_share_their_searches_among_paces(seed, monkeypatch):
    monkeypatch.setattr(landmarks, "suits", lambda *given: True)
    rng, met = random.Random(seed), 0
    for shape in (crowds.scattered, crowds.clusters, crowds.stacked):
        starts = shape(rng, 14, 12, 40)
        met += check_all_questions(starts, *random_problem(rng, (14, 12), starts, 0.06))
    assert met


@pytest.mark.parametrize("seed", range(8))
def test_searches_that_stop_early(seed, monkeypatch):
    monkeypatch.setattr(sweep, "_SMALL_BOARD", 0)
    monkeypatch.setattr(earliest, "_STEP_SQUARES", 0)
    monkeypatch.setattr(earliest, "_BACKWARD_COST", seed % 2 * 4)
    monkeypatch.setattr(earliest, "_MOST_KEPT_SQUARES", seed // 4 * 10**6)
    rng, met = random.Random(seed), 0
    for shape in crowds.ALL * 2:
        size = rng.randint(3, 12), rng.randint(3, 12)
        starts = shape(rng, *size, rng.randint(1, 9))
        board, free, kinds = random_problem(rng, size, starts, rng.choice([0, 0.15]))
        among = rng.choice([None, None, rng.choices(list(free), k=6)])
        met += check_all_questions(starts, board, free, kinds, among=among)
    assert met >= 6


@pytest.mark.parametrize("seed", range(6))
def test_close_pieces_on_a_large_board(seed):
    rng = random.Random(seed)
    starts = [(x + 60, y + 60) for x, y in crowds.scattered(rng, 3, 3, 3)]
    costs = np.random.default_rng(seed).choice([0, 1, 1, 1, 1, 1, 5, 9], (130, 130))
    costs[tuple(np.transpose(starts)[::-1])] = 1
    board = Board.from_costs(costs if seed % 2 else costs > 0)
    for _ in range(8):
        shape = rng.choice(["horse", "wazir"])
        pieces = [Piece(shape, speed=rng.choice([1, 9]), delay=rng.choice([0, 9])) for _ in starts]
        for goal in GOALS:
            if not answer(starts, board, pieces, goal, "bfs"):
                assert answer(starts, board, pieces, goal) is None
                continue
            quick, slow = (gather(starts, board, pieces, goal, how) for how in ("auto", "bfs"))
            assert nearby.suits(quick._answer.problem)
            assert (quick, quick.ties()) == (slow, slow.ties())
            assert quick.tradeoffs() == slow.tradeoffs()


def test_paces_on_one_square_share_one_search(monkeypatch):
    searches, spread = [], Search.spread
    monkeypatch.setattr(
        Search, "spread", lambda *given, **more: searches.append(1) or spread(*given, **more)
    )
    pieces = [Piece("knight", speed=speed, delay=speed % 3) for speed in range(1, 301)]
    meeting = gather([(0, 0)] * 300, Board(12, blocked=[(5, 5)]), pieces, at=(11, 11))
    assert len(searches) == 1
    assert meeting.arrivals() == [-(-8 // speed) + speed % 3 for speed in range(1, 301)]


def test_on_an_open_board_a_horse_is_a_knight_at_any_size():
    starts, board = [(0, 0), (10**11, 5)], Board(10**12)
    assert scored(gather(starts, board, ["horse", "knight"])) == scored(gather(starts, board))
    assert gather(["a1", "b1"], piece="horse", collision_free=True).days == 2


def test_distances_follow_delays_legs_and_own_costs():
    late = Piece("king", delay=10**9)
    assert distance("a1", "a1", piece=late) == 10**9
    assert distance_map("a1", Board(2, 1, blocked=["b1"]), late).tolist() == [[10**9, -1]]
    assert distance((4, 4), (0, 0), CORNERED, "horse") == 4
    assert distance((0, 0), (4, 4), CORNERED, "horse") is None
    assert distance((3, 0), [(0, 0), (1, 0)], LAKE, RIDER).tolist() == [7, -1]
    assert distance("a1", "c1", piece=Piece("wazir", costs={1: 2, 2: 7})) == 4


def test_a_timetable_rounds_each_arrival_up(command, tmp_path):
    board = Board.from_costs([[1, 3, 1, 1]])
    [timetable] = gather([(0, 0)], board, Piece("wazir", speed=2), at=(3, 0)).timetables()
    assert list(timetable) == [(0, (0, 0)), (2, (1, 0)), (2, (2, 0)), (3, (3, 0))]

    (tmp_path / "costs").write_text("1 3 1 1\n")
    options = "--costs", tmp_path / "costs", "--piece", "wazir", "--at", "4,1", "--one-based"
    text = "x,y,speed\n1,1,2\n"
    assert command(*options, "--timetable", text=text)[1] == "4 1 3\n0:1,1 2:2,1 2:3,1 3:4,1\n"
    report = json.loads(command(*options, "--timetable", "--json", text=text)[1])
    assert report["timetables"] == [[[0, [1, 1]], [2, [2, 1]], [2, [3, 1]], [3, [4, 1]]]]


def test_tables_and_pictures_show_the_new_pieces():
    meeting = gather([(0, 0), (3, 0)], LAKE, [Piece("wazir", costs={5: 1}, delay=2), RIDER])
    assert "0|(27)|3-|4-|{50}|" in meeting.table().replace(" ", "")
    keys = [text.get_text() for text in meeting.plot().get_legend().get_texts()]
    assert "wazir, delay 2, pays 1 for ×5" in keys


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: Piece("king", delay=-1), "delay: must be at least 0, not -1"),
        (lambda: Piece("king", delay=1.5), "delay: 1.5 is not an integer"),
        (lambda: Piece("king", delay=10**9 + 1), "limit of 1,000,000,000 days of delay"),
        (lambda: Piece("king", costs=[5, 1]), r"costs is a dict .*, not \[5, 1\]"),
        (lambda: Piece("king", costs={5: 0.5}), "costs: 5: 0.5"),
        (lambda: Piece("king", costs={"~": 1}), "costs: '~'"),
        (lambda: Piece("king", costs={0: 1}), "blocked squares stay blocked"),
        (lambda: gather([(0, 0), (1, 0)], LAKE, RIDER), r"wazir 2: \(1, 0\) is blocked by the"),
        (lambda: distance((1, 0), (0, 0), LAKE, RIDER), "blocked by the piece's own costs"),
        (lambda: gather(["a1"], Board(10**6), Piece("king", delay=1)), "limit of 100,000,000"),
        (lambda: gather(["Ka1"], piece="knight"), "name their own pieces"),
        (lambda: gather({(0, 0): "king", (7, 7): "king"}), "their pieces as piece"),
        (lambda: gather(["a1"], collision_free="no"), "collision_free is True or False"),
        (lambda: gather(["a1"]).table(algebraic="no"), "algebraic is True or False"),
    ],
)
def test_a_bad_value_is_named(call, message):
    with pytest.raises(InputError, match=message):
        call()


@pytest.mark.parametrize(
    ("board", "piece", "reason"),
    [
        (Board(8), Piece("king", delay=1), "a piece has a delay"),
        (CORNERED, "horse", "a horse's leap one-way"),
        (Board(8), Piece("king", costs={1: 2}), "own costs change a square"),
    ],
)
def test_what_cannot_be_kept_from_colliding(board, piece, reason):
    with pytest.raises(InputError, match=reason):
        gather([(4, 4)], board, piece, collision_free=True)
    idle = Piece("king", costs={5: 1}, delay=0)
    assert gather([(4, 4)], board, idle, collision_free=True).days == 0


def test_lengths_tell_close_squares_apart():
    piece, ends = Piece("camel+octile"), [(4443, 0), (4215, 1405)]
    meeting = gather([(0, 0)], Board(4444, 1406), piece, among=ends)
    assert scored(meeting) == ((4443, 0), 4443, 4443)
    piece, ends = Piece("king", "camel", "zebra", by_length=True), [(153, 156), (214, 29)]
    kind = Kind(("king", "camel", "zebra"), by_length=True)
    found = plain.search((0, 0), plain.squares(215, 157), kind)
    nearer = min(ends, key=found.get)
    ties = gather([(0, 0)], Board(215), piece, among=ends).ties()
    assert ties == like([(nearer, found[nearer], found[nearer])])
    far = distance((0, 0), (2000, 1000), Board(2001, 1001), Piece("knight", by_length=True))
    assert far == pytest.approx(1000 * sqrt(5), rel=1e-10)


def test_any_mix_of_speeds_by_length():
    speeds = [41, 43, 47, 53, 59, 61, 67]
    meeting = gather([(i, i) for i in range(7)], piece=[Piece("octile", speed=s) for s in speeds])
    assert (meeting.square, round(meeting.days, 6)) == ((2, 2), 0.084431)


def test_a_reason_blames_pieces_that_cannot_meet():
    with pytest.raises(NoMeetingError, match=r"camel 1 on \(0, 0\) and camel 2 on \(1, 0\)"):
        gather([(0, 0), (1, 0), (3, 3)], Board(8), ["camel", Piece("camel", speed=2), "king"])


def test_a_pair_with_names_is_read_by_them():
    assert gather(pd.DataFrame({"y": [3], "x": [7]}).itertuples(index=False)).square == (7, 3)
    assert gather([namedtuple("Cell", "row col")(3, 7)]).square == (7, 3)
    assert gather(["a1"], at=pd.Series({"y": 3, "x": 7})).square == (7, 3)
    assert distance(pd.Series({"y": 3, "x": 7}), (7, 3)) == 0
    assert gather([namedtuple("Pair", "b a")(3, 7)]).square == (3, 7)


def test_an_octile_piece_obeys_its_arguments():
    assert Piece("octile", by_length=False) == Piece("king", cut_corners=False)
    assert Piece("octile", cut_corners=True) == Piece("king", by_length=True)


def test_a_case_with_no_board_takes_the_default(tmp_path):
    (tmp_path / "case").write_text("a1 h8\n")
    [case] = read(tmp_path / "case")
    assert gather(case.knights, case.board, case.piece) == gather(["a1", "h8"])


def test_routes_show_no_inner_members():
    routes = gather(["a1", "h8"], piece="octile").routes()
    assert {name for name in dir(routes) if name[0] != "_"} == {"count", "index"}


def test_numba_can_be_turned_off(process):
    script = "from knightmeet import *; print(gather(['a1', 'h8'], Board(8).prepare(), 'octile'))"
    result = process("-c", script, env=os.environ | {"NUMBA_DISABLE_JIT": "1"})
    assert result.stdout == f"{gather(['a1', 'h8'], piece='octile')}\n"
