"""The page and a lesson, end to end. Any script error or outside request fails.

They run in Chromium, or most of them in Firefox with TEST_BROWSER=firefox.
"""

import json
import os
import random
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import plain
import pytest
from playwright.sync_api import expect, sync_playwright

from knightmeet import Board, NoMeetingError, Piece, gather
from knightmeet.page import address as addresses

IS_FIREFOX = os.environ.get("TEST_BROWSER") == "firefox"
BROWSER = (
    shutil.which("firefox")
    if IS_FIREFOX
    else shutil.which("chromium") or shutil.which("chromium-browser")
)
pytestmark = pytest.mark.skipif(not BROWSER, reason="the page's tests need a browser on the PATH")
chromium_only = pytest.mark.skipif(
    IS_FIREFOX, reason="Firefox's driver cannot download, double-click or switch scripts off"
)
PAIR = "v=1&size=8x8&piece=0,0:knight&piece=7,7:knight"
PHONE = {"width": 360, "height": 740}
BAD_VALUES = [
    ("#width", "1000"),
    ("#height", "3.5"),
    ("#width", ""),
    ("#speed", "70000"),
    ("#delay", "1.5"),
]
GOLD = [255, 210, 31]
RECORDS = sorted(Path(__file__).parent.glob("addresses-*.jsonl"))
RECORDED = [line for path in RECORDS for line in path.read_text().splitlines()]


@contextmanager
def serving(*arguments, text=""):
    """The server and its address. `true` stands in for the browser that it opens."""
    command = [sys.executable, "-m", "knightmeet", "--explore", *map(str, arguments)]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(
        command, text=True, env=os.environ | {"BROWSER": "true"}, **pipes
    ) as server:
        try:
            server.stdin.write(text)
            server.stdin.close()
            yield server, server.stdout.readline().strip()
        finally:
            server.kill()


@pytest.fixture(scope="module")
def address():
    with serving() as (_, printed):
        yield printed


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        if IS_FIREFOX:
            yield playwright.firefox.launch(executable_path=BROWSER, channel="moz-firefox")
        else:
            yield playwright.chromium.launch(executable_path=BROWSER)


@pytest.fixture
def tab(browser, address):
    """A function that opens a URL, or the part of the page's address after #, in a fresh tab."""
    faults = []

    def check_request(request):
        if not request.url.startswith(("http://127.0.0.1:", "file:", "blob:")):
            faults.append(request)

    def open_tab(where=PAIR, size=None):
        page = context.new_page()
        page.on("pageerror", lambda fault: faults.append(fault))
        page.on("request", check_request)
        page.set_viewport_size(size or {"width": 1280, "height": 800})
        url = where if "://" in where else f"{address}#{where}"
        page.goto(url, timeout=120_000)  # The first run compiles.
        settle(page)
        return page

    with browser.new_context(has_touch=not IS_FIREFOX) as context:
        yield open_tab
    assert not faults


def settle(page):
    """Wait until the answer is in. For a moment after an edit, the last one is still on screen."""
    page.wait_for_timeout(80)
    expect(page.locator("body")).to_have_attribute("aria-busy", "false", timeout=20_000)


def layout(page):
    board = json.loads(page.get_attribute("#board", "data-layout"))
    return board | page.locator("#frame").bounding_box()


def at(page, name):
    x, y = (ord(name[0]) - ord("a"), int(name[1:]) - 1) if isinstance(name, str) else name
    board = layout(page)
    row = y if board["isTopDown"] else board["rows"] - 1 - y
    size = board["size"]
    return board["x"] + board["left"] + (x + 0.5) * size, board["y"] + board["top"] + (
        row + 0.5
    ) * size


def click(page, square):
    page.mouse.click(*at(page, square))


def drag(page, start, *stops):
    """Each stop is a square, or else a point of the window."""
    page.mouse.move(*at(page, start))
    page.mouse.down()
    for stop in stops:
        page.mouse.move(*(stop if isinstance(stop, list) else at(page, stop)))
    page.mouse.up()


