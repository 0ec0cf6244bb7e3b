import os
import random
import sys
from itertools import combinations, islice, pairwise

import crowds
import numpy as np
import plain
import pytest
from matplotlib.collections import PatchCollection, QuadMesh
from matplotlib.colors import to_rgb
from matplotlib.figure import Figure
from matplotlib.patches import FancyArrowPatch
from PIL import Image
from problems import LAKE, RIDER

from knightmeet import (
    Board,
    InputError,
    Piece,
    distance_map,
    gather,
)
from knightmeet.model.box import Box
from knightmeet.showing import picture
from knightmeet.showing.notation import Notation
from knightmeet.showing.palette import HEAT
from knightmeet.showing.picture import save
from knightmeet.showing.scene import Scene

CORNERS = ["a1", "h8", "a8", "h1"]


def test_the_tradeoff_of_the_article():
    choices = gather(["a1", "a1", "a1", "h8"]).tradeoffs()
    assert [(each.days, each.moves) for each in choices] == [(3, 12), (4, 10), (5, 8), (6, 6)]


@pytest.mark.parametrize("goal", ["days", "moves"])
def test_ties_on_the_infinite_board(goal):
    knights = [(0, 0), (1, 0), (9, -7)]
    scores = plain.scores(knights, {(x - 30, y - 30): 1 for x, y in plain.squares(60, 60)})
    meeting = gather(knights, Board.infinite(), minimize=goal)
    assert meeting.ties() == plain.ties(scores, goal)
    assert meeting.tradeoffs() == plain.tradeoffs(scores)


def test_ties_along_a_long_line():
    ties = gather([(0, 0), (8000, 0)], Board.infinite()).ties()
    assert sorted(tie.square for tie in ties) == [(4000, y) for y in range(-2000, 2001, 2)]


def test_ties_of_a_chosen_square_are_at_least_as_good():
    scores = plain.scores([(0, 0), (7, 7)], plain.squares(8, 8))
    meeting = gather(["a1", "h8"], at="c2")
    assert meeting.ties() == [each for each in plain.ranked(scores, "days") if each[1] <= 5]


def test_routes_keep_near_the_straight_line():
    [route] = gather([(0, 10)], Board(21), "king", at=(20, 10)).routes()
    assert list(route) == [(x, 10) for x in range(21)]
    for piece in ("knight", "king", "wazir", "octile"):
        for board in (Board(200), Board(200, blocked=[(0, 199)])):
            [route] = gather([(10, 20)], board, piece, at=(190, 80)).routes()
            assert max(abs(y - 20 - (x - 10) / 3) for x, y in route) < 3


