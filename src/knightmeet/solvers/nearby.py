"""Pieces that stand close together on a large board need only the board around them.

A meeting found on a part of the board is a real one, and so a ceiling: say it has D days and M
moves. Nothing outside the part matters if no piece can leave it by the latest arrival that a
wanted square may have. With days first, that is D. With moves first, it is at most M. And some
piece of a group of n arrives by M / n, which any other can match by going to the meeting, back to
that piece's start, and on: at most 3 D for a plain crowd. Trade-offs take the margin for moves,
which is at least that for days.
"""

from ..model.score import Goal, Score
from ..model.squares import Box
from ..travel.search import parts_around
from . import landmarks, sweep
from .problem import Group, Problem
from .shortlist import Question


def solve(problem: Problem, question: Question) -> Question:
    """The question, answered. Each try on a part starts it afresh."""
    reach, needed = max(group.travel.reach for group in problem.groups), 0.0
    if question.ceiling:
        needed = _margin_needed(problem, question.goal, question.ceiling)
    for box, margin in parts_around(Box.around(problem.starts), problem.ground.box, reach):
        if margin >= needed or box == problem.ground.box:
            part, shortlist = problem.part(box), question.fresh()
            solver = landmarks if landmarks.pays(part, shortlist) else sweep
            solver.solve(part, shortlist)
            if shortlist.ceiling:
                needed = _margin_needed(problem, shortlist.goal, shortlist.ceiling)
                if margin >= needed:
                    break
    return shortlist


def _margin_needed(problem: Problem, goal: Goal, ceiling: Score) -> float:
    def latest(group: Group) -> float:
        if goal == "days":
            return ceiling.days
        # The way back takes at most `dearest` times as long as the way there.
        there_and_back = ceiling.days * (1 + problem.ground.dearest)
        return min(ceiling.moves, there_and_back + ceiling.moves / len(group.starts))

    return max(
        problem.in_days(latest(group)) * group.piece.speed * group.travel.reach
        for group in problem.groups
    )
