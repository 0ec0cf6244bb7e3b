import random
from fractions import Fraction

import crowds
import numpy as np
import plain
import pytest

from knightmeet import Board, NoMeetingError, distance, distance_map, gather
from knightmeet.geometry import Box
from knightmeet.pieces import KNIGHT
from knightmeet.problem import Problem
from knightmeet.solvers.open_board import formula, solver, window
from knightmeet.solvers.open_board.aim import DIRECTIONS
from knightmeet.solvers.open_board.crowd import Crowd

GOALS = ["days", "moves"]


def answer(knights, board, goal, method="auto"):
    try:
        meeting = gather(knights, board, minimize=goal, method=method)
    except NoMeetingError:
        return None
    return meeting.square, meeting.days, meeting.moves


@pytest.mark.parametrize("method", ["auto", "bfs", "floyd-warshall"])
@pytest.mark.parametrize(
    ("size", "knights", "days_first", "moves_first"),
    [
        ((8,), [(0, 0), (7, 7), (0, 7), (7, 0)], ((3, 1), 4, 12), ((3, 1), 4, 12)),
        ((8,), [(0, 0), (0, 1), (0, 2)], ((2, 1), 2, 4), ((2, 1), 2, 4)),
        ((8,), [(0, 0), (0, 1)], ((2, 0), 2, 3), ((2, 0), 2, 3)),
        ((8,), [(0, 0)] * 3 + [(7, 7)], ((4, 1), 3, 12), ((0, 0), 6, 6)),
        ((5,), [(0, 0), (1, 4), (1, 2), (3, 4)], ((2, 1), 2, 7), ((2, 1), 2, 7)),
        ((26, 2), [(0, 0), (24, 0)], ((12, 0), 6, 12), ((12, 0), 6, 12)),
        ((26, 2), [(0, 0), (1, 0)], None, None),
        ((3,), [(1, 1), (0, 0)], None, None),
        ((1,), [(0, 0), (0, 0)], ((0, 0), 0, 0), ((0, 0), 0, 0)),
    ],
)
def test_known_answers(size, knights, days_first, moves_first, method):
    assert answer(knights, Board(*size), "days", method) == days_first
    assert answer(knights, Board(*size), "moves", method) == moves_first


def test_distances_that_are_often_got_wrong():
    assert distance("a1", "b2") == 4
    assert distance((0, 0), (3, 0), Board(4)) == 5
    ends = [(1, 1), (-1, -1), (1, 0), (2, 2)]
    assert [distance((0, 0), end, Board.infinite()) for end in ends] == [2, 2, 3, 4]
    assert distance((0, 0), (1, 1), Board(3)) is None


@pytest.mark.parametrize("width", range(1, 15))
def test_formula_on_every_pair_of_squares(width):
    for height in range(1, 15):
        board, free = Board(width, height), plain.squares(width, height)
        for start in free:
            found = plain.search(start, free)
            expected = [[found.get((x, y), -1) for x in range(width)] for y in range(height)]
            assert distance_map(start, board).tolist() == expected


@pytest.mark.parametrize("width", range(1, 11))
def test_every_small_shape(width):
    """Small boards are normally looked up, so the formula's solver is also called directly."""
    rng = random.Random(width)
    for height in range(1, 11):
        board = Board(width, height)
        for shape in crowds.ALL:
            knights = shape(rng, width, height, rng.choice([1, 2, 3, 5, 20, 70]))
            scored = plain.scores(knights, plain.squares(width, height))
            for goal in GOALS:
                expected = plain.best(scored, goal)
                assert answer(knights, board, goal) == expected
                if formula.holds(board, KNIGHT):
                    assert solver.best(Problem(board, KNIGHT, knights, goal)) == expected


