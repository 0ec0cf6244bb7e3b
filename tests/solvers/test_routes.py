import json

from knightmeet import (
    Board,
    Piece,
    gather,
)
from knightmeet.travel.search import Search


def test_paces_on_one_square_share_one_search(monkeypatch, no_small_boards):
    searches, spread = [], Search.spread
    monkeypatch.setattr(
        Search, "spread", lambda *given, **more: searches.append(1) or spread(*given, **more)
    )
    pieces = [Piece("knight", speed=speed, delay=speed % 3) for speed in range(1, 301)]
    meeting = gather([(0, 0)] * 300, Board(12, blocked=[(5, 5)]), pieces, at=(11, 11))
    assert len(searches) == 1
    assert meeting.arrivals() == [-(-8 // speed) + speed % 3 for speed in range(1, 301)]


def test_a_timetable_rounds_each_arrival_up(command, tmp_path):
    board = Board.from_costs([[1, 3, 1, 1]])
    [timetable] = gather([(0, 0)], board, Piece("wazir", speed=2), at=(3, 0)).timetables()
    assert list(timetable) == [(0, (0, 0)), (2, (1, 0)), (2, (2, 0)), (3, (3, 0))]

    (tmp_path / "costs").write_text("1 3 1 1\n")
    options = "--costs", tmp_path / "costs", "--piece", "wazir", "--at", "4,1", "--one-based"
    text = "x,y,speed\n1,1,2\n"
    assert command(*options, "--timetable", text=text)[1] == "4 1 3\n0:1,1 2:2,1 2:3,1 3:4,1\n"
    report = json.loads(command(*options, "--timetable", "--json", text=text)[1])
    assert report["timetables"] == [[[0, [1, 1]], [2, [2, 1]], [2, [3, 1]], [3, [4, 1]]]]


def test_routes_show_no_inner_members():
    routes = gather(["a1", "h8"], piece="octile").routes()
    assert {name for name in dir(routes) if name[0] != "_"} == {"count", "index"}
