"""Pieces that go by length."""

from math import sqrt

import numpy as np
import plain
import pytest
from checking import (
    like,
    scored,
)
from plain import Kind

from knightmeet import (
    Board,
    InputError,
    Piece,
    distance,
    gather,
)


def test_equal_lengths_tie_whatever_their_leaps():
    piece, ends = Piece("knight", (2, 11), by_length=True), [(17, 10), (14, 11)]
    assert [tie.square for tie in gather([(12, 0)], Board(30), piece, among=ends).ties()] == ends


def test_a_search_that_ends_just_inside_the_limit():
    board, piece = Board.from_costs(np.full((1, 8000), 65535)), Piece("wazir", by_length=True)
    assert distance((7629, 0), (0, 0), board, piece) == 7629 * 65535


def test_very_long_times_by_length_add_up():
    board = Board.from_costs(np.full((1, 3000), 65535))
    assert gather([(0, 0), (2998, 0)], board, "octile").moves == 2998 * 65535
    assert gather([(0, 0), (2998, 0)] * 10**4, board, "octile").moves == 2998 * 65535 * 10**4


@pytest.mark.parametrize("method", ["auto", "bfs"])
def test_a_route_by_length_past_the_limit_is_refused(method):
    board = Board.from_costs(np.full((1, 9000), 65535))
    with pytest.raises(InputError, match="limit of 500,000,000 days for a route by length"):
        gather([(0, 0)], board, "octile", method=method, at=(8999, 0))


def test_lengths_tell_close_squares_apart():
    piece, ends = Piece("camel+octile"), [(4443, 0), (4215, 1405)]
    meeting = gather([(0, 0)], Board(4444, 1406), piece, among=ends)
    assert scored(meeting) == ((4443, 0), 4443, 4443)
    piece, ends = Piece("king", "camel", "zebra", by_length=True), [(153, 156), (214, 29)]
    kind = Kind(("king", "camel", "zebra"), by_length=True)
    found = plain.search((0, 0), plain.squares(215, 157), kind)
    nearer = min(ends, key=found.get)
    ties = gather([(0, 0)], Board(215), piece, among=ends).ties()
    assert ties == like([(nearer, found[nearer], found[nearer])])
    far = distance((0, 0), (2000, 1000), Board(2001, 1001), Piece("knight", by_length=True))
    assert far == pytest.approx(1000 * sqrt(5), rel=1e-10)


def test_any_mix_of_speeds_by_length():
    speeds = [41, 43, 47, 53, 59, 61, 67]
    meeting = gather([(i, i) for i in range(7)], piece=[Piece("octile", speed=s) for s in speeds])
    assert (meeting.square, round(meeting.days, 6)) == ((2, 2), 0.084431)
