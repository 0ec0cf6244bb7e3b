import inspect
import itertools
import pickle
from collections import namedtuple
from fractions import Fraction

import numpy as np
import pandas as pd
import pytest

import knightmeet
from knightmeet import (
    Board,
    InputError,
    NoMeetingError,
    Piece,
    distance,
    distance_map,
    gather,
    read,
    travel,
)
from knightmeet.model import limits
from knightmeet.travel import search
from knightmeet.travel.breadth_first import breadth_first

CORNERS = [(0, 0), (7, 7), (0, 7), (7, 0)]


@pytest.mark.parametrize(
    "knights",
    [
        ["a1", "H8", (0, 7), [7, 0]],
        set(CORNERS),
        np.array(CORNERS, np.uint8),
        np.array(CORNERS, float),
        np.array(["a1", "h8", "a8", "h1"]),
        list(np.array(CORNERS)),
        [(np.int8(x), float(y)) for x, y in CORNERS],
        (square for square in CORNERS),
    ],
)
def test_kinds_of_squares(knights):
    meeting = gather(knights)
    assert (meeting.square, meeting.days, meeting.moves) == ((3, 1), 4, 12)
    assert {type(value) for value in (*meeting.square, meeting.days, meeting.moves)} == {int}


@pytest.mark.parametrize("kind", [np.int8, np.uint8, np.int16, np.uint64, np.float32])
def test_narrow_types_do_not_wrap(kind):
    knights = np.random.default_rng(0).integers(127, size=(3000, 2))
    assert gather(knights.astype(kind), Board(127)) == gather(knights.tolist(), Board(127))


@pytest.mark.parametrize(
    "columns",
    [{"name": ["Kay"], "y": [1], "x": [5]}, {"row": [1], "col": [5]}, {0: [5], 1: [1]}],
)
def test_a_data_frame_is_read_by_its_column_names(columns):
    assert gather(pd.DataFrame(columns)).square == (5, 1)


@pytest.mark.parametrize("names", [("lat", "lon"), ("y1", "x1"), ("id", "x")])
def test_a_data_frame_must_name_x_and_y_or_nothing(names):
    with pytest.raises(InputError, match="name them as a pair"):
        gather(pd.DataFrame([(1, 5)], columns=names))


def test_a_data_frame_gives_each_piece_its_own():
    frame = pd.DataFrame({"x": [0, 7], "y": [0, 7], "piece": ["King", None], "speed": [None, 2]})
    assert gather(frame) == gather(["a1", "h8"], piece=["king", Piece("knight", speed=2)])


def test_squares_that_can_be_read_only_once_keep_their_letters():
    class Once:
        squares = iter(["Ka1", "Kh8"])

        def __iter__(self):
            return self.squares

    assert gather(Once()) == gather(["a1", "h8"], piece="king")


def test_no_piece_means_the_default():
    assert gather(CORNERS, piece=None) == gather(CORNERS)


def long_array(value, kind):
    array = np.zeros((5000, 2), kind)
    array[4000, 1] = value
    return array


@pytest.mark.parametrize(
    ("knights", "message"),
    [
        ([], "no knights"),
        (np.empty((0, 2), int), "no knights"),
        ([(0, 0), (8, 0)], r"knight 2: \(8, 0\) is off the 8x8 board"),
        ([(-1, 0)], "off the 8x8 board"),
        (["i1"], "'i1' is off"),
        (["a0"], "not a square"),
        ("a1", "expected a list"),
        (None, "expected a list"),
        ((0, 0), "not a pair"),
        ([(1, 2, 3)], "not a pair"),
        ([{1, 2}], "not a pair"),
        ([b"\1\2"], "not a pair"),
        ([(1.5, 0)], "1.5 is not an integer"),
        ([(Fraction(1, 2), 0)], "not an integer"),
        ([(float("nan"), 0)], "nan is not an integer"),
        ([(float("inf"), 0)], "inf is not an integer"),
        ([(True, 0)], "True is not an integer"),
        ([(np.True_, 0)], "not an integer"),
        ([("1", "2")], "not an integer"),
        ([(10**5000, 0)], "a huge number"),
        (np.zeros((2, 3), int), r"shape \(n, 2\), not \(2, 3\)"),
        (np.zeros(2, int), "shape"),
        (np.zeros((2, 2, 2), int), "shape"),
        (np.ma.masked_equal([[0, 1]], 1), "masked"),
        (long_array(True, bool), "not an integer"),
        (long_array(0.5, float), "knight 4001: 0.5 is not an integer"),
        (long_array(np.nan, float), "knight 4001: nan"),
        (long_array(8, np.int8), r"knight 4001: \(0, 8\) is off"),
        (long_array(2**64 - 1, np.uint64), "knight 4001: .*18446744073709551615"),
        (np.broadcast_to(0, (10**14, 2)), "limit of 10,000,000 pieces"),
    ],
)
def test_bad_squares(knights, message):
    with pytest.raises(InputError, match=message):
        gather(knights)