def touch(page, *frames):
    """Each frame lists where all the fingers are."""
    if IS_FIREFOX:
        pytest.skip("only Chromium lets a test move fingers")
    session = page.context.new_cdp_session(page)
    fingers = 0
    for points in frames:
        kind = "touchStart" if len(points) > fingers else "touchMove"
        touches = [{"x": x, "y": y, "id": index} for index, (x, y) in enumerate(points)]
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})
        fingers = len(points)
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def position(page):
    """The position in the tab's address."""
    settle(page)
    read, faults = addresses.parse(page.evaluate("location.hash").removeprefix("#"))
    assert not faults
    return read


def costs(page):
    ground = position(page).ground
    return ground.costs_in(ground.box)


def type_into(page, selector, keys, last="Enter"):
    """Type over what the field holds, key by key."""
    page.focus(selector)
    page.keyboard.press("Control+a")
    page.keyboard.press("Backspace")
    page.keyboard.type(keys)
    page.keyboard.press(last)


def places_of_the_controls(page):
    script = """(all) => all.filter((each) => each.offsetParent).map((each) => {
        const { x, y, width } = each.getBoundingClientRect();
        return [each.id, x, Math.round(y + document.getElementById("panel").scrollTop), width];
    })"""
    return page.locator("#panel :is(input, select, button:not(#save-costs))").evaluate_all(script)


def says(page, selector, text):
    expect(page.locator(selector)).to_contain_text(text)


def agrees(page, *arguments, **options):
    try:
        meeting = gather(*arguments, **options)
    except NoMeetingError:
        says(page, "#headline", "They cannot meet")
        return
    expect(page.locator("#headline")).to_have_text(f"They meet on {name_of(meeting.square)}")
    says(page, "#detail", f"{round(meeting.days, 2):g} day")
    says(page, "#detail", f", {round(meeting.moves, 2):g} move")


def name_of(square):
    return f"{chr(ord('a') + square[0])}{square[1] + 1}"


def colour(page, square):
    """Near the square's lower edge, where nothing is written."""
    board, (x, y) = layout(page), at(page, square)
    point = [x - board["x"], y - board["y"] + 0.43 * board["size"]]
    script = '(canvas, [x, y]) => [...canvas.getContext("2d").getImageData(x, y, 1, 1).data]'
    return page.locator("#board").evaluate(script, point)[:3]


def drawn(page):
    return page.locator("#board").evaluate("(canvas) => canvas.toDataURL()")


def test_it_opens_on_an_example(tab, address):
    page = tab(address)
    agrees(page, ["a1", "b8", "h7", "g2"])
    expect(page.locator("#command")).to_have_text("knightmeet -k 'a1 b8 h7 g2'")


@pytest.mark.parametrize("line", RECORDED, ids=range(len(RECORDED)))
def test_a_recorded_address_survives_the_page(tab, line):
    recorded = json.loads(line)["address"]
    page = tab(recorded)
    assert "could not be read" not in page.inner_text("header")
    expected = addresses.parse(recorded)[0]
    # With a chosen square there is no puzzle, so the answer shows.
    assert position(page) == expected._replace(is_hidden=expected.is_hidden and not expected.at)


