"""Where can the knights all meet earliest, and with the fewest moves?

The words used throughout:

board      a rectangle of squares, or the infinite plane
ground     what a board is made of: which squares are blocked, and what the others cost
square     (x, y): column and row, both from 0
piece      a knight or another leaper; several may share a square
leap       one jump of one piece; it takes a day, or longer on dear ground or by length
travel     how one kind of piece gets about on one board
field      the time that travel takes between one square and all the others
group      the pieces of one kind; a crowd is one group or several
arrival    the day on which a piece can be on a square
days       for a square, the latest arrival
moves      for a square, the arrivals added up
score      a square with its days and moves
goal       which of days and moves counts first
meeting    the best square, with its score
route      the squares that one piece visits on its way to the meeting
candidate  a square that is not yet scored, and not yet ruled out by a lower bound
shortlist  the scores that answer a question: the best one, the ties or the trade-offs
"""

from .api.board import Board
from .api.files import read
from .api.functions import distance, distance_map, gather
from .api.meeting import Meeting
from .errors import InputError, NoMeetingError
from .model.pieces import Piece
from .model.score import Score

__version__ = "0.2.0"

__all__ = [
    "Board",
    "InputError",
    "Meeting",
    "NoMeetingError",
    "Piece",
    "Score",
    "distance",
    "distance_map",
    "gather",
    "read",
]
