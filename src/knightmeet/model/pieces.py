"""A kind of piece: its leaps, and the rules by which it makes them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple, TypeAlias

from ..errors import InputError, error_prefix, quoted
from . import limits
from .numbers import as_integer
from .shapes import NAMED_SHAPES, Leap, leaps_of, parse_shapes, shapes_of

_DEFAULT_RULES = {"speed": 1, "cut_corners": True, "by_length": False}


@dataclass(frozen=True, init=False, repr=False)
class Piece:
    """A kind of piece, which may make the leaps of any of its shapes. It cannot be changed.

    Args:
        shapes: Names such as "knight", pairs (a, b), or text such as "1,2" or "knight+king".
        speed: How many days' way it covers in one day. Its arrival is rounded up to a whole day.
        cut_corners: If false, a (1, 1) step needs both squares beside it free.
        by_length: If true, a leap takes its length in days, and arrivals are not rounded.

    Raises:
        InputError: A shape is unknown, or a rule has a bad value.

    >>> Piece("king", (2, 1), speed=3)
    Piece('knight', 'king', speed=3)
    """

    leaps: tuple[Leap, ...]
    speed: int
    cut_corners: bool
    by_length: bool

    def __init__(
        self,
        *shapes: str | Sequence[int],
        speed: int = 1,
        cut_corners: bool = True,
        by_length: bool = False,
    ) -> None:
        if not shapes:
            raise InputError("a piece needs a shape, as in Piece('knight')")
        if cut_corners not in (True, False) or by_length not in (True, False):
            raise InputError("cut_corners and by_length are True or False")
        parsed = [shape for given in shapes for shape in parse_shapes(given)]
        leaps = leaps_of(parsed)
        if "octile" in parsed:
            cut_corners = False
            by_length = True
        if (1, 1) not in leaps:  # Only that step has corners, so such pieces are all equal.
            cut_corners = True
        # A frozen dataclass refuses plain assignment, even here.
        vars(self).update(
            leaps=leaps,
            speed=as_speed(speed),
            cut_corners=bool(cut_corners),
            by_length=bool(by_length),
        )

    @cached_property
    def name(self) -> str:
        """What messages call it: "knight", "knight+king", or "piece" if a shape has no name."""
        written = spelling(self)
        return "piece" if "," in written else written

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        """Kept, since a crowd of millions is sorted into kinds by it."""
        return hash((self.leaps, self.speed, self.cut_corners, self.by_length))

    def __repr__(self) -> str:
        arguments = [repr(shape) for shape in shapes_of(self.leaps)]
        for rule, default in _DEFAULT_RULES.items():
            if getattr(self, rule) != default:
                arguments.append(f"{rule}={getattr(self, rule)}")
        return f"Piece({', '.join(arguments)})"


PieceLike: TypeAlias = Piece | str | Sequence[int]
Pieces: TypeAlias = Piece | list[Piece]  # one for all the starts, or one for each


class PieceOverride(NamedTuple):
    """What the input says of the piece on one square. A field that it leaves out is None."""

    piece: Piece | None = None
    speed: int | None = None


def is_plain(piece: Piece) -> bool:
    """Tell whether the piece's arrival is simply its travel time, with a day for each leap."""
    return piece.speed == 1 and not piece.by_length


def squares_needed_free(piece: Piece, leap: Leap) -> tuple[Leap, ...]:
    """Return the squares, besides the landing, that the leap needs free, from where it starts."""
    dx, dy = leap
    if not piece.cut_corners and abs(dx) == abs(dy) == 1:
        return (dx, 0), (0, dy)
    return ()


def as_piece(piece: Any) -> Piece:
    """Return the Piece for a name, a pair (a, b) or a Piece."""
    if isinstance(piece, Piece):
        return piece
    if isinstance(piece, str) and piece in NAMED:
        return NAMED[piece]
    return Piece(piece)


def as_speed(value: object) -> int:
    with error_prefix("speed"):
        speed = as_integer(value)
        if speed < 1:
            raise InputError(f"must be at least 1, not {quoted(speed)}")
        limits.COST.check(speed)
    return speed


def with_rules(piece: Piece, **changes: Any) -> Piece:
    """Return a piece of the same shapes with some rules changed, such as its speed."""
    rules = {rule: getattr(piece, rule) for rule in _DEFAULT_RULES}
    return Piece(*shapes_of(piece.leaps), **(rules | changes))


def spelling(piece: Piece) -> str:
    """Return the piece's shapes as text that `Piece` reads, such as "king+1,4"."""
    words = []
    for shape in shapes_of(piece.leaps):
        if shape == "king" and piece.by_length and not piece.cut_corners:
            words.append("octile")
        elif isinstance(shape, str):
            words.append(shape)
        else:
            words.append(f"{shape[0]},{shape[1]}")
    return "+".join(words)


def override_by_letter(square: str) -> PieceOverride | None:
    """Return the piece that a chess book's letter puts on an algebraic square, as in Ka1."""
    if square[1].islower():
        return _LETTERS.get(square[0])
    return None


NAMED = {name: Piece(name) for name in NAMED_SHAPES}
KNIGHT = NAMED["knight"]
_LETTERS = {"N": PieceOverride(KNIGHT), "K": PieceOverride(NAMED["king"])}