@pytest.mark.parametrize("seed", range(3))
def test_random_edits_undos_and_reloads_agree_with_the_library(tab, seed):
    rng, page = random.Random(seed), tab("v=1&size=6x6&piece=0,0&piece=5,5")
    # Each step of the model has the pieces by their squares, the costs, and the goal.
    past, future = [], []
    now = {(0, 0): Piece("knight"), (5, 5): Piece("knight")}, np.ones((6, 6), int), "days"
    places = places_of_the_controls(page)
    for _ in range(22):
        pieces, ground, goal = dict(now[0]), now[1].copy(), now[2]
        empty = rng.choice([each for each in plain.squares(6, 6) if each not in pieces])
        is_free, start = ground[empty[::-1]] > 0, rng.choice(list(pieces))
        edits = ["add", "drag", "edit", "wall", "mud", "goal", "mistype", "mistype", "double-click"]
        action = rng.choice([*edits, "undo", "undo", "redo", "reload"])
        page.check("[value=look]")  # A change of tool lets go of the selected piece.
        page.check(f"[value={action if action in ('wall', 'mud') else 'piece'}]")
        if action == "add" and is_free:
            click(page, empty)
            delays = {piece.delay for piece in pieces.values()}
            pieces[empty] = Piece("knight", delay=delays.pop() if len(delays) == 1 else 0)
        elif action == "mistype":
            click(page, start)
            field, keys = rng.choice(BAD_VALUES)
            type_into(page, field, keys, rng.choice(["Enter", "Tab"]))
            says(page, "#message", "nothing has changed")
        elif action == "double-click":
            page.mouse.dblclick(*at(page, start))
        elif action == "drag" and is_free:
            drag(page, start, empty)
            pieces[empty] = pieces.pop(start)
        elif action == "edit":
            click(page, start)
            delay = pieces[start].delay + 1
            page.fill("#delay", str(delay))
            pieces[start] = Piece("knight", delay=delay)
        elif action == "wall" or (action == "mud" and is_free):
            click(page, empty)
            paint = {"wall": 0, "mud": 3}[action]
            ground[empty[::-1]] = 1 if ground[empty[::-1]] == paint else paint
        elif action == "goal":
            goal = "moves" if goal == "days" else "days"
            page.check(f"[value={goal}]")
        elif action in ("undo", "redo"):
            source, target = (past, future) if action == "undo" else (future, past)
            page.keyboard.press("Control+z" if action == "undo" else "Control+Shift+z")
            if source:
                target.append(now)
                now = source.pop()
            pieces, ground, goal = now
        elif action == "reload":
            page.reload()
        if (pieces, ground.tolist(), goal) != (now[0], now[1].tolist(), now[2]):
            past, future, now = [*past, now], [], (pieces, ground, goal)

        shown = position(page)
        assert dict(zip(shown.starts, shown.pieces, strict=True)) == pieces
        assert (costs(page) == ground).all()
        assert places_of_the_controls(page) == places
        agrees(page, list(pieces), Board.from_costs(ground), list(pieces.values()), goal)


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        (PAIR[:-3], "unknown piece 'kni'"),
        (PAIR + "&goal=move", "goal is days or moves"),
        (PAIR + "&size=5x5", "size is given twice"),
        (PAIR + "&piece=0,0:<i>x</i>", "'<i>x</i>'"),
    ],
)
def test_a_damaged_address_shows_what_it_can_and_offers_a_way_out(tab, fields, message):
    page = tab(fields)
    says(page, "#message", message)
    says(page, "#headline", "They meet on")
    assert not page.locator("i").count()
    page.click("#keep")
    expect(page.locator("#alert")).to_be_hidden()
    assert position(page).starts[0] == (0, 0)
    page = tab(fields)
    page.click("#afresh")
    agrees(page, ["a1", "b8", "h7", "g2"])


def test_a_board_past_the_limit_can_be_made_smaller(tab):
    page = tab("v=1&size=400x300&piece=0,0&piece=7,7")
    says(page, "#message", "100,000 squares")
    page.fill("#width", "8")
    page.fill("#height", "8")
    agrees(page, ["a1", "h8"])


def test_resizing_loses_nothing_without_a_word(tab):
    page = tab(PAIR + "&ground=6*1,1*0,57*1")
    before = position(page)
    page.fill("#width", "5")
    says(page, "#message", "Off the board now: 1 piece, 1 wall")
    page.fill("#width", "8")
    assert position(page) == before
    page.fill("#width", "5")  # There is no Enter, and the change still comes before the click.
    settle(page)
    click(page, "e1")
    assert position(page).starts == [(0, 0), (4, 0)]
    page.fill("#width", "0")
    says(page, "#message", "whole number from 1 to 512")
    for _ in range(2):
        page.click("#undo")
    assert position(page) == before


