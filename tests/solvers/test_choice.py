"""Known answers, and all the rules together, by whichever solver."""

import random

import crowds
import numpy as np
import pytest
from checking import (
    GOALS,
    METHODS,
    answer,
    as_board,
    check_all_questions,
    scored,
)
from problems import BOAT, CORNERED, COSTS, KINDS, LAKE, OPEN, RIDER, random_ground, snake

from knightmeet import (
    Board,
    InputError,
    Piece,
    gather,
    travel,
)
from knightmeet.model import limits
from knightmeet.solvers import earliest, landmarks


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize(
    ("pieces", "board", "piece", "among", "days_first", "moves_first"),
    [
        (["a1", "h8"], OPEN, ["king", "knight"], None, ((3, 2), 3, 6), ((1, 1), 4, 5)),
        (["Ka1", "Nh8"], OPEN, None, None, ((3, 2), 3, 6), ((1, 1), 4, 5)),
        (["a1", "h8"], OPEN, [Piece("knight", speed=3), (1, 2)], None, ((7, 7), 2, 2), None),
        ([(0, 0), (7, 3), (2, 7)], OPEN, "octile", None, ((3, 3), 4.414214, 12.656854), None),
        ([(0, 0), (2, 0)], COSTS, "wazir", None, ((2, 2), 4, 8), None),
        (["a1", "h8", "a8"], OPEN, "knight", ["a1", "h8", "a8", "e5"], ((4, 4), 4, 9), None),
        (["a1", "h8", "a8"], OPEN, "knight", np.diag(np.arange(8) == 4), ((4, 4), 4, 9), None),
    ],
)
def test_known_answers(pieces, board, piece, among, days_first, moves_first, method):
    for goal, expected in zip(GOALS, (days_first, moves_first or days_first), strict=True):
        square, days, moves = answer(pieces, board, piece, goal, method, among=among)
        assert (square, round(days, 6), round(moves, 6)) == expected
        assert type(days) is type(moves) is type(expected[1])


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
def test_known_answers_under_each_rule(starts, board, piece, expected, goal, method):
    assert answer(starts, board, piece, goal, method) == expected


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("solver", ["sweep", "stopping", "landmarks"])
def test_everything_combines(seed, solver, monkeypatch):
    monkeypatch.setattr(landmarks, "suits", lambda *given: solver == "landmarks")
    if solver == "stopping":
        monkeypatch.setattr(earliest, "_FEWEST_SQUARES", 0)
        monkeypatch.setattr(travel, "SMALL_BOARD", 0)
    rng, met = random.Random(seed), 0
    for shape in crowds.ALL:
        size = rng.choice([(8, 8), (rng.randint(1, 5), 150), (rng.randint(10, 20), 15)])
        pieces = shape(rng, *size, rng.choice([1, 2, 4, 20]))
        free = random_ground(rng, *size, rng.choice([0, 0.1]), rng.choice([1, 9, 999]), pieces)
        kinds = rng.choices(
            rng.sample(["knight", "king", "wazir", *KINDS], rng.randint(1, 3)), k=len(pieces)
        )
        among = rng.choice([None, rng.choices(list(free), k=rng.choice([3, 90]))])
        met += check_all_questions(pieces, as_board(*size, free), free, kinds, among=among)
    assert met >= 3


def test_too_many_ties_are_refused(monkeypatch):
    monkeypatch.setattr(limits, "TIES", limits.TIES._replace(most=89_999))
    for board in (Board(300), Board(300, 301, blocked=[(0, 300)])):
        with pytest.raises(InputError, match="limit of 89,999 squares in a list of ties"):
            gather([(0, 0), (299, 299)], board, "wazir", "moves").ties()


def test_very_many_tied_squares():
    pieces = [(x, y) for x in range(6) for y in range(6)]
    pieces += [(199 - x, 199 - y) for x, y in pieces]
    for goal in GOALS:
        expected = gather(pieces, Board(200), "wazir", goal, "bfs")
        assert gather(pieces, Board(200), "wazir", goal) == expected
    assert len(gather(pieces, Board(200), "wazir", "moves").ties()) == 190**2


def test_a_small_boards_moves_pass_16_bits():
    board, length = snake(17)
    assert gather([(0, 0), (16, 16)] * 450, board, "wazir", "moves").moves == 450 * length


def test_on_an_open_board_a_horse_is_a_knight_at_any_size():
    starts, board = [(0, 0), (10**11, 5)], Board(10**12)
    assert scored(gather(starts, board, ["horse", "knight"])) == scored(gather(starts, board))
    assert gather(["a1", "b1"], piece="horse", collision_free=True).days == 2
