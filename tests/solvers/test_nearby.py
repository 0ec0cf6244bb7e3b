import random

import crowds
import numpy as np
import plain
import pytest
from checking import (
    GOALS,
    answer,
    scored,
)

from knightmeet import (
    Board,
    Piece,
    Score,
    distance,
    distance_map,
    gather,
)
from knightmeet.solvers import choice, nearby
from knightmeet.solvers.shortlist import Ties


@pytest.mark.parametrize("piece", [*plain.SHAPES, "octile", Piece("wazir", speed=9)], ids=str)
def test_pieces_close_together_on_a_large_map(piece):
    """Walls make some of them go far round, beyond the part that is tried first."""
    rng = np.random.default_rng(len(str(piece)))
    for _ in range(10):
        costs = (rng.random((300, 300)) > 0.15) * 1
        costs[150:154, 150 - rng.integers(60) : 150 + rng.integers(60)] *= rng.choice([0, 0, 99])
        board = Board.from_costs(costs)
        pieces = rng.choice(np.argwhere(costs[146:158, 147:153])[:, ::-1], 3) + np.array([147, 146])
        for goal in GOALS:
            found = answer(pieces, board, piece, goal)
            assert found == answer(pieces, board, piece, goal, "bfs")
            if found:
                quick, slow = (gather(pieces, board, piece, goal, how) for how in ("auto", "bfs"))
                assert quick.ties() == slow.ties()
        assert not found or quick.tradeoffs() == slow.tradeoffs()
        x, y = pieces[1]
        days = distance_map(pieces[0], board, piece)[y, x]
        assert distance(*pieces[:2], board, piece) == (None if days == -1 else days)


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


@pytest.mark.parametrize("goal", GOALS)
def test_a_short_cut_outside_the_first_part(goal):
    """Straight through the marsh is a real meeting, but round it is better."""
    costs = np.ones((400, 400), int)
    costs[200, 180:221] = 200
    board, pieces = Board.from_costs(costs), [(200, 199), (200, 201)]
    assert scored(gather(pieces, board, "wazir", goal)) == ((179, 200), 22, 44)
    assert distance(*pieces, board, "wazir") == 44


def test_close_pieces_search_only_around_them(searched):
    board, pieces = Board(2000, blocked=[(5, 5)]), [(900, 900), (905, 903), (899, 908)]
    for goal in GOALS:
        meeting = gather(pieces, board, minimize=goal)
        assert meeting.ties()[0] == scored(meeting)
        assert scored(meeting) in meeting.tradeoffs()
        assert sum(len(list(route)) - 1 for route in meeting.routes()) == meeting.moves
    assert gather(pieces[:1], board, at=pieces[1]).days == distance(*pieces[:2], board)
    assert max(searched) < 200**2


def test_a_ceiling_beyond_every_margin_takes_the_whole_board():
    problem = gather([(50, 50), (51, 52)], Board(100, blocked=[(0, 0)]))._answer.problem
    everything = Ties("days", Score((0, 0), 2**62, 2**62))
    choice.solve(problem, everything)
    assert everything.scores().size == 100 * 100 - 1


@pytest.mark.parametrize("goal", GOALS)
@pytest.mark.parametrize(("kinds", "delays"), [("octile", (0, 0, 0)), ("wazir", (0, 4, 9))])
def test_a_delay_is_no_travel(goal, kinds, delays, searched):
    starts, board = [(1000, 1000), (1010, 1003), (1004, 1020)], Board(2000, blocked=[(0, 0)])
    soon = gather(starts, board, [Piece(kinds, delay=each) for each in delays], goal)
    late = gather(starts, board, [Piece(kinds, delay=5000 + each) for each in delays], goal)
    assert late.square == soon.square == late.ties()[0].square
    assert max(searched) < 500**2


def test_a_tradeoff_outside_the_first_part_while_another_piece_waits():
    board = Board(400, blocked=[(201, y) for y in range(150, 251)])
    meeting = gather([(200, 200), (202, 201)], board, ["wazir", Piece("knight", delay=1000)])
    assert meeting.tradeoffs() == [((202, 201), 1000, 1103), ((200, 200), 1001, 1001)]
