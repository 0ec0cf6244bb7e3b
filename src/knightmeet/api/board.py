"""The board: its size, the squares on which a piece may stand, and what they cost."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from .. import reading
from ..errors import InputError, blaming, quoted
from ..model import limits
from ..model.ground import PLANE, Ground
from ..model.numbers import np
from ..model.pieces import Piece, PieceLike
from ..reading.text import FilePath, read_text
from ..travel import Travels
from .crowd import as_pieces
from .squares import SquaresLike, as_table, numbered, on_board

if TYPE_CHECKING:
    from numpy.typing import ArrayLike


class Board:
    """A board of `width` columns and `height` rows; square if only the width is given.

    >>> Board(30, 26)
    Board(30, 26)
    >>> Board(8, blocked=[(3, 3), "e5"])
    <Board 8x8, 2 blocked>
    """

    __slots__ = ("_ground", "_travels")

    def __init__(self, width: int = 8, height: int | None = None, blocked: SquaresLike = ()):
        ground = Ground.open(width, width if height is None else height)
        squares = on_board(blocked, ground, numbered("blocked square {}"), limits.SEARCHED)
        self._ground = ground.blocking(squares)
        self._travels = Travels(self._ground)

    @classmethod
    def infinite(cls) -> Board:
        """The board with no edges, where coordinates may be negative."""
        return board_on(PLANE)

    @classmethod
    def from_mask(cls, free: ArrayLike) -> Board:
        """The board for a boolean array indexed [y, x], true where a piece may stand."""
        mask = as_table(free, "the mask")
        if mask.dtype != bool:
            raise InputError(f"a mask is an array of bool, not {mask.dtype}; or use from_costs")
        return board_on(Ground.of_costs(mask))

    @classmethod
    def from_costs(cls, costs: ArrayLike) -> Board:
        """The board for whole numbers indexed [y, x]: a leap takes its landing's cost in days.

        Zero, a negative number or infinity is blocked.
        """
        table = as_table(costs, "the costs")
        if table.dtype.kind not in "biuf":
            raise InputError(f"costs are whole numbers, not {table.dtype}")
        blocked = (table <= 0) | np.isinf(table)
        unsound = ~blocked & (table > np.uint16(limits.COST.most))
        if table.dtype.kind == "f":
            unsound |= np.trunc(table) != table
        if unsound.any():
            y, x = np.argwhere(unsound)[0].tolist()
            fault = f"is not a whole number up to {limits.COST.most:,}"
            raise InputError(f"the cost of {x, y}, {table[y, x]}, {fault}")
        return board_on(Ground.of_costs(np.where(blocked, 0, table)))

    @classmethod
    def from_file(cls, path: FilePath) -> Board:
        """The board in a Moving AI .map file, or drawn with . for free and # for blocked."""
        return board_on(ground_in(path))

    @property
    def width(self) -> int | None:
        """The number of columns; None on the infinite board."""
        return None if self._ground.is_infinite else len(self._ground.box.xs)

    @property
    def height(self) -> int | None:
        """The number of rows; None on the infinite board."""
        return None if self._ground.is_infinite else len(self._ground.box.ys)

    def prepare(self, piece: PieceLike | Iterable[PieceLike] = "knight") -> Board:
        """Do the one-time work for these pieces now, so that no later call stalls."""
        from ..solvers.choice import prepare

        pieces = as_pieces(piece)
        for each in [pieces] if isinstance(pieces, Piece) else set(pieces):
            prepare(self._travels.of(each))
        return self

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Board) and self._ground[:2] == other._ground[:2]

    def __hash__(self) -> int:
        return hash(self._ground[:2])

    def __str__(self) -> str:
        return str(self._ground)

    def __repr__(self) -> str:
        if not (ground := self._ground).costs:
            return "Board.infinite()" if ground.is_infinite else f"Board{self.width, self.height}"
        blocked = ground.box.area - np.count_nonzero(ground.over(ground.box))
        costs = f", costs up to {ground.dearest}" * (ground.dearest > 1)
        return f"<Board {self}, {blocked} blocked{costs}>"


def board_on(ground: Ground) -> Board:
    board = object.__new__(Board)
    board._ground, board._travels = ground, Travels(ground)
    return board


def travels_on(board: object) -> Travels:
    if not isinstance(board, Board):
        raise InputError(f"board must be a Board, such as Board(8), not {quoted(board)}")
    return board._travels


def ground_in(path: FilePath) -> Ground:
    with blaming(path):
        return reading.read_board(read_text(path, "a Moving AI map, or rows of . and #,"))
