import json
import os
import shlex
import signal
import subprocess
import sys
from types import SimpleNamespace

import pytest

from knightmeet import __version__
from knightmeet import command as command_module
from knightmeet.command import report, waiting

on_unix = pytest.mark.skipif(os.name != "posix", reason="needs a Unix terminal or device")


@pytest.mark.parametrize(
    ("arguments", "output"),
    [
        ("-k 'a1 h8'", "e2 3"),
        ("-k a1 -k h8", "e2 3"),
        ("-k 0,1 -k 7,7", "4 1 3"),
        ("-k 2 -k '0 0' -k '7 7' --at '1 2 1'", "2 1 5"),
        ("-k 'Ka1 Kh8'", "d4 4"),
        ("-k 'Ka1 Nh8' --minimize moves", "b2 4 5"),
        ("-k 'Ka1 h8' --piece knight", "d3 3"),
        ("-k 'a1 h8 a8' --first 2", "e2 3"),
        ("-k 'a1 h8' --at h8 --piece knight+king", "h8 5"),
        ("-k '0,0 7,3 2,7' --piece octile --minimize moves", "3 3 4.414214 12.656854"),
        ("-k 'a1 c1' --piece octile", "b1 1"),
        ("-k 'a1 b2' --at b2 --piece king --block a2 --no-corner-cutting", "b2 2"),
        ("-k 'a1 h8 a8' --among 'a1 h8 a8 e5'", "e5 4"),
        ("-k 'a1 h8 a8' --among starts", "a8 5"),
        ("-k '8 3 1 1 2 2 3 3' --layout 'side count' --one-based", "3 1 2"),
        ("-k '3 1 2 2 9 1 8 8' --layout 'side count' --at 0,0", "0 0 4\n0 0 6"),
        ("-k a1 -b 1000000 --all", "a1 0 0"),
        ("-k '1,1 8,8' --one-based", "5 2 3"),
        ("-k 'a1 h8' --one-based", "e2 3"),
        ("-k '0,0 2,5' -b 6x3 --row-first --at 1,3 --routes", "1 3 2\n0,0 2,1 1,3\n2,5 1,3"),
        ("-k 'a1 h8' --row-first --at 1,2", "c2 5"),
        ("-k 'x,y\n5,2' -b 6x3 --row-first --one-based", "2 5 0"),
        ("-k '[[2,5]]' --row-first --json", '{"square": [2, 5], "days": 0, "moves": 0}'),
        ('-k \'[{"x":2,"y":5}]\' --row-first', "5 2 0"),
        ("-k '6 3 1 2 5' --layout 'width height count' --row-first", "2 5 0"),
        ("-k 0,0 --row-first --among '1,2 0,2' --block 2,1", "1 2 1"),
        ("-k 'x,y,delay\n0,0,3\n7,7,0'", "2 0 5"),
        ("-k 'a1 a1 a1 h8' --minimize moves", "a1 6 6"),
        ("-k 'a1 h8' --at c2", "c2 5"),
        ("-k '1,1 8,8' --one-based --at 3,2", "3 2 5"),
        ("-k '0,0 24,0' -b 26x2 --method floyd-warshall", "12 0 6"),
        ("-k -1,-2 --at -3,-3 -b infinite", "-3 -3 1"),
        ("-k 'a1 b2' -b infinite", "2 -1 1"),
        ("-k 'z1 z3' -b 30 --block x2", "ab2 1"),
        ("-k 'a1 c3' --piece KING", "b2 1"),
        ("-k 'a1 c3' --piece 1,1", "b2 1"),
        ("-k 'a1 e1' --routes", "c2 1\na1 c2\ne1 c2"),
        ("-k '1,1 5,1' --routes --one-based", "3 2 1\n1,1 3,2\n5,1 3,2"),
        ("-k 'a1 d4' --all", "c2 1 2\nb3 1 2"),
        ("-k 'a1 d4' --all --tradeoffs", "# ties\nc2 1 2\nb3 1 2\n# tradeoffs\nc2 1 2"),
    ],
)
def test_answers(command, arguments, output):
    assert command(*shlex.split(arguments)) == (0, output + "\n", "")


def test_json(command):
    status, output, _ = command("--json", "--all", "--tradeoffs", "--routes", "-k", "a1 e1")
    score = {"square": [2, 1], "days": 1, "moves": 2}
    routes = [[[0, 0], [2, 1]], [[4, 0], [2, 1]]]
    assert status == 0
    assert json.loads(output) == score | {"routes": routes, "ties": [score], "tradeoffs": [score]}


