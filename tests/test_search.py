import random
from itertools import product

import crowds
import numpy as np
import plain
import pytest
from checking import (
    GOALS,
    METHODS,
    answer,
    as_board,
    as_piece,
    check_all_questions,
    close,
    like,
    scored,
)
from plain import Kind

from knightmeet import (
    Board,
    InputError,
    NoMeetingError,
    Piece,
    Score,
    distance,
    distance_map,
    gather,
)
from knightmeet.model import limits
from knightmeet.solvers import choice, landmarks, sweep
from knightmeet.solvers.landmarks import candidates
from knightmeet.solvers.shortlist import Ties
from knightmeet.travel import compiled
from knightmeet.travel.search import Search

SHAPES = [*plain.SHAPES, (0, 2), (3, 3), (4, 1), (1, 10**9)]
OCTILE = Kind(("king",), cut_corners=False, by_length=True)
KINDS = [
    OCTILE,
    Kind(("king",), cut_corners=False),
    Kind(("knight", "king")),
    Kind(("knight",), speed=3),
    Kind(("wazir", (2, 2), (1, 1)), speed=2, by_length=True),
    Kind(("horse", "wazir"), delay=4),
    Kind(("horse", "king"), cut_corners=False, by_length=True),
]


def random_ground(rng, width, height, density, highest_cost=1, keeping=()):
    blocked = {square for square in plain.squares(width, height) if rng.random() < density}
    free = plain.squares(width, height, blocked - {*keeping} - {(0, 0)})
    return {square: rng.choice([1, rng.randint(1, highest_cost)]) for square in free}


@pytest.fixture(params=["python", "numba"])
def engine(request, monkeypatch):
    monkeypatch.setattr(
        compiled, "_python_iterations_left", 10**18 if request.param == "python" else 0
    )


@pytest.fixture
def searched(monkeypatch):
    """The area of the board, or the part of it, that each search of `auto` runs on."""
    areas, spread = [], Search.spread

    def counting(self, *given, **more):
        areas.append(self.ground.box.area)
        return spread(self, *given, **more)

    monkeypatch.setattr(Search, "spread", counting)
    return areas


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


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("solver", ["sweep", "stopping", "landmarks"])
def test_everything_combines(seed, solver, monkeypatch):
    monkeypatch.setattr(landmarks, "suits", lambda *given: solver == "landmarks")
    if solver == "stopping":
        monkeypatch.setattr(sweep, "_SMALL_BOARD", 0)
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


OPEN, COSTS = Board(8), Board.from_costs([[1, 9, 1, 1], [1, 9, 0, 1], [1, 1, 1, 1]])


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


def test_known_distances():
    assert [distance(a, b, COSTS, "wazir") for a, b in [("a1", "b1"), ("b1", "a1")]] == [9, 1]
    assert distance("a1", "h8", piece="knight+king") == 5
    assert (distance("Ka1", "h8"), distance_map("Ka1")[7, 7]) == (7, 7)
    corners = Board.from_costs([[1, 0], [-2, 1]])
    assert corners == Board.from_costs([[1, np.inf], [0, 1.0]]) == Board(2, blocked=["a2", "b1"])
    assert distance("a1", "b2", corners, "king") == 1
    assert answer(["a1", "b2"], corners, Piece("king", cut_corners=False)) is None


def test_equal_lengths_tie_whatever_their_leaps():
    piece, ends = Piece("knight", (2, 11), by_length=True), [(17, 10), (14, 11)]
    assert [tie.square for tie in gather([(12, 0)], Board(30), piece, among=ends).ties()] == ends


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
        assert distance(*pieces[:2], board, piece) in (
            None,
            distance_map(pieces[0], board, piece)[y, x],
        )


@pytest.mark.parametrize("goal", GOALS)
def test_a_short_cut_outside_the_first_part(goal):
    """Straight through the marsh is a real meeting, but round it is better."""
    costs = np.ones((400, 400), int)
    costs[200, 180:221] = 200
    board, pieces = Board.from_costs(costs), [(200, 199), (200, 201)]
    assert scored(gather(pieces, board, "wazir", goal)) == ((179, 200), 22, 44)
    assert distance(*pieces, board, "wazir") == 44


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


def test_close_pieces_search_only_around_them(searched):
    board, pieces = Board(2000, blocked=[(5, 5)]), [(900, 900), (905, 903), (899, 908)]
    for goal in GOALS:
        meeting = gather(pieces, board, minimize=goal)
        assert meeting.ties()[0] == scored(meeting)
        assert scored(meeting) in meeting.tradeoffs()
        assert sum(len(list(route)) - 1 for route in meeting.routes()) == meeting.moves
    assert gather(pieces[:1], board, at=pieces[1]).days == distance(*pieces[:2], board)
    assert max(searched) < 200**2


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