def test_typing_is_one_step_or_none(tab):
    page = tab("v=1&size=120x9&piece=0,0&piece=110,7")
    before = position(page)
    type_into(page, "#width", "115")
    assert (position(page).ground.box.width, position(page).starts) == (115, before.starts)
    page.keyboard.press("Control+z")
    expect(page.locator("#width")).to_have_value("120")
    for keys, last in [("1000", "Enter"), ("7.5", "Tab"), ("", "Enter"), ("9", "Escape")]:
        type_into(page, "#width", keys, last)
        assert position(page) == before
        expect(page.locator("#width")).to_have_value("120")
    type_into(page, "#width", "1000", "Escape")
    expect(page.locator("#alert")).to_be_hidden()
    expect(page.locator("#undo")).to_be_disabled()
    expect(page.locator("#redo")).to_be_enabled()
    page.check("[value=mud]")
    type_into(page, "#cost", "", "Tab")
    click(page, (5, 5))
    assert costs(page)[5, 5] == 3


def test_there_is_one_current_piece(tab):
    page = tab(PAIR + "&piece=2,0")
    click(page, "a1")
    page.mouse.move(*at(page, "h8"))
    page.keyboard.press("Shift+ArrowRight")
    page.keyboard.press("ArrowRight")
    says(page, "#piece-title", "The piece on c1")
    page.keyboard.press("Delete")
    assert position(page).starts == [(1, 0), (7, 7)]
    click(page, "b1")
    page.fill("#speed", "5")
    touch(page, [at(page, "h8")], [at(page, "g7")], [at(page, "f6")])
    says(page, "#piece-title", "The piece on f6")
    expect(page.locator("#speed")).to_have_value("1")


def test_a_drag_that_cannot_end_well_moves_nothing(tab):
    page = tab(PAIR + "&ground=2*1,1*0,61*1")
    drag(page, "a1", "b1", "c1")
    says(page, "#message", "cannot stand on a wall")
    assert position(page).starts == [(0, 0), (7, 7)]
    page.mouse.move(*at(page, "a1"))
    page.mouse.down()
    page.mouse.move(*at(page, "a2"))
    page.keyboard.press("Delete")
    page.mouse.move(*at(page, "a3"))
    page.mouse.up()
    assert position(page).starts == [(7, 7)]


def test_on_a_large_map_a_near_miss_selects_and_new_pieces_are_like_the_others(tab):
    page = tab("v=1&size=256x256&piece=50,50:octile")
    x, y = at(page, (50, 50))
    page.mouse.click(x + 4, y)
    says(page, "#piece-title", "The piece on (50, 50)")
    click(page, (90, 90))
    assert position(page).pieces == [Piece("octile")] * 2


def test_a_held_key_loses_no_step(tab):
    page = tab("v=1&size=60x3&piece=0,0:king")
    click(page, (0, 0))
    page.keyboard.down("Shift")
    for _ in range(45):
        page.keyboard.down("ArrowRight")
    page.keyboard.up("ArrowRight")
    assert "piece=45,0" in page.evaluate("location.hash")


def test_the_page_can_put_the_row_first(tab):
    with serving("--row-first", "--piece", "king", "-k", "1,5") as (_, printed):
        page = tab(printed)
        says(page, "#headline", "They meet on (1, 5)")
        assert (position(page).starts, position(page).row_first) == ([(5, 1)], True)


def test_a_piece_can_be_edited(tab):
    page = tab()
    click(page, "a1")
    says(page, "#piece-title", "The piece on a1")
    page.select_option("#shape", "horse")
    page.fill("#speed", "2")
    page.fill("#delay", "3")
    click(page, "h8")
    page.select_option("#shape", "own")
    page.fill("#leap-b", "3")
    pieces = [Piece("horse", speed=2, delay=3), Piece("camel")]
    assert position(page).pieces == pieces
    agrees(page, ["a1", "h8"], piece=pieces)
    says(page, "#legend", "speed 2")
    page.click("#to-all")
    page.click("#remove")
    assert (position(page).starts, position(page).pieces) == ([(0, 0)], [Piece("camel")])


def test_a_dragged_piece_is_the_one_that_delete_removes(tab):
    page = tab()
    click(page, "a1")
    drag(page, "h8", "g8")
    page.keyboard.press("Delete")
    assert position(page).starts == [(0, 0)]


