"""The squares on which the pieces may meet, when not all are allowed."""

from functools import cached_property

from .arrays import Array, np
from .box import Box
from .squares import Square, Squares, as_array, from_columns


class Among:
    """A list of free squares. It is kept as it is given, since the board may be huge."""

    def __init__(self, squares: Squares) -> None:
        self.squares = squares

    def __len__(self) -> int:
        return len(self.squares)

    def __contains__(self, square: Square) -> bool:
        if isinstance(self.squares, list):
            return square in self.squares
        return bool((self.squares == square).all(axis=1).any())

    def mask(self, box: Box) -> Array:
        """Return a new array that tells, for each square of the box, whether it is allowed."""
        x, y = as_array(self.squares).T
        is_allowed = np.zeros(box.area, bool)
        is_allowed[box.number(x, y)[box.holds(x, y)]] = True
        return is_allowed.reshape(box.shape)


class AmongMask(Among):
    """A mask over the whole board. Listing its squares would take longer than a search."""

    def __init__(self, is_allowed: Array, board: Box) -> None:
        self._is_allowed = is_allowed
        self._board = board

    @cached_property
    def squares(self) -> Squares:  # type: ignore[override]
        return from_columns(*self._board.square(np.flatnonzero(self._is_allowed)))

    def __len__(self) -> int:
        return int(np.count_nonzero(self._is_allowed))

    def mask(self, box: Box) -> Array:
        return self._is_allowed[box.slices(self._board)].copy()
