import random

import crowds
import pytest
from checking import (
    GOALS,
    METHODS,
    answer,
    check_all_questions,
)
from problems import random_problem

from knightmeet import (
    Board,
    NoMeetingError,
    Piece,
    gather,
)
from knightmeet.api.posing import pose
from knightmeet.solvers import reasons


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


def test_a_mixed_crowd_that_can_meet_only_two_by_two():
    board = Board(7, 1)
    pieces, kinds = [(0, 0), (0, 0), (1, 0), (1, 0)], ["wazir", (0, 2), (0, 3), (0, 5)]
    for pair in [(1, 2), (1, 3), (2, 3)]:
        assert answer([pieces[at] for at in pair], board, [kinds[at] for at in pair])
    with pytest.raises(
        NoMeetingError, match="no square is within reach of all of piece 2 on"
    ) as caught:
        gather(pieces, board, kinds)
    assert caught.value.squares == ((0, 0), (1, 0), (1, 0))
    with pytest.raises(
        NoMeetingError, match=r"no allowed square is within reach of knight 1 on \(0, 0\)"
    ):
        gather(["a1"], Board(3), among=["b2"])


def test_one_piece_of_many_is_cut_off():
    board = Board(300, blocked=[(1, 2), (2, 1)])
    with pytest.raises(NoMeetingError, match=r"knight 1 on \(50, 9\) and knight 101 on \(0, 0\)"):
        gather([(x, 9) for x in range(50, 150)] + [(0, 0)], board)


@pytest.mark.parametrize("goal", GOALS)
def test_a_piece_amid_the_crowd_is_cut_off(goal):
    board = Board(300, blocked=[(149, 150), (151, 150), (150, 149), (150, 151)])
    with pytest.raises(NoMeetingError, match=r"wazir 51 on \(150, 150\) cannot"):
        gather([(x, x) for x in range(0, 300, 3)], board, "wazir", goal)


def test_meeting_out_of_reach():
    with pytest.raises(NoMeetingError, match=r"knight 1 on \(0, 0\) cannot reach \(1, 1\)"):
        gather(["a1"], Board(3), at="b2")


def test_a_reason_blames_pieces_that_cannot_meet():
    with pytest.raises(NoMeetingError, match=r"camel 1 on \(0, 0\) and camel 2 on \(1, 0\)"):
        gather([(0, 0), (1, 0), (3, 3)], Board(8), ["camel", Piece("camel", speed=2), "king"])


@pytest.mark.parametrize("place", [0, 150, 300])
def test_a_horse_that_is_cut_off_takes_few_searches_wherever_it_is_listed(place, searched):
    pen = [(x, y) for x in range(4) for y in range(4) if max(x, y) >= 2]
    starts = [(x, y) for x in range(10, 30) for y in range(10, 25)]
    starts.insert(place, (0, 0))
    problem = pose(starts, Board(40, blocked=pen), "horse", "days", "auto", None, None, False)
    error = reasons.explain(problem)
    assert (len(error.squares), (0, 0) in error.squares) == (2, True)
    assert len(searched) <= 6
