"""Any piece on any board that fits in memory.

grid            one breadth-first search, on the board laid out flat
bfs             a search from every piece
floyd_warshall  the distances between all pairs of squares
lookup          small boards: remembered searches, packed into integers
nearby          large boards: only the part around the pieces, if they are close together
landmarks       large boards: a few searches that rule out all other squares
hunt            picks those searches
candidates      keeps the bounds that they give
compiled        runs their inner loops under Numba, once that pays
"""
