"""The server and the address. The page itself is in test_browser.py."""

import io
import json
import mimetypes
import random
import re
import shlex
import subprocess
import sys
from pathlib import Path

import numpy as np
import plain
import pytest

from knightmeet import Board, InputError, Piece, gather
from knightmeet.api.board import board_on
from knightmeet.command.explore import _position
from knightmeet.command.options import parse
from knightmeet.model import limits
from knightmeet.page import address as addresses
from knightmeet.page.server import _reply, application
from knightmeet.showing.web import STATIC

# Addresses as each release's page and command wrote them, each with what that release read.
RECORDS = sorted(Path(__file__).parent.glob("addresses-*.jsonl"))
RECORDED = [line for path in RECORDS for line in path.read_text().splitlines()]
PAIR = "v=1&size=8x8&piece=0,0:knight&piece=7,7:knight"


@pytest.fixture
def client():
    return application(addresses.parse(PAIR)[0]).test_client()


def ask(client, address):
    response = client.post("/answer", data=address)
    if response.status_code == 422:
        return {"refusal": response.text}, []
    line, _, layers = response.data.partition(b"\n")
    return json.loads(line), np.frombuffer(layers, "<f8")


def switches(position):
    switched = {
        "goal": position.goal == "moves",
        "collisions": position.collision_free,
        "corners": not position.cut_corners,
        "top": position.ground.top_down,
        "from": position.one_based,
        "answer": position.is_hidden,
    }
    return {name for name, is_on in switched.items() if is_on}


def rules_of(piece):
    """Leaps and not names, since a leaper may get a name later."""
    rules = {rule: getattr(piece, rule) for rule in ("speed", "delay", "cut_corners", "by_length")}
    return rules | {"leaps": sorted((a, b) for a, b in piece.leaps if 0 <= a <= b)}


def test_version_1_of_the_address_opens_whole():
    """People have bookmarked addresses like these, so this test may only ever grow."""
    address = (
        "v=1&size=3x2&piece=0,0:knight&piece=2,1:king%2B1,4:3&piece=0,0:octile"
        "&ground=1*1,1*0,2*300,2*1&goal=moves&collisions=no&corners=no&top=yes&from=1&among=0,0;2,1"
    )
    position, faults = addresses.parse(address)
    assert board_on(position.ground) == Board.from_costs([[1, 0, 300], [300, 1, 1]])
    assert position.starts == [(0, 0), (2, 1), (0, 0)]
    assert position.pieces == [Piece("knight"), Piece("king", (1, 4), speed=3), Piece("octile")]
    assert switches(position) == {"goal", "collisions", "corners", "top", "from"}
    assert (position.at, position.among, faults) == (None, [(0, 0), (2, 1)], [])
    position, _ = addresses.parse("v=1&piece=1,2&at=3,4")
    assert (board_on(position.ground), position.pieces) == (Board(8), [Piece("knight")])
    assert (position.starts, switches(position), position.at) == ([(1, 2)], set(), (3, 4))
    assert addresses.parse("v=1&among=starts&answer=hidden")[0].among == "starts"
    assert addresses.parse("v=1&piece=0,0:1,-4")[0].pieces == [Piece((1, 4))]


@pytest.mark.parametrize("line", RECORDED, ids=range(len(RECORDED)))
def test_recorded_addresses_open_whole(line):
    recorded = json.loads(line)
    position, faults = addresses.parse(recorded.pop("address"))
    pieces = zip(position.starts, position.pieces, strict=True)
    read = {
        "costs": position.ground.costs_in(position.ground.box).tolist(),
        "pieces": [[*start, rules_of(piece)] for start, piece in pieces],
        "switches": sorted(switches(position)),
        "at": position.at,
        "among": position.among,
    }
    assert (json.loads(json.dumps(read)), faults) == (recorded, [])


def test_version_2_has_delays():
    address = "v=2&size=8x8&piece=0,0:horse:1:3&piece=1,1:king:2"
    position, _ = addresses.parse(address)
    assert position.pieces == [Piece("horse", delay=3), Piece("king", speed=2)]


