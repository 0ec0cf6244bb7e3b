"""Rider (LightOJ 1046): gather riders on one square in the fewest moves, or print -1.

A digit k in the grid is a rider who makes up to k knight's leaps in one move.
Input: the number of cases; for each, "rows columns" and the grid.
"""

import sys

from knightmeet import Board, NoMeetingError, Piece, gather


def fewest_moves(grid):
    riders = {
        (x, y): sign for y, row in enumerate(grid) for x, sign in enumerate(row) if sign != "."
    }
    pieces = [Piece("knight", speed=int(sign)) for sign in riders.values()]
    if not riders:
        return 0
    try:
        return gather(list(riders), Board(len(grid[0]), len(grid)), pieces, "moves").moves
    except NoMeetingError:
        return -1


def main():
    words = iter(sys.stdin.read().split())
    for case in range(1, int(next(words)) + 1):
        rows, _columns = int(next(words)), next(words)
        print(f"Case {case}: {fewest_moves([next(words) for _ in range(rows)])}")


if __name__ == "__main__":
    main()
