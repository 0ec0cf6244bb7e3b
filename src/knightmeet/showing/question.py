"""The question in words, with the rules that this problem has. All that shows a puzzle uses it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..errors import InputError
from ..model.arrays import np
from ..model.pieces import Piece, spelling
from ..model.shapes import NAMED_PIECES
from ..model.squares import Square, square_at
from ..solvers.problem import Problem
from .notation import Notation, counted

NO_QUESTION = "a puzzle asks for the best square, so it cannot have a chosen one"
_MOST_LISTED = 4  # squares or costs; more are summed up
_MOST_KINDS = 8


class Wording(NamedTuple):
    title: str
    rules: list[str]  # The first says what wins.


def check_question(problem: Problem) -> None:
    """Refuse a puzzle whose question would be false."""
    if problem.at is not None:
        raise InputError(NO_QUESTION)


def in_words(problem: Problem, notation: Notation) -> Wording:
    crowd = counted(len(problem.starts), problem.noun)
    first, second = ("days", "moves") if problem.goal == "days" else ("moves", "days")
    how = "earliest" if first == "days" else "in the fewest moves"
    leap = "leap" if any(map(_is_a_leaper, problem.kinds)) else "step"
    rules = [
        f"The square with the fewest {first} wins; in a tie, the one with fewer {second}.",
        "Days: the day on which the last piece gets there."
        " Moves: the days on which they each get there, added up.",
        f"All move on the same days. Each makes one {leap} a day, or waits.",
        *_shapes(problem.kinds),
        *_walls(problem),
        *_mud(problem),
        *_own_rules(problem, notation),
        *_allowed_squares(problem, notation),
        _sharing(problem),
    ]
    return Wording(f"Where can {crowd} meet {how}?", rules)


def _shapes(kinds: list[Piece]) -> Iterator[str]:
    def about(shape: str) -> str:
        short, _, long = shape.partition(",")
        if shape in NAMED_PIECES:
            return NAMED_PIECES[shape].about
        return f"leaps {long} one way and {short} the other"

    for name in list(dict.fromkeys(map(spelling, kinds)))[:_MOST_KINDS]:
        article = "An" if name[0] in "aeiou" else "A"
        noun = f"{name} piece" if "," in name else name
        yield f"{article} {noun} {', or '.join(map(about, name.split('+')))}."


def _walls(problem: Problem) -> Iterator[str]:
    ground = problem.ground
    if ground.is_open or ground.costs_in(ground.box).all():
        return
    yield "No piece may land on a wall (black)."
    # A horse's own sentence says when a wall stops it.
    leapers = [piece for piece in problem.kinds if _is_a_leaper(piece)]
    for name in dict.fromkeys(piece.name for piece in leapers if "horse" not in spelling(piece)):
        yield f"A {name} may leap over a wall."
    if any((1, 1) in piece.leaps and piece.cut_corners for piece in problem.kinds):
        but = "" if all(piece.cut_corners for piece in problem.kinds) else ", unless said otherwise"
        yield f"A diagonal step may pass a wall's corner{but}."


def _mud(problem: Problem) -> Iterator[str]:
    ground = problem.ground
    if ground.highest_cost == 1:
        return
    costs = [str(cost) for cost in np.unique(ground.flat_costs) if cost > 1]
    times = _listed(costs, "or") if len(costs) <= _MOST_LISTED else f"{costs[0]} to {costs[-1]}"
    marked = ", as marked" if len(costs) > 1 else ""
    yield f"Landing on mud (brown) takes {times} times as long{marked}."


def _own_rules(problem: Problem, notation: Notation) -> Iterator[str]:
    kinds = [piece for piece in problem.kinds if _rules_of(piece)]
    for piece in kinds[:_MOST_KINDS]:
        yield f"{_subject(problem, piece, notation)} {'; it '.join(_rules_of(piece))}."
    if len(kinds) > _MOST_KINDS:
        yield f"{len(kinds) - _MOST_KINDS:,} more kinds of piece have rules of their own."


def _subject(problem: Problem, piece: Piece, notation: Notation) -> str:
    if len(problem.kinds) == 1:
        return f"Each {piece.name}"
    indices = (index for index in range(len(problem.starts)) if problem.piece(index) == piece)
    squares = list(dict.fromkeys(square_at(problem.starts, index) for index in indices))
    word = "The" if len(squares) == 1 else "Each"
    return f"{word} {piece.name} on {_named(squares, notation)}"


def _rules_of(piece: Piece) -> list[str]:
    rules = []
    if piece.delay:
        rules.append(f"sets out {counted(piece.delay, 'day')} late")
    if piece.speed > 1:
        rounding = "" if piece.by_length else ", rounded up to a whole day"
        rules.append(f"has speed {piece.speed}, so its time is divided by {piece.speed}{rounding}")
    for board_cost, own in piece.costs.items():
        ground = f"mud of ×{board_cost}" if board_cost > 1 else "plain ground"
        rules.append(f"pays ×{own} on {ground}" if own else f"may not land on {ground}")
    if "octile" not in spelling(piece):  # That name's own sentence says both of these.
        if piece.by_length:
            rules.append("takes as many days as a leap is long")
        if not piece.cut_corners:
            rules.append("may not pass a wall's corner")
    return rules


def _allowed_squares(problem: Problem, notation: Notation) -> Iterator[str]:
    if problem.among is None:
        return
    squares = problem.among.squares
    if len(squares) > _MOST_LISTED:
        yield f"They may meet only on the {len(squares):,} outlined squares."
    else:
        names = [notation.in_prose(square_at(squares, index)) for index in range(len(squares))]
        yield f"They may meet only on {_listed(names, 'or')}."


def _sharing(problem: Problem) -> str:
    if problem.collision_free:
        return "No two may swap squares, or share one except where they meet."
    return "Pieces may share a square."


def _is_a_leaper(piece: Piece) -> bool:
    return any(dx > 1 for dx, _ in piece.leaps)


def _named(squares: Sequence[Square], notation: Notation) -> str:
    names = [notation.in_prose(square) for square in squares[:_MOST_LISTED]]
    more = [f"{len(squares) - len(names):,} more squares"] if len(squares) > len(names) else []
    return _listed(names + more, "and")


def _listed(words: list[str], conjunction: str) -> str:
    return f" {conjunction} ".join(filter(None, [", ".join(words[:-1]), words[-1]]))
