import random
from functools import partial
from itertools import count, pairwise

import crowds
import numpy as np
import plain
import pytest
from checking import GOALS, METHODS, answer, as_board, as_piece, scored
from joint import jointly, onward
from plain import Kind
from problems import CORNERED

from knightmeet import Board, InputError, NoMeetingError, Piece, gather
from knightmeet.model import limits
from knightmeet.model.ground import Ground
from knightmeet.model.pieces import movement_of
from knightmeet.running import parallel
from knightmeet.solvers.collision_free import distances, flow, plan, solver
from knightmeet.solvers.collision_free.untangle import untangled
from knightmeet.travel.base import Travel

KINDS = [
    "wazir",
    "wazir",
    "king",
    "knight",
    Kind(("king",), cut_corners=False),
    Kind(("wazir", (0, 2))),
]


def whole(hull, board, reach):
    yield board, 2**62


def replay(meeting, starts, free, piece):
    """Fails unless the routes keep every rule. Returns how many days are spent waiting."""
    routes = [list(route) for route in meeting.routes()]
    assert [route[0] for route in routes] == list(starts)
    assert all(route.index(meeting.square) == len(route) - 1 for route in routes)
    arrivals = [len(route) - 1 for route in routes]
    assert (meeting.days, meeting.moves) == (max(arrivals), sum(arrivals))
    waits = 0
    for day in range(meeting.days):
        steps = [(route[day], route[day + 1]) for route in routes if day + 1 < len(route)]
        landings = [there for _, there in steps if there != meeting.square]
        assert len(set(landings)) == len(landings)
        assert all(there in onward(here, free, piece) for here, there in steps)
        assert not {step for step in steps if step[0] != step[1]} & {step[::-1] for step in steps}
        waits += sum(here == there for here, there in steps)
    return waits


@pytest.fixture(params=["one table", "around the best"])
def either_way(request, monkeypatch):
    if request.param != "one table":
        monkeypatch.setattr(solver, "_SMALL_JOB", 0)
        monkeypatch.setattr(solver, "_LARGEST_TABLE", 20)
        monkeypatch.setattr(plan, "_SQUARES_PER_LEAP", 0)


@pytest.mark.usefixtures("either_way")
def test_matches_a_search_over_joint_positions():
    rng, delayed = random.Random(0), 0
    for _ in range(80):
        size, piece = (rng.randint(2, 4), rng.randint(3, 4)), rng.choice(KINDS)
        free = plain.squares(*size, crowds.scattered(rng, *size, rng.randint(0, 5)))
        part = sorted(plain.search(rng.choice(list(free)), free, piece))
        starts = rng.sample(part, min(len(part), 5 if piece == "wazir" else 4))
        board, among = (
            as_board(*size, free),
            rng.choice([None, rng.sample(part, min(3, len(part)))]),
        )
        scores = [jointly(starts, square, free, piece, "moves") for square in among or part]
        assert scores == [jointly(starts, square, free, piece, "days") for square in among or part]
        delayed += set(scores) != set(plain.scores(starts, free, piece, among))
        options = {"method": rng.choice(METHODS), "collision_free": True}
        for goal in GOALS:
            meeting = gather(starts, board, as_piece(piece), goal, among=among, **options)
            assert scored(meeting) == plain.best(scores, goal)
            assert meeting.ties() == plain.ties(scores, goal)
        assert meeting.tradeoffs() == plain.tradeoffs(scores)
        for score in scores:
            meeting = gather(starts, board, as_piece(piece), at=score[0], **options)
            assert scored(meeting) == score
            replay(meeting, starts, free, piece)
    assert delayed > 20


