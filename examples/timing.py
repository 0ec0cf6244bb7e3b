"""For a class: time a search from each knight against Floyd-Warshall, as the board grows.

Doubling the side makes four times the squares. So a search should come to take 4 times as long, and
Floyd-Warshall 4 * 4 * 4 = 64 times. Give the sides as arguments, up to 64.
"""

import sys
from time import perf_counter

from knightmeet import Board, gather

METHODS = "bfs", "floyd-warshall"


def timed(side, method):
    """Return the meeting of a knight in each corner, and the milliseconds that it took."""
    corners = [(x, y) for x in (0, side - 1) for y in (0, side - 1)]
    start = perf_counter()
    meeting = gather(corners, Board(side), method=method)  # A new board remembers nothing.
    return meeting, 1000 * (perf_counter() - start)


if __name__ == "__main__":
    Board().prepare()  # From here on loops are compiled, so that all the sides are timed alike.
    print("side  days     bfs, ms  floyd-warshall, ms")
    for side in map(int, sys.argv[1:] or [4, 8, 16, 32, 48]):
        for method in METHODS:  # The first call may have to compile a loop, so it does not count.
            timed(side, method)
        (meeting, by_search), (_, by_table) = (timed(side, method) for method in METHODS)
        print(f"{side:4}  {meeting.days:4}  {by_search:10.2f}  {by_table:18.2f}")