def test_resizing_there_and_back_moves_no_control_and_is_no_step(tab):
    page = tab()
    place = page.locator("#width").bounding_box()
    page.fill("#width", "4")
    expect(page.locator("#message")).to_contain_text("Off the board")
    settle(page)
    assert page.locator("#width").bounding_box() == place
    page.fill("#width", "8")
    expect(page.locator("#undo")).to_be_disabled()


def test_a_refused_position_does_not_look_like_a_puzzle(tab):
    expect(tab(f"{PAIR}&ground=1*0,63*1").locator("#headline")).to_have_text("No answer")


def test_the_keyboard_carries_the_same_piece(tab):
    page = tab("v=1&piece=0,0:king&piece=1,0:knight&ground=3*1,1*0,60*1")
    page.keyboard.press("Tab")
    for key in ["Shift+ArrowRight"] * 4 + ["Shift+ArrowUp", "ArrowUp", "Enter"]:
        page.keyboard.press(key)
    assert position(page).starts == [(2, 1), (1, 0), (2, 2)]
    page.keyboard.press("Delete")
    assert position(page).starts == [(2, 1), (1, 0)]


@chromium_only
def test_a_stroke_changes_only_the_squares_meant(tab):
    page = tab()
    page.check("[value=wall]")
    drag(page, "d3", "d5")
    page.check("[value=mud]")
    drag(page, "b4", "f4")
    drag(page, "a7", [5, 5], "h6")
    expected = np.ones((8, 8), int)
    expected[3, 1:6] = expected[6, 0] = expected[5, 7] = 3
    expected[2:5, 3] = 0
    assert (costs(page) == expected).all()
    page.check("[value=piece]")
    drag(page, "a1", "b1", [5, 5])
    assert position(page).starts == [(0, 0), (7, 7)]
    with page.expect_download() as download:
        page.click("#save-costs")
    says(page, "#command", download.value.suggested_filename)
    assert Board.from_file(download.value.path()) == Board.from_costs(expected)

    page = tab("v=1&size=100x100&piece=50,50")
    click(page, (51, 50))
    assert position(page).starts == [(50, 50), (51, 50)]


@chromium_only
@pytest.mark.parametrize("rows", [[[2, 2], [1, 1], [1, 1]], [[2], [12], [13]], [[1, 2, 3, 4]] * 2])
def test_saved_costs_cannot_be_taken_for_a_size_or_labels(tab, rows):
    ground = ",".join(f"1*{cost}" for row in rows for cost in row)
    page = tab(f"v=1&size={len(rows[0])}x{len(rows)}&piece=0,0&ground={ground}")
    with page.expect_download() as download:
        page.click("#save-costs")
    assert Board.from_file(download.value.path()) == Board.from_costs(rows)


def test_only_allowed_squares_are_said_to_be_no_better(tab):
    says(tab(PAIR + "&among=0,0;1,1"), "#detail", "No other allowed square takes as few days")


def test_pointing_says_whose_days_they_are(tab):
    page = tab()
    page.mouse.move(*at(page, "c2"))
    says(page, "#pointed", "c2 · 5 days, 6 moves")
    says(page, "#verdict", "2 days more, as many moves")
    page.hover("#arrivals")
    expect(page.locator("#arrivals li")).to_have_text(["a1: 1 day", "h8: 5 days"])


@chromium_only
def test_a_wrong_guess_gives_nothing_away_and_its_verdict_stays(tab):
    page = tab("answer=hidden&" + PAIR, PHONE)
    expect(page.locator("#question li").last).to_be_in_viewport(ratio=1)
    click(page, "c2")
    assert "5 days" not in page.inner_text("body")
    page.dblclick("#check")
    drag(page, "e5", "f6")
    verdict = "Your guess: c2. 5 days, 6 moves. A better square takes fewer days."
    expect(page.locator("#guess")).to_have_text(f"{verdict} Try again.")
    assert "e2" not in page.inner_text("body")
    assert colour(page, "e2") == colour(page, "g2")
    page.click("#guess-none")
    says(page, "#guess", "But they can. Try again.")
    click(page, "c2")
    page.dblclick("#hide")
    page.mouse.move(*at(page, "a5"))
    says(page, "#headline", "They meet on e2")
    expect(page.locator("#guess")).to_have_text(verdict)


