import random
from fractions import Fraction
from itertools import combinations, product

import crowds
import numpy as np
import plain
import pytest
from checking import GOALS, check_all_questions, scored
from checking import answer as any_answer

from knightmeet import Board, Piece, distance, distance_map, gather
from knightmeet.model.box import Box
from knightmeet.model.ground import PLANE
from knightmeet.model.pieces import movement_of
from knightmeet.solvers.open_board import march, solver, window
from knightmeet.solvers.open_board.aim import DIRECTIONS
from knightmeet.solvers.open_board.smooth import Smooth
from knightmeet.travel.formula import King, Knight, Wazir

PIECES = ["knight", "king", "wazir"]
KNIGHT_MOVEMENT = movement_of(Piece("knight"))


def answer(knights, board, goal, method="auto", piece="knight", **options):
    return any_answer(knights, board, piece, goal, method, **options)


pytestmark = pytest.mark.usefixtures("no_small_boards")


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
            assert distance(start, list(free), board).tolist() == [found.get(at, -1) for at in free]
            assert distance(start, (0, 0), board) == found.get((0, 0))


@pytest.mark.parametrize("piece", PIECES)
@pytest.mark.parametrize("size", [(300, 200), (3, 40_000)])
def test_formula_on_large_boards(piece, size):
    blocked_far_away = Board(size[0], size[1] + 9, [(0, size[1] + 8)])  # so it is searched
    assert (
        distance_map((2, 7), Board(*size), piece)
        == distance_map((2, 7), blocked_far_away, piece)[:-9]
    )[:-3].all()


@pytest.mark.parametrize("width", range(1, 11))
@pytest.mark.parametrize("by_the_textbook", [True, False])
def test_every_small_shape(width, by_the_textbook, monkeypatch):
    if by_the_textbook:
        monkeypatch.undo()
    rng = random.Random(width)
    for height in range(1, 11):
        for shape in crowds.ALL:
            knights = shape(rng, width, height, rng.choice([1, 2, 3, 5, 20, 200]))
            piece = rng.choice(["knight", *PIECES])
            check_all_questions(knights, Board(width, height), plain.squares(width, height), piece)


@pytest.mark.parametrize("piece", PIECES)
@pytest.mark.parametrize("size", [(21, 20), (111, 3), (4, 111), (111, 110), (140, 140)], ids=str)
def test_boards_about_the_size_of_a_window(piece, size):
    """Corners have detours, and far crowds have the most moves."""
    rng, board = random.Random(f"{piece} {size}"), Board(*size)
    corners = list(product((0, 1, size[0] - 1), (0, 1, size[1] - 1)))
    each = [rng.choices(corners, k=2), crowds.scattered(rng, *size, 64)]
    each += [[corner, (corner[0] ^ 1, 1)] for corner in corners[:2]]
    each += [[corners[0]] * count + [corners[-1]] for count in (255, 300)]
    for knights, goal in product(each, GOALS):
        expected = answer(knights, board, goal, "bfs", piece)
        assert answer(knights, board, goal, "auto", piece) == expected


@pytest.mark.parametrize("shape", crowds.ALL)
@pytest.mark.parametrize("piece", PIECES)
def test_boards_larger_than_the_window(shape, piece):
    """The bfs method is the reference here; other tests hold it to the plain search."""
    rng = random.Random(shape.__name__ + piece)
    for _ in range(24 if piece == "knight" else 8):
        strip = rng.randint(1, 6), rng.randint(400, 3000)
        size = rng.choice([strip, strip[::-1], (rng.randint(120, 500), rng.randint(120, 500))])
        knights, board = shape(rng, *size, rng.choice([2, 3, 4, 7, 20])), Board(*size)
        among = rng.choice(
            [None, None, knights, crowds.scattered(rng, *size, rng.choice([9, 9000]))]
        )
        for goal in GOALS:
            expected = answer(knights, board, goal, "bfs", piece, among=among)
            assert answer(knights, board, goal, "auto", piece, among=among) == expected
            if expected:
                quick, slow = (
                    gather(knights, board, piece, goal, how, among=among) for how in ("auto", "bfs")
                )
                assert np.array_equal(quick._answer.ties(), slow._answer.ties())
        assert not expected or quick.tradeoffs() == slow.tradeoffs()