def plain_flow(starts, square, free, piece):
    """Arrivals by textbook augmenting paths through every square on every day."""
    ways, arcs, arrivals = {here: onward(here, free, piece) for here in free}, {}, []
    arcs["source"] = {(start, 0, "in") for start in starts}

    def augment(day):
        parents, queue = {"source": None}, ["source"]
        for node in queue:
            if node == (square, day, "in"):
                while parents[node]:
                    arcs[parents[node]].remove(node)
                    arcs.setdefault(node, set()).add(parents[node])
                    node = parents[node]
                return True
            for other in arcs.get(node, ()):
                if other not in parents:
                    parents[other] = node
                    queue.append(other)
        return False

    for day in count():
        while augment(day):
            arrivals.append(day)
        if len(arrivals) == len(starts):
            return square, day, sum(arrivals)
        for here in free.keys() - {square}:
            arcs.setdefault((here, day, "in"), set()).add((here, day, "out"))
            arcs[here, day, "out"] = {(there, day + 1, "in") for there in ways[here]}
    return None


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.usefixtures("either_way")
def test_crowded_rooms_match_a_plain_flow(seed):
    rng, waits = random.Random(seed), 0
    for _ in range(8):
        piece = rng.choice(KINDS)
        free = plain.squares(9, 8, crowds.scattered(rng, 9, 8, rng.randint(10, 30)))
        part = sorted(plain.search(rng.choice(list(free)), free, piece))
        starts, board = rng.sample(part, rng.randint(1, len(part))), as_board(9, 8, free)
        meetings = [
            gather(starts, board, as_piece(piece), at=at, collision_free=True) for at in part
        ]
        for meeting in rng.sample(meetings, min(4, len(part))):
            assert scored(meeting) == plain_flow(starts, meeting.square, free, piece)
            waits += replay(meeting, starts, free, piece)
        for goal in GOALS:
            best = gather(starts, board, as_piece(piece), goal, collision_free=True)
            assert best.ties() == plain.ties(list(map(scored, meetings)), goal)
            assert scored(best) == best.ties()[0]
    assert waits > 50


@pytest.mark.parametrize("goal", GOALS)
@pytest.mark.parametrize(
    ("rows", "ignoring", "without"),
    [(2, ((3, 0), 3, 34), ((3, 2), 4, 36)), (8, ((3, 3), 4, 152), ((2, 2), 8, 280))],
)
def test_known_answers(rows, ignoring, without, goal):
    knights = list(plain.squares(8, rows))
    assert answer(knights, minimize=goal) == ignoring
    meeting = gather(knights, minimize=goal, collision_free=True)
    assert scored(meeting) == without
    replay(meeting, knights, plain.squares(8, 8), "knight")


@pytest.mark.parametrize("piece", ["wazir", "knight", "king"])
@pytest.mark.parametrize("walled", [False, True])
def test_only_the_part_around_the_pieces_counts(piece, walled, monkeypatch):
    """Behind the wall, it pays to send some pieces far round."""
    rng = random.Random(piece)
    wall = [(x, y) for x in (100, 101) for y in range(72, 129) if y != 100] * walled
    starts = rng.sample([(x, y) for x in range(92, 100) for y in range(96, 105)], 65)
    board, among = Board(200, blocked=wall), [(103, 100), (104, 104)] if walled else None

    def everything():
        meetings = [
            gather(starts, board, piece, goal, among=among, collision_free=True) for goal in GOALS
        ]
        return [list(map(scored, meetings)), meetings[1].ties(), meetings[0].tradeoffs()]

    monkeypatch.setattr(solver, "_SMALL_JOB", 0)
    found = everything()
    if not walled:
        (x, y), *cost = found[0][1]
        far = [(x - 10**12, y) for x, y in starts]
        meeting = gather(far, Board.infinite(), piece, "moves", collision_free=True)
        assert scored(meeting) == ((x - 10**12, y), *cost)
    monkeypatch.setattr(plan, "parts_around", whole)
    monkeypatch.setattr(solver, "_SMALL_JOB", 2**62)
    assert everything() == found


def test_parts_with_hardly_any_margin_change_nothing(monkeypatch):
    def tight(hull, board, reach):
        yield from ((hull.grown(margin, board), margin) for margin in (reach, 2 * reach, 4 * reach))
        yield from whole(hull, board, reach)

    rng, fronts = random.Random(0), 0
    for _ in range(60):
        free = plain.squares(16, 16, crowds.scattered(rng, 16, 16, 110))
        part = sorted(plain.search(rng.choice(list(free)), free, "wazir"))
        starts = sorted(part, key=lambda at: abs(at[0] - 8) + abs(at[1] - 8))[: rng.randint(1, 14)]
        starts += {rng.choice(part)} - set(starts)
        found = []
        for parts in (tight, whole):
            monkeypatch.setattr(plan, "parts_around", parts)
            meeting = gather(starts, as_board(16, 16, free), "wazir", collision_free=True)
            found.append((meeting.ties(), meeting.tradeoffs()))
        assert found[0] == found[1]
        fronts += len(found[0][1]) > 1
    assert fronts > 10


