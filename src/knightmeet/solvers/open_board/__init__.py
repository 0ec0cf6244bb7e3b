"""Knights on an open board of any size, at a cost that follows the number of knights.

formula  the distance between two squares, without a search
crowd    the few knights that decide the days
aim      a square near the answer
window   exact days and moves around that square
zigzag   boards 1 or 2 wide, which need none of that
solver   joins them

docs/proof.md shows why the answer is always inside the window.
"""
