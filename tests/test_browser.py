"""The page, end to end, in Chromium."""

import json
import os
import shutil
import subprocess
import sys
from contextlib import contextmanager

import numpy as np
import pytest
from playwright.sync_api import expect, sync_playwright

from knightmeet import Board, gather

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
pytestmark = pytest.mark.skipif(not CHROMIUM, reason="the page's tests need chromium on the PATH")
PAIR = "#v=1&size=8x8&piece=0,0:knight&piece=7,7:knight"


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
        yield playwright.chromium.launch(executable_path=CHROMIUM)


@pytest.fixture
def page(browser, address):
    with browser.new_context(has_touch=True) as context:
        page, faults = context.new_page(), []
        page.on("pageerror", lambda fault: faults.append(fault))
        page.on(
            "request",
            lambda request: request.url.startswith("http://127.0.0.1:") or faults.append(request),
        )
        page.goto(address.partition("#")[0] + PAIR, timeout=120_000)  # the first run compiles
        meets_on(page, "e2")
        yield page
        assert not faults


def at(page, name):
    x, y = (ord(name[0]) - ord("a"), int(name[1]) - 1) if isinstance(name, str) else name
    layout, bounds = (
        json.loads(page.get_attribute("#board", "data-layout")),
        page.locator("#board").bounding_box(),
    )
    row = y if layout["topDown"] else layout["height"] - 1 - y
    return bounds["x"] + layout["left"] + (x + 0.5) * layout["size"], bounds["y"] + layout[
        "top"
    ] + (row + 0.5) * layout["size"]


def drag(page, start, end):
    page.mouse.move(*at(page, start))
    page.mouse.down()
    page.mouse.move(*at(page, end), steps=3)
    page.mouse.up()


def meets_on(page, square):
    expect(page.locator("#headline")).to_have_text(f"They meet on {square}")


def agrees(page, *arguments, **options):
    meeting = gather(*arguments, **options)
    meets_on(page, f"{chr(ord('a') + meeting.square[0])}{meeting.square[1] + 1}")
    expect(page.locator("#detail")).to_contain_text(f"{meeting.moves} move")


def colour(page, square):
    """Near the square's lower edge, where nothing is written."""
    x, y = at(page, square)
    return page.locator("#board").evaluate(
        """(canvas, [x, y]) => {
            const { left, top } = canvas.getBoundingClientRect();
            const below = 0.4 * JSON.parse(canvas.dataset.layout).size;
            return [...canvas.getContext("2d").getImageData(x - left, y - top + below, 1, 1).data];
        }""",
        [x, y],
    )[:3]


def test_it_opens_on_an_example(page, address):
    page.goto(address)
    agrees(page, ["a1", "b8", "h7", "g2"])
    expect(page.locator("#command")).to_have_text("knightmeet -k 'a1 b8 h7 g2'")


def test_place_drag_remove_undo_and_reload(page):
    page.mouse.click(*at(page, "a8"))
    agrees(page, ["a1", "h8", "a8"])
    drag(page, "h8", "c5")
    agrees(page, ["a1", "c5", "a8"])
    page.touchscreen.tap(*at(page, "a1"))
    agrees(page, ["c5", "a8"])
    page.click("#undo")
    agrees(page, ["a1", "c5", "a8"])
    page.keyboard.press("Control+z")
    agrees(page, ["a1", "h8", "a8"])
    page.reload()
    agrees(page, ["a1", "h8", "a8"])