@pytest.mark.parametrize(
    ("fields", "problem", "pieces"),
    [
        ("v=3", "newer knightmeet", 1),
        ("v=1&size=0x8", "at least 1", 1),
        ("v=1&size=600x1", "512 squares", 1),
        ("v=1&size=9x9&size=5x5", "size is given twice", 1),
        ("v=1&ground=63*1", "63 of its 64 squares", 1),
        ("v=1&ground=", "does not fit", 1),
        ("v=1&ground=65*1,-1*1", "does not fit", 1),
        ("v=1&ground=64*1,1*1", "does not fit", 1),
        ("v=1&ground=64*70000", "does not fit", 1),
        ("v=1&goal=move", "goal is days or moves", 1),
        ("v=1&board=board.txt", "no such field", 1),
        ("v=1&piece=9,0", "off the 8x8 board", 1),
        ("v=1&piece=0,0:<b>&piece=1,1", "unknown piece '<b>'", 2),
        ("v=1&among=1,1;9,9", "'among=9,9'", 1),
    ],
)
def test_a_damaged_address_gives_all_that_can_be_read(client, fields, problem, pieces):
    address = f"{fields}&piece=2,2:king"
    read = client.post("/position", data=address).json
    assert problem in " ".join(read["faults"])
    assert len(read["position"]["pieces"]) == pieces
    assert problem in ask(client, address)[0]["refusal"]


def test_a_puzzle_that_is_cut_short_stays_one(client):
    address = "v=1&answer=hidden&size=3x3&piece=0,0:knight:2&ground=4*1,1*0,4*1"
    for end in range(len("v=1&answer"), len(address) + 1):
        assert client.post("/position", data=address[:end]).json["isHidden"]


def test_a_reply_holds_every_squares_days(client):
    facts, layers = ask(client, "v=1&size=5x4&piece=0,0:knight&piece=4,3:king&ground=7*1,1*0,12*1")
    days, moves, ties, _, king = layers.reshape(-1, 4, 5)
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
    kinds = rng.sample(
        ["knight", "king", "octile", "horse:2:3", "king%2B1,4"], rng.choice([1, 1, 2])
    )
    rules = [
        "goal=moves",
        "corners=no",
        "top=yes",
        "from=1",
        "first=row",
        rng.choice(["at=1,0", "among=starts", "among=1,0;2,0"]),
    ]
    fields = [f"v=1&size={side}x{side}", "ground=" + ",".join(f"1*{cost}" for cost in costs)]
    fields += [f"piece={x},0:{rng.choice(kinds)}" for x in rng.sample(range(side), 3)]
    fields += [rule for rule in rules if rng.random() < 0.3]
    fields += ["collisions=no"] * (kinds == ["king"] and 4 not in costs)
    facts, _ = ask(client, address := "&".join(fields))
    monkeypatch.chdir(tmp_path)
    np.savetxt(facts["costsFile"] or "unused", costs.reshape(side, side), "%d")
    arguments = shlex.split(facts["command"])[1:]
    printed, meeting = json.loads(command(*arguments, "--json")[1]), facts.get("meeting")
    expected = dict.fromkeys(printed) if not meeting else {name: meeting[name] for name in printed}
    order = -1 if "first=row" in address else 1
    assert printed == expected | {
        "square": meeting and [at + ("from=1" in address) for at in meeting["square"]][::order]
    }
    # And --explore with those arguments opens the same position.
    explored = json.loads(_reply(_position(parse(arguments))).partition(b"\n")[0])
    assert explored.get("meeting") == meeting


@pytest.mark.parametrize(
    ("address", "message"),
    [
        ("v=1&size=400x400&piece=0,0", "100,000 squares"),
        ("v=1" + "&piece=0,0" * 201, "200 pieces"),
        ("v=1&size=300x300" + "&piece=0,0" * 50, "4,000,000"),
        ("v=1&piece=0,0&piece=0,0&collisions=no", "the start a1 has two pieces on it"),
        ("v=1&piece=0,0&at=1,0&ground=1*1,1*0,62*1", "the chosen square b1 is a blocked"),
    ],
)
def test_refusals_are_in_the_boards_notation(client, address, message):
    assert message in ask(client, address)[0]["refusal"]


def test_no_meeting(client):
    facts, layers = ask(client, "v=1&size=3x3&piece=0,0&piece=1,1")
    assert facts["noMeeting"].startswith("knight 1 on a1 and knight 2 on b2")
    assert not len(layers)


def test_each_board_has_a_costs_file_of_its_own(client):
    names = {ask(client, f"{PAIR}&ground=9*1,1*{cost},54*1")[0]["costsFile"] for cost in (2, 3)}
    assert len(names) == 2


