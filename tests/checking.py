"""Hold the package's answers to the plain ones."""

import re

import numpy as np
import plain
import pytest

from knightmeet import Board, NoMeetingError, Piece, gather

GOALS = ["days", "moves"]
METHODS = ["auto", "bfs", "floyd-warshall"]


def as_piece(piece):
    if isinstance(piece, list):
        return list(map(as_piece, piece))
    rules = plain.kind(piece)._asdict()
    return Piece(*rules.pop("shapes"), costs=dict(rules.pop("costs")), **rules)


def as_board(width, height, free):
    costs = np.zeros((height, width), int)
    for (x, y), cost in free.items():
        costs[y, x] = cost
    return Board.from_costs(costs)


def scored(meeting):
    return meeting.square, meeting.days, meeting.moves


def answer(*arguments, **options):
    try:
        return scored(gather(*arguments, **options))
    except NoMeetingError:
        return None


def close(value):
    return value if isinstance(value, int) else pytest.approx(float(value), rel=1e-10)


def like(scores):
    return [(square, close(days), close(moves)) for square, days, moves in scores]


def check_all_questions(starts, board, free, piece="knight", **options):
    """Both goals, ties, trade-offs, routes and timetables. Returns whether the pieces can meet."""
    scores = plain.scores(starts, free, piece, options.get("among"))
    if not scores:
        for goal in GOALS:
            check_reason(starts, board, free, piece, minimize=goal, **options)
        return False
    for goal in GOALS:
        meeting = gather(starts, board, as_piece(piece), goal, **options)
        assert [scored(meeting)] == like([plain.best(scores, goal)])
        assert meeting.ties() == like(plain.ties(scores, goal))
    assert meeting.tradeoffs() == like(plain.tradeoffs(scores))
    check_timetables(meeting, starts, free, piece)
    return True


def check_timetables(meeting, starts, free, piece):
    """Replay each piece's timetable, leap by leap."""
    kinds = piece if isinstance(piece, list) else [piece] * len(starts)
    arrivals = []
    for index, (start, kind) in enumerate(zip(starts, kinds, strict=True)):
        route = list(meeting.routes()[index])
        assert (route[0], route[-1]) == (start, meeting.square)
        days = plain.timetable(route, free, kind)
        assert list(meeting.timetables()[index]) == list(zip(map(close, days), route, strict=True))
        arrivals.append(days[-1])
    assert meeting.arrivals() == list(map(close, arrivals))
    assert (meeting.days, meeting.moves) == (close(max(arrivals)), close(sum(arrivals)))


def check_reason(starts, board, free, piece, **options):
    """The pieces that the error names must really have no allowed square in common."""
    with pytest.raises(NoMeetingError) as caught:
        gather(starts, board, as_piece(piece), **options)
    kinds = piece if isinstance(piece, list) else [piece] * len(starts)
    named = [int(number) - 1 for number in re.findall(r"(\d+) on \(", str(caught.value))]
    assert caught.value.squares == tuple(starts[index] for index in named)
    among = options.get("among") if "allowed" in str(caught.value) else None
    their_kinds = [kinds[index] for index in named]
    assert plain.scores(caught.value.squares, free, their_kinds, among) == []
