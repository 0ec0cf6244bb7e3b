"""The answer, and the ways to look into it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from os import PathLike
from typing import TYPE_CHECKING

from .geometry import Square
from .problem import Problem, Score

if TYPE_CHECKING:
    from matplotlib.axes import Axes


class Meeting:
    """Where the pieces meet, and at what cost. Made by `gather`."""

    __slots__ = ("_problem", "_score")

    def __init__(self, problem: Problem, score: Score) -> None:
        self._problem = problem
        self._score = score

    @property
    def square(self) -> Square:
        return self._score.square

    @property
    def days(self) -> int:
        """The leaps of the piece that needs the most."""
        return self._score.days

    @property
    def moves(self) -> int:
        """The leaps of all the pieces together."""
        return self._score.moves

    def routes(self) -> Sequence[Iterator[Square]]:
        """For each piece in input order, a lazy shortest route from its start to the meeting.

        >>> from knightmeet import gather
        >>> [list(route) for route in gather(["a1", "e1"]).routes()]
        [[(0, 0), (2, 1)], [(4, 0), (2, 1)]]
        """
        from .solvers.routes import Routes

        return Routes(self._problem, self.square)

    def ties(self) -> list[Score]:
        """Every square that is as good as this one on the first goal, best first."""
        from .solvers.alternatives import ties

        return ties(self._problem, self._score)

    def tradeoffs(self) -> list[Score]:
        """The best square for each (days, moves) that no other beats on both, by rising days."""
        from .solvers.alternatives import tradeoffs

        return tradeoffs(self._problem)

    def table(
        self, *, algebraic: bool = False, one_based: bool = False, colour: bool = False
    ) -> str:
        """The board as text, with each piece's days on every square."""
        from .showing.notation import Notation
        from .showing.table import table

        return table(self._problem, self._score, Notation(algebraic, one_based), colour)

    def plot(
        self, ax: Axes | None = None, *, algebraic: bool = False, one_based: bool = False
    ) -> Axes:
        """Draw the meeting on the given Matplotlib axes, or on new ones."""
        from .showing.notation import Notation
        from .showing.picture import plot

        return plot(self._problem, self._score, Notation(algebraic, one_based), ax)

    def save(
        self, path: str | PathLike[str], *, algebraic: bool = False, one_based: bool = False
    ) -> None:
        """Write a picture: .svg, .png, .pdf, or .gif for a replay day by day."""
        from .showing.notation import Notation
        from .showing.picture import save

        save(self._problem, self._score, Notation(algebraic, one_based), path)

    def _repr_png_(self) -> bytes | None:
        """The picture for a notebook, which shows the text instead when given None."""
        from .errors import InputError
        from .showing.notation import Notation
        from .showing.picture import render

        try:
            return render(self._problem, self._score, Notation(), "png")
        except (ImportError, InputError):
            return None

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Meeting) and self._score == other._score

    def __hash__(self) -> int:
        return hash(self._score)

    def __repr__(self) -> str:
        return f"Meeting(square={self.square}, days={self.days}, moves={self.moves})"