def test_an_impossible_case_keeps_its_line(command):
    text = "1 0 0\n2 0 0 1 1\n1 2 2"
    status, output, errors = command("-b", 3, text=text)
    assert (status, output) == (1, "0 0 0\nimpossible\n2 2 0\n")
    assert "case 2: knight 1 on (0, 0) and knight 2 on (1, 1)" in errors
    lines = command("-b", 3, "--json", text=text)[1].splitlines()
    assert json.loads(lines[1]) == {"square": None, "days": None, "moves": None}
    assert command("-b", 3, "--all", text=text)[1] == "0 0 0 0\n\nimpossible\n\n2 2 0 0\n"


def test_boards_in_files(command, tmp_path):
    drawing = "N.#\n...\n#.N\n"
    assert command("--piece", "king", text=drawing)[:2] == (0, "1 1 1\n")
    assert command("--piece", "king", "--block", "1,1", text=drawing)[:2] == (0, "1 0 2\n")
    (tmp_path / "a.map").write_text("type octile\nheight 2\nwidth 3\nmap\n.@.\n...\n")
    scenario = "version 1\n0 old.map 3 2 0 0 1 1 1\n0 old.map 3 2 2 0 1 1 1\n"
    assert command("-b", tmp_path / "a.map", "--piece", "wazir", text=scenario)[1] == "1 1 2\n"
    assert command("--piece", "wazir", text=scenario.replace("old", "a"))[1] == "1 1 2\n"
    (tmp_path / "maze").write_text("#########\n#   #   #\n# # # # #\n# #   # #\n#########\n")
    assert command("-b", tmp_path / "maze", "--piece", "wazir", "-k", "1,3 7,3")[1] == "4 3 7\n"
    (tmp_path / "costs").write_text("1 9 1 1\n1 9 0 1\n1 1 1 1\n")
    assert (
        command("--costs", tmp_path / "costs", "--piece", "wazir", "-k", "0,0 2,0")[1] == "2 2 4\n"
    )
    (tmp_path / "among").write_text("y,x\n2,3\n")
    assert (
        command("--among", tmp_path / "among", text="x,y,piece\n0,0,king\n7,7,knight")[1]
        == "3 2 3\n"
    )
    assert command("--block", tmp_path / "among", "-k", "3,2")[2].endswith("a blocked square\n")
    (tmp_path / "among").write_text("")
    assert "there are no squares in it" in command("--among", tmp_path / "among", "-k", "a1")[2]
    (tmp_path / "png").write_bytes(b"\x89PNG\r\n")
    assert "not a text file" in (errors := command("-b", tmp_path / "png", "-k", "0,0")[2])
    assert "Moving AI map" in errors


