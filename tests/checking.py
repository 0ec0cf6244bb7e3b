"""Hold the package's answers to the plain ones."""

import numpy as np
import plain
import pytest

from knightmeet import Board, NoMeetingError, Piece, gather

GOALS = ["days", "moves"]
METHODS = ["auto", "bfs", "floyd-warshall"]


def as_piece(piece):
    if isinstance(piece, list):
        return list(map(as_piece, piece))
    shapes, speed, cut_corners, by_length = plain.kind(piece)
    return Piece(*shapes, speed=speed, cut_corners=cut_corners, by_length=by_length)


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
    return value if isinstance(value, int) else pytest.approx(float(value), rel=1e-6)


def like(scores):
    return [(square, close(days), close(moves)) for square, days, moves in scores]


def check_all_questions(starts, board, free, piece="knight", **options):
    """Both goals, ties, trade-offs and routes. Returns whether the pieces can meet."""
    scores = plain.scores(starts, free, piece, options.get("among"))
    for goal in GOALS:
        if not scores:
            assert answer(starts, board, as_piece(piece), goal, **options) is None
            continue
        meeting = gather(starts, board, as_piece(piece), goal, **options)
        assert [scored(meeting)] == like([plain.best(scores, goal)])
        assert meeting.ties() == like(plain.ties(scores, goal))
    if scores:
        assert meeting.tradeoffs() == like(plain.tradeoffs(scores))
        kinds = piece if isinstance(piece, list) else [piece] * len(starts)
        routes = [list(route) for route in meeting.routes()]
        assert [(route[0], route[-1]) for route in routes] == [
            (at, meeting.square) for at in starts
        ]
        arrivals = [
            plain.route_arrival(*each)
            for each in zip(routes, [free] * len(starts), kinds, strict=True)
        ]
        assert (meeting.days, meeting.moves) == (close(max(arrivals)), close(sum(arrivals)))
    return bool(scores)
