"""Which squares are best? One question, put to the solver that suits the problem.

answer          a problem with its meeting, and all that can be asked of the two
problem         what a solver is given
shortlist       what it fills: the best score, the ties or the trade-offs
scores          many scores at once, as arrays
choice          picks one of the next seven solvers
textbook        a small job: a remembered search from each start, a maximum and a sum
sweep           the same with NumPy, for any job; "bfs" and "floyd-warshall" always use it
earliest        the same with days first, where the searches can stop early
open_board/     knights, kings or wazirs on an open board of any size
nearby          pieces close together, solved on a part of the board
landmarks/      many pieces on a map, where a few searches rule out most squares
collision_free/ pieces that may not share a square on the way
starts          the pieces of a group on one square, which share a search
tally           the running maximum and sum of their arrivals
estimate        guesses which pieces will take longest to meet
routes          how each piece gets to a given square
reasons         why there is no meeting
survey          the days and moves of every square, for tables and pictures
"""