def test_a_long_front_of_tradeoffs():
    rng = np.random.default_rng(2)
    knights = np.vstack([rng.integers(70, size=(150, 2)), rng.integers(700, size=(50, 2))])
    front = gather(knights, Board(700)).tradeoffs()
    assert front == gather(knights, Board(700), method="bfs").tradeoffs()
    assert len(front) > 100


def test_many_allowed_squares_in_one_window():
    knights = np.random.default_rng(3).integers(300, size=(3000, 2))
    for goal in GOALS:
        expected = answer(knights, Board(300), goal, "bfs", among=knights)
        assert answer(knights, Board(300), goal, among=knights) == expected


@pytest.mark.parametrize("size", [(8, 8), (4, 4), (3, 3), (3, 500), (400, 4), (45, 40), (900, 9)])
def test_dense_arrays(size):
    knights = np.random.default_rng(1).integers(size, size=(40_000, 2))
    for goal in GOALS:
        assert answer(knights, Board(*size), goal) == answer(knights, Board(*size), goal, "bfs")


@pytest.mark.parametrize("shape", crowds.ALL)
@pytest.mark.parametrize("piece", PIECES)
def test_infinite_board_is_like_the_middle_of_a_large_one(shape, piece):
    rng = random.Random(shape.__name__)
    knights = shape(rng, 30, 30, 5)
    for goal in GOALS:
        (x, y), *cost = answer(
            [(x + 50, y + 50) for x, y in knights], Board(130), goal, "bfs", piece
        )
        far = [(x - 10**12, y - 15) for x, y in knights]
        assert answer(far, Board.infinite(), goal, piece=piece) == (
            (x - 50 - 10**12, y - 65),
            *cost,
        )


@pytest.mark.parametrize("count", [3, 150, 3000])
def test_window_matches_the_formula_knight_by_knight(count):
    rng = np.random.default_rng(count)
    knight, box = Knight(PLANE, KNIGHT_MOVEMENT), Box.between((-55, -55), (55, 55))
    knights = rng.integers(-1000, 1000, (count, 2)) * 10 ** rng.integers(0, 9, (count, 1)) // 3
    days = moves = 0
    for start in knights.tolist():
        leaps = knight.distance(*box.mesh(), *start)
        days, moves = np.maximum(days, leaps), moves + leaps
    assert np.array_equal(window.totals(Smooth(knight, knights), knight, box), (days, moves))


@pytest.mark.parametrize("far", [2**15 - 1, 2**31 - 1])
def test_marching_from_the_edge_of_a_type_of_integer(far):
    starts, knight = np.array([[far, far, 9], [far, -9, -far]]), Knight(PLANE, KNIGHT_MOVEMENT)
    ends, leaps = march.march(starts.T)
    assert np.abs(ends).max() <= march.NEAR
    assert (knight.distance(*starts, 0, 0) == knight.distance(*ends.T, 0, 0) + leaps).all()


@pytest.mark.parametrize("side", [111, 168, 400])
def test_a_windows_moves_pass_16_bits(side):
    knights = np.random.default_rng(side).integers(25, size=(1000, 2))
    knights[500:] = side - 1 - knights[500:]
    ties = [gather(knights, Board(side), method=method).ties() for method in ("auto", "bfs")]
    assert ties[0] == ties[1]


@pytest.mark.parametrize("spread", [100, 14 * 10**8, 4 * 10**9, 10**12])
def test_smooth_values_match_the_sum_over_lines(spread):
    knights = spread * np.array([[0, 0], [1, 1], [0, 1], [1, 0], [1, 0]])
    smooth = Smooth(Knight(PLANE, KNIGHT_MOVEMENT), knights)
    x, y = squares = np.random.default_rng(0).integers(-spread, 2 * spread, (2, 50))
    each = abs(np.array(Knight.lines) @ (squares - knights[:, :, None])).sum(axis=1)
    assert (smooth.days(x, y) == each.max(axis=0)).all()
    assert (smooth.moves(x, y)[0] == each.sum(axis=0)).all()


@pytest.mark.parametrize("size", [(4, 4), (3, 7), (9, 9)])
def test_no_estimate_is_below_the_true_score(size):
    """A detour makes a near square costlier than a farther one, which must not be ruled out."""
    free, board = plain.squares(*size), Board(*size)
    for start in free:
        far = plain.search(start, free)
        for among, goal in product(
            combinations([(0, 0), (1, 1), (2, 2), (0, 3), (2, 5)], 2), GOALS
        ):
            if set(among) <= set(free):
                assert gather([start], board, minimize=goal, among=among).days == min(
                    map(far.get, among)
                )


