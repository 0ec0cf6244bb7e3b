"""The question says the rules that a position has, and no others."""

from html import unescape

import pytest
from matplotlib.figure import Figure

from knightmeet import Board, InputError, Piece, gather
from knightmeet.showing.notation import Notation
from knightmeet.showing.question import in_words

WALLED = Board(8, blocked=["d4"])
MUDDY = Board.from_costs([[1, 9, 1], [1, 1, 1], [1, 1, 1]])


def wording(meeting):
    return in_words(meeting._answer.problem, Notation(algebraic=True))


@pytest.mark.parametrize(
    ("options", "said", "unsaid"),
    [
        ({}, "fewest days wins; in a tie, the one with fewer moves", "wall"),
        ({"minimize": "moves"}, "fewest moves wins; in a tie, the one with fewer days", "mud"),
        ({"board": WALLED}, "the other. It may leap over a wall", "diagonal"),
        ({"board": WALLED, "piece": "wazir"}, "No piece may land on a wall", "leap"),
        ({"board": WALLED, "piece": "horse"}, "unless a wall", "may leap over"),
        ({"board": WALLED, "piece": "king"}, "It may step diagonally past a wall", "may not"),
        ({"board": WALLED, "piece": "octile"}, "may not pass a wall", "may step"),
        ({"board": WALLED, "piece": Piece("king", cut_corners=False)}, "may not step", "may step"),
        ({"piece": Piece("king", cut_corners=False)}, "The king steps", "wall"),
        ({"board": MUDDY}, "mud (brown) takes 9 days", "times"),
        ({"board": MUDDY, "piece": "octile"}, "takes 9 times as long", "9 days"),
        ({"piece": ["knight", Piece("king", speed=4)]}, "around it. It has speed 4", "late"),
        ({"piece": ["king", Piece("king", speed=4)]}, "The one on c3 has speed 4", "It has"),
        ({"piece": ["knight", "king"]}, "Moves: the leaps and steps of all", "day of arrival"),
        ({"piece": Piece("knight", delay=2)}, "It sets out 2 days late", "speed"),
        ({"among": ["b3", "d4"]}, "only on b3 or d4", "outlined"),
        ({"collision_free": True}, "or share one except", "Pieces may share"),
    ],
)
def test_only_what_is_true_here_is_said(options, said, unsaid):
    text = " ".join(wording(gather(["a1", "c3"], **options)).rules)
    assert said in text
    assert unsaid not in text


@pytest.mark.parametrize(
    "options",
    [
        {"board": MUDDY},
        {"collision_free": True},
        {"piece": "octile"},
        {"piece": Piece("king", speed=2)},
        {"piece": Piece("king", delay=1)},
        {"piece": Piece("king", costs={1: 2})},
    ],
)
def test_moves_are_not_called_leaps_where_they_may_differ(options):
    title, rules = wording(gather(["a1", "c3"], minimize="moves", **options))
    assert title.endswith("meet in the least total time?")
    assert "Moves: each piece's day of arrival" in rules[-2]
    assert ("unless said below" in rules[0]) == ("collision_free" not in options)


@pytest.mark.parametrize(("row_first", "order"), [(False, "column, row"), (True, "row, column")])
def test_the_order_in_a_pair_is_said(row_first, order):
    problem = gather([(0, 0), (2, 2)])._answer.problem
    assert f"A square is ({order})." in in_words(problem, Notation(row_first=row_first)).rules


def test_kinds_that_are_left_out_are_counted():
    pieces = [Piece("king", delay=delay) for delay in range(1, 21)]
    text = " ".join(wording(gather(["a1"] * 20, piece=pieces)).rules)
    assert text.count("sets out") == 8
    assert "left out for 12 more kinds" in text


def test_a_picture_and_a_lesson_without_scripts_have_the_same_words(tmp_path):
    meeting = gather(["a1", "c3"], WALLED, ["knight", Piece("king", delay=1)])
    meeting.save(tmp_path / "a.html", show="question")
    lesson = unescape((tmp_path / "a.html").read_text("utf-8"))
    ax = meeting.plot(Figure((8, 8)).add_subplot(), show="question")
    picture = f"{ax.get_title()} {ax.get_legend().get_title().get_text()}".replace("\n", " ")
    title, rules = wording(meeting)
    assert all(each in lesson and each in picture for each in [title, *rules])


@pytest.mark.parametrize("name", ["a.html", "a.png"])
def test_a_false_question_is_refused(name, tmp_path):
    with pytest.raises(InputError, match="cannot have a chosen one"):
        gather(["a1", "h8", "a8"], at="h1").save(tmp_path / name, show="question")