def test_a_guess_that_loses_on_the_second_goal_is_told_so(tab):
    page = tab("v=1&answer=hidden&piece=7,6&piece=3,1&piece=7,0&piece=6,6")
    click(page, "h3")
    page.click("#check")
    says(page, "#guess", "3 days, 10 moves. A better square takes as few days, but fewer moves.")


def test_a_guess_on_a_wall_is_told_so(tab):
    page = tab(f"answer=hidden&{PAIR}&ground=1*1,1*0,62*1")
    click(page, "b1")
    page.click("#check")
    says(page, "#guess", "That is a wall. Try again.")


def test_a_checked_guess_labels_each_piece_with_its_arrival(tab):
    page = tab("answer=hidden&" + PAIR)
    click(page, "c2")
    page.evaluate("""() => {
        window.written = [];
        CanvasRenderingContext2D.prototype.fillText = (text) => written.push(text);
    }""")
    page.mouse.move(*at(page, "e5"))
    assert "day 5" not in page.evaluate("written")
    page.click("#check")
    assert {"day 1", "day 5"} <= set(page.evaluate("written"))


def test_a_phone_shows_all_the_rules_and_the_key(tab):
    pieces = "piece=0,0:wazir:1:1&piece=6,1:knight&piece=1,5:knight:2"
    page = tab(f"v=2&answer=hidden&{pieces}&ground=27*1,2*0,3*4,32*1", PHONE)
    for rule in page.locator("#question li").all():
        expect(rule).to_be_in_viewport(ratio=1)
    expect(page.locator("#key")).to_have_text("W wazir · + days late · » speed")
    page.click("#hide")
    says(page, "#key", "days top left")
    expect(page.locator("#key")).to_be_in_viewport(ratio=1)


def test_a_puzzle_is_never_false_and_can_be_bookmarked(tab):
    page = tab(f"answer=hidden&{PAIR}&at=7,0")
    says(page, "#headline", "They meet on h1")
    says(page, "#message", "cannot have a chosen one")
    page = tab(PAIR + "&goal=move")
    page.click("#hide")
    assert position(page).is_hidden


def test_a_puzzle_with_no_meeting(tab):
    page = tab("v=1&answer=hidden&size=3x3&piece=0,0&piece=1,1&among=2,2")
    assert "cannot" not in page.inner_text("aside")
    says(page, "#legend", "only on these squares")
    click(page, "c3")
    page.click("#check")
    says(page, "#guess", "Not every piece can get there. Try again.")
    page.click("#guess-none")
    says(page, "#guess", "they cannot meet. Right!")
    page.click("#hide")
    says(page, "#headline", "They cannot meet")


@pytest.mark.parametrize("side", [8, 64])
def test_without_collisions_a_guess_is_planned(tab, side):
    starts = list(plain.squares(8, 2))
    fields = "".join(f"&piece={x},{y}" for x, y in starts)
    page = tab(f"v=1&size={side}x{side}&collisions=no&answer=hidden{fields}")
    click(page, (3, 0))
    page.click("#check")
    planned = gather(starts, Board(side), at=(3, 0), collision_free=True)
    says(page, "#guess", f"{planned.days} days, {planned.moves} moves")
    listed = page.locator("#arrivals li").all_inner_texts()
    assert sum(int(text.split()[-2]) for text in listed) == planned.moves


def test_replays(tab):
    page = tab()
    page.check("[value=search]")
    for day, is_gold in [(2, False), (3, True)]:
        page.fill("#day", str(day))
        assert (colour(page, "d3") == GOLD) == is_gold
    page.check("[value=journey]")
    before = drawn(page)
    page.click("#play")
    expect(page.locator("#day-label")).to_have_text("Day 3 of 3", timeout=20_000)
    assert drawn(page) != before
    click(page, "a1")  # It looks empty now, so this only rewinds.
    expect(page.locator("#day-label")).to_have_text("Day 0 of 3")
    says(page, "#message", "back at day 0")
    assert page.url.endswith(PAIR)


