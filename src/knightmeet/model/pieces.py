"""A kind of piece: its leaps, and the rules by which it makes them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from types import MappingProxyType
from typing import Any, NamedTuple

from ..errors import InputError, error_prefix, quoted
from . import limits
from .limits import Limit
from .numbers import as_flag, as_integer
from .shapes import NAMED_PIECES, Leap, Shape, leaps_of, parse_shapes, shapes_of

_DEFAULT_RULES = {"speed": 1, "cut_corners": True, "by_length": False, "delay": 0, "costs": {}}


class Movement(NamedTuple):
    """All that decides a piece's routes and travel times. Its speed and delay do not."""

    leaps: tuple[Leap, ...]
    cut_corners: bool
    needs_legs: bool  # Whether its knight's leaps are those of the Xiangqi horse.
    by_length: bool
    costs: tuple[tuple[int, int], ...]  # each cost of the board that it pays otherwise

    def squares_needed_free(self, leap: Leap) -> tuple[Leap, ...]:
        """Return the squares, besides the landing, that a leap needs free, from where it starts."""
        dx, dy = leap
        if not self.cut_corners and (abs(dx), abs(dy)) == (1, 1):
            return (dx, 0), (0, dy)
        if self.needs_legs and (abs(dx), abs(dy)) == (2, 1):
            return ((dx // 2, 0),)
        if self.needs_legs and (abs(dx), abs(dy)) == (1, 2):
            return ((0, dy // 2),)
        return ()


class Pace(NamedTuple):
    """What turns a piece's travel time into its arrival."""

    speed: int = 1
    delay: int = 0


@dataclass(frozen=True, init=False, repr=False)
class Piece:
    """A kind of piece, which may make the leaps of any of its shapes. It cannot be changed.

    Args:
        shapes: Names such as "knight", pairs (a, b), or text such as "1,2" or "knight+king".
        speed: How many days' way it covers in one day. Its arrival is rounded up to a whole day.
        cut_corners: If false, a (1, 1) step needs both squares beside it free. By default it is
            true, except for "octile".
        by_length: If true, a leap takes its length in days, and arrivals are not rounded. By
            default it is false, except for "octile".
        delay: How many days it waits before it sets out.
        costs: Its own terrain costs. With {5: 1, 9: 0} it pays 1 where the board says 5, and is
            blocked where the board says 9.

    Raises:
        InputError: A shape is unknown, or a rule has a bad value.

    >>> Piece("king", (2, 1), speed=3)
    Piece('knight', 'king', speed=3)
    """

    _movement: Movement
    _pace: Pace

    def __init__(
        self,
        *shapes: str | Sequence[int],
        speed: int = 1,
        cut_corners: bool | None = None,
        by_length: bool | None = None,
        delay: int = 0,
        costs: Mapping[int, int] | None = None,
    ) -> None:
        if not shapes:
            raise InputError("a piece needs a shape, as in Piece('knight')")
        parsed = parse_shapes(shapes)
        leaps = leaps_of(parsed)
        is_octile = "octile" in parsed
        cut_corners = as_flag(cut_corners, "cut_corners", default=not is_octile)
        movement = Movement(
            leaps,
            # Only a (1, 1) step has corners, so without one the rule makes no piece different.
            cut_corners=cut_corners or (1, 1) not in leaps,
            # A piece that is also a knight can make the same leaps with no leg.
            needs_legs="horse" in parsed and "knight" not in parsed and (1, 2) not in parsed,
            by_length=as_flag(by_length, "by_length", default=is_octile),
            costs=_as_own_costs(costs),
        )
        # A frozen dataclass refuses plain assignment, even here.
        vars(self).update(_movement=movement, _pace=Pace(as_speed(speed), as_delay(delay)))

    @cached_property
    def name(self) -> str:
        """What messages call it: "knight", "knight+king", or "piece" if a shape has no name."""
        written = spelling(self)
        return "piece" if "," in written else written

    @property
    def leaps(self) -> tuple[Leap, ...]:
        """Every (dx, dy) that it can leap."""
        return self._movement.leaps

    @property
    def speed(self) -> int:
        """How many days' way it covers in one day."""
        return self._pace.speed

    @property
    def cut_corners(self) -> bool:
        """Whether it may step diagonally past a blocked square."""
        return self._movement.cut_corners

    @property
    def by_length(self) -> bool:
        """Whether a leap takes its length in days."""
        return self._movement.by_length

    @property
    def delay(self) -> int:
        """How many days it waits before it sets out."""
        return self._pace.delay

    @property
    def costs(self) -> Mapping[int, int]:
        """What it pays, by the board's cost, wherever the two differ. It is blocked by 0."""
        return MappingProxyType(dict(self._movement.costs))

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        """Kept, since a crowd of millions is sorted into kinds by it."""
        return hash((self._movement, self._pace))

    def __repr__(self) -> str:
        arguments = [repr(shape) for shape in _shapes(self)]
        for rule, default in _DEFAULT_RULES.items():
            value = dict(self.costs) if rule == "costs" else getattr(self, rule)
            if value != default:
                arguments.append(f"{rule}={value}")
        return f"Piece({', '.join(arguments)})"


type PieceLike = Piece | str | Sequence[int]
type Pieces = Piece | list[Piece]  # one for all the starts, or one for each


class PieceOverride(NamedTuple):
    """What the input says of the piece on one square. A field that it leaves out is None."""

    piece: Piece | None = None
    speed: int | None = None
    delay: int | None = None


def movement_of(piece: Piece) -> Movement:
    return piece._movement


def pace_of(piece: Piece) -> Pace:
    return piece._pace


def as_piece(piece: Any) -> Piece:
    """Return the Piece for a name, a pair (a, b) or a Piece."""
    if isinstance(piece, Piece):
        return piece
    if isinstance(piece, str) and piece in NAMED:
        return NAMED[piece]
    return Piece(piece)


def as_speed(value: object) -> int:
    with error_prefix("speed"):
        return _within(value, 1, limits.COST)


def as_delay(value: object) -> int:
    with error_prefix("delay"):
        return _within(value, 0, limits.DELAY)


def with_rules(piece: Piece, **changes: Any) -> Piece:
    """Return a piece of the same shapes with some rules changed, such as its speed."""
    rules = {rule: getattr(piece, rule) for rule in _DEFAULT_RULES}
    return Piece(*_shapes(piece), **(rules | changes))


def spelling(piece: Piece) -> str:
    """Return the piece's shapes as text that `Piece` reads, such as "king+1,4"."""
    words = []
    for shape in _shapes(piece):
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


def _shapes(piece: Piece) -> list[Shape]:
    shapes = shapes_of(piece.leaps)
    if movement_of(piece).needs_legs:
        shapes[shapes.index("knight")] = "horse"
    return shapes


def _within(value: object, least: int, limit: Limit) -> int:
    number = as_integer(value)
    if number < least:
        raise InputError(f"must be at least {least}, not {quoted(number)}")
    limit.check(number)
    return number


def _as_own_costs(costs: Any) -> tuple[tuple[int, int], ...]:
    """Return the entries that change a cost, in order, so that equal tables make equal pieces."""
    if costs is None:
        return ()
    if not hasattr(costs, "items"):
        raise InputError(f"costs is a dict such as {{5: 1, 9: 0}}, not {quoted(costs)}")
    changes = {}
    for key, value in costs.items():
        with error_prefix(f"costs: {quoted(key)}: {quoted(value)}"):
            board_cost, own_cost = _within(key, 0, limits.COST), _within(value, 0, limits.COST)
            if board_cost == 0 and own_cost != 0:
                raise InputError("the board's blocked squares stay blocked; give them a cost")
        if own_cost != board_cost:
            changes[board_cost] = own_cost
    return tuple(sorted(changes.items()))


NAMED = {name: Piece(name) for name in NAMED_PIECES}
KNIGHT = NAMED["knight"]
_LETTERS = {"N": PieceOverride(KNIGHT), "K": PieceOverride(NAMED["king"])}
