"""Where can the knights all meet earliest, and with the fewest moves?

The words used throughout:

board    a rectangle of squares, some perhaps blocked, or the infinite plane
square   (x, y): column and row, both from 0
piece    a knight or another leaper; several may share a square
leap     one jump of one piece; each day a piece makes one leap or waits
days     for a square, the most leaps that any piece needs to reach it
moves    for a square, the leaps of all the pieces added up
goal     which of days and moves counts first
meeting  the best square, with its days and moves
route    the squares that one piece visits on its way to the meeting
"""

from .api import distance, distance_map, gather
from .board import Board
from .errors import InputError, NoMeetingError
from .meeting import Meeting
from .problem import Score

__version__ = "0.1.0"

__all__ = [
    "Board",
    "InputError",
    "Meeting",
    "NoMeetingError",
    "Score",
    "distance",
    "distance_map",
    "gather",
]