def test_an_endless_iterable_is_refused(monkeypatch):
    monkeypatch.setattr(limits, "PIECES", limits.PIECES._replace(most=2000))
    with pytest.raises(InputError, match="limit of 2,000 pieces"):
        gather(itertools.repeat((0, 0)))


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: Board(0), "at least 1"),
        (lambda: Board(8, 2.5), "not an integer"),
        (lambda: Board(True), "not an integer"),
        (lambda: Board(10**12 + 1), "limit of 1,000,000,000,000"),
        (lambda: Board(8, blocked=["a9"]), "blocked square 1: 'a9' is off"),
        (lambda: Board(10**6, blocked=["a1"]), "limit of 100,000,000"),
        (lambda: Board.from_mask([[1, 0]]), "array of bool"),
        (lambda: Board.from_mask([[True], [True, False]]), "differ in length"),
        (lambda: Board.from_mask(np.broadcast_to(True, (10**6, 10**6))), "limit"),
        (lambda: Board.from_file("no such file"), "no such file: cannot be read"),
        (lambda: gather(["a1"], 8), "must be a Board"),
        (lambda: gather(["a1"], minimize="time"), "minimize"),
        (lambda: gather(["a1"], method="dfs"), "method"),
        (lambda: gather(["a1"], piece="queen"), "unknown piece"),
        (lambda: gather(["a1"], piece=np.array("king")), "not a pair"),
        (lambda: gather(["a1"], piece=(0, 0)), "cannot move"),
        (lambda: gather(["a1"], piece=(1.5, 2)), "not an integer"),
        (lambda: gather(["a1"], at="z9"), "at: 'z9' is off"),
        (lambda: gather(["b1", "a1"], Board(8, blocked=["a1"])), "knight 2: .* is a blocked"),
        (lambda: gather(long_array(1, int), Board(8, blocked=["a2"])), "knight 4001: .* blocked"),
        (lambda: gather([(10**12 + 1, 0)], Board.infinite()), "limit of 1,000,000,000,000"),
        (lambda: gather(["a1"], Board(65), method="floyd-warshall"), "limit of 4,096"),
        (lambda: gather(["a1"], Board(10001), method="bfs"), "limit of 100,000,000"),
        (lambda: gather(["a1"], Board.infinite(), "camel"), "infinite board is past the limit"),
        (lambda: gather(["a1", (10**9, 10**9)], Board.infinite()).ties(), "limit of 100,000,000"),
        (lambda: gather(["a1", "b1"], piece=["king"]), "1 pieces, for 2 squares"),
        (lambda: gather(["Ka1"], piece="camel"), "name their own pieces"),
        (lambda: gather(["Nbd2"], Board(100)), "not a square"),
        (lambda: gather(["Ka1", "Nb1"], Board(10**6)), "a mixed crowd on the 1000000x1000000"),
        (lambda: gather(["a1"], Board.infinite(), Piece("king", speed=2)), "speed=2.* infinite"),
        (lambda: gather(["a1"], at="a1", among=["a1"]), "cannot go with among"),
        (lambda: gather(["a1"], among=[]), "no free square"),
        (lambda: gather(["a1"], among=["a9"]), "allowed square 1: 'a9' is off"),
        (lambda: gather(["a1"], Board(3, 2), among=np.ones((3, 2), bool)), "indexed"),
        (lambda: distance([(0, 0)] * 2, [(0, 0)] * 3), "a has 2 squares, but b has 3"),
        (lambda: Piece(), "needs a shape"),
        (lambda: Piece("king", speed=0), "at least 1"),
        (lambda: Piece("king", speed=1.5), "not an integer"),
        (lambda: Piece("king", by_length="no"), "True or False"),
        (lambda: Board.from_costs([[1, 1.5]]), r"cost of \(1, 0\), 1.5"),
        (lambda: Board.from_costs([[1, np.nan]]), "nan, is not a whole number"),
        (lambda: Board.from_costs([[65536]]), "up to 65,535"),
        (lambda: Board.from_costs([["1"]]), "whole numbers"),
        (lambda: Board.from_costs([1, 2]), "2-D"),
        (lambda: distance_map([(0, 0), (1, 1)]), "a: expected one square"),
        (lambda: distance("a1", "a9"), "b: 'a9' is off"),
        (lambda: distance_map("a1", Board.infinite()), "limit"),
    ],
)
def test_bad_arguments(call, message):
    with pytest.raises(InputError, match=message):
        call()