def test_a_square_is_planned_on_request(client):
    starts = list(plain.squares(8, 2))
    address = "v=1&size=64x64&collisions=no" + "".join(f"&piece={x},{y}" for x, y in starts)
    planned = gather(starts, Board(64), at=(3, 0), collision_free=True)
    assert client.post("/plan/3/0", data=address).json == planned.arrivals()
    assert sum(planned.arrivals()) > gather(starts, Board(64), at=(3, 0)).moves


def test_a_tie_has_its_true_days_where_the_others_have_bounds(client):
    starts = [
        (30, 34),
        (33, 33),
        (33, 32),
        (30, 33),
        (32, 30),
        (30, 31),
        (32, 33),
        (30, 32),
        (32, 32),
        (34, 34),
    ]
    pieces = "".join(f"&piece={x},{y}:king" for x, y in starts)
    _, layers = ask(client, f"v=1&size=65x65&collisions=no&goal=moves{pieces}")
    days, _, ties = layers.reshape(-1, 65, 65)[:3, 32, 32]
    assert (days, ties) == (3, True)


def test_a_lesson_is_one_small_file_that_needs_no_extras(tmp_path, command):
    script = (
        "import sys; sys.modules.update(flask=None, matplotlib=None); import knightmeet; "
        "knightmeet.gather(['a1', 'h8', 'c3']).save('one.html', show='question')"
    )
    subprocess.run([sys.executable, "-c", script], cwd=tmp_path, check=True)
    command("-k", "a1 h8 c3", "--picture", tmp_path / "other.html", "--show", "question")
    text = (tmp_path / "one.html").read_text("utf-8")
    assert text == (tmp_path / "other.html").read_text("utf-8")
    assert len(text.encode()) < 200_000
    assert re.findall(r'(?:src|href)="([^"]*)"', text) == ["data:,"]
    assert 'id="undo"' not in text


@pytest.mark.parametrize(
    ("board", "options", "show", "message"),
    [
        (Board.infinite(), {}, None, "100,000 squares"),
        (Board(300), {}, None, "300,000 for pieces times squares in a lesson"),
        (Board(51), {"collision_free": True}, None, "10,000 for pieces times squares"),
        (Board(8), {}, "each", "a lesson shows its goal, days, or the question"),
    ],
)
def test_what_no_lesson_can_hold(board, options, show, message, tmp_path):
    with pytest.raises(InputError, match=message):
        gather(["a1", "b2", "c3", "d4"], board, **options).save(tmp_path / "a.html", show=show)
    assert not list(tmp_path.iterdir())


def test_work_is_cut_off(client, monkeypatch):
    monkeypatch.setattr(limits, "PAGE_SECONDS", limits.PAGE_SECONDS._replace(most=-1))
    assert "seconds" in ask(client, PAIR)[0]["refusal"]


def test_only_this_page_is_served_and_only_to_itself(client):
    page = client.get("/")
    assert "default-src 'self'" in page.headers["Content-Security-Policy"]
    assert len(client.post("/position").json["position"]["pieces"]) == 2
    assert client.get("/", headers={"Host": "other.example"}).status_code == 400
    for origin, status in [("http://localhost", 200), ("http://other.example", 403), ("null", 403)]:
        assert client.post("/answer", data=PAIR, headers={"Origin": origin}).status_code == status
    for path in ("/server.py", "/..%2Fserver.py", "/page/static/../server.py", "/page/server.py"):
        assert client.get(path).status_code == 404
    assert client.post("/answer", data="x" * (2**20 + 1)).status_code == 413
    in_chunks = {
        "headers": {"Transfer-Encoding": "chunked"},
        "environ_overrides": {"wsgi.input_terminated": True},
    }
    for extra, status in [(0, 200), (9, 413)]:
        body = io.BytesIO(PAIR.encode().ljust(2**20 + extra, b"&"))
        assert client.post("/answer", input_stream=body, **in_chunks).status_code == status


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


@pytest.mark.parametrize(
    ("name", "kind"),
    [("showing/web/static/page.css", "text/css"), ("page/static/page.js", "text/javascript")],
)
def test_a_files_type_does_not_come_from_the_registry(name, kind):
    mimetypes.add_type("text/plain", Path(name).suffix)
    with application(addresses.parse(PAIR)[0]).test_client().get(name) as response:
        assert response.mimetype == kind


def test_the_style_keeps_to_what_an_older_safari_knows():
    style = (STATIC / "page.css").read_text("utf-8")
    assert not re.search(r"@media[^{]*[<>]", style)
    assert style.count(" user-select") == style.count("-webkit-user-select")