@pytest.mark.parametrize(
    ("text", "arguments", "message"),
    [
        ("2\n1 1\n8 3", "", "line 3: '8 3' is off the 8x8 board; if your numbers count from 1"),
        ("0,0\n\n8,3", "", "line 3: '8,3' is off the 8x8 board; give a larger --board"),
        ("y,x\n0,0\n3,-1", "", "line 3: '-1,3' is off the 8x8 board; negative"),
        ("(0, 1)", "--one-based", "numbers count from 1"),
        ("1 0 0\n1 9 9", "", "line 2: '9 9'"),
        ("a1\nb2", "--block b2", "line 2: 'b2' is a blocked square"),
        ("N..", "--block 0,0", "drawn on (0, 0) is a blocked square"),
        ("N..", "-b 8", "drawn board"),
        ("version 1\n0 a.map 32 32 0 0 1 1 1", "--piece wazir -b 8", "for a 32x32 map"),
        (b"\x89PNG\r\n", "", "not UTF-8"),
        ("a1".encode("utf-16-le"), "", "UTF-8"),
        (None, "missing.txt", "missing.txt: cannot be read"),
        (None, ".", "cannot be read"),
        (None, "-k a1 h8", "quote the squares"),
        (None, "-k ''", "no squares"),
        ("a1", "-b 0", "at least 1"),
        ("a1", "-b 8by8", "not N, WxH"),
        ("a1", "--block z9", "--block: line 1: 'z9' is off"),
        ("a1", "--at 'a1 b2'", "--at: expected one square"),
        ("a1", "--among '1 2 1 0'", "--among: '1 2 1 0' may start with a count"),
        (None, "-k '2 0 0 7 7' -k '3 3 3'", "line 2: '3' is left over after case 1"),
        ("a1", "--piece queen", "unknown piece"),
        ("a1", "--minimize time", "invalid choice"),
        ("a1", "--table --json", "--table"),
        ("a1", "-b infinite --block b2", "limit of 100,000,000"),
        ("0,0 9999999,9999999", "-b 10000000 --all --minimize moves", "limit of 100,000,000"),
        ("a1", "--at 3,3 --at 4,4", "--at is given twice"),
        ("a1", "-b 8 --board 9", "--board is given twice"),
        ("a1", "--piece knight --piece king", "--piece is given twice"),
        ("a1", "--at a1 --among a1", "--at cannot go with --among"),
        ("ka1", "", "as in Ka1"),
        ("a1", "--among lost.csv", "there is no file"),
        ("1 0 0 2 0 0 1 1", "--first 3", "no case has more than 2"),
        ("version 1\n0 a.map 8 8 0 0 1 1 1", "", "--piece wazir (four ways), octile"),
        ("version 1\n0 a.map 8 8 0 0 1 1 1", "--piece knight", "its map 'a.map' is missing"),
        ("x y\n1\n0 1", "--layout count --row-first", "each square is y and then x"),
        ("a1", "--block lost.csv", "there is no file"),
        ("a1", "--first 0", "at least 1"),
        ("a1", "--layout sideways", "--layout: a layout is"),
        ("Ka1", "--piece camel", "name their own pieces"),
        ("Ka1 Nh8", "-b infinite", "a mixed crowd on the infinite board is past the limit"),
        (". . N\n. . .\nN . .", "--at c3", "board drawn from the top"),
        ("5 1 0 0", "--layout 'side count' -b 8", "has a 5x5 board"),
        ("a1", "-b 65 --method floyd-warshall", "limit of 4,096"),
        ("0,0 999999999,0", "-b 1000000000 --routes", "limit of 10,000,000 leaps"),
        ("1 0 0 1 1 1", "--picture a.png", "one case"),
        ("bad input", "--picture a.jpg", "ends in one of"),
        ("bad input", "--picture nowhere/a.png", "no folder"),
    ],
)
def test_refusals_are_one_line(command, text, arguments, message):
    status, output, errors = command(*shlex.split(arguments), text=text)
    assert (status, output, errors.count("\n")) == (2, "", 1)
    assert message in errors


@pytest.mark.parametrize("arguments", [[], ["--block", "d4", "--routes", "--json"]])
def test_small_jobs_import_nothing_heavy(process, arguments):
    done = process("-X", "importtime", "-m", "knightmeet", *arguments, text="4 0 0 7 7 0 7 7 0")
    assert done.returncode == 0
    assert "numpy" not in done.stderr


@pytest.mark.parametrize(("text", "pieces"), [("a1 h8\n", 2), ("", 4)])
def test_explore_waits_for_the_end_of_a_pipe(text, pieces):
    script = """
from knightmeet.command import explore, options
print("waiting", flush=True)
print(len(explore._position(options.parse(["--explore"])).starts))
"""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    running = subprocess.Popen([sys.executable, "-c", script], text=True, **pipes)
    assert running.stdout.readline() == "waiting\n"
    with pytest.raises(subprocess.TimeoutExpired):
        running.wait(0.7)
    assert running.communicate(text, timeout=60)[0] == f"{pieces}\n"


def test_version_and_help(process):
    assert process("-m", "knightmeet", "--version").stdout == f"knightmeet {__version__}\n"
    assert "examples:" in process("-m", "knightmeet", "--help").stdout


@on_unix
def test_closed_pipe_and_full_disk(process):
    reading, writing = os.pipe()
    os.close(reading)
    assert process("-m", "knightmeet", text="a1", stdout=writing).stderr == ""
    os.close(writing)
    if os.path.exists("/dev/full"):
        with open("/dev/full", "w") as full:
            done = process("-m", "knightmeet", text="a1", stdout=full)
        assert (done.returncode, done.stderr.count("\n")) == (2, 1)


@pytest.fixture
def tty():
    keyboard, device = os.openpty()
    yield keyboard, device
    os.close(keyboard)
    os.close(device)


def start_at(device):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.Popen([sys.executable, "-m", "knightmeet"], stdin=device, text=True, **pipes)


@on_unix
@pytest.mark.parametrize(
    ("typed", "output", "complaints"),
    [
        (b"two\n0\n2\n0 0\n\n8 8\n7\n7 7\n", "4 1 3\n", ["'two'", "at least 1", "off the", "'7'"]),
        (b"2\n0 0\n7 7\n1\n3 3\n0\n", "4 1 3\n3 3 0\n", []),
        (b"2\n0 0\n7 7\n3 3\n", "", ["does not match"]),
        (b"2\na1\nh8\n", "e2 3\n", ["knight 2 of 2"]),
        (b"4 0 0 7 7 0 7 7 0\n", "3 1 4\n", ["How many knights?"]),
        (b"2\n0 0\n\x04", "", ["ended"]),
    ],
)
def test_asks_at_a_terminal(tty, typed, output, complaints):
    os.write(tty[0], typed)
    printed, errors = start_at(tty[1]).communicate(timeout=60)
    assert printed == output
    assert all(complaint in errors for complaint in complaints)


