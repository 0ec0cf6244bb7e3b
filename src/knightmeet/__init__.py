"""Where can the knights all meet earliest, and with the fewest moves?

Start with `help(knightmeet.gather)`. The code uses these words throughout:

board      a rectangle of squares, or the infinite plane
square     (x, y): column and row, both from 0
piece      a knight or another leaper; several may share a square
start      the square on which a piece begins
crowd      all the pieces of a problem
group      the pieces that move alike, and so share searches; their paces may differ
plain      said of a piece that has no speed or delay, and does not go by length
movement   a piece's leaps, and the rules that decide its routes
pace       a piece's speed and delay, which turn its travel time into its arrival
leap       one jump of one piece; it takes a day, or longer with terrain costs or by length
ground     what a board is made of: which squares are blocked, and what the others cost
open       said of a board on which every square is free and costs 1
travel     how one kind of piece gets about on one board
field      the travel time between one square and each of the others
spread     a field that is worked out only as far as it is needed, and can go on later
part       a box of a large board, treated as a board of its own
tick       the unit of travel times: a day, or a tiny part of one for a piece that goes by length
arrival    the day on which a piece can be on a square
days       for a square, the latest arrival
moves      for a square, the arrivals added up
scenario   a file of the Moving AI benchmarks that lists starts, and names the map that they are on
score      a square with its days and moves
goal       which of days and moves counts first
meeting    the best square, with its score
route      the squares that one piece visits on its way to the meeting
shortlist  the scores that answer a question: the best one, the ties or the trade-offs
ceiling    a score that no square of the shortlist is worse than
candidate  a square that is not yet scored, and not yet ruled out by a lower bound
"""

from .api.board import Board
from .api.files import read
from .api.functions import distance, distance_map, gather
from .api.meeting import Meeting
from .errors import InputError, NoMeetingError
from .model.pieces import Piece
from .model.score import Score

__version__ = "1.0.0"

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
