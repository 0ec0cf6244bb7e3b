"""The board: its size, the squares on which a piece may stand, and what they cost."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

from .. import reading
from ..errors import InputError, error_prefix, quoted
from ..model import limits
from ..model.arrays import np
from ..model.ground import PLANE, Ground
from ..model.pieces import KNIGHT, Piece, PieceLike
from ..reading.files import FilePath, read_text
from ..running import compiled
from ..solvers import choice
from ..travel import TravelCache
from .crowd import as_pieces
from .squares import SquaresLike, as_table, numbered, squares_on_board

if TYPE_CHECKING:
    from numpy.typing import ArrayLike

    from ..reading.grids.legend import Legend

type LegendLike = Mapping[Any, PieceLike | float] | str


class Board:
    """A rectangular board. It cannot be changed, and it keeps what it works out, so reuse it.

    Args:
        width: The number of columns.
        height: The number of rows; by default the same as the width.
        blocked: Squares on which no piece may land, as pairs (x, y) or names such as "a1".

    Raises:
        InputError: A side is not a whole number from 1 to 10^12, or a blocked square is bad.

    >>> Board(30, 26)
    Board(30, 26)
    >>> Board(8, blocked=[(3, 3), "e5"])
    <Board 8x8, 2 blocked>
    """

    __slots__ = ("_ground", "_travels")

    def __init__(self, width: int = 8, height: int | None = None, blocked: SquaresLike = ()):
        ground = Ground.open(width, width if height is None else height)
        squares = squares_on_board(blocked, ground, numbered("blocked square {}"), limits.SEARCHED)
        self._ground = ground.with_blocked(squares)
        self._travels = TravelCache(self._ground)

    @classmethod
    def infinite(cls) -> Board:
        """Return the board with no edges, where coordinates may be negative."""
        return board_on(PLANE)

    @classmethod
    def from_mask(cls, free: ArrayLike) -> Board:
        """Return the board for a boolean array indexed [y, x], true where a piece may stand.

        Raises:
            InputError: The array is not boolean, not 2-D, or has over 10^8 squares.
        """
        mask = as_table(free, "the mask")
        if mask.dtype != bool:
            raise InputError(f"a mask is an array of bool, not {mask.dtype}; or use from_costs")
        return board_on(Ground.of_costs(mask))

    @classmethod
    def from_costs(cls, costs: ArrayLike) -> Board:
        """Return the board for an array of terrain costs, indexed [y, x].

        Landing on a square of cost 3 takes 3 days. Zero, a negative number or infinity is blocked.

        Raises:
            InputError: A cost is not a whole number up to 65,535, or the array is not 2-D.
        """
        table = as_table(costs, "the costs")
        if table.dtype.kind not in "biuf":  # booleans, integers, unsigned ones or floats
            raise InputError(f"costs are whole numbers, not {table.dtype}")
        is_blocked = (table <= 0) | np.isinf(table)
        is_bad = ~is_blocked & (table > np.uint16(limits.COST.most))
        if table.dtype.kind == "f":
            is_bad |= ~is_blocked & (np.trunc(table) != table)
        if is_bad.any():
            y, x = np.argwhere(is_bad)[0].tolist()
            fault = f"is not a whole number up to {limits.COST.most:,}"
            raise InputError(f"the cost of {x, y}, {table[y, x]}, {fault}; scale the costs")
        return board_on(Ground.of_costs(np.where(is_blocked, 0, table)))

    @classmethod
    def from_file(cls, path: FilePath, legend: LegendLike | None = None) -> Board:
        """Return the board in a drawing, a Moving AI .map file or a file of costs.

        A drawing has . for free and # for blocked. The file's first row is y = 0, so squares on
        this board are pairs, and never names such as "a1".

        Args:
            path: The file, in UTF-8.
            legend: What more of its cells mean, as in {"~": 3, "T": 0}: a cost, or 0 for blocked. A
                piece counts as a free square. "other" stands for every cell that is not named.

        Raises:
            InputError: The file cannot be read, or is not such a board.
        """
        return board_on(read_ground(path, "either", as_legend(legend)))

    @property
    def width(self) -> int | None:
        """The number of columns; None on the infinite board."""
        return None if self._ground.is_infinite else self._ground.box.width

    @property
    def height(self) -> int | None:
        """The number of rows; None on the infinite board."""
        return None if self._ground.is_infinite else self._ground.box.height

    def prepare(self, piece: PieceLike | Iterable[PieceLike] | None = None) -> Board:
        """Do the one-time work for a piece, or a list of them, so that no later call stalls.

        By default the piece is the knight.

        Returns:
            This board.

        Raises:
            InputError: A piece is bad, or needs a search and the board is too large for one.
        """
        pieces = KNIGHT if piece is None else as_pieces(piece)
        kinds = {pieces} if isinstance(pieces, Piece) else set(pieces)
        compiled.use_numba()
        for travel in {self._travels.of(kind) for kind in kinds}:
            choice.prepare(travel)
        return self

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Board) and self._ground.terrain == other._ground.terrain

    def __hash__(self) -> int:
        return hash(self._ground.terrain)

    def __str__(self) -> str:
        return str(self._ground)

    def __repr__(self) -> str:
        ground = self._ground
        if ground.is_infinite:
            return "Board.infinite()"
        if ground.is_open:
            return f"Board({self.width}, {self.height})"
        blocked = ground.box.area - np.count_nonzero(ground.costs_in(ground.box))
        if ground.highest_cost > 1:
            return f"<Board {self}, {blocked} blocked, costs up to {ground.highest_cost}>"
        return f"<Board {self}, {blocked} blocked>"


def board_on(ground: Ground) -> Board:
    """Return a Board for ground that is already checked."""
    board = object.__new__(Board)
    board._ground = ground
    board._travels = TravelCache(ground)
    return board


CHESSBOARD = Board(8)


def travels_on(board: object) -> TravelCache:
    """Return the travels of a caller's board, where None means the chessboard."""
    if board is None:
        return CHESSBOARD._travels
    if not isinstance(board, Board):
        raise InputError(f"board must be a Board, such as Board(8), not {quoted(board)}")
    return board._travels


def read_ground(path: FilePath, form: reading.BoardForm, legend: Legend | None = None) -> Ground:
    with error_prefix(path):
        text = read_text(path, "a Moving AI map, a drawing or rows of costs")
        return reading.read_board(text, form, legend)


def as_legend(legend: LegendLike | None, name: str = "legend") -> Legend | None:
    if legend is None:
        return None
    from ..reading.grids.legend import Legend

    with error_prefix(name):
        return Legend.of(legend)
