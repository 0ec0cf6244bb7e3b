"""The method that docs/how-it-works.md starts with, for a small job.

Search breadth-first from each start. A square's days are then the largest of the pieces' days to
it, and its moves are their sum. Each search is remembered, so a second job on the same board only
has to add up. This takes less time than importing NumPy would.
O(pieces * squares). Tested against a plain search.
"""

from collections.abc import Callable
from functools import lru_cache
from math import inf

from ..model.arrays import NO_WAY
from ..model.score import Score, in_goal_order
from ..model.squares import Square, as_list
from ..travel.base import Travel
from ..travel.search import RememberedSearch
from .problem import Problem

# Past this, the sweep is quicker. Benchmark: "the textbook's largest job".
_MOST_PIECES_TIMES_SQUARES = 2**16


def suits(problem: Problem) -> bool:
    """Tell whether this is a small job, for one plain kind of piece under the usual rules."""
    if not isinstance(problem.groups[0].travel, RememberedSearch):  # Only small boards have it.
        return False
    if len(problem.starts) * problem.ground.box.area > _MOST_PIECES_TIMES_SQUARES:
        return False
    return problem.is_plain and problem.among is None and not problem.collision_free


def best_score(problem: Problem) -> Score | None:
    """Return the best square, or None if there is none that all the pieces can reach."""
    travel = problem.groups[0].travel
    by_piece = [_days_from(travel, start) for start in as_list(problem.starts)]
    by_square = list(zip(*by_piece, strict=True))

    # Days are a maximum and moves are a sum. The second goal only has to break ties on the first.
    first_goal: Callable[..., float]
    second_goal: Callable[..., float]
    first_goal, second_goal = in_goal_order(problem.goal, max, sum)
    firsts = list(map(first_goal, by_square))
    least = min(firsts)
    if least == inf:
        return None
    tied = [number for number, value in enumerate(firsts) if value == least]
    # Squares are numbered row by row, and min keeps the first of equals: the least (y, x).
    winner = min(tied, key=lambda number: second_goal(by_square[number]))
    arrivals = by_square[winner]
    return Score(problem.ground.box.square(winner), max(arrivals), sum(arrivals))


@lru_cache(maxsize=1024)
def _days_from(travel: Travel, start: Square) -> list[float]:
    """Return the days from the start to each square, row by row, with infinity for no way."""
    box = travel.ground.box
    days = travel.field(start).of([(x, y) for y in box.ys for x in box.xs])
    return [inf if each == NO_WAY else each for each in days]
