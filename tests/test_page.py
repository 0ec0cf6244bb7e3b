"""The server and the address. The page itself is in test_browser.py."""

import json
import random
import shlex

import numpy as np
import plain
import pytest

from knightmeet import Board, Piece
from knightmeet.api.board import board_on
from knightmeet.command.explore import _position
from knightmeet.command.options import parse
from knightmeet.model import limits
from knightmeet.page.position import Position
from knightmeet.page.server import application

PAIR = "v=1&size=8x8&piece=0,0:knight&piece=7,7:knight"


@pytest.fixture
def client():
    return application(PAIR).test_client()


def ask(client, address):
    line, _, layers = client.post("/answer", data=address).data.partition(b"\n")
    return json.loads(line), np.frombuffer(layers, "<f8")


def test_version_1_of_the_address_opens_whole():
    """People have bookmarked addresses like these, so this test may only ever grow."""
    address = (
        "v=1&size=3x2&piece=0,0:knight&piece=2,1:king%2B1,4:3&piece=0,0:octile"
        "&ground=1*1,1*0,2*300,2*1&goal=moves&collisions=no&corners=no&top=yes&from=1&among=0,0;2,1"
    )
    ground, *rest = position = Position.parse(address)
    assert (board_on(ground), ground.top_down) == (
        Board.from_costs([[1, 0, 300], [300, 1, 1]]),
        True,
    )
    pieces = [Piece("knight"), Piece("king", (1, 4), speed=3), Piece("octile")]
    switched = {"goal", "collisions", "corners", "top", "from"}
    assert rest == [[(0, 0), (2, 1), (0, 0)], pieces, switched, None, [(0, 0), (2, 1)]]
    assert position.address() == address
    ground, *rest = Position.parse("v=1&piece=1,2&at=3,4")
    assert board_on(ground) == Board(8)
    assert rest == [[(1, 2)], [Piece("knight")], set(), (3, 4), None]
    assert Position.parse("v=1&among=starts&answer=hidden").among == "starts"


def test_a_reply_holds_every_squares_days(client):
    facts, layers = ask(client, "v=1&size=5x4&piece=0,0:knight&piece=4,3:king&ground=7*1,1*0,12*1")
    days, moves, ties, _, _, king = layers.reshape(-1, 4, 5)
    free = plain.squares(5, 4, [(2, 1)])
    scores = plain.scores([(0, 0), (4, 3)], free, ["knight", "king"])
    assert [((x, y), days[y, x], moves[y, x]) for x, y in free] == scores
    assert {(x, y): king[y, x] for x, y in free} == plain.search((4, 3), free, "king")
    assert {(x, y) for x, y in free if ties[y, x]} == {tie[0] for tie in plain.ties(scores, "days")}
    assert tuple(facts["meeting"]["square"]) == plain.best(scores, "days")[0]


@pytest.mark.parametrize("seed", range(40))
def test_the_command_shown_gives_the_same_answer(client, command, seed, tmp_path, monkeypatch):
    rng, side = random.Random(seed), random.Random(seed).choice([8, 12, 30])
    costs = np.ones(side * side, int)
    costs[rng.sample(range(side, side * side), rng.choice([0, 3, 45]))] = rng.choice([0, 0, 4])
    kinds = rng.sample(["knight", "king", "octile", "wazir:2", "king%2B1,4"], rng.choice([1, 1, 2]))
    rules = [
        "goal=moves",
        "corners=no",
        "top=yes",
        "from=1",
        rng.choice(["at=1,0", "among=starts", "among=1,0;2,0"]),
    ]
    fields = [f"v=1&size={side}x{side}", "ground=" + ",".join(f"1*{cost}" for cost in costs)]
    fields += [f"piece={x},0:{rng.choice(kinds)}" for x in rng.sample(range(side), 3)]
    fields += [rule for rule in rules if rng.random() < 0.3]
    fields += ["collisions=no"] * (kinds == ["king"] and 4 not in costs)
    facts, _ = ask(client, address := "&".join(fields))
    monkeypatch.chdir(tmp_path)
    np.savetxt("costs.txt", costs.reshape(side, side), "%d")
    arguments = shlex.split(facts["command"])[1:]
    printed, meeting = json.loads(command(*arguments, "--json")[1]), facts.get("meeting")
    expected = dict.fromkeys(printed) if not meeting else {name: meeting[name] for name in printed}
    assert printed == expected | {
        "square": meeting and [at + ("from=1" in address) for at in meeting["square"]]
    }
    # And --explore with those arguments opens the same position.
    assert ask(client, _position(parse(arguments)).address())[0].get("meeting") == meeting


@pytest.mark.parametrize(
    ("address", "message"),
    [
        ("v=2&size=8x8", "newer knightmeet"),
        ("v=1&size=0x8", "at least 1"),
        ("v=1&size=400x400", "100,000 squares"),
        ("v=1&size=600x1", "512 squares"),
        ("v=1" + "&piece=0,0" * 201, "200 pieces"),
        ("v=1&size=300x300" + "&piece=0,0" * 50, "4,000,000"),
        ("v=1&ground=63*1", "does not fit"),
        ("v=1&ground=", "does not fit"),
        ("v=1&ground=65*1,-1*1", "does not fit"),
        ("v=1&ground=64*70000", "65,535"),
        ("v=1&goal=fun", "means nothing"),
        ("v=1&board=/etc/passwd", "means nothing"),
        ("v=1&piece=9,0", "off the 8x8 board"),
        ("v=1&piece=0,0:<b>", "unknown piece '<b>'"),
        ("v=1&size=3x3&piece=0,0&piece=1,1", "No meeting: knight 1 on a1 and knight 2 on b2"),
        ("v=1&piece=0,0&piece=0,0&collisions=no", "two pieces on it"),
    ],
)
def test_plain_messages(client, address, message):
    facts, layers = ask(client, address)
    assert message in facts["message"]
    assert "meeting" not in facts
    assert not len(layers)


def test_work_is_cut_off(client, monkeypatch):
    monkeypatch.setattr(limits, "PAGE_SECONDS", limits.PAGE_SECONDS._replace(most=-1))
    assert "seconds" in ask(client, PAIR)[0]["message"]


def test_only_this_page_is_served_and_only_to_itself(client):
    page = client.get("/")
    assert "default-src 'self'" in page.headers["Content-Security-Policy"]
    assert client.get("/start").text == PAIR
    assert client.get("/start", headers={"Host": "other.example"}).status_code == 400
    for origin, status in [("http://localhost", 200), ("http://other.example", 403), ("null", 403)]:
        assert client.post("/answer", data=PAIR, headers={"Origin": origin}).status_code == status
    for path in ("/server.py", "/..%2Fserver.py", "/static/page.js"):
        assert client.get(path).status_code == 404
    assert client.post("/answer", data="x" * (2**20 + 1)).status_code == 413


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("-b 1000 -k a1", "100,000 squares on the page"),
        ("-k '1 0 0 1 1 1'", "one case"),
        ("--json", "cannot go"),
    ],
)
def test_what_cannot_be_explored(command, arguments, message):
    status, output, errors = command("--explore", *shlex.split(arguments))
    assert (status, output) == (2, "")
    assert message in errors
