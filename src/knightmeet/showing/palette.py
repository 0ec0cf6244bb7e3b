"""The colours and figures that pictures and the page share."""

from collections.abc import Iterable, Sequence
from string import ascii_uppercase

from ..model.pieces import NAMED, Piece
from ..model.shapes import NAMED_PIECES

# M. Petroff's ten colours, chosen so that colour-blind readers can tell them apart.
COLOURS = (
    *("#3f90da", "#bd1f01", "#ffa90e", "#832db6", "#94a4a2"),
    *("#a96b59", "#e76300", "#b9ac70", "#717581", "#92dadd"),
)
CROWD_COLOUR = "#3b4a6b"  # for all the pieces, when there are more than colours
HEAT = "#6cc79a", "#bfe5b8", "#eef2d2", "#f8f5ee"  # from the best squares to the worst

_PAWN = "♟"
_SPARE_FIGURES = "♛♝♟♜" + ascii_uppercase


def colours(count: int) -> Sequence[str]:
    """Return a colour for each of so many pieces."""
    if count > len(COLOURS):
        return [CROWD_COLOUR] * count
    return COLOURS[:count]


def figures(pieces: Iterable[Piece]) -> dict[Piece, str]:
    """Return a figure for each kind: its own where it has one, or else one that is still free."""
    named_first = sorted(dict.fromkeys(pieces), key=lambda piece: piece not in NAMED.values())
    chosen: dict[Piece, str] = {}
    for piece in named_first:
        named = NAMED_PIECES.get(piece.name)
        choices = (named.figure if named else _PAWN) + _SPARE_FIGURES
        free = [figure for figure in choices if figure not in chosen.values()]
        chosen[piece] = free[0] if free else _PAWN
    return chosen
