"""Judge answers, and say why a wrong one is wrong.

An answer is right if its square is allowed, is as good as the best on both goals, and takes the
days and moves that it claims. So every tie is right.
"""

from collections.abc import Iterator
from contextlib import suppress
from decimal import Decimal
from math import isclose

from ..errors import InputError, NoMeetingError, message_in_notation, quoted
from ..model.score import Days, Score, in_goal_order, other_goal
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

    def __init__(self, answer: Answer, notation: Notation) -> None:
        self._problem = answer.problem
        self._best = answer.score
        self._notation = notation
        self._scores: dict[Square, Score | str] = {answer.square: answer.score}

    @property
    def about_the_best(self) -> str:
        return f"{self._name(self._best.square)} takes {_days_and_moves(self._best)}"

    def fault(self, claim: Claim) -> str | None:
        """Return what is wrong with the claim, or None."""
        score = self._score(claim.square)
        if isinstance(score, str):
            return f"{score}; {self.about_the_best}"
        faults = [*self._loss(score), *self._false_numbers(claim, score)]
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
        if not _has_the_numbers(claim, self._best):  # That spares scoring its square.
            return False
        score, best = self._score(claim.square), self._best
        if isinstance(score, str):
            return False
        return are_equal(score.days, best.days) and are_equal(score.moves, best.moves)

    def _is_right_for_the_other_goal(self, claim: Claim) -> bool:
        score = self._score(claim.square)
        if isinstance(score, str) or not _has_the_numbers(claim, score):
            return False  # That spares solving the other problem.
        with suppress(InputError):  # The other problem may be past a limit.
            other = Answer(self._problem._replace(goal=other_goal(self._problem.goal)))
            return _Judge(other, self._notation)._is_right(claim)
        return False

    def _score(self, square: Square) -> Score | str:
        """Return the square's score, or else why the pieces cannot meet there."""
        if square not in self._scores:
            self._scores[square] = self._new_score(square)
        return self._scores[square]

    def _new_score(self, square: Square) -> Score | str:
        problem = self._problem
        if not problem.ground.box.holds(*square):
            return f"{self._name(square)} is off the {problem.ground} board"
        if not problem.ground.cost(*square):
            return f"{self._name(square)} is a blocked square"
        if not problem.allows(square):
            return f"{self._name(square)} is not an allowed square"
        try:
            return Answer(problem._replace(at=square, among=None)).score
        except NoMeetingError as error:
            return message_in_notation(error, self._notation.in_prose)
        except InputError as error:  # The best square is within the limits, and this one is not.
            return f"{self._name(square)} is too far away to score, since {error}"

    def _loss(self, score: Score) -> Iterator[str]:
        """Yield the goal on which a square loses to the best, if it does, with both numbers."""
        goals = in_goal_order(self._problem.goal, "day", "move")
        own, best = (
            in_goal_order(self._problem.goal, each.days, each.moves) for each in (score, self._best)
        )
        name, best_name = self._name(score.square), self._name(self._best.square)
        if not are_equal(own[0], best[0]):
            yield (
                f"it loses on {goals[0]}s: {name} takes {_counted(own[0], goals[0])},"
                f" and {best_name} takes {amount(best[0])}"
            )
        elif not are_equal(own[1], best[1]):
            yield (
                f"it loses on {goals[1]}s: {name} takes {_counted(own[1], goals[1])},"
                f" and {best_name} takes {amount(best[1])}"
                f" in the same {_counted(best[0], goals[0])}"
            )

    def _false_numbers(self, claim: Claim, score: Score) -> Iterator[str]:
        numbers = ("day", claim.days, score.days), ("move", claim.moves, score.moves)
        for noun, claimed, true in numbers:
            if not _agrees(claimed, true):
                name = self._name(score.square)
                yield f"{name} takes {_counted(true, noun)}, not {_shortened(str(claimed))}"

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
    return f"{_counted(score.days, 'day')} and {_counted(score.moves, 'move')}"


def _counted(number: Days, noun: str) -> str:
    """Return words like "1 day" or "4.414214 days", with every digit that an answer has."""
    return f"{amount(number)} {noun}" if number == 1 else f"{amount(number)} {noun}s"


def _shortened(numbers: str) -> str:
    return quoted(numbers).strip("'")
