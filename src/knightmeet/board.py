"""The board: its size, and the squares on which a piece may stand."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from os import PathLike
from typing import TYPE_CHECKING, TypeAlias

from . import limits
from .checking import as_integer, as_squares, name_of
from .errors import InputError, MisplacedError, quoted
from .geometry import Box, Square, Squares, square_at

if TYPE_CHECKING:
    from numpy.typing import ArrayLike

    from .geometry import Array

SquareLike: TypeAlias = "Sequence[int] | str | Array"
SquaresLike: TypeAlias = "Iterable[SquareLike] | Array"

# Pieces start within the limit; the infinite board's edges lie too far beyond it to matter.
_STARTS = Box.between((-limits.SIDE.most,) * 2, (limits.SIDE.most,) * 2)
_PLANE = Box(*[range(-100 * limits.SIDE.most, 100 * limits.SIDE.most)] * 2)


class Board:
    """A board of `width` columns and `height` rows; square if only the width is given.

    >>> Board(30, 26)
    Board(30, 26)
    >>> Board(8, blocked=[(3, 3), "e5"])
    <Board 8x8, 2 blocked>
    """

    __slots__ = ("_box", "_free", "_top_down")
    _box: Box
    _free: bytes | None
    _top_down: bool

    def __init__(self, width: int = 8, height: int | None = None, blocked: SquaresLike = ()):
        box = Box(_side(width), _side(width if height is None else height))
        self._box, self._free, self._top_down = box, None, False
        self._free = self.blocking(blocked).free

    @classmethod
    def infinite(cls) -> Board:
        """The board with no edges, where coordinates may be negative."""
        return cls._of(_PLANE, None, top_down=False)

    @classmethod
    def from_mask(cls, free: ArrayLike) -> Board:
        """The board for a boolean array indexed [y, x], true where a piece may stand."""
        import numpy as np

        try:
            mask = np.asarray(free)
        except ValueError:
            raise InputError("the rows of the mask differ in length") from None
        if mask.ndim != 2 or mask.dtype != bool:
            raise InputError(f"a mask is a 2-D array of bool, not {mask.ndim}-D of {mask.dtype}")
        limits.SEARCHED.check(mask.size)
        box = Box(_side(mask.shape[1]), _side(mask.shape[0]))
        return cls._of(box, mask.astype(np.uint8).tobytes(), top_down=False)

    @classmethod
    def from_file(cls, path: str | PathLike[str]) -> Board:
        """The board in a Moving AI .map file, or drawn with . for free and # for blocked."""
        from .reading import read_board
        from .reading.text import read_text

        try:
            return cls.from_rows(read_board(read_text(path)))
        except InputError as error:
            raise InputError(f"{path}: {error}") from None

    @classmethod
    def from_rows(cls, rows: Sequence[bytes]) -> Board:
        """The board for a reader's rows, which hold 1 for a free square and 0 for a blocked."""
        return cls._of(Box(_side(len(rows[0])), _side(len(rows))), b"".join(rows), top_down=True)

    @classmethod
    def _of(cls, box: Box, free: bytes | None, top_down: bool) -> Board:
        board = object.__new__(cls)
        board._box, board._top_down = box, top_down
        board._free = free if free and 0 in free else None
        return board

    @property
    def width(self) -> int | None:
        """The number of columns; None on the infinite board."""
        return None if self.is_infinite else len(self._box.xs)

    @property
    def height(self) -> int | None:
        """The number of rows; None on the infinite board."""
        return None if self.is_infinite else len(self._box.ys)

    @property
    def is_infinite(self) -> bool:
        return self._box.xs.start < 0

    @property
    def box(self) -> Box:
        return self._box

    @property
    def free(self) -> bytes | None:
        """One byte for each square, row by row, 0 where it is blocked; None on an open board."""
        return self._free

    @property
    def top_down(self) -> bool:
        """Whether row 0 is shown at the top, as in a file, rather than at the bottom."""
        return self._top_down

    def mask(self, box: Box) -> Array:
        """Which squares of the box are free, indexed [y, x]."""
        import numpy as np

        if not self._free:
            return np.ones((len(box.ys), len(box.xs)), bool)
        return np.frombuffer(self._free, bool).reshape(len(self._box.ys), -1)[box.slices(self._box)]

    def check_searchable(self, limit: limits.Limit = limits.SEARCHED) -> None:
        if self._box.area > limit.most:
            raise limit.refusal(f"the {self} board")

    def blocking(self, blocked: SquaresLike) -> Board:
        """This board with more of its squares blocked."""
        squares = self._squares(blocked, "blocked square {}", limits.SEARCHED)
        if len(squares) == 0:
            return self
        self.check_searchable()
        free = bytearray(self._free or b"\1" * self._box.area)
        if isinstance(squares, list):
            for square in squares:
                free[self._box.number(*square)] = 0
        else:
            import numpy as np

            np.frombuffer(free, np.uint8)[self._box.number(*squares.T)] = 0
        return self._of(self._box, bytes(free), self._top_down)

    def place(self, pieces: SquaresLike, noun: str) -> Squares:
        """The squares of the pieces, checked to be on the board and free."""
        squares = self._squares(pieces, noun, limits.PIECES)
        if self._free:
            if isinstance(squares, list):
                standing = bytes(self._free[self._box.number(*square)] for square in squares)
            else:
                standing = self.mask(self._box)[squares[:, 1], squares[:, 0]].tobytes()
            if (index := standing.find(0)) >= 0:
                name = name_of(noun, index, square_at(squares, index))
                raise MisplacedError.of(name, index, "is a blocked square")
        return squares

    def place_one(self, square: SquareLike, noun: str) -> Square:
        return square_at(self.place([square], noun), 0)

    def _squares(self, items: SquaresLike, noun: str, limit: limits.Limit) -> Squares:
        box = _STARTS if self._box.xs.start < 0 else self._box
        return as_squares(items, box, self._outside, noun, limit)

    def _outside(self) -> str:
        if self.is_infinite:
            return f"is past the limit of {limits.SIDE}"
        return f"is off the {self} board"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Board) and (self._box, self._free) == (other._box, other._free)

    def __hash__(self) -> int:
        return hash((self._box.xs.stop, self._box.ys.stop, self._free))

    def __str__(self) -> str:
        return "infinite" if self.is_infinite else f"{self.width}x{self.height}"

    def __repr__(self) -> str:
        if self._free:
            return f"<Board {self}, {self._free.count(0)} blocked>"
        return "Board.infinite()" if self.is_infinite else f"Board({self.width}, {self.height})"


def _side(length: object) -> range:
    try:
        side = as_integer(length)
    except InputError as error:
        raise InputError(f"board side: {error}") from None
    if side < 1:
        raise InputError(f"a board's side must be at least 1, not {quoted(side)}")
    limits.SIDE.check(side)
    return range(side)