def test_routes_are_lazy():
    routes = gather([(0, 0), (10**12 - 1, 10**12 - 1)], Board(10**12)).routes()
    assert len(routes) == 2
    start = list(islice(routes[0], 5))
    assert {(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(start)} <= plain.leaps("knight")
    assert start == list(islice(routes[0], 5))


def test_table():
    assert gather(["a1", "c1"], Board(3, blocked=["b2"])).table(algebraic=True).splitlines() == [
        "  +-----+-----+-----+",
        "3 | 2 4 |[1 1]| 4 2 |",
        "  +-----+-----+-----+",
        "2 | 3 1 |#####| 1 3 |",
        "  +-----+-----+-----+",
        "1 |(0 2)| 3 3 |(2 0)|",
        "  +-----+-----+-----+",
        "     a     b     c",
        "Each square: the days that each knight needs, in input order.",
        "[ ] meeting   ( ) start   ### blocked",
    ]


def test_table_of_a_crowd_shows_days_and_moves():
    knights = crowds.scattered(random.Random(0), 8, 8, 30)
    rows = [line.split("|")[1:-1] for line in gather(knights).table().splitlines() if "|" in line]
    for (x, y), *cost in plain.scores(knights, plain.squares(8, 8)):
        assert [int(rows[2 * (7 - y) + line][x].strip(" ()[]{}")) for line in (0, 1)] == cost


def test_a_board_from_a_file_is_shown_as_in_the_file(tmp_path):
    (tmp_path / "board").write_text("#...\n....\n....\n")
    meeting = gather([(1, 0)], Board.from_file(tmp_path / "board"))
    assert meeting.table().splitlines()[2].startswith("0 |###")
    assert meeting.plot(Figure().add_subplot()).yaxis_inverted()
    assert not gather(["b1"]).plot(Figure().add_subplot()).yaxis_inverted()


@pytest.mark.parametrize("blocked", [0, 300])
def test_heat_map_is_exact(blocked):
    rng = random.Random(blocked)
    board = Board(60, blocked=set(crowds.scattered(rng, 60, 60, blocked)) - {(30, 30)})
    knights = rng.choices(np.argwhere(distance_map((30, 30), board) >= 0)[:, ::-1].tolist(), k=200)
    meeting = gather(knights, board)
    scene = Scene(meeting._answer)
    assert scene.samples == Box(range(60), range(60))
    assert (scene.totals[0] == np.max([distance_map(k, board) for k in knights], axis=0)).all()


def test_a_picture_has_room_for_routes_that_swing_wide():
    meeting = gather([(0, 0), (1000, 0), (0, 150)], Board.infinite(), at=(1000, 0))
    xs, ys = Scene(meeting._answer).box
    assert all(x in xs and y in ys for route in meeting.routes() for x, y in route)


@pytest.mark.parametrize(
    ("kind", "sign"), [("png", b"\x89PNG"), ("SVG", b"<svg"), ("pdf", b"%PDF"), ("gif", b"GIF8")]
)
def test_formats(tmp_path, kind, sign):
    gather(CORNERS).save(tmp_path / f"a.{kind}")
    assert sign in (tmp_path / f"a.{kind}").read_bytes()[:300]
    assert len(list(tmp_path.iterdir())) == 1


@pytest.mark.parametrize(
    ("knights", "board", "frames"),
    [
        (CORNERS, Board(8), 5),
        (["a1"], Board(1), 1),
        ([(0, 0), (10**12 - 4, 0)], Board(10**12, 2), 41),
        ([(0, 0), (2, 9)], Board(3, 10**6), 4),
        ([(-(10**12), 5), (10**12, 7), (0, 10**11)], Board.infinite(), 41),
        ([(0, 0), (39, 39)], Board(40, blocked=[(5, 5)]), 14),
    ],
)
def test_replay_has_a_frame_for_each_day(tmp_path, knights, board, frames):
    gather(knights, board).save(tmp_path / "a.gif")
    with Image.open(tmp_path / "a.gif") as replay:
        assert replay.n_frames == frames


def test_a_failed_picture_leaves_the_old_file(tmp_path, monkeypatch):
    def half_written(path, data):
        path.write_text("half")
        raise OSError(28, "No space left on device")

    (tmp_path / "a.png").write_text("old")
    monkeypatch.setattr(picture.Path, "write_bytes", half_written)
    with pytest.raises(OSError, match="No space"):
        gather(CORNERS).save(tmp_path / "a.png")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


def test_notebooks_get_a_picture_or_else_text(monkeypatch):
    assert gather(CORNERS)._repr_png_().startswith(b"\x89PNG")
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    assert gather(CORNERS)._repr_png_() is None
    with pytest.raises(ImportError, match=r"pip install .*\[plot\]"):
        gather(CORNERS).plot()


def test_limits():
    with pytest.raises(InputError, match="limit of 64 squares"):
        gather([(0, 0), (99, 99)], Board(100)).table()
    crowd = np.random.default_rng(0).integers(10**6, size=(20_000, 2))
    with pytest.raises(InputError, match="limit of 10,000 occupied"):
        gather(crowd, Board(10**6)).plot(Figure().add_subplot())


def drawn(meeting, show=None):
    """The axes, and the texts on each square."""
    ax, texts = meeting.plot(Figure().add_subplot(), show=show), {}
    for text in ax.texts:
        texts.setdefault(tuple(map(round, text.get_position())), []).append(text.get_text())
    return ax, texts


@pytest.mark.parametrize("goal", ["days", "moves"])
def test_a_small_picture_says_why_the_winner_wins(goal):
    knights = [(0, 0), (1, 0), (2, 2), (7, 7)]
    meeting, scores = gather(knights, minimize=goal), plain.scores(knights, plain.squares(8, 8))
    ax, texts = drawn(meeting)
    assert texts == {square: [str(days), str(moves)] for square, days, moves in scores}
    assert goal in ax.child_axes[0].get_ylabel().split()[0]
    [colours] = (each.get_array() for each in ax.collections if isinstance(each, QuadMesh))
    assert tuple(colours[meeting.square[::-1]]) == pytest.approx(to_rgb(HEAT[0]))
    outlines = next(each for each in ax.collections if isinstance(each, PatchCollection))
    marked = {tuple(path.vertices[:4].mean(axis=0).round()) for path in outlines.get_paths()}
    assert marked == {square for square, _, _ in plain.ties(scores, goal)}
    assert len({arrow.get_edgecolor() for arrow in ax.findobj(FancyArrowPatch)}) >= 3


def test_a_picture_of_each_pieces_days():
    starts, kinds, free = [(7, 7), (0, 0)], ["knight", "king"], plain.squares(8, 8)
    fields = [plain.search(start, free, kind) for start, kind in zip(starts, kinds, strict=True)]
    ax, texts = drawn(gather(starts, piece=kinds), "each")
    assert texts == {square: [str(field[square]) for field in fields] for square in free}
    assert {"knight", "king"} <= {text.get_text() for text in ax.get_legend().get_texts()}


@pytest.mark.parametrize("board", [Board(8), Board.infinite()])
@pytest.mark.parametrize("kind", ["png", "gif"])
def test_the_question_gives_nothing_away(board, kind, tmp_path):
    problem = gather(["a1", "c3"], board)._answer.problem
    for name, at in (("one", "d2"), ("other", "h3")):
        answer = gather(["a1", "c3"], board, at=at)._answer
        save(problem, answer, "question", Notation(), tmp_path / f"{name}.{kind}")
    assert (tmp_path / f"one.{kind}").read_bytes() == (tmp_path / f"other.{kind}").read_bytes()


@pytest.mark.parametrize("side", [6, 60])
def test_pictures_show_terrain_costs_and_allowed_squares(side):
    costs = np.ones((side, side), int)
    costs[2, 3] = 7
    kinds = ["octile", Piece("knight", speed=2)]
    ax, texts = drawn(gather(["a1", "e5"], Board.from_costs(costs), kinds, among=["c3"]))
    keys = " ".join(text.get_text() for text in ax.get_legend().get_texts())
    assert all(key in keys for key in ("terrain cost", "allowed", "octile", "knight, speed 2"))
    assert side > 6 or "×7" in texts[3, 2]


def test_without_collisions_pictures_and_tables_count_the_waiting():
    knights = list(plain.squares(8, 2))
    meeting = gather(knights, collision_free=True)
    there = gather(knights, at=(3, 0), collision_free=True)
    assert drawn(meeting)[1][3, 0] == [str(there.days), str(there.moves)] != ["3", "34"]
    assert "[ 36]" in meeting.table()
    tracks = Scene(meeting._answer).tracks
    assert sum(track.on(day) != meeting.square for track in tracks for day in range(5)) == 36


def test_a_fast_piece_arrives_early_in_the_replay():
    meeting = gather(["a1", "h8"], piece=[Piece("knight", speed=3), "knight"])
    assert Scene(meeting._answer).tracks[0].days.tolist() == pytest.approx(np.arange(7) / 3)


def test_table_by_length():
    assert "1 | 1.00 | 1.41 |" in gather(["a1"], Board(2), "octile").table()


@pytest.mark.parametrize(
    ("knights", "side", "show", "message"),
    [
        (["a1"], 8, "all", "show is one of"),
        (["a1"] * 10, 8, "each", "9 pieces"),
        (["a1"], 21, "each", "20 squares"),
    ],
)
def test_what_cannot_be_shown(knights, side, show, message):
    with pytest.raises(InputError, match=message):
        drawn(gather(knights, Board(side)), show)


@pytest.mark.parametrize("piece", ["knight", "king"])
@pytest.mark.parametrize("side", [100, 300])
def test_the_heat_of_a_large_crowd_on_an_open_board(piece, side):
    crowd = np.random.default_rng(0).integers(side, size=(60, 2)).repeat(200, axis=0)
    days, moves = Scene(
        gather(crowd, Board(side), piece)._answer, Box(range(side), range(side))
    ).totals
    each = np.array([distance_map(start, Board(side), piece) for start in crowd[::200]])
    assert (days == each.max(axis=0)).all()
    assert (moves == 200 * each.sum(axis=0)).all()


def test_a_large_crowds_heat_has_true_values_on_fewer_samples():
    crowd = np.random.default_rng(0).integers(0, 1000, (400, 2))
    meeting = gather(crowd, Board(1000), minimize="moves")
    scene = Scene(meeting._answer)
    assert scene.samples.xs.step > 1
    assert scene.totals.moves.min() == meeting.moves
    square = scene.samples.xs[7], scene.samples.ys[9]
    assert scene.totals.moves[9, 7] == gather(crowd, Board(1000), at=square).moves


def test_no_square_looks_better_than_the_meeting_where_waiting_is_left_out():
    meeting = gather(list(plain.squares(8, 2)), Board(64), minimize="moves", collision_free=True)
    scene = Scene(meeting._answer)
    assert scene.ignores_waiting
    assert scene.totals.moves.min() == meeting.moves


@pytest.mark.parametrize("show", ["days", "question"])
def test_thin_walls_show_at_any_size(show):
    free = np.ones((1025, 1025), bool)
    free[5::20, 1:] = False
    ax = gather([(9, 0)] * 2, Board.from_mask(free), "wazir").plot(
        Figure().add_subplot(), show=show
    )
    column = ax.images[0].get_array()[:, 100].mean(axis=1)
    assert (column < 150).sum() == len(free[5::20])


def test_a_question_is_drawn_even_with_no_meeting(command, tmp_path):
    picture = "--picture", tmp_path / "q.png"
    assert command("-k", "b2 a1", "-b", 3, *picture)[0] == 1
    assert not list(tmp_path.iterdir())
    assert command("-k", "b2 a1", "-b", 3, *picture, "--show", "question")[:2] == (
        1,
        "impossible\n",
    )
    assert (tmp_path / "q.png").read_bytes().startswith(b"\x89PNG")


def test_a_picture_keeps_the_callers_notation(tmp_path):
    assert "on e2" in drawn(gather(["a1", "h8"]))[0].get_title()
    assert "on (4, 1)" in drawn(gather(["a1", (7, 7)]))[0].get_title()
    gather([(0, 0), (7, 7)]).save(tmp_path / "a.png", algebraic=True)
    assert gather(["a1", "h8"])._repr_png_() == (tmp_path / "a.png").read_bytes()


def test_the_star_keeps_clear_of_each_pieces_digits():
    ax, _ = drawn(gather(["a1", "b3"]), "each")
    ax.figure.draw_without_rendering()
    [star] = (line.get_window_extent() for line in ax.lines if line.get_marker() == "*")
    assert not any(star.overlaps(text.get_window_extent()) for text in ax.texts)


def test_pictures_in_a_grid_of_axes_keep_to_their_own_space():
    figure = Figure(figsize=(11, 8))
    shows = ["days", "moves", "each", "question", "days", "days"]
    sides = [8, 8, 5, 8, 16, 100]
    for ax, show, side in zip(figure.subplots(2, 3).flat, shows, sides, strict=True):
        gather(["a1", "e5"], Board(side, blocked=["c3"])).plot(ax, show=show)
    figure.draw_without_rendering()
    boxes = [ax.get_tightbbox() for ax in figure.axes]
    assert not any(one.overlaps(other) for one, other in combinations(boxes, 2))
    assert all(figure.bbox.contains(*box.min) and figure.bbox.contains(*box.max) for box in boxes)
    assert min(text.get_fontsize() for ax in figure.axes for text in ax.texts) >= 4


def test_tables_and_pictures_show_the_new_pieces():
    meeting = gather([(0, 0), (3, 0)], LAKE, [Piece("wazir", costs={5: 1}, delay=2), RIDER])
    assert "0|(27)|3-|4-|{50}|" in meeting.table().replace(" ", "")
    keys = [text.get_text() for text in meeting.plot().get_legend().get_texts()]
    assert "wazir, delay 2, pays 1 for ×5" in keys


def test_files_do_not_depend_on_matplotlibs_settings(tmp_path, process):
    def picture(**settings):
        arguments = "-m", "knightmeet", "-k", "a1 h8", "--picture", tmp_path / "a.png"
        assert process(*arguments, env=os.environ | settings).returncode == 0
        return (tmp_path / "a.png").read_bytes()

    (tmp_path / "rc").write_text("text.usetex: True\naxes.grid: True\nfont.size: 30\n")
    backend = "module://matplotlib_inline.backend_inline"
    assert picture(MPLBACKEND=backend, MATPLOTLIBRC=str(tmp_path / "rc")) == picture()


def test_saving_leaves_the_callers_backend_and_style(tmp_path, process):
    script = f"""
from knightmeet import gather
gather(["a1"]).save({str(tmp_path / "a.svg")!r})
import matplotlib
matplotlib.rcParams["figure.facecolor"] = "red"
gather(["a1"]).save({str(tmp_path / "a.svg")!r})
print(matplotlib.get_backend(), gather(["a1"]).plot().figure.get_facecolor())
"""
    done = process("-c", script, env=os.environ | {"MPLBACKEND": "pdf"})
    assert done.stdout == "pdf (1.0, 0.0, 0.0, 1.0)\n"