@pytest.mark.parametrize("kind", [np.array, pd.DataFrame, list, lambda rows: (*map(tuple, rows),)])
def test_a_mask_of_allowed_squares_in_any_container(kind):
    rows = [[(x, y) == (5, 2) for x in range(8)] for y in range(8)]
    assert gather(CORNERS, among=kind(rows)).square == (5, 2)


def test_masks_are_indexed_y_then_x():
    free = np.ones((3, 5), bool)
    free[1, 4] = False
    assert Board.from_mask(free) == Board(5, 3, blocked=[(4, 1)])
    assert Board.from_mask(free) == Board(5, 3, blocked=np.tile([4, 1], (2000, 1)))
    assert Board.from_mask(np.ones((3, 5), bool)) == Board(5, 3)


def test_a_leaper_with_a_name_is_that_piece():
    assert gather(CORNERS, Board(10**9), (2, 1)) == gather(CORNERS, Board(10**9))
    assert Piece((1, 1), [1, 0]) == Piece("king") != Piece("king", cut_corners=False)
    assert Piece("octile") == Piece("king", cut_corners=False, by_length=True)
    assert {pickle.loads(pickle.dumps(Piece("knight+king")))} == {Piece("king", "knight")}


def test_meetings_of_different_problems_differ():
    meeting = gather(["a1", "e1"])
    others = [
        gather(["e1", "a1"]),
        gather(["a1", "e1"], Board(9)),
        gather(["a1", "e1"], among=["c2"]),
    ]
    others += [gather(["a1", "e1"], minimize="moves"), gather(["a1", "e1"], piece="knight+camel")]
    assert {(other.square, other.days, other.moves) for other in others} == {((2, 1), 1, 2)}
    assert meeting not in others
    assert meeting == gather([(0, 0), (4, 0)], method="bfs")


def test_only_documented_members_show():
    def members(value):
        return {name for name in dir(value) if name[0] != "_"} - set(dir(Exception))

    with pytest.raises(NoMeetingError) as cut_off:
        gather(["b2", "a1"], Board(3))
    with pytest.raises(InputError) as off_the_board:
        gather(["z9"])
    assert members(cut_off.value) == {"squares"}
    assert str(cut_off.value) in repr(cut_off.value)
    assert members(off_the_board.value) == set()
    makers = {"infinite", "from_mask", "from_costs", "from_file"}
    assert members(Board(8)) == makers | {"width", "height", "prepare"}
    lists = {"routes", "arrivals", "timetables", "ties", "tradeoffs", "table", "plot", "save"}
    assert members(gather(["a1"])) == lists | {"square", "days", "moves"}


