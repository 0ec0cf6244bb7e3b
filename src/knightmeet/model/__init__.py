"""The values that all the rest speaks of.

squares   squares, their algebraic names, and lists of them
box       a rectangle of squares
ground    a board's squares and their costs
among     the squares on which the pieces may meet
shapes    the table of named pieces, the shapes of leaps, and the parser for both
pieces    a kind of piece: shapes and rules
score     a square's days and moves, and which of two squares is better
tolerance which days and moves count as equal
limits    every limit
numbers   checks of whole numbers
arrays    NumPy on first use, and helpers for arrays of times
progress  a hook in long loops, for a progress bar or a time limit
"""
