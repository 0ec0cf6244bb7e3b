"""Camelot (IOI 1998, USACO): gather a king and knights on one square in the fewest moves.

One knight may pick the king up on any square and carry him on for nothing.
Input: "rows columns", the king's square, then the knights', each as "letter row".
Prints -1 if the knights cannot meet.
"""

import sys

import numpy as np

from knightmeet import Board, distance_map

FAR = 10_000  # stands for "no way"; three of them still fit 16 bits


def fewest_moves(board, king, knights):
    if not knights:
        return 0
    squares = [(x, y) for y in range(board.height) for x in range(board.width)]
    leaps = np.array([distance_map(square, board).ravel() for square in squares], np.int16)
    leaps[leaps < 0] = FAR  # leaps[a, b], with squares numbered row by row
    steps = distance_map(king, board, "king").ravel().astype(np.int16)
    starts = leaps[[squares.index(knight) for knight in knights]]

    # For each meeting square, what the king adds: his own walk, or the cheapest lift.
    extra = steps
    for start in starts:
        by_way_of_the_king = ((start + steps)[:, None] + leaps).min(axis=0)
        extra = np.minimum(extra, by_way_of_the_king - start)
    return min((starts.sum(axis=0) + extra)[starts.max(axis=0) < FAR], default=-1)


def main():
    rows, columns, *words = sys.stdin.read().split()
    pairs = zip(words[::2], words[1::2], strict=True)
    king, *knights = ((ord(letter) - ord("A"), int(row) - 1) for letter, row in pairs)
    print(fewest_moves(Board(int(columns), int(rows)), king, knights))


if __name__ == "__main__":
    main()
