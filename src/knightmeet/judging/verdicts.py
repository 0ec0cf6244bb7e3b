"""Judge answers, and say why a wrong one is wrong.

An answer is right if its square is allowed, is as good as the best on both goals, and takes the
days and moves that it claims. So every tie is right.
"""

from collections.abc import Iterator
from contextlib import suppress
from decimal import Decimal
from math import isclose

from ..errors import InputError, NoMeetingError, message_in_notation, quoted
from ..model.score import GOALS, Days, Goal, Score, other_goal
from ..model.squares import Square
from ..model.tolerance import are_equal
from ..showing.notation import Notation, amount
from ..solvers.answer import Answer, outcome_of
from ..solvers.problem import Problem
from .answers import Claim, Given, Unreadable

_PRINTED_PRECISION = 1e-5  # C++ prints six significant digits.


def why_wrong(problem: Problem, given: Given, notation: Notation) -> str | None:
    """Return why the answer to this problem is wrong, or None if it is right."""
    outcome = outcome_of(problem)
    if isinstance(given, Unreadable):
        return given.fault
    if isinstance(outcome, NoMeetingError):
        reason = message_in_notation(outcome, notation.in_prose)
        return None if given is None else f"the answer is 'impossible', since {reason}"
    judge = _Judge(outcome, notation)
    if given is None:
        return f"they can meet: {judge.about_the_best}"
    fault = judge.fault(given)
    if fault is None:
        return None
    slips = " or ".join(judge.slips(given))
    return f"{fault}; it would be right {slips}" if slips else fault


class _Judge:
    """Holds claims against the best square of one problem."""

    def __init__(self, best: Answer, notation: Notation) -> None:
        self._problem = best.problem
        self._best = best
        self._notation = notation
        self._meetings: dict[Square, Answer | str] = {best.square: best}

    @property
    def about_the_best(self) -> str:
        return f"{self._name(self._best.square)} takes {_days_and_moves(self._best.score)}"

    def fault(self, claim: Claim) -> str | None:
        """Return what is wrong with the claim, or None."""
        meeting = self._meeting_on(claim.square)
        if isinstance(meeting, str):
            return f"{meeting}; {self.about_the_best}"
        faults = list(self._false_numbers(claim, meeting.score))
        if goal := self._lost_goal(meeting):
            faults.insert(0, self._loss(meeting.score, goal))
        return "; ".join(faults) or None

    def slips(self, claim: Claim) -> Iterator[str]:
        """Yield each usual slip that would explain a wrong claim."""
        x, y = claim.square
        if self._is_right(claim._replace(square=(y, x))):
            yield f"with {'row and column' if self._notation.row_first else 'x and y'} swapped"
        other_origin = 1 - self._notation.origin
        shift = self._notation.origin - other_origin
        if self._is_right(claim._replace(square=(x + shift, y + shift))):
            yield f"if squares counted from {other_origin}"
        if claim.moves is not None and self._is_right(Claim(claim.square, claim.moves, claim.days)):
            yield "with the days printed before the moves"
        if self._is_right_for_the_other_goal(claim):
            yield f"with the goals the other way round, {other_goal(self._problem.goal)} first"

    def _is_right(self, claim: Claim) -> bool:
        if not _has_the_numbers(claim, self._best.score):  # That spares scoring its square.
            return False
        meeting = self._meeting_on(claim.square)
        return isinstance(meeting, Answer) and not self._lost_goal(meeting)

    def _is_right_for_the_other_goal(self, claim: Claim) -> bool:
        meeting = self._meeting_on(claim.square)
        if isinstance(meeting, str) or not _has_the_numbers(claim, meeting.score):
            return False  # That spares solving the other problem.
        with suppress(InputError):  # The other problem may be past a limit.
            other = Answer(self._problem._replace(goal=other_goal(self._problem.goal)))
            return not _Judge(other, self._notation)._lost_goal(meeting)
        return False

    def _meeting_on(self, square: Square) -> Answer | str:
        """Return the meeting on the square, or else why there is none."""
        if square not in self._meetings:
            self._meetings[square] = self._new_meeting_on(square)
        return self._meetings[square]

    def _new_meeting_on(self, square: Square) -> Answer | str:
        problem = self._problem
        if not problem.ground.box.holds(*square):
            return f"{self._name(square)} is off the {problem.ground} board"
        if not problem.ground.cost(*square):
            return f"{self._name(square)} is a blocked square"
        if not problem.allows(square):
            return f"{self._name(square)} is not an allowed square"
        try:
            return Answer(problem._replace(at=square, among=None))
        except NoMeetingError as error:
            return message_in_notation(error, self._notation.in_prose)
        except InputError as error:  # The best square is within the limits, and this one is not.
            return f"{self._name(square)} is too far away to score, since {error}"

    def _lost_goal(self, meeting: Answer) -> Goal | None:
        """Return the goal on which the meeting loses to the best one; None if they tie."""
        own, best = meeting.undelayed_score, self._best.undelayed_score
        for goal in (self._problem.goal, other_goal(self._problem.goal)):
            if not are_equal(getattr(own, goal), getattr(best, goal)):
                return goal
        return None

    def _loss(self, score: Score, goal: Goal) -> str:
        best, first_goal = self._best.score, self._problem.goal
        loss = (
            f"it loses on {goal}: {self._name(score.square)} takes {_counted(score, goal)},"
            f" and {self._name(best.square)} takes {amount(getattr(best, goal))}"
        )
        return loss if goal == first_goal else f"{loss} in the same {_counted(best, first_goal)}"

    def _false_numbers(self, claim: Claim, score: Score) -> Iterator[str]:
        for goal in GOALS:
            claimed = getattr(claim, goal)
            if not _agrees(claimed, getattr(score, goal)):
                name = self._name(score.square)
                yield f"{name} takes {_counted(score, goal)}, not {_shortened(str(claimed))}"

    def _name(self, square: Square) -> str:
        return _shortened(self._notation.in_prose(square))


def _has_the_numbers(claim: Claim, score: Score) -> bool:
    return _agrees(claim.days, score.days) and _agrees(claim.moves, score.moves)


def _agrees(claimed: Decimal | None, true: Days) -> bool:
    if claimed is None:
        return True
    if isinstance(true, int):
        return claimed == true
    # The command's own six decimals are fewer digits than C++ gives to a part of a day.
    return isclose(claimed, true, rel_tol=_PRINTED_PRECISION) or claimed == Decimal(amount(true))


def _days_and_moves(score: Score) -> str:
    return f"{_counted(score, 'days')} and {_counted(score, 'moves')}"


def _counted(score: Score, goal: Goal) -> str:
    """Return words like "1 move" or "4.414214 days", with every digit that an answer has."""
    number = getattr(score, goal)
    return f"{amount(number)} {goal.removesuffix('s') if number == 1 else goal}"


def _shortened(numbers: str) -> str:
    return quoted(numbers).strip("'")