@on_unix
def test_ctrl_c_is_quiet(tty):
    running = start_at(tty[1])
    assert running.stderr.read(8) == "How many"
    running.send_signal(signal.SIGINT)
    assert "Traceback" not in running.communicate(timeout=60)[1]
    assert running.returncode == -signal.SIGINT


@on_unix
@pytest.mark.parametrize(
    ("no_color", "term", "coloured"),
    [("", "xterm", True), ("1", "xterm", False), ("", "dumb", False)],
)
def test_colour_only_on_a_terminal(process, command, tty, no_color, term, coloured):
    arguments = "-k", "a1", "-b", "1", "--table"
    process(
        "-m",
        "knightmeet",
        *arguments,
        stdout=tty[1],
        env=os.environ | {"NO_COLOR": no_color, "TERM": term},
    )
    assert (b"\033[" in os.read(tty[0], 4096)) == coloured
    assert "\033[" not in command(*arguments)[1]


@pytest.mark.parametrize(("seconds_each", "shown"), [(0.001, False), (0.3, True)])
def test_progress_appears_after_a_second(capsys, monkeypatch, seconds_each, shown):
    clock = (seconds_each * tick for tick in range(100))
    monkeypatch.setattr(waiting, "monotonic", lambda: next(clock))
    assert list(waiting.progress_bar(range(10), "searches", 10)) == list(range(10))
    assert ("searches" in capsys.readouterr().err) == shown


def test_a_fault_of_ours_is_not_taken_for_no_meeting(command, monkeypatch):
    monkeypatch.setattr(command_module, "outcome_of", lambda *given: 1 / 0)
    status, output, errors = command("-k", "a1")
    assert (status, output) == (3, "")
    assert "ZeroDivisionError" in errors


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a device that is always full")
@pytest.mark.parametrize("errors", ["2>&-", "2>/dev/full"])
def test_standard_error_that_cannot_be_written(errors):
    def run(arguments):
        line = f"{shlex.quote(sys.executable)} -m knightmeet {arguments} {errors}"
        done = subprocess.run(line, shell=True, stdout=subprocess.PIPE, text=True)
        return done.returncode, done.stdout

    assert run("-k 'b2 a1' -b 3 --json") == (1, '{"square": null, "days": null, "moves": null}\n')
    assert run("-k z9") == (2, "")


def test_a_name_may_start_with_a_minus(command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "-1.txt").write_text("a1")
    assert command("-1.txt", "--picture", "-1.png")[:2] == (0, "a1 0\n")
    assert (tmp_path / "-1.png").exists()


@pytest.mark.parametrize(("option", "limit"), [("--table", "64"), ("--picture=a.png", "10,000")])
def test_known_limits_are_refused_before_solving(command, monkeypatch, option, limit):
    monkeypatch.setattr(command_module, "outcome_of", None)
    text = "".join(f"{x},{y}\n" for x in range(2, 103) for y in range(100))
    status, _, errors = command("-b", 300, "--block", "0,0", option, text=text)
    assert status == 2
    assert f"limit of {limit} " in errors


@pytest.mark.parametrize(("environment", "coloured"), [({}, False), ({"WT_SESSION": "1"}, True)])
def test_windows_classic_console_gets_no_colour(monkeypatch, environment, coloured):
    monkeypatch.setattr(report, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(
        report, "os", SimpleNamespace(isatty=lambda stream: True, environ=environment)
    )
    assert report._wants_colour() == coloured


@pytest.mark.parametrize("layout", [[], ["--layout", "count"]])
def test_a_comment_that_names_the_columns_is_never_contradicted(command, layout):
    def result(comment, *options):
        return command(*layout, *options, text=f"{comment}\n2\n0 0\n7 1\n")[:2]

    assert result("# x y") == (0, "4 0 2\n")
    assert result("# y x", "--row-first") == (0, "3 1 2\n")
    assert result("# columns: y, x", "--row-first") == (0, "3 1 2\n")
    assert result("# y x") == (2, "")
    assert result("# x y", "--row-first") == (2, "")
    assert result("# columns: x, y", "--row-first") == (2, "")