@pytest.mark.parametrize("board", [Board(8), Board(8, blocked=["d2"]), Board.infinite()], ids=repr)
def test_pickles(board):
    meeting = gather(CORNERS, board)
    board_again, meeting_again = pickle.loads(pickle.dumps((board, meeting)))
    assert {board_again, meeting_again} == {board, meeting}
    assert meeting_again.tradeoffs() == meeting.tradeoffs()
    assert list(meeting_again.routes()[0]) == list(meeting.routes()[0])


@pytest.mark.parametrize("knights", [["a1", "b2"], ["a1", "h8"]])
def test_errors_pickle(knights):
    with pytest.raises((InputError, NoMeetingError)) as caught:
        gather(knights, Board(3))
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)


@pytest.mark.parametrize("knights", [CORNERS.copy(), np.asfortranarray(CORNERS * 500)])
def test_immutable(knights):
    meeting = gather(knights)
    knights[0] = (1, 1)
    assert next(meeting.routes()[0]) == (0, 0)
    with pytest.raises(AttributeError):
        meeting.days = 1
    with pytest.raises(AttributeError):
        Board(8).width = 9
    with pytest.raises(AttributeError):
        Piece("king").speed = 2


@pytest.mark.parametrize(
    ("text", "piece"),
    [
        ("1,2", Piece("knight")),
        (" King ", Piece("king")),
        ("knight+(0, 1)", Piece("knight", "wazir")),
    ],
)
def test_the_library_and_the_command_read_a_pieces_name_alike(text, piece, command):
    meeting = gather([(0, 0), (7, 6)], piece=text)
    assert meeting == gather([(0, 0), (7, 6)], piece=piece)
    x, y = meeting.square
    assert command("-k", "0,0 7,6", "--piece", text)[1] == f"{x} {y} {meeting.days}\n"


@pytest.mark.parametrize(
    ("method", "is_shared"), [("auto", True), ("bfs", False), ("floyd-warshall", False)]
)
def test_only_auto_keeps_its_work_for_a_new_board(method, is_shared):
    meetings = [gather(CORNERS, Board(8), method=method) for _ in range(2)]
    first, second = (meeting._answer.problem.groups[0].travel for meeting in meetings)
    assert (first is second) == is_shared


def test_a_small_job_searches_once_from_each_start(monkeypatch):
    starts = []

    def counting(start, *others):
        starts.append(start)
        breadth_first(start, *others)

    monkeypatch.setattr(search, "breadth_first", counting)
    travel._remembered_search.cache_clear()
    assert gather(["a1", "h8", "a1"], Board(8)).square == (4, 1)
    assert gather(["h8", "a1"], Board(8)).ties()[0].square == (4, 1)
    assert len(starts) == len(set(starts)) == 2


@pytest.mark.parametrize("name", knightmeet.__all__)
def test_public_names_are_documented(name):
    value = getattr(knightmeet, name)
    assert value.__doc__
    if inspect.isfunction(value):
        sections = ["Args:", "Returns:", "Raises:"]
        arguments = [f"{argument}:" for argument in inspect.signature(value).parameters]
        assert [word for word in sections + arguments if word not in value.__doc__] == []


def test_a_pair_with_names_is_read_by_them():
    assert gather(pd.DataFrame({"y": [3], "x": [7]}).itertuples(index=False)).square == (7, 3)
    assert gather([namedtuple("Cell", "row col")(3, 7)]).square == (7, 3)
    assert gather(["a1"], at=pd.Series({"y": 3, "x": 7})).square == (7, 3)
    assert distance(pd.Series({"y": 3, "x": 7}), (7, 3)) == 0
    assert gather([namedtuple("Pair", "b a")(3, 7)]).square == (3, 7)


def test_a_case_with_no_board_takes_the_default(tmp_path):
    (tmp_path / "case").write_text("a1 h8\n")
    [case] = read(tmp_path / "case")
    assert gather(case.knights, case.board, case.piece) == gather(["a1", "h8"])
