"""The question in words, with the rules that this problem has. All that shows a puzzle uses it."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from ..errors import InputError
from ..model.arrays import np
from ..model.ground import Ground
from ..model.pieces import Piece, spelling
from ..model.score import other_goal
from ..model.shapes import NAMED_PIECES
from ..model.squares import Square, Squares, as_list, square_at
from ..solvers.problem import Problem
from .notation import Notation, counted

NO_QUESTION = "a puzzle asks for the best square, so it cannot have a chosen one"
_MOST_LISTED = 4  # squares or costs; more are summed up
_MOST_KINDS = 8


class Wording(NamedTuple):
    title: str
    rules: list[str]  # The last says what wins.


def check_question(problem: Problem) -> None:
    """Refuse a puzzle whose question would be false."""
    if problem.at is not None:
        raise InputError(NO_QUESTION)


def in_words(problem: Problem, notation: Notation) -> Wording:
    """Return the question. Each rule uses only words that an earlier one has explained."""
    crowd = counted(len(problem.starts), problem.noun)
    first, second = problem.goal, other_goal(problem.goal)
    cheapest = "in the fewest moves" if _are_moves_leaps(problem) else "in the least total time"
    how = "earliest" if first == "days" else cheapest
    leap = " or ".join(_words_for_a_leap(problem))
    unless = "" if _is_one_leap_a_day(problem) else ", unless said below"
    rules = [
        f"Each day, every piece makes one {leap}, or waits{unless}. {_sharing(problem)}",
        *_shapes(problem, notation),
        " ".join(_board(problem, notation, leap)),
        f"Days: when the last piece arrives. Moves: {_moves(problem)}, added up.",
        f"The square with the fewest {first} wins; in a tie, the one with fewer {second}.",
    ]
    return Wording(f"Where can {crowd} meet {how}?", [rule for rule in rules if rule])


def _sharing(problem: Problem) -> str:
    if problem.collision_free:
        return "No two may swap squares, or share one except where they meet."
    return "Pieces may share a square."


def _shapes(problem: Problem, notation: Notation) -> list[str]:
    """Return a rule for each shape, with all that is special to the pieces that have it."""
    rules_by_shape: dict[str, dict[Piece, list[str]]] = {}
    has_walls = _has_walls(problem.ground)
    for piece in problem.kinds:
        rules_by_shape.setdefault(spelling(piece), {})[piece] = _rules_of(piece, has_walls)
    paragraphs = (
        " ".join([_leaps(shape), *_special_rules(problem, notation, rules_by_kind)])
        for shape, rules_by_kind in rules_by_shape.items()
    )
    return _first_few(paragraphs, len(rules_by_shape))


def _leaps(name: str) -> str:
    def about(shape: str) -> str:
        if shape in NAMED_PIECES:
            return NAMED_PIECES[shape].about
        short, long = map(int, shape.split(","))
        return f"leaps {counted(long, 'square')} one way and {short} the other"

    noun = f"{name} piece" if "," in name else name
    return f"The {noun} {', or '.join(map(about, name.split('+')))}."


def _special_rules(
    problem: Problem, notation: Notation, rules_by_kind: dict[Piece, list[str]]
) -> Iterator[str]:
    """Yield what holds for all these kinds, and then what holds for only some."""
    first, *others = rules_by_kind.values()
    shared = [rule for rule in first if all(rule in rules for rules in others)]
    yield from (f"It {rule}." for rule in shared)
    own = {
        piece: [rule for rule in rules if rule not in shared]
        for piece, rules in rules_by_kind.items()
        if rules != shared
    }
    sentences = (
        f"{_subject(problem, piece, notation)} {'; it '.join(rules)}."
        for piece, rules in own.items()
    )
    yield from _first_few(sentences, len(own))


def _subject(problem: Problem, piece: Piece, notation: Notation) -> str:
    indices = (index for index in range(len(problem.starts)) if problem.piece(index) == piece)
    squares = list(dict.fromkeys(square_at(problem.starts, index) for index in indices))
    word = "The one" if len(squares) == 1 else "Each one"
    return f"{word} on {_named(squares, notation)}"


def _rules_of(piece: Piece, has_walls: bool) -> list[str]:
    # The sentences for these two names already say how such a piece goes past a wall.
    is_horse, is_octile = "horse" in spelling(piece), "octile" in spelling(piece)
    rules = []
    if has_walls and _is_a_leaper(piece) and not is_horse:
        rules.append("may leap over a wall")
    is_ever_blocked = has_walls or 0 in piece.costs.values()
    if is_ever_blocked and (1, 1) in piece.leaps and not is_octile:
        may = "may" if piece.cut_corners else "may not"
        rules.append(f"{may} step diagonally past a wall")
    if piece.by_length and not is_octile:
        rules.append("takes as many days as a leap is long")
    for board_cost, own in piece.costs.items():
        ground = f"mud of ×{board_cost}" if board_cost > 1 else "plain ground"
        rules.append(f"pays ×{own} on {ground}" if own else f"may not land on {ground}")
    if piece.speed > 1:
        rounding = "" if piece.by_length else ", and round up"
        rules.append(f"has speed {piece.speed}: divide its days by {piece.speed}{rounding}")
    if piece.delay:
        rules.append(f"sets out {counted(piece.delay, 'day')} late, which counts even if it stays")
    return rules


def _board(problem: Problem, notation: Notation, leap: str) -> Iterator[str]:
    ground = problem.ground
    if not notation.algebraic:
        yield f"A square is ({'row, column' if notation.row_first else 'column, row'})."
    if _has_walls(ground):
        yield "No piece may land on a wall (black)."
    if ground.highest_cost > 1:
        yield f"A {leap} onto mud (brown) takes {_mud_time(problem)}."
    if problem.among is not None:
        yield f"They may meet only on {_allowed_squares(problem.among.squares, notation)}."


def _mud_time(problem: Problem) -> str:
    costs = [str(cost) for cost in np.unique(problem.ground.flat_costs) if cost > 1]
    number = _listed(costs, "or") if len(costs) <= _MOST_LISTED else f"{costs[0]} to {costs[-1]}"
    unit = "times as long" if any(piece.by_length for piece in problem.kinds) else "days"
    marked = ", as marked" if len(costs) > 1 else ""
    return f"{number} {unit}{marked}"


def _allowed_squares(squares: Squares, notation: Notation) -> str:
    if len(squares) > _MOST_LISTED:
        return f"the {len(squares):,} outlined squares"
    return _listed([notation.in_prose(square) for square in as_list(squares)], "or")


def _moves(problem: Problem) -> str:
    leaps = " and ".join(f"{word}s" for word in _words_for_a_leap(problem))
    if _are_moves_leaps(problem):
        return f"the {leaps} of all the pieces"
    return f"each piece's day of arrival (not its {leaps})"


def _are_moves_leaps(problem: Problem) -> bool:
    return _is_one_leap_a_day(problem) and not problem.collision_free


def _is_one_leap_a_day(problem: Problem) -> bool:
    has_costs = problem.ground.highest_cost > 1 or any(piece.costs for piece in problem.kinds)
    return not has_costs and all(group.is_plain for group in problem.groups)


def _words_for_a_leap(problem: Problem) -> list[str]:
    return sorted({"leap" if _is_a_leaper(piece) else "step" for piece in problem.kinds})


def _has_walls(ground: Ground) -> bool:
    return not ground.is_open and not ground.costs_in(ground.box).all()


def _is_a_leaper(piece: Piece) -> bool:
    return any(dx > 1 for dx, _ in piece.leaps)


def _first_few(sentences: Iterable[str], count: int) -> list[str]:
    """Return the sentences, one for each of `count` kinds; or the first, and how many are left."""
    kept = list(islice(sentences, _MOST_KINDS))
    if count > len(kept):
        kept.append(f"Rules are left out for {counted(count - len(kept), 'more kind')} of piece.")
    return kept


def _named(squares: Sequence[Square], notation: Notation) -> str:
    names = [notation.in_prose(square) for square in squares[:_MOST_LISTED]]
    more = [f"{len(squares) - len(names):,} more squares"] if len(squares) > len(names) else []
    return _listed(names + more, "and")


def _listed(words: list[str], conjunction: str) -> str:
    return f" {conjunction} ".join(filter(None, [", ".join(words[:-1]), words[-1]]))
