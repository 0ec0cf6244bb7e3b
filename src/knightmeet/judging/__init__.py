"""Is someone else's answer right? Every number that decides it comes from the solvers.

answers    reads the answers in a program's output
verdicts   judges them, and says why a wrong one is wrong
places     the squares of a board on which a case may put pieces
cases      makes up cases that find the usual mistakes
inputs     deals the cases out to the runs, and writes them in the layout
shrinking  leaves pieces out of a failing input for as long as it still fails
program    runs a program, within limits, and leaves none of its processes behind
excerpt    what a report shows of its output
"""
