"""A lower bound on a square's score: the earliest way to share out its doors.

A *slot* is a door on a day, and admits one piece. A piece can use it if it can be on that door the
day before. This fills the slots in the order of their days, each by an augmenting path, so no plan
has more arrivals by any day.

A door is one leap from the square, so a piece can use every door from two days after its distance
on. That lets a search keep to today's and yesterday's slots, as docs/collisions.md shows, so it
takes O(doors^2). Tested against a plain matching.
"""

from ...running.compiled import Buffer, loop

NO_DOOR = -1
# The rows of `slots`. Its columns are the filled slots in order, and then the pieces that wait.
PIECE, DOOR, DAY = range(3)
PARENT = 3  # the slot to which a search would move this one's piece
QUEUE = 4  # the slots that a search has seen, in that order
SLOT_ROWS = 5
_UNSEEN = -1  # as a slot's parent


@loop()
def earliest_arrivals(
    table: Buffer, squares: Buffer, doors: Buffer, orders: Buffer, slots: Buffer, arrivals: Buffer
) -> None:
    """Write into a row of `arrivals`, for each square, the days of the slots that can be filled.

    `table` has the distances, indexed [piece, column]. For each square, `squares` has its column,
    `doors` has those of its doors, and `orders` has the pieces from the nearest to the farthest.
    """
    pieces = len(table)
    for index in range(len(squares)):
        square = squares[index]
        for rank in range(pieces):
            slots[PIECE, rank] = orders[index, rank]
        day = 0
        filled = 0
        if table[slots[PIECE, 0], square] == 0:  # A piece on the square itself needs no door.
            slots[DAY, 0] = 0
            slots[PARENT, 0] = 0  # It counts as seen, so no search moves it.
            filled = 1
        due = filled
        while filled < pieces:
            day += 1
            if due == filled:
                day = table[slots[PIECE, due], square]
            while due < pieces and table[slots[PIECE, due], square] <= day:
                due += 1
            for leap in range(doors.shape[1]):
                if doors[index, leap] == NO_DOOR or filled == due:
                    continue
                slots[DOOR, filled] = doors[index, leap]
                slots[DAY, filled] = day
                if _fill(table, slots, filled, due):
                    filled += 1
        for rank in range(pieces):
            arrivals[index, rank] = slots[DAY, rank]


def _fill(table: Buffer, slots: Buffer, new: int, due: int) -> bool:
    """Find a piece for the new slot, if need be by moving others between recent slots.

    The slots that a failed search has seen stay so, since no later one could get through them.
    """
    first_recent = new
    while first_recent and slots[DAY, first_recent - 1] >= slots[DAY, new] - 1:
        first_recent -= 1
    slots[QUEUE, 0] = new
    head, tail = 0, 1
    while head < tail:
        vacant = slots[QUEUE, head]
        head += 1
        door, day = slots[DOOR, vacant], slots[DAY, vacant]
        for waiting in range(new, due):
            if table[slots[PIECE, waiting], door] < day:
                _shift_pieces(slots, waiting, vacant, new)
                for seen in range(tail):
                    slots[PARENT, slots[QUEUE, seen]] = _UNSEEN
                return True
        for other in range(first_recent, new):
            if slots[PARENT, other] == _UNSEEN and table[slots[PIECE, other], door] < day:
                slots[PARENT, other] = vacant
                slots[QUEUE, tail] = other
                tail += 1
    return False


def _shift_pieces(slots: Buffer, waiting: int, vacant: int, new: int) -> None:
    """Put a waiting piece into the vacant slot, and each piece that it displaces into the next."""
    piece = slots[PIECE, waiting]
    slots[PIECE, waiting] = slots[PIECE, new]
    while vacant != new:
        displaced = slots[PIECE, vacant]
        slots[PIECE, vacant] = piece
        piece = displaced
        vacant = slots[PARENT, vacant]
    slots[PIECE, new] = piece
