"""Boards 1 or 2 wide, where knights that can meet share one zigzag, which is as good as a line.

On a line, days are least midway between the outer knights, and moves anywhere between the two
middle knights. So the answer is next to the midpoint, or on a middle knight. One sort.
"""

import numpy as np

from ...geometry import columns
from ...problem import NO_WAY, Problem, Score
from .crowd import chunks
from .formula import distance


def best(problem: Problem) -> Score | None:
    board, knights = problem.board.box, columns(problem.starts)
    first = knights[:, 0].tolist()
    if any(NO_WAY in distance(board, *part, *first) for part in chunks(knights)):
        return None
    along = int(len(board.ys) > len(board.xs))
    line = np.sort(knights[along])
    midpoint = int(line[0] + line[-1]) // 2
    medians = line[[(len(line) - 1) // 2, len(line) // 2]].tolist()
    scores = []
    for place in {midpoint - 1, midpoint, midpoint + 1, *medians}:
        for across in board[1 - along]:
            square = (across, place) if along else (place, across)
            if distance(board, *square, *first) != NO_WAY:
                leaps = np.abs(line - place) // 2  # their sum is below 10**7 * 10**12 / 2 < 2**63
                scores.append(Score(square, int(leaps.max()), int(leaps.sum())))
    return min(scores, key=lambda score: score.rank(problem.goal))
