"""Which squares are best? One question, put to the solver that suits the problem.

problem         what a solver is asked
shortlist       what it fills: the best score, the ties or the trade-offs
sweep           a field from every piece; the methods "bfs" and "floyd-warshall" always use it
landmarks/      many pieces: a few fields rule out most squares
nearby          pieces close together: either of those two, on a part of the board
open_board/     knights, kings or wazirs on an open board of any size
collision_free/ pieces that may not share a square on the way
choice          picks among those
small           the best square of a small board, with no NumPy
routes          how each piece gets to a given square
reasons         why there is no meeting
answer          a problem with its score, and all that can be asked of the two

Scores here are in the problem's ticks.
"""