@pytest.mark.parametrize("turned", [False, True])
def test_a_zigzags_ties_follow_the_boards_order(turned):
    knights, among = (
        [at[::-1] if turned else at for at in each]
        for each in ([(0, 0), (22, 1)], [(2, 1), (20, 0)])
    )
    board = Board(2, 26) if turned else Board(26, 2)
    assert gather(knights, board, among=among).square == ((1, 2) if turned else (20, 0))


def test_a_zigzag_crowd_whose_smooth_moves_pass_64_bits():
    far, board = 10**12 - 4, Board(10**12, 2)
    meeting = gather(np.repeat([(0, 0), (far, 0)], 150_000, axis=0), board, minimize="moves")
    assert meeting.tradeoffs() == [scored(meeting)] == [((far // 2, 1), far // 4, 75_000 * far)]


def test_marching_ends_near_and_loses_no_leap_to_any_corner_of_the_window():
    steps, knight = np.arange(-500, 500), Knight(PLANE, KNIGHT_MOVEMENT)
    starts = np.array(np.meshgrid(steps, steps)).reshape(2, -1)
    ends, leaps = march.march(starts.T)
    assert np.abs(ends).max() == march.NEAR
    for corner in [(march.RADIUS, march.RADIUS), (march.RADIUS, -march.RADIUS)]:
        assert (
            knight.distance(*starts, *corner) == knight.distance(*ends.T, *corner) + leaps
        ).all()


@pytest.mark.parametrize("piece", PIECES)
def test_moves_beyond_64_bits(piece):
    ends, plane = [(-(10**12), -(10**12)), (10**12, 10**12)], Board.infinite()
    crowd, far = np.broadcast_to(ends[0], (10**7, 2)), distance(*ends, plane, piece)
    for where in ({"at": ends[1]}, {"among": [ends[1]]}):
        assert scored(gather(crowd, plane, piece, **where)) == (ends[1], far, 10**7 * far)
    assert 10**7 * far > 2**63


def test_the_best_square_beyond_64_bits():
    corners = [(x, y) for x in (-(10**12), 10**12) for y in (-(10**12), 10**12)]
    alone = gather(corners, Board.infinite(), "wazir")
    meeting = gather(np.tile(corners, (25 * 10**5, 1)), Board.infinite(), "wazir")
    assert scored(meeting) == (alone.square, alone.days, 25 * 10**5 * alone.moves)
    assert meeting.moves > 2**63


def test_lists_of_huge_moves():
    ends = [(10**12, 0), (-(10**12), 0), (0, 10**12), (0, -(10**12))]
    alone, crowd = (gather(np.tile(ends, (each, 1)), Board.infinite()) for each in (1, 2_400_000))
    for few, many in [(alone.ties(), crowd.ties()), (alone.tradeoffs(), crowd.tradeoffs())]:
        assert many == [(square, days, 2_400_000 * moves) for square, days, moves in few]


def pulls(formula, direction, offset, back, rounding):
    """The two conditions of docs/proof.md."""

    def dot(a, b):
        return a[0] * b[0] + a[1] * b[1]

    rest = offset[0] - (back + 1) * direction[0], offset[1] - (back + 1) * direction[1]
    lines = all(
        dot(line, direction) * dot(line, rest) > 0 for line in formula.lines if dot(line, direction)
    )
    forms = all(
        Fraction(dot(high, rest) - dot(low, rest), formula.scale) > rounding
        for high in formula.forms
        for low in formula.forms
        if np.sign(dot(high, direction)) > np.sign(dot(low, direction))
    )
    return lines and forms


def test_the_tables_of_the_proof():
    side = march.RADIUS + 1
    for direction, *ends in [((1, 0), 0, 15), ((2, 1), 15, 38), ((1, 1), 38, side)]:
        assert direction in DIRECTIONS
        assert all(pulls(Knight, direction, (side, y), 12, Fraction(3, 2)) for y in ends)
    side = solver.SMOOTH_RADIUS + 1
    for direction, *ends in [((1, 0), 0, Fraction(5, 2)), ((1, 1), Fraction(5, 2), side)]:
        assert direction in DIRECTIONS
        assert all(pulls(each, direction, (side, y), 1, 0) for y in ends for each in (King, Wazir))
