"""The answer, and the ways to look into it."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, overload

from ..errors import InputError
from ..model.box import distinct
from ..model.numbers import as_flag
from ..model.score import Days, Score
from ..model.squares import Square, as_array
from ..reading.files import FilePath
from ..showing.notation import Notation
from ..solvers.answer import Answer

if TYPE_CHECKING:
    from matplotlib.axes import Axes

    from ..showing.scene import Show


class Meeting:
    """Where the pieces meet, and at what cost. `gather` makes it, and it cannot be changed.

    Two meetings are equal if they are the same square of the same problem.
    """

    __slots__ = ("_answer",)

    def __init__(self, answer: Answer) -> None:
        self._answer = answer

    @property
    def square(self) -> Square:
        """The square (x, y) on which they meet."""
        return self._answer.square

    @property
    def days(self) -> Days:
        """The latest arrival: an int, or a float if some piece goes by length."""
        return self._answer.score.days

    @property
    def moves(self) -> Days:
        """The arrivals of all the pieces, added up."""
        return self._answer.score.moves

    def routes(self) -> Sequence[Iterator[Square]]:
        """Return a quickest route for each piece, in input order.

        A route is a lazy iterator of squares from the start to the meeting, both included.
        Without collisions it has a square for each day, so a wait shows as a repeat.

        >>> from knightmeet import gather
        >>> [list(route) for route in gather(["a1", "e1"]).routes()]
        [[(0, 0), (2, 1)], [(4, 0), (2, 1)]]
        """
        routes = self._answer.routes
        return _PerPiece(routes.route, len(routes))

    def arrivals(self) -> list[Days]:
        """Return the day on which each piece reaches the meeting, in input order.

        >>> from knightmeet import gather
        >>> gather(["a1", "b1"]).arrivals()
        [1, 2]
        """
        return self._answer.routes.arrivals()

    def timetables(self) -> Sequence[Iterator[tuple[Days, Square]]]:
        """Return the same as `routes`, but with (day, square) in place of each square.

        The start comes first, on the day of the piece's delay. Then comes each landing, on the day
        that the piece arrives there.

        >>> from knightmeet import Piece, gather
        >>> list(gather(["a1"], piece=Piece("king", delay=3), at="c1").timetables()[0])
        [(3, (0, 0)), (4, (1, 0)), (5, (2, 0))]
        """
        routes = self._answer.routes
        return _PerPiece(routes.timetable, len(routes))

    def ties(self) -> list[Score]:
        """Return every square that is as good as this one on the first goal, best first.

        Raises:
            InputError: There are more than 5,000,000 ties, or they could lie on too many squares.
        """
        return list(self._answer.ties().each())

    def tradeoffs(self) -> list[Score]:
        """Return the best square for each (days, moves) that no other beats on both.

        They come by rising days, and so by falling moves.

        Raises:
            InputError: The trade-offs could cover more squares than the limit.
        """
        return list(self._answer.tradeoffs().each())

    def table(
        self, *, algebraic: bool = False, one_based: bool = False, colour: bool = False
    ) -> str:
        """Return the board as text, with each piece's days on every square.

        Args:
            algebraic: Label the columns a, b, c and the rows from 1.
            one_based: Label the columns and rows with numbers from 1.
            colour: Mark the starts and the meeting with terminal colours.

        Raises:
            InputError: The table would be more than 64 squares along a side.
        """
        from ..showing.table import table

        return table(self._answer, self._notation(algebraic, one_based), as_flag(colour, "colour"))

    def plot(
        self,
        ax: Axes | None = None,
        *,
        show: Show | None = None,
        algebraic: bool | None = None,
        one_based: bool = False,
    ) -> Axes:
        """Draw the meeting with Matplotlib, and return the axes.

        Args:
            ax: The axes to draw on; by default those of a new figure.
            show: "days" or "moves" colours the squares by those, "each" writes every piece's days
                on every square, and "question" shows the starts alone. By default, the first goal.
            algebraic: As for `table`. By default it is true if the starts were given by name.
            one_based: As for `table`.

        Raises:
            ImportError: Matplotlib is not installed.
            InputError: `show` is bad, or the picture is past a limit.
        """
        from ..showing.picture import plot

        return plot(self._answer, show, self._notation(algebraic, one_based), ax)

    def save(
        self,
        path: FilePath,
        *,
        show: Show | None = None,
        algebraic: bool | None = None,
        one_based: bool = False,
    ) -> None:
        """Write the picture that `plot` draws to a file. If that fails, an older file is kept.

        Args:
            path: A name that ends in .svg, .png or .pdf, in .gif for a replay day by day, or in
                .html for a lesson: one file that opens in any browser, and needs no Matplotlib.
            show: As for `plot`. A lesson opens with its answer hidden for "question".
            algebraic: As for `table`. By default it is true if the starts were given by name.
            one_based: As for `table`.

        Raises:
            ImportError: Matplotlib is not installed.
            InputError: The name or `show` is bad, or the picture is past a limit.
            OSError: The file cannot be written.
        """
        from ..showing.picture import save

        save(self._answer.problem, self._answer, show, self._notation(algebraic, one_based), path)

    def _repr_png_(self) -> bytes | None:
        """Return the picture for a notebook, which shows the text instead when given None."""
        from ..showing.picture import render

        try:
            return render(self._answer, None, self._notation(None, False), "png")
        except ImportError, InputError:
            return None

    def _notation(self, algebraic: bool | None, one_based: bool) -> Notation:
        one_based = as_flag(one_based, "one_based")
        by_default = self._answer.problem.has_named_starts and not one_based
        return Notation(as_flag(algebraic, "algebraic", by_default), one_based)

    def _identity(self) -> tuple[object, ...]:
        """Return the square and the problem as values to compare. The method does not count."""
        problem = self._answer.problem
        starts = as_array(problem.starts).tobytes()
        kinds = problem.kinds
        pieces = kinds if len(kinds) == 1 else problem.pieces
        allowed = None
        if problem.among is not None:
            squares, _ = distinct(problem.among.squares)
            allowed = squares.tobytes()
        rules = problem.goal, problem.collision_free
        return self.square, problem.ground.terrain, starts, pieces, allowed, rules

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Meeting) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self.square)

    def __repr__(self) -> str:
        return f"Meeting(square={self.square}, days={self.days}, moves={self.moves})"


class _PerPiece[Item](Sequence[Item]):
    """A sequence with an item for each piece, which is made only when it is asked for."""

    def __init__(self, make: Callable[[int], Item], pieces: int) -> None:
        self._make = make
        self._indices = range(pieces)

    def __len__(self) -> int:
        return len(self._indices)

    @overload
    def __getitem__(self, index: int) -> Item: ...
    @overload
    def __getitem__(self, index: slice) -> list[Item]: ...
    def __getitem__(self, index: int | slice) -> Item | list[Item]:
        if isinstance(index, slice):
            return [self._make(each) for each in self._indices[index]]
        return self._make(self._indices[index])