def test_a_winding_way_inside_the_part_loses_to_one_round_it():
    free = np.ones((120, 120), bool)
    free[51:64:2, 40:81] = False
    free[51:64:4, 45] = free[53:64:4, 75] = True
    free[57, 20:101] = False
    free[57, 75] = True
    free[51:64, 40] = free[51:64, 80] = False
    meeting = gather([(60, 50)], Board.from_mask(free), "wazir", at=(60, 64), collision_free=True)
    assert meeting.days == 2 * 41 + 14


def test_a_plan_in_batches_and_small_buffers(monkeypatch):
    """Every bound on the way is a true one, and a search that runs out of space starts again."""
    rng = np.random.default_rng(0)
    starts = rng.permutation(np.argwhere(np.ones((20, 30))))[:200] + np.array([0, 1])
    board = Board(32, blocked=[(20, y) for y in range(32) if y != 9])
    travel, bounds = board._travels.of(Piece("wazir")), []
    roomy = plan.plan_for(travel, starts, (25, 9), lambda *bound: bounds.append(bound) or True)
    assert bounds
    assert (np.array(bounds) <= roomy.score[1:]).all()
    monkeypatch.setattr(flow, "_FIRST_PAGES", 1)
    monkeypatch.setattr(flow, "_FIRST_TRAIL", 1)
    assert plan.plan_for(travel, starts, (25, 9)).score == roomy.score


def plain_matching(starts, square, free, piece):
    """The days of the slots, each a door on a day, that textbook augmenting paths can fill."""
    doors = onward(square, free, piece)[1:]
    far = {start: plain.search(start, free, piece) for start in starts if start != square}
    slot_of, days = {}, [0] * (len(starts) - len(far))

    def fill(slot, seen):
        for start in far:
            if start not in seen and far[start][slot[0]] < slot[1]:
                seen.add(start)
                if start not in slot_of or fill(slot_of[start], seen):
                    slot_of[start] = slot
                    return True
        return False

    for day in count(1):
        if len(days) == len(starts):
            return days
        days += [day for door in doors if fill((door, day), set())]
    return None


def test_the_bound_is_the_earliest_matching():
    rng = random.Random(0)
    for _ in range(60):
        piece = rng.choice(KINDS)
        free = plain.squares(9, 8, crowds.scattered(rng, 9, 8, rng.randint(0, 20)))
        part = sorted(plain.search(rng.choice(list(free)), free, piece))
        starts = rng.sample(part[: rng.choice([16, 72])], min(len(part), rng.randint(1, 16)))
        squares = rng.sample(part, min(len(part), 3))
        travel = as_board(9, 8, free)._travels.of(as_piece(piece))
        table = distances.DistanceTable.with_doors(travel, np.array(starts), np.array(squares))
        expected = [plain_matching(starts, square, free, piece) for square in squares]
        assert table.least_arrivals(np.array(squares)).tolist() == expected


@pytest.mark.parametrize("goal", GOALS)
@pytest.mark.parametrize(("piece", "side"), [("knight", 100), ("wazir", 60)])
def test_two_camps_need_two_plans(piece, side, goal, monkeypatch):
    squares = []
    monkeypatch.setattr(
        solver, "plan_for", lambda *given: squares.append(given[2]) or plan.plan_for(*given)
    )
    camp = list(plain.squares(4, 4))
    starts = camp + [(side - 1 - x, side - 1 - y) for x, y in camp]
    meeting = gather(starts, Board(side), piece, goal, collision_free=True)
    assert len(squares) <= 2
    replay(meeting, starts, plain.squares(side, side), piece)


def test_pieces_that_never_meet_on_the_way_need_no_flow(monkeypatch):
    monkeypatch.setattr(plan, "Flow", None)
    starts = [(0, 0), (4999, 4999)]
    meeting = gather(starts, Board(5000), collision_free=True)
    assert scored(meeting) == scored(gather(starts, Board(5000)))
    assert [len(list(route)) for route in meeting.routes()] == [1668, 1668]


