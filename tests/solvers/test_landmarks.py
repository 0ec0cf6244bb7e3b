import random

import crowds
import numpy as np
import plain
import pytest
from checking import (
    GOALS,
    as_board,
    check_all_questions,
)
from problems import OCTILE, random_ground, random_problem

from knightmeet import (
    Board,
    distance_map,
    gather,
)
from knightmeet.solvers import landmarks
from knightmeet.solvers.landmarks import candidates


@pytest.mark.parametrize("piece", ["knight", "king", "wazir", "camel", OCTILE], ids=str)
@pytest.mark.parametrize(("density", "highest_cost"), [(0.02, 1), (0.3, 1), (0.1, 9)])
@pytest.mark.parametrize("scarce", [False, True])
def test_landmarks_match_a_plain_search(piece, density, highest_cost, scarce, monkeypatch):
    monkeypatch.setattr(landmarks, "suits", lambda *given: True)
    if scarce:
        monkeypatch.setattr(landmarks.solver, "_FEWEST_BYTES", 0)
        monkeypatch.setattr(candidates, "_SAMPLE", 16)
    rng = random.Random(f"{piece} {density} {scarce}")
    size = rng.randint(18, 28), rng.randint(18, 28)
    free = random_ground(rng, *size, density, highest_cost)
    part = max((plain.search(start, free, piece) for start in rng.sample(list(free), 5)), key=len)
    pieces = rng.choices(sorted(part), k=60)
    assert check_all_questions(
        pieces + pieces[:2] * rng.choice([0, 40]), as_board(*size, free), free, piece
    )


@pytest.mark.parametrize("seed", range(8))
def test_landmarks_share_their_searches_among_paces(seed, monkeypatch):
    monkeypatch.setattr(landmarks, "suits", lambda *given: True)
    rng, met = random.Random(seed), 0
    for shape in (crowds.scattered, crowds.clusters, crowds.stacked):
        starts = shape(rng, 14, 12, 40)
        met += check_all_questions(starts, *random_problem(rng, (14, 12), starts, 0.06))
    assert met


@pytest.mark.parametrize("goal", GOALS)
@pytest.mark.parametrize(("piece", "highest_cost"), [("knight", 1), ("wazir", 9), ("octile", 9)])
def test_landmarks_need_few_searches(goal, piece, highest_cost, searched):
    rng = np.random.default_rng(5)
    board = Board.from_costs(
        rng.integers(1, highest_cost + 1, (150, 150)) * (rng.random((150, 150)) > 0.1)
    )
    pieces = rng.choice(np.argwhere(distance_map((100, 102), board, piece) >= 0)[:, ::-1], 1000)
    expected = gather(pieces, board, piece, goal, "bfs")
    searched.clear()
    assert gather(pieces, board, piece, goal) == expected
    assert len(searched) < {"days": 60, "moves": 300}[goal]


def test_two_camps_that_tie_all_over_need_few_searches(searched):
    camp = np.random.default_rng(1).integers(40, size=(500, 2))
    pieces, board = np.vstack([camp, 199 - camp]), Board(200, blocked=[(0, 199)])
    meeting = gather(pieces, board, "wazir", "moves")
    assert len(searched) < 30
    slow = gather(pieces, board, "wazir", "moves", "bfs")
    assert meeting == slow
    assert meeting.ties() == slow.ties()
    assert len(slow.ties()) >= 120**2