def test_the_search_ends_at_the_meeting_and_keeps_to_allowed_squares(tab):
    page = tab("v=1&piece=0,0:octile&piece=7,3:octile&piece=2,7:octile")
    page.check("[value=search]")
    page.fill("#day", "5")
    expect(page.locator("#day-label")).to_have_text("Day 4.41 of 4.41")
    ties = gather([(0, 0), (7, 3), (2, 7)], piece="octile").ties()
    near = [(x, y) for x in range(2, 5) for y in range(2, 5)]
    assert {each for each in near if colour(page, each) == GOLD} == {tie.square for tie in ties}
    page = tab(PAIR + "&among=0,7")
    page.check("[value=search]")
    page.fill("#day", "5")
    assert (colour(page, "a8"), colour(page, "d3") == GOLD) == (GOLD, False)


def test_the_search_is_never_ahead_of_its_label(tab):
    page = tab("v=1&piece=0,0:octile&piece=7,3:octile&piece=2,7:octile")
    page.check("[value=search]")
    page.click("#play")
    says(page, "#day-label", "Day 1 of")
    page.wait_for_timeout(500)
    page.click("#play")
    paused, day = drawn(page), page.input_value("#day")
    page.fill("#day", "0")
    page.fill("#day", day)
    assert drawn(page) == paused


@chromium_only
def test_a_lesson_shows_its_question_with_scripts_off(browser, tmp_path):
    gather(["a1", "h8"]).save(tmp_path / "lesson.html", show="question")
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto((tmp_path / "lesson.html").as_uri())
        expect(page.locator("#still svg")).to_be_visible()
        assert "Where can 2 knights meet earliest?" in page.inner_text("body")
        assert "e2" not in page.inner_text("body")


def test_only_the_answer_for_the_position_on_screen_is_shown(tab):
    page, held = tab("v=1&size=3x3&piece=0,0&piece=1,1"), []
    page.route("**/answer", lambda route: held.append(route))
    click(page, "c3")
    click(page, "c1")
    says(page, "#headline", "Working it out")
    assert "cannot" not in page.inner_text("body")
    expect(page.locator("#command")).to_be_hidden()
    held.pop().continue_()
    while not held:
        page.wait_for_timeout(50)
    says(page, "#headline", "Working it out")
    held.pop().continue_()
    expect(page.locator("#command")).to_have_text("knightmeet -k 'a1 b2 c3 c1' --board 3x3")


def test_a_large_map_is_never_lost(tab, tmp_path):
    free = np.random.default_rng(0).random((256, 256)) > 0.2
    free[0, 0] = free[200, 200] = free[99, 99] = free[99, 100] = True
    (tmp_path / "map").write_text("\n".join(map("".join, np.where(free, ".", "#"))))
    with serving("-b", tmp_path / "map", text="0,0 200,200") as (server, printed):
        page = tab(printed)
        says(page, "#headline", str(gather([(0, 0), (200, 200)], Board.from_mask(free)).square))
        page.mouse.move(*at(page, (99, 99)))
        page.mouse.wheel(0, -1000)
        page.check("[value=wall]")
        assert layout(page)["size"] > 30
        click(page, (99, 99))
        free[99, 99] = False
        page.click("#hide")
        page.goto(f"{printed}#{PAIR}")
        agrees(page, ["a1", "h8"])
        page.go_back()
        assert (costs(page) == free).all()
        bookmark = tab(page.url)
        says(bookmark, "#hide", "Show the answer")
        expect(bookmark.locator("#long")).to_be_in_viewport()

        edited = page.url
        page.goto(printed)  # The printed address gives the server's own position again.
        assert costs(page)[99, 99] == 1
        page.goto(edited)
        settle(page)
        server.kill()
        server.wait()
        page.check("[value=wall]")
        click(page, (100, 99))
        says(page, "#message", "server has stopped")
        assert (costs(page) != free).sum() == 1
        assert "They meet" not in page.inner_text("header")