def test_the_keyboard(page):
    page.focus("#board")
    for key in ("Shift+ArrowUp", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#command")).to_have_text("knightmeet -k 'a2 h8 b2'")
    page.keyboard.press("Delete")
    expect(page.locator("#command")).to_have_text("knightmeet -k 'a2 h8'")


def test_painting_and_settings(page):
    page.check("[value=wall]")
    drag(page, "c2", "h2")
    walls = [f"{column}2" for column in "cdefgh"]
    agrees(page, ["a1", "h8"], Board(8, blocked=walls))
    page.select_option("#kind", "king")
    page.fill("#width", "10")
    page.check("[value=moves]")
    page.uncheck("#collisions")
    options = (
        f"--board 10x8 --block '{' '.join(walls)}' --piece king --minimize moves --collision-free"
    )
    expect(page.locator("#command")).to_have_text(f"knightmeet -k 'a1 h8' {options}")
    page.check("#collisions")
    page.check("[value=mud]")
    drag(page, "a4", "j4")
    costs = np.ones((8, 10), int)
    costs[1, 2:8], costs[3] = 0, 3
    agrees(page, ["a1", "h8"], Board.from_costs(costs), "king", "moves")
    with page.expect_download() as download:
        page.click("#costs")
    assert (np.loadtxt(download.value.path()) == costs).all()


def test_pointing_and_guessing(page):
    page.mouse.move(*at(page, "c2"))
    expect(page.locator("#pointed")).to_contain_text("c2 · 5 days, 6 moves")
    expect(page.locator("#verdict")).to_contain_text("2 days more, as many moves")
    expect(page.locator("#arrivals li")).to_contain_text(["1 day", "5 days"])
    page.click("#hide")
    page.reload()
    expect(page.locator("#command")).to_contain_text("a1 h8")
    page.mouse.click(*at(page, "c2"))
    expect(page.locator("#pointed")).to_have_text("Your guess: c2")
    assert "e2" not in page.inner_text("body")
    assert colour(page, "e2") == colour(page, "g2")
    page.click("#hide")
    expect(page.locator("#pointed")).to_contain_text("Your guess: c2 · 5 days")


def test_replays(page):
    page.check("[value=search]")
    for day, is_gold in [(2, False), (3, True)]:
        page.fill("#day", str(day))
        assert (colour(page, "d3") == [255, 210, 31]) == is_gold
    page.check("[value=journey]")
    before = page.locator("#board").screenshot()
    page.click("#play")
    expect(page.locator("#day-label")).to_have_text("Day 3 of 3", timeout=20_000)
    assert page.locator("#board").screenshot() != before
    page.mouse.click(*at(page, "a1"))  # it looks empty now, so this only rewinds
    expect(page.locator("#day-label")).to_have_text("Day 0 of 3")
    drag(page, "c4", "c7")  # and a swipe is no click
    assert page.url.endswith(PAIR)


def test_messages_keep_the_position_and_stay_text(page, address):
    page.fill("#width", "0")
    page.keyboard.press("Enter")
    expect(page.locator("#message")).to_contain_text("whole number from 1 to 512")
    assert page.url.endswith(PAIR)
    page.goto(address.partition("#")[0] + "#v=1&size=3x3&piece=0,0&piece=1,1")
    expect(page.locator("#message")).to_contain_text("No meeting")
    page.goto(address.partition("#")[0] + "#v=1&piece=0,0:<i>x</i>")
    expect(page.locator("#message")).to_contain_text("'<i>x</i>'")
    assert not page.locator("i").count()


def test_a_slow_answer_never_overwrites_a_newer_one(page):
    held = []
    page.route("**/answer", lambda route: held.append(route))
    page.mouse.click(*at(page, "a8"))
    page.mouse.click(*at(page, "h1"))
    page.wait_for_timeout(200)
    held.pop().continue_()
    while not held:
        page.wait_for_timeout(50)
    page.mouse.move(*at(page, "d4"))
    page.check("[value=look]")
    expect(page.locator("#headline")).to_contain_text("Where")
    held.pop().continue_()
    agrees(page, ["a1", "h8", "a8", "h1"])


def test_a_large_map_and_a_stopped_server(page, tmp_path):
    free = np.random.default_rng(0).random((256, 256)) > 0.2
    free[0, 0] = free[200, 200] = free[99, 99] = True
    (tmp_path / "map").write_text("\n".join(map("".join, np.where(free, ".", "#"))))
    with serving("-b", tmp_path / "map", text="0,0 200,200") as (server, address):
        page.goto(address, timeout=120_000)
        meets_on(page, gather([(0, 0), (200, 200)], Board.from_mask(free)).square)
        page.select_option("#kind", "king")
        page.reload()
        meets_on(page, gather([(0, 0), (200, 200)], Board.from_mask(free), "king").square)
        server.kill()
        server.wait()
        page.mouse.click(*at(page, (200, 200)))
        expect(page.locator("#message")).to_contain_text("server has stopped")
        assert page.evaluate("history.state").count("piece=") == 1


def test_nothing_spills_over_on_a_phone(page):
    page.set_viewport_size({"width": 360, "height": 740})
    page.wait_for_timeout(100)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    page.touchscreen.tap(*at(page, "a8"))
    agrees(page, ["a1", "h8", "a8"])
