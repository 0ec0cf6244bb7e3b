"""Routes: from any square, some leap leads one day closer to the meeting. Keep taking it."""

from collections.abc import Callable, Iterator, Sequence
from typing import overload

from ..geometry import Square, square_at
from ..problem import NO_WAY, Problem
from .open_board import formula
from .search.grid import Grid


class Routes(Sequence[Iterator[Square]]):
    """A lazy route for each piece. All share one search from the meeting, or need none."""

    def __init__(self, problem: Problem, meeting: Square) -> None:
        self._problem = problem
        self._leaps_left = _distance_to(meeting, problem)

    def __len__(self) -> int:
        return len(self._problem.starts)

    @overload
    def __getitem__(self, index: int) -> Iterator[Square]: ...
    @overload
    def __getitem__(self, index: slice) -> list[Iterator[Square]]: ...
    def __getitem__(self, index: int | slice) -> Iterator[Square] | list[Iterator[Square]]:
        if isinstance(index, slice):
            return [self[each] for each in range(len(self))[index]]
        return self._walk(*square_at(self._problem.starts, index))

    def _walk(self, x: int, y: int) -> Iterator[Square]:
        yield x, y
        leaps, leaps_left = self._problem.piece.leaps, self._leaps_left
        dx, dy = leaps[0]
        for left in reversed(range(leaps_left(x, y))):
            # Holding the course while it serves is quicker, and draws straighter lines.
            if leaps_left(x + dx, y + dy) != left:
                for dx, dy in leaps:
                    if leaps_left(x + dx, y + dy) == left:
                        break
            x, y = x + dx, y + dy
            yield x, y


def _distance_to(meeting: Square, problem: Problem) -> Callable[[int, int], int]:
    """A function that gives the leaps from (x, y), on the board or off it, to the meeting."""
    box = xs, ys = problem.board.box
    if formula.holds(problem.board, problem.piece):
        return lambda x, y: formula.distance(box, x, y, *meeting) if x in xs and y in ys else NO_WAY
    grid = Grid(problem.board, problem.piece)
    distances = grid.search(grid.cell(*meeting))
    return lambda x, y: distances[grid.cell(x, y)] if x in xs and y in ys else NO_WAY
