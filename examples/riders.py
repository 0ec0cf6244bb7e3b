"""Rider (LightOJ 1046): gather riders on one square in the fewest moves, or print -1.

A digit k in the grid is a rider who makes up to k knight's leaps in one move.
Input: the number of cases; for each, "rows columns" and the grid.
"""

import sys

import numpy as np

from knightmeet import Board, distance_map


def fewest_moves(grid):
    board = Board(len(grid[0]), len(grid))
    moves = np.zeros((board.height, board.width))
    for y, row in enumerate(grid):
        for x, sign in enumerate(row):
            if sign != ".":
                leaps = distance_map((x, y), board)
                moves += np.where(leaps < 0, np.inf, np.ceil(leaps / int(sign)))
    return int(moves.min()) if moves.min() < np.inf else -1


def main():
    words = iter(sys.stdin.read().split())
    for case in range(1, int(next(words)) + 1):
        rows, _columns = int(next(words)), next(words)
        print(f"Case {case}: {fewest_moves([next(words) for _ in range(rows)])}")


if __name__ == "__main__":
    main()
