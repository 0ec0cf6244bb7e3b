"""The board: its size, the squares on which a piece may stand, and what they cost."""

from __future__ import annotations

from collections.abc import Iterable
from os import PathLike
from typing import TYPE_CHECKING

from .. import reading
from ..errors import InputError, blaming, quoted
from ..model import limits
from ..model.ground import PLANE, Ground
from ..model.numbers import np
from ..model.pieces import Piece, PieceLike
from ..reading.text import read_text
from ..travel import Travels
from .crowd import as_pieces
from .squares import SquaresLike, as_table, on_board

if TYPE_CHECKING:
    from numpy.typing import ArrayLike


class Board:
    """A board of `width` columns and `height` rows; square if only the width is given.

    >>> Board(30, 26)
    Board(30, 26)
    >>> Board(8, blocked=[(3, 3), "e5"])
    <Board 8x8, 2 blocked>
    """

    __slots__ = ("_travels",)
    _travels: Travels

    def __init__(self, width: int = 8, height: int | None = None, blocked: SquaresLike = ()):
        ground = Ground.open(width, width if height is None else height)
        self._travels = Travels(with_blocked(ground, blocked))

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
        return board_on(costly_ground(costs))

    @classmethod
    def from_file(cls, path: str | PathLike[str]) -> Board:
        """The board in a Moving AI .map file, or drawn with . for free and # for blocked."""
        return board_on(ground_in(path))

    @property
    def width(self) -> int | None:
        """The number of columns; None on the infinite board."""
        ground = self._travels.ground
        return None if ground.is_infinite else len(ground.box.xs)

    @property
    def height(self) -> int | None:
        """The number of rows; None on the infinite board."""
        ground = self._travels.ground
        return None if ground.is_infinite else len(ground.box.ys)

    def prepare(self, piece: PieceLike | Iterable[PieceLike] = "knight") -> Board:
        """Do the one-time work for these pieces now, so that no later call stalls."""
        from ..solvers.preparing import prepare

        pieces = as_pieces(piece)
        for each in [pieces] if isinstance(pieces, Piece) else set(pieces):
            prepare(self._travels.of(each))
        return self

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Board) and self._travels.ground[:2] == other._travels.ground[:2]

    def __hash__(self) -> int:
        return hash(self._travels.ground[:2])

    def __str__(self) -> str:
        return str(self._travels.ground)

    def __repr__(self) -> str:
        ground = self._travels.ground
        if not ground.costs:
            sides = f"({self.width}, {self.height})"
            return "Board.infinite()" if ground.is_infinite else f"Board{sides}"
        blocked = ground.box.area - np.count_nonzero(ground.over(ground.box))
        costs = f", costs up to {ground.dearest}" * (ground.dearest > 1)
        return f"<Board {self}, {blocked} blocked{costs}>"


def board_on(ground: Ground) -> Board:
    board = object.__new__(Board)
    board._travels = Travels(ground)
    return board


def travels_on(board: object) -> Travels:
    if not isinstance(board, Board):
        raise InputError(f"board must be a Board, such as Board(8), not {quoted(board)}")
    return board._travels


def with_blocked(ground: Ground, blocked: SquaresLike) -> Ground:
    return ground.blocking(on_board(blocked, ground, "blocked square {}", limits.SEARCHED))


def ground_in(path: str | PathLike[str]) -> Ground:
    with blaming(path):
        text = read_text(path, "a Moving AI map, or rows of . and #,")
        return Ground.of_rows(reading.board_rows(text))


def costly_ground(costs: ArrayLike, top_down: bool = False) -> Ground:
    table = as_table(costs, "the costs")
    if table.dtype.kind not in "biuf":
        raise InputError(f"costs are whole numbers, not {table.dtype}")
    with np.errstate(invalid="ignore"):
        blocked = (table <= 0) | np.isinf(table)
        unsound = ~blocked & (table > limits.COST.most)
        if table.dtype.kind == "f":
            unsound |= np.trunc(table) != table
    if unsound.any():
        y, x = np.argwhere(unsound)[0].tolist()
        fault = f"is not a whole number up to {limits.COST.most:,}"
        raise InputError(f"the cost of {x, y}, {table[y, x]}, {fault}")
    return Ground.of_costs(np.where(blocked, 0, table), top_down)