@pytest.mark.parametrize("shape", crowds.ALL)
def test_boards_larger_than_the_window(shape):
    """The bfs method is the reference here; other tests hold it to the plain search."""
    rng = random.Random(shape.__name__)
    for _ in range(30):
        strip = rng.randint(1, 6), rng.randint(400, 3000)
        size = rng.choice([strip, strip[::-1], (rng.randint(120, 600), rng.randint(120, 600))])
        knights = shape(rng, *size, rng.choice([2, 3, 4, 7, 20]))
        for goal in GOALS:
            assert answer(knights, Board(*size), goal) == answer(knights, Board(*size), goal, "bfs")


@pytest.mark.parametrize("size", [(8, 8), (4, 4), (3, 3), (3, 500), (400, 4), (45, 40), (900, 9)])
def test_dense_arrays(size):
    knights = np.random.default_rng(1).integers(size, size=(40_000, 2))
    for goal in GOALS:
        assert answer(knights, Board(*size), goal) == answer(knights, Board(*size), goal, "bfs")


@pytest.mark.parametrize("shape", crowds.ALL)
def test_infinite_board_is_like_the_middle_of_a_large_one(shape):
    rng = random.Random(shape.__name__)
    knights = shape(rng, 30, 30, 5)
    for goal in GOALS:
        (x, y), *cost = answer([(x + 50, y + 50) for x, y in knights], Board(130), goal, "bfs")
        far = [(x - 10**12, y - 15) for x, y in knights]
        assert answer(far, Board.infinite(), goal) == ((x - 50 - 10**12, y - 65), *cost)


@pytest.mark.parametrize("count", [3, 150, 3000])
def test_window_matches_the_formula_knight_by_knight(count):
    rng = np.random.default_rng(count)
    plane, box = Board.infinite().box, Box.between((-55, -55), (55, 55))
    knights = rng.integers(-1000, 1000, (count, 2)) * 10 ** rng.integers(0, 9, (count, 1)) // 3
    found, shared = window.survey(Crowd.of(knights), plane, box)
    days = moves = 0
    for knight in knights.tolist():
        leaps = formula.distance(plane, *box.mesh(), *knight)
        days, moves = np.maximum(days, leaps), moves + leaps
    assert (found.days == days).all()
    assert (found.moves + shared == moves).all()


def test_marching_ends_in_the_yard():
    steps = np.arange(-900, 900)
    offsets, _ = window.march(np.array(np.meshgrid(steps, steps)).reshape(2, -1))
    assert np.abs(offsets).max() <= window.YARD


def test_moves_beyond_64_bits():
    ends = [(-(10**12), -(10**12)), (10**12 - 2, 10**12 - 2)]
    meeting = gather(np.tile(ends, (5 * 10**6, 1)), Board.infinite(), at=ends[0])
    assert meeting.moves == 5 * 10**6 * distance(*ends, Board.infinite())
    corners = [(x, y) for x in (-(10**12), 10**12) for y in (-(10**12), 10**12)]
    alone = gather(corners, Board.infinite())
    crowd = gather(np.tile(corners, (25 * 10**5, 1)), Board.infinite())
    assert (crowd.square, crowd.moves) == (alone.square, 25 * 10**5 * alone.moves)


def pulls(direction, offset):
    """The two conditions of docs/proof.md."""

    def dot(a, b):
        return a[0] * b[0] + a[1] * b[1]

    rest = offset[0] - 13 * direction[0], offset[1] - 13 * direction[1]
    lines = all(
        dot(line, direction) * dot(line, rest) > 0 for line in formula.LINES if dot(line, direction)
    )
    forms = all(
        Fraction(dot(high, rest) - dot(low, rest), 6) > Fraction(3, 2)
        for high in formula.FORMS
        for low in formula.FORMS
        if np.sign(dot(high, direction)) > np.sign(dot(low, direction))
    )
    return lines and forms


def test_the_table_of_the_proof():
    side = window.RADIUS + 1
    for direction, first, last in [((1, 0), 0, 15), ((2, 1), 15, 38), ((1, 1), 38, side)]:
        assert direction in DIRECTIONS
        assert pulls(direction, (side, first))
        assert pulls(direction, (side, last))
