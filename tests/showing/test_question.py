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
        ({"board": WALLED}, "A knight may leap over a wall", "diagonal"),
        ({"board": WALLED, "piece": "wazir"}, "No piece may land on a wall", "leap"),
        ({"board": WALLED, "piece": "horse"}, "unless a wall", "may leap over"),
        ({"board": WALLED, "piece": "king"}, "may pass a wall's corner", "may not"),
        ({"board": WALLED, "piece": "octile"}, "cuts no corner", "may pass"),
        ({"board": MUDDY}, "takes 9 times as long", "3 times"),
        ({"piece": ["knight", Piece("king", speed=4)]}, "king on c3 has speed 4", "late"),
        ({"piece": Piece("knight", delay=2)}, "Each knight sets out 2 days late", "speed"),
        ({"among": ["b3", "d4"]}, "only on b3 or d4", "outlined"),
        ({"collision_free": True}, "or share one except", "Pieces may share"),
    ],
)
def test_only_what_is_true_here_is_said(options, said, unsaid):
    text = " ".join(wording(gather(["a1", "c3"], **options)).rules)
    assert said in text
    assert unsaid not in text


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