def test_plans_on_several_threads(monkeypatch):
    rng = random.Random(0)
    free = plain.squares(14, 14, crowds.scattered(rng, 14, 14, 50))
    starts = rng.sample(sorted(max((plain.search(at, free, "wazir") for at in free), key=len)), 50)
    board = as_board(14, 14, free).prepare("wazir")
    alone = gather(starts, board, "wazir", collision_free=True).tradeoffs()
    monkeypatch.setattr(parallel, "_LARGE_BOARD", 0)
    monkeypatch.setattr(solver, "_SMALL_JOB", 0)
    assert gather(starts, board, "wazir", collision_free=True).tradeoffs() == alone


def test_routes_do_not_cross_where_they_can_go_side_by_side():
    rng = random.Random(0)
    squares = list(plain.squares(4, 4))
    for starts in [[(0, 0), (0, 1), (0, 3), (1, 3)], *(rng.sample(squares, 9) for _ in range(40))]:
        meeting = gather(starts, Board(4), "king", collision_free=True)
        replay(meeting, starts, plain.squares(4, 4), "king")
        steps = [
            (day, a[0] + b[0], a[1] + b[1])  # Two steps cross if they have the same middle.
            for route in meeting.routes()
            for day, (a, b) in enumerate(pairwise(route))
        ]
        assert len(set(steps)) == len(steps)


def test_very_long_leaps_are_untangled():
    leap = 10**11
    travel = Travel(Ground.open(2 * leap + 1, 1), movement_of(Piece((0, leap))))
    routes = [[(0, 0), (leap, 0)], [(2 * leap, 0), (leap, 0)]]
    assert untangled(routes, travel) == routes


def test_no_meeting():
    with pytest.raises(NoMeetingError, match="cannot reach each other"):
        gather(["a1", "b2"], Board(3), collision_free=True)
    with pytest.raises(NoMeetingError, match="cannot reach each other"):
        gather([(0, 0), (5, 5)], Board(500, blocked=[(1, 2), (2, 1)]), collision_free=True)
    with pytest.raises(NoMeetingError, match="cannot reach"):
        gather(["a1"], Board(3), at="b2", collision_free=True)


@pytest.mark.parametrize(
    ("starts", "options", "message"),
    [
        (["a1", "b2", "a1"], {}, r"knight 3: \(0, 0\) has two pieces"),
        (["Ka1", "Nb2"], {}, "several kinds"),
        (["a1"], {"piece": Piece("king", speed=2)}, "has a speed"),
        (["a1"], {"piece": "octile"}, "by length"),
        (["a1"], {"board": Board.from_costs([[1, 2]])}, "terrain cost"),
        (["a1", (10**9, 10**9)], {"board": Board.infinite()}, "limit of 2,000,000,000"),
        (["a1", (10**9, 10**9)], {"board": Board.infinite(), "at": "a1"}, "limit of 2,000,000,000"),
        (np.argwhere(np.eye(1999)), {"board": Board(1999)}, "1,999 pieces on 3,996,001 squares"),
    ],
)
def test_refusals(starts, options, message):
    with pytest.raises(InputError, match=message):
        gather(starts, collision_free=True, **options)


def test_the_command(command):
    arguments = "-k", "a1 b1 c1", "-b", "4x1", "--piece", "wazir", "--collision-free", "--routes"
    assert command(*arguments, "--at", "d1")[1] == "d1 3\na1 b1 c1 d1\nb1 c1 d1\nc1 d1\n"
    assert "line 2: '0 0' has two pieces" in command("--collision-free", text="0 0\n0 0")[2]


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


def test_the_limit_on_ties_is_only_for_ties(monkeypatch):
    camp = [(x, y) for x in range(4) for y in range(4)]
    call = partial(
        gather, camp + [(399 - x, 399 - y) for x, y in camp], Board(400), "wazir", "moves"
    )
    expected = call(collision_free=True)
    monkeypatch.setattr(limits, "TIES", limits.TIES._replace(most=10))
    assert call(collision_free=True) == expected
    monkeypatch.setattr(limits, "CANDIDATES", limits.CANDIDATES._replace(most=10))
    with pytest.raises(InputError, match="limit of 10 squares that could be the meeting"):
        call(collision_free=True)
