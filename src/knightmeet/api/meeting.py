"""The answer, and the ways to look into it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

from ..errors import InputError
from ..model.numbers import np
from ..model.score import Score
from ..model.squares import Square, columns, distinct
from ..reading.text import FilePath
from ..showing.notation import Notation
from ..solvers.answer import Answer

if TYPE_CHECKING:
    from matplotlib.axes import Axes

    from ..showing.scene import Show


class Meeting:
    """Where the pieces meet, and at what cost. Made by `gather`."""

    __slots__ = ("_answer",)

    def __init__(self, answer: Answer) -> None:
        self._answer = answer

    @property
    def square(self) -> Square:
        return self._answer.square

    @property
    def days(self) -> Any:
        """The latest arrival: an int, or a float if some piece goes by length."""
        return self._answer.problem.in_days(self._answer.score.days)

    @property
    def moves(self) -> Any:
        """The arrivals of all the pieces, added up."""
        return self._answer.problem.in_days(self._answer.score.moves)

    def routes(self) -> Sequence[Iterator[Square]]:
        """For each piece in input order, a lazy quickest route from its start to the meeting.

        >>> from knightmeet import gather
        >>> [list(route) for route in gather(["a1", "e1"]).routes()]
        [[(0, 0), (2, 1)], [(4, 0), (2, 1)]]
        """
        return self._answer.routes

    def ties(self) -> list[Score]:
        """Every square that is as good as this one on the first goal, best first."""
        return list(self._answer.ties().each())

    def tradeoffs(self) -> list[Score]:
        """The best square for each (days, moves) that no other beats on both, by rising days."""
        return list(self._answer.tradeoffs().each())

    def table(
        self, *, algebraic: bool = False, one_based: bool = False, colour: bool = False
    ) -> str:
        """The board as text, with each piece's days on every square."""
        from ..showing.table import table

        return table(self._answer, Notation(algebraic, one_based), colour)

    def plot(
        self,
        ax: Axes | None = None,
        *,
        show: Show | None = None,
        algebraic: bool = False,
        one_based: bool = False,
    ) -> Axes:
        """Draw the meeting on the given Matplotlib axes, or on new ones.

        `show` is "days", "moves", "each" or "question"; by default, the first goal.
        """
        from ..showing.picture import plot

        return plot(self._answer, show, Notation(algebraic, one_based), ax)

    def save(
        self,
        path: FilePath,
        *,
        show: Show | None = None,
        algebraic: bool = False,
        one_based: bool = False,
    ) -> None:
        """Write a picture: .svg, .png, .pdf, or .gif for a replay day by day."""
        from ..showing.picture import save

        save(self._answer, show, Notation(algebraic, one_based), path)

    def _repr_png_(self) -> bytes | None:
        """The picture for a notebook, which shows the text instead when given None."""
        from ..showing.picture import render

        try:
            return render(self._answer, None, Notation(), "png")
        except (ImportError, InputError):
            return None

    def _identity(self) -> tuple[Any, ...]:
        """The square and the problem; the method makes no difference."""
        ground, starts, groups, goal, _, _, among, collision_free = self._answer.problem
        kinds = [(group.piece, np.array(group.places, int).tobytes()) for group in groups]
        squares = columns(starts).tobytes(), None if among is None else distinct(among)[0].tobytes()
        return self.square, ground[:2], squares, kinds, goal, collision_free

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Meeting) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self._answer.score)

    def __repr__(self) -> str:
        return f"Meeting(square={self.square}, days={self.days}, moves={self.moves})"