@pytest.mark.parametrize("by_length", [False, True])
def test_a_piece_of_2000_leaps_needs_no_more_queue_than_the_board(by_length):
    piece = Piece(*[(0, length) for length in range(1, 500)], by_length=by_length)
    search = Board(500, blocked=[(9, 9)])._travels.of(piece).spread((0, 0))
    search.advance()
    assert search.field.at(499, 499) == (998 * 2**33 if by_length else 2)
    assert len(search._queue) < 2 * len(search.field.times)


def test_a_search_that_ends_just_inside_the_limit():
    board, piece = Board.from_costs(np.full((1, 8000), 65535)), Piece("wazir", by_length=True)
    assert distance((7629, 0), (0, 0), board, piece) == 7629 * 65535


def test_stopping_keeps_every_square_within_the_tolerance():
    starts, piece = [(70, 100), (80, 10), (120, 20)], Piece("octile", speed=1000, delay=10**9)
    assert gather(starts, Board(150), piece) == gather(starts, Board(150), piece, method="bfs")


def test_too_many_ties_are_refused(monkeypatch):
    monkeypatch.setattr(limits, "TIES", limits.TIES._replace(most=89_999))
    for board in (Board(300), Board(300, 301, blocked=[(0, 300)])):
        with pytest.raises(InputError, match="limit of 89,999 squares in a list of ties"):
            gather([(0, 0), (299, 299)], board, "wazir", "moves").ties()


def test_a_ceiling_beyond_every_margin_takes_the_whole_board():
    problem = gather([(50, 50), (51, 52)], Board(100, blocked=[(0, 0)]))._answer.problem
    everything = Ties("days", Score((0, 0), 2**62, 2**62))
    choice.solve(problem, everything)
    assert everything.scores().size == 100 * 100 - 1


def test_very_many_tied_squares():
    pieces = [(x, y) for x in range(6) for y in range(6)]
    pieces += [(199 - x, 199 - y) for x, y in pieces]
    for goal in GOALS:
        expected = gather(pieces, Board(200), "wazir", goal, "bfs")
        assert gather(pieces, Board(200), "wazir", goal) == expected
    assert len(gather(pieces, Board(200), "wazir", "moves").ties()) == 190**2


def test_one_piece_of_many_is_cut_off():
    board = Board(300, blocked=[(1, 2), (2, 1)])
    with pytest.raises(NoMeetingError, match=r"knight 1 on \(50, 9\) and knight 101 on \(0, 0\)"):
        gather([(x, 9) for x in range(50, 150)] + [(0, 0)], board)


@pytest.mark.parametrize("goal", GOALS)
def test_a_piece_amid_the_crowd_is_cut_off(goal):
    board = Board(300, blocked=[(149, 150), (151, 150), (150, 149), (150, 151)])
    with pytest.raises(NoMeetingError, match=r"wazir 51 on \(150, 150\) cannot"):
        gather([(x, x) for x in range(0, 300, 3)], board, "wazir", goal)


def test_a_small_boards_moves_pass_16_bits():
    board, length = snake(17)
    assert gather([(0, 0), (16, 16)] * 450, board, "wazir", "moves").moves == 450 * length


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


def test_very_long_times_by_length_add_up():
    board = Board.from_costs(np.full((1, 3000), 65535))
    assert gather([(0, 0), (2998, 0)], board, "octile").moves == 2998 * 65535
    assert gather([(0, 0), (2998, 0)] * 10**4, board, "octile").moves == 2998 * 65535 * 10**4


@pytest.mark.parametrize("method", ["auto", "bfs"])
def test_a_route_by_length_past_the_limit_is_refused(method):
    board = Board.from_costs(np.full((1, 9000), 65535))
    with pytest.raises(InputError, match="limit of 500,000,000 days for a route by length"):
        gather([(0, 0)], board, "octile", method=method, at=(8999, 0))


def snake(side, cost=1):
    free = np.ones((side, side), bool)
    free[1::2] = False
    free[1::4, -1] = free[3::4, 0] = True
    return Board.from_costs(free * cost), int(free.sum()) - 1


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


def test_meeting_out_of_reach():
    with pytest.raises(NoMeetingError, match=r"knight 1 on \(0, 0\) cannot reach \(1, 1\)"):
        gather(["a1"], Board(3), at="b2")
