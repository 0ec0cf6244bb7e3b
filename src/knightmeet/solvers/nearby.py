"""Pieces that stand close together on a large board need only the board around them.

A meeting found on a part of the board is a real one, and so a ceiling: say it has D days and M
moves. Nothing outside the part matters if no piece can leave it by the latest arrival that a
wanted square may have. With days first, that is D. With moves first, it is at most M.

If leaps are reversible, there is a better bound for moves. Some piece of a group of n arrives by
M / n. Any other can match it by going to the meeting, back to that piece's start, and on, which
is at most 3 D for a plain crowd. Delays are no part of the time on the way, and the fastest piece
gets farthest. Trade-offs take the larger of the two margins.
"""

from collections.abc import Iterator

from ..model.box import Box
from ..model.score import Goal, Score
from ..model.tolerance import highest_equal
from ..travel.search import parts_around
from .problem import Group, Problem
from .shortlist import Shortlist, Solver


def suits(problem: Problem) -> bool:
    """Tell whether the pieces take up only a small part of the board."""
    if problem.is_part:
        return False
    first_box, _ = next(_parts(problem))
    return first_box != problem.ground.box


def solve(problem: Problem, shortlist: Shortlist, solve_part: Solver) -> None:
    """Solve ever larger parts, until one has the margin that its own answer needs."""
    goals = shortlist.goals_to_optimize() or (shortlist.goal,)
    needed = 0.0
    if shortlist.ceiling:
        needed = _margin_needed(problem, goals, shortlist.ceiling)
    for box, margin in _parts(problem):
        if margin < needed and box != problem.ground.box:
            continue
        shortlist.reset()
        solve_part(problem.part(box), shortlist)
        if shortlist.ceiling:
            needed = _margin_needed(problem, goals, shortlist.ceiling)
            if margin >= needed:
                return


def _parts(problem: Problem) -> Iterator[tuple[Box, int]]:
    reach = max(group.travel.reach for group in problem.groups)
    return parts_around(Box.around(problem.starts), problem.ground.box, reach)


def _margin_needed(problem: Problem, goals: tuple[Goal, ...], ceiling: Score) -> float:
    """Return how many columns or rows a piece can cover on its way to a wanted square."""
    all_delays = sum(group.total_delay for group in problem.groups)
    margins = []
    for group in problem.groups:
        days = highest_equal(ceiling.days) - min(pace.delay for pace in group.paces)
        moves = highest_equal(ceiling.moves) - all_delays
        top_speed = max(pace.speed for pace in group.paces)
        longest_way = max(_longest_way(group, goal, days, moves) for goal in goals)
        margins.append(longest_way * top_speed * group.travel.reach)
    return max(margins)


def _longest_way(group: Group, goal: Goal, days: float, moves: float) -> float:
    """Return the most days that a piece of the group is on its way to a wanted square."""
    if goal == "days":
        return days
    if not group.travel.is_reversible:
        return moves
    way_back = days * group.travel.ground.highest_cost
    return min(moves, days + way_back + moves / len(group.starts))
