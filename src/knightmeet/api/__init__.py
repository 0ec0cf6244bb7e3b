"""What users call. The command and the page go through `posing.pose` too.

functions  gather, distance and distance_map
posing     checks the arguments, and makes the problem that a solver is given
squares    checks the squares that a caller passes
crowd      works out which piece stands on each square
board      the Board class
meeting    the Meeting class
files      read, from a file to its cases
"""
