"""Whether work runs compiled, and on several cores. No solver or travel decides that, or asks.

compiled     runs an inner loop as plain Python, or under Numba once that pays
numba_cache  compiles a loop, and keeps the result on disk
parallel     runs tasks on several cores, once that pays
"""
