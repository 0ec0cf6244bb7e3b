"""Fields and distances, by each loop."""

import random
import weakref
from itertools import product
from math import inf

import numpy as np
import plain
import pytest
from checking import (
    METHODS,
    answer,
    as_board,
    as_piece,
    check_all_questions,
    close,
    like,
)
from problems import CORNERED, COSTS, KINDS, LAKE, RIDER, SHAPES, random_ground, snake

from knightmeet import (
    Board,
    Piece,
    distance,
    distance_map,
    gather,
)
from knightmeet.running import compiled


@pytest.fixture(params=["python", "numba"])
def engine(request, monkeypatch, no_small_boards):
    monkeypatch.setattr(compiled, "_python_seconds_left", inf if request.param == "python" else 0)


@pytest.mark.parametrize("piece", SHAPES + KINDS, ids=str)
@pytest.mark.usefixtures("engine")
def test_every_method_matches_a_plain_search(piece):
    rng = random.Random(str(piece))
    for _ in range(20):
        size = rng.randint(1, 7), rng.randint(1, 7)
        free = random_ground(rng, *size, rng.random() / 3, rng.choice([1, 1, 9, 65535]))
        board, pieces = as_board(*size, free), rng.choices(list(free), k=rng.randint(1, 4))
        for method in METHODS:
            if check_all_questions(pieces, board, free, piece, method=method):
                chosen = rng.choice(plain.scores(pieces, free, piece))
                assert [answer(pieces, board, as_piece(piece), "days", method, chosen[0])] == like(
                    [chosen]
                )
        found = plain.search(pieces[0], free, piece)
        for (y, x), days in np.ndenumerate(distance_map(pieces[0], board, as_piece(piece))):
            assert days == close(found.get((x, y), -1))


@pytest.mark.parametrize("piece", ["knight", "wazir", *KINDS], ids=str)
def test_distances_one_by_one_and_in_arrays(piece):
    rng = random.Random(str(piece))
    free = random_ground(rng, 9, 9, 0.3, highest_cost=9)
    board, own = as_board(9, 9, free), as_piece(piece)
    few, many = rng.choices(rng.sample(list(free), 3), k=20), rng.choices(list(free), k=20)
    for a, b in [(few, many), (many, few), ([few[0]] * 20, many), (many, [few[0]] * 20)]:
        expected = [
            close(plain.search(x, free, piece).get(y, -1)) for x, y in zip(a, b, strict=True)
        ]
        singly = [distance(x, y, board, own) for x, y in zip(a, b, strict=True)]
        assert [-1 if days is None else days for days in singly] == expected
        a, b = (np.array(each) if len(set(each)) > 1 else each[0] for each in (a, b))
        assert distance(a, b, board, own).tolist() == expected


def test_known_distances():
    assert [distance(a, b, COSTS, "wazir") for a, b in [("a1", "b1"), ("b1", "a1")]] == [9, 1]
    assert distance("a1", "h8", piece="knight+king") == 5
    assert (distance("Ka1", "h8"), distance_map("Ka1")[7, 7]) == (7, 7)
    corners = Board.from_costs([[1, 0], [-2, 1]])
    assert corners == Board.from_costs([[1, np.inf], [0, 1.0]]) == Board(2, blocked=["a2", "b1"])
    assert distance("a1", "b2", corners, "king") == 1
    assert answer(["a1", "b2"], corners, Piece("king", cut_corners=False)) is None


def test_distances_follow_delays_legs_and_own_costs():
    late = Piece("king", delay=10**9)
    assert distance("a1", "a1", piece=late) == 10**9
    assert distance_map("a1", Board(2, 1, blocked=["b1"]), late).tolist() == [[10**9, -1]]
    assert distance((4, 4), (0, 0), CORNERED, "horse") == 4
    assert distance((0, 0), (4, 4), CORNERED, "horse") is None
    assert distance((3, 0), [(0, 0), (1, 0)], LAKE, RIDER).tolist() == [7, -1]
    assert distance("a1", "c1", piece=Piece("wazir", costs={1: 2, 2: 7})) == 4


@pytest.mark.parametrize("piece", ["wazir", "knight"])
def test_a_distance_is_right_wherever_the_first_part_ends(piece):
    for half, cost in product(range(6, 24), (12, 30, 60)):
        costs = np.ones((150, 150), int)
        costs[75:77, 75 - half : 76 + half] = cost
        board = Board.from_costs(costs)
        assert (
            distance((75, 74), (75, 77), board, piece)
            == distance_map((75, 74), board, piece)[77, 75]
        )


@pytest.mark.parametrize("by_length", [False, True])
def test_a_piece_of_2000_leaps_needs_no_more_queue_than_the_board(by_length):
    piece = Piece(*[(0, length) for length in range(1, 500)], by_length=by_length)
    search = Board(500, blocked=[(9, 9)])._travels.of(piece).spread((0, 0))
    search.advance()
    assert search.field.at(499, 499) == (998 * 2**33 if by_length else 2)
    assert len(search._queue) < 2 * len(search.field.times)


def test_a_frontier_that_outgrows_its_buffer():
    """Long leaps with short ones reach most of a strip within a few days."""
    board, piece = (
        Board.from_costs([[0] + [1] * 20_000]),
        Piece(*[(0, 4**power) for power in range(7)]),
    )
    expected = gather([(1, 0), (20_000, 0)], board, piece, method="bfs")
    assert gather([(1, 0), (20_000, 0)], board, piece).ties() == expected.ties()
    costly = Board.from_costs([[0] + [2] * 20_000])
    assert (
        distance_map((1, 0), costly, piece)[0, 1:] == 2 * distance_map((1, 0), board, piece)[0, 1:]
    ).all()


@pytest.mark.parametrize(("side", "method"), [(29, "auto"), (61, "floyd-warshall"), (401, "auto")])
def test_long_ways_through_a_maze(side, method):
    board, length = snake(side)
    meeting = gather([(0, 0), (side - 1, side - 1)] * 40, board, "wazir", method=method)
    assert (meeting.days, meeting.moves) == (length // 2, 40 * length)


@pytest.mark.parametrize("cost", [3, 65535])
def test_long_ways_on_terrain_costs(cost):
    board, length = snake(401, cost)
    assert distance((0, 0), (400, 400), board, "wazir") == cost * length
    assert gather([(0, 0), (400, 400)] * 30, board, "wazir").moves == 30 * cost * length


def test_a_board_keeps_only_its_latest_travels():
    board, pieces = Board(30), [Piece("wazir", costs={1: cost}) for cost in range(2, 42)]
    travels = [weakref.ref(board._travels.of(piece)) for piece in pieces]
    assert [each() is not None for each in travels] == [False] * 24 + [True] * 16

    two_paces = pieces + [Piece("wazir", costs=piece.costs, speed=2) for piece in pieces]
    assert len(gather([(0, 0)] * 80, board, two_paces)._answer.problem.groups) == 40
