import shutil
from pathlib import Path

import pytest
from problems import LAKE, RIDER

import knightmeet
from knightmeet import (
    Board,
    InputError,
    Piece,
    distance,
    gather,
)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: Piece("king", delay=-1), "delay: must be at least 0, not -1"),
        (lambda: Piece("king", delay=1.5), "delay: 1.5 is not an integer"),
        (lambda: Piece("king", delay=10**9 + 1), "limit of 1,000,000,000 days of delay"),
        (lambda: Piece("king", costs=[5, 1]), r"costs is a dict .*, not \[5, 1\]"),
        (lambda: Piece("king", costs={5: 0.5}), "costs: 5: 0.5"),
        (lambda: Piece("king", costs={"~": 1}), "costs: '~'"),
        (lambda: Piece("king", costs={0: 1}), "blocked squares stay blocked"),
        (lambda: gather([(0, 0), (1, 0)], LAKE, RIDER), r"wazir 2: \(1, 0\) is blocked by the"),
        (lambda: distance((1, 0), (0, 0), LAKE, RIDER), "blocked by the piece's own costs"),
        (lambda: gather(["a1"], Board(10**6), Piece("king", delay=1)), "limit of 100,000,000"),
        (lambda: gather(["Ka1"], piece="knight"), "name their own pieces"),
        (lambda: gather({(0, 0): "king", (7, 7): "king"}), "their pieces as piece"),
        (lambda: gather(["a1"], collision_free="no"), "collision_free is True or False"),
        (lambda: gather(["a1"]).table(algebraic="no"), "algebraic is True or False"),
    ],
)
def test_a_bad_value_is_named(call, message):
    with pytest.raises(InputError, match=message):
        call()


def test_an_octile_piece_obeys_its_arguments():
    assert Piece("octile", by_length=False) == Piece("king", cut_corners=False)
    assert Piece("octile", cut_corners=True) == Piece("king", by_length=True)


@pytest.mark.parametrize(
    "shapes",
    [
        [(1, 0), (0, 1), (1, -1)],
        [(1, 0), (0, 1), (1, -1), (-1, 0), (0, -1), (-1, 1)],
        ["1,0+0,1+1,-1"],
        ["king", (-1, 2)],
    ],
)
def test_single_leaps_are_not_taken_for_shapes(shapes):
    with pytest.raises(InputError, match="leaps go in all directions"):
        Piece(*shapes)


@pytest.mark.parametrize("name", ["knight", "king", "wazir", "camel+wazir"])
def test_a_full_set_of_leaps_is_that_piece(name):
    assert Piece(*Piece(name).leaps) == Piece(name)


def test_a_named_piece_is_one_line_of_the_table(process, tmp_path):
    shutil.copytree(Path(knightmeet.__file__).parent, tmp_path / "knightmeet")
    table = tmp_path / "knightmeet/model/shapes.py"
    line = '"giraffe": NamedPiece(((1, 4),), "G", "leaps far"),'
    table.write_text(
        table.read_text("utf-8").replace("NAMED_PIECES = {", "NAMED_PIECES = {" + line), "utf-8"
    )

    def run(*arguments):
        return process("-m", "knightmeet", *arguments, cwd=tmp_path).stdout

    assert "giraffe leaps far" in " ".join(run("--help").split())
    assert run("-k", "a1 b5", "--piece", "giraffe", "--picture", "lesson.html") == "a1 1\n"
    assert '"giraffe":"leaps far"' in (tmp_path / "lesson.html").read_text("utf-8")