@pytest.mark.parametrize(
    "size", [PHONE, {"width": 740, "height": 360}, {"width": 844, "height": 430}]
)
def test_the_board_fits_and_never_moves(tab, size):
    page = tab("v=1&size=3x3&piece=0,0:wazir&piece=2,2:wazir", size)
    before = layout(page)
    assert before["y"] + before["top"] + 3 * before["size"] < size["height"]
    assert page.evaluate("document.documentElement.scrollWidth") == size["width"]
    page.check("[value=wall]")
    touch(page, [at(page, "a2")], [at(page, "b2")], [at(page, "c2")])
    says(page, "#headline", "They cannot meet")
    assert (costs(page)[1] == 0).all()
    assert layout(page) == before
    expect(page.locator("#detail")).to_be_in_viewport(ratio=1)


def test_a_pinch_zooms_and_a_swipe_pans_and_neither_edits(tab):
    page = tab(size=PHONE)
    before = layout(page)
    page.check("[value=wall]")
    touch(page, [(150, 150)], [(150, 150), (200, 200)], [(100, 100), (250, 250)])
    zoomed = layout(page)
    assert zoomed["size"] > 2 * before["size"]
    page.check("[value=piece]")
    touch(page, [(150, 150)], [(170, 150)], [(220, 150)])
    assert layout(page)["left"] > zoomed["left"] + 50
    assert page.url.endswith(PAIR)
    page.focus("#board")
    page.keyboard.press("0")
    assert layout(page) == before


@chromium_only
def test_a_lesson_saved_from_the_page_works_with_no_server(tab, tmp_path):
    page = tab(PAIR + "&answer=hidden&collisions=no")
    with page.expect_download() as download:
        page.click("#save-lesson")
    download.value.save_as(tmp_path / "lesson.html")
    page = tab((tmp_path / "lesson.html").as_uri(), PHONE)
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.reload()
    assert "e2" not in page.inner_text("body")
    page.touchscreen.tap(*at(page, "d3"))
    page.click("#check")
    says(page, "#guess", "Your guess: d3. 3 days, 6 moves. Right!")
    page.click("#hide")
    agrees(page, ["a1", "h8"])
    says(page, "#guess", "Right! It is a tie.")
    expect(page.locator("#verdict")).to_be_in_viewport(ratio=1)
    page.fill("#day", "2")
    says(page, "#day-label", "Day 2 of 3")
    assert requests == [page.url]


@chromium_only
def test_a_double_click_saves_one_lesson(tab):
    page, downloads = tab(), []
    page.on("download", lambda download: downloads.append(download))
    with page.expect_download():
        page.dblclick("#save-lesson", delay=150)
    expect(page.locator("#save-lesson")).to_have_text("Save a lesson")
    page.wait_for_timeout(300)
    assert len(downloads) == 1


def test_in_a_small_frame_everything_can_be_scrolled_to(tab):
    page = tab("answer=hidden&" + PAIR, {"width": 360, "height": 315})
    expect(page.locator("#check")).to_be_in_viewport(ratio=1)
    expect(page.locator("#board")).to_have_css("touch-action", "pan-y")
    page.evaluate("scrollTo(0, document.getElementById('question').offsetTop - 10)")
    for rule in page.locator("#question li").all():
        expect(rule).to_be_in_viewport(ratio=1)


def test_a_lesson_shows_any_piece_of_the_library(tab, tmp_path, command):
    board = Board.from_costs([[1, 5, 5, 1], [1, 9, 9, 1], [1, 1, 1, 1]])
    pieces = [Piece("wazir", costs={5: 1}, delay=2), Piece("horse", "wazir")]
    gather(["a1", "d1"], board, pieces).save(tmp_path / "lesson.html")
    page = tab((tmp_path / "lesson.html").as_uri())
    agrees(page, ["a1", "d1"], board, pieces)
    says(page, "#legend", "pays 1 for ×5")
    command("-k", "b2 a1", "-b", 3, "--picture", tmp_path / "none.html")
    says(tab((tmp_path / "none.html").as_uri()), "#detail", "Knight 1 on b2 and knight 2 on a1")


def test_the_page_goes_on_when_the_browser_refuses_an_address(tab):
    page = tab()
    page.evaluate("history.replaceState = () => { throw new DOMException('', 'SecurityError') }; 0")
    click(page, "c3")
    agrees(page, ["a1", "h8", "c3"])
    page.evaluate("delete history.replaceState")
    page.wait_for_url("**piece=2,2**")
