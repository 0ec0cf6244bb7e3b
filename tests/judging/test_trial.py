"""`--test`, with programs that run in this process where only their answers matter."""

import contextlib
import io
import os
import re
import shlex
import signal
import subprocess
import sys
import time
from pathlib import Path

import plain
import pytest
import students

from knightmeet.command import run
from knightmeet.judging import shrinking
from knightmeet.judging.program import Program, Run
from knightmeet.model import limits

on_unix = pytest.mark.skipif(os.name != "posix", reason="needs a Unix shell")
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="only Linux adopts orphans")
STUDENT = f"{sys.executable} -S {students.__file__}"


@pytest.fixture
def trial(command, monkeypatch):
    """Test a function from the input to the output; give the command's results, and the inputs."""

    def call(function, *arguments):
        inputs = []

        def in_process(program, text, seconds):
            inputs.append(text)
            try:
                return Run(function(text).encode(), b"", 0, False)
            except IndexError:
                return Run(b"", b"IndexError", 1, False)

        monkeypatch.setattr(Program, "run", in_process)
        return *command("--test", "mine", *arguments), inputs

    return call


def knightmeet(*arguments):
    def solve(text):
        with contextlib.redirect_stdout(io.StringIO()) as output:
            run(["-k", text, *arguments])
        return output.getvalue()

    return solve


def squares_in(text):
    return [tuple(map(int, line.split())) for line in text.splitlines()[1:]]


@pytest.mark.parametrize("mistake", students.MISTAKES)
def test_each_usual_mistake_is_caught_and_shrunk(trial, mistake, monkeypatch):
    monkeypatch.setattr(shrinking, "_SECONDS", 600)
    status, output, errors, _ = trial(lambda text: students.printed(mistake, text))
    assert status == 1
    assert "\nwrong: " in errors

    def is_right(starts):
        scores = plain.scores(starts, plain.squares(8, 8))
        best = plain.best(scores, "days")
        right = [f"{x} {y} {best[1]}\n" for (x, y), *score in scores if tuple(score) == best[1:]]
        with contextlib.suppress(IndexError):
            return students.answer(mistake, starts) in right
        return False

    starts = squares_in(output)
    assert output.startswith(f"{len(starts)}\n")
    assert not is_right(starts)
    for index in range(len(starts) if 1 < len(starts) < 10 else 0):
        assert is_right(starts[:index] + starts[index + 1 :])


@pytest.mark.parametrize("habit", students.HABITS)
def test_each_right_program_passes(trial, habit):
    results = trial(lambda text: students.printed(habit, text))
    assert results[:3] == (0, "", "knightmeet: all 100 cases were right\n")


@pytest.mark.parametrize(
    ("rules", "largest"),
    [
        ("--minimize moves --one-based --row-first", "-b 9x5"),
        ("--piece octile --minimize moves", ""),
        ("--piece king --block '3,3 4,4 0,0' --no-corner-cutting", ""),
        ("--piece horse --block '0,1 1,0 4,4'", ""),
        ("--piece camel --at 2,2", ""),
        ("--among starts", ""),
        ("--among '1,1 6,2' --method bfs", ""),
        ("--piece wazir --collision-free -b 5", ""),
        ("-b infinite", ""),
        ("-b 1000000000000 --piece king", ""),
        ("-b 1", ""),
        ("-b 30x2", ""),
        ("--layout squares", ""),
        ("--layout 'cases; lines'", ""),
        ("--layout 'cases; squares'", ""),
        ("--layout 'cases; count'", ""),
        ("--layout 'side count' --block 3,2 --at 4,0", "-b 12"),
        ("--layout 'cases; width height count' --one-based", "-b 12x5"),
        ("--layout 'height width count' --row-first", "-b 7x300"),
    ],
)
def test_knightmeet_passes_its_own_test(trial, rules, largest):
    rules, largest = shlex.split(rules), shlex.split(largest)
    own = rules if "--layout" in rules else rules + largest
    status, output, errors, inputs = trial(knightmeet(*own), *rules, *largest, "--runs", 60)
    assert (status, output, len(inputs)) == (0, "", 60)
    assert errors.endswith(" cases were right\n")


def test_the_cases_are_the_same_each_time_and_small_ones_first(trial):
    inputs = trial(knightmeet())[3]
    assert inputs == trial(knightmeet())[3]
    sizes = [len(squares_in(text)) for text in inputs]
    assert (sizes, sizes[0], sizes[-1]) == (sorted(sizes), 1, 64)
    few = trial(knightmeet(), "--first", 3, "--runs", 150)[3]
    assert (len(few), max(len(squares_in(text)) for text in few)) == (150, 3)


def test_the_infinite_board_keeps_near_zero(trial):
    inputs = trial(knightmeet("-b", "infinite"), "-b", "infinite", "--runs", 40)[3]
    numbers = [number for text in inputs for square in squares_in(text) for number in square]
    assert (min(numbers), max(numbers)) == (-1000, 1000)


def test_sides_vary_and_a_missing_reset_shows(trial):
    layout = "--layout", "cases; side count"
    solve = knightmeet(*layout)
    inputs = trial(solve, *layout)[3]
    assert {int(text.split()[1]) for text in inputs} == set(range(1, 9))

    def with_no_reset(text):
        answers = solve(text).splitlines()
        return "\n".join([answers[0]] * len(answers))

    status, output, errors, _ = trial(with_no_reset, *layout)
    assert (status, output.split()[0]) == (1, "2")
    assert "wrong: case 2: " in errors


def test_a_map_gets_cases_of_every_kind(trial, tmp_path):
    """One square of 3,600 is walled in."""
    walls = [(29, 30), (31, 30), (30, 29), (30, 31), *((20, y) for y in range(50))]
    rules = "-b", "60", "--piece", "wazir", "--block", " ".join(f"{x},{y}" for x, y in walls)
    inputs = trial(knightmeet(*rules), *rules, "--runs", 22)[3]
    free, kinds = plain.squares(60, 60, walls), set()
    for starts in map(squares_in, inputs):
        if len(starts) <= 6:
            scores = plain.scores(starts, free, "wazir")
            if not scores:
                kinds.add("no meeting")
            elif plain.best(scores, "days") != plain.best(scores, "moves"):
                kinds.add("the goals disagree")
            if len({moves for *_, moves in plain.ties(scores, "days")}) > 1:
                kinds.add("the second goal decides")
    assert len(kinds) == 3


@pytest.mark.parametrize(
    "rules", ["", "--layout 'side count' --one-based --piece king --minimize moves -b 20"]
)
def test_the_command_for_the_table_works(trial, command, rules):
    _, output, errors, _ = trial(lambda text: "impossible", *shlex.split(rules))
    _, *arguments = shlex.split(errors.partition("to see why, run: ")[2])
    status, table, _ = command(*arguments)
    assert (status, table.split()[:2]) == (0, output.split()[-2:])
    assert "[ ] meeting" in table or "{ }" in table


def test_a_far_meeting_is_explained_by_a_picture(trial):
    errors = trial(lambda text: "0 0 0", "-b", 100, "--at", "99,99")[2]
    assert errors.rstrip().endswith("--picture days.png")


@pytest.mark.parametrize("blocked", ["a1", "a1 a2 b1 b2"])
@pytest.mark.parametrize("layout", ["side count", "width height count"])
def test_the_smallest_board_has_a_free_square(trial, blocked, layout):
    rules = "--layout", layout, "--block", blocked
    assert trial(knightmeet(*rules), *rules)[0] == 0


@on_unix
def test_a_program_that_says_why_it_failed_gets_no_advice_on_c(command):
    status, _, errors = command("--test", "echo 0 0 0; echo ZeroDivisionError >&2; exit 1", "-b", 1)
    assert (status, "void main" in errors) == (1, False)


@on_unix
def test_real_programs(command):
    assert command("--test", f"{STUDENT} 'ties by x'", "--runs", 10)[0] == 0
    status, output, errors = command("--test", f"{STUDENT} 'x and y swapped'", "--runs", 10)
    assert (status, len(squares_in(output))) == (1, 1)
    assert "x and y swapped" in errors
    itself = f"{sys.executable} -m knightmeet -b 3"
    assert command("--test", itself, "-b", 3, "--runs", 5)[0] == 0


@on_unix
@pytest.mark.parametrize(
    ("program", "reason"),
    [
        ("sleep 60", "ran past the limit"),
        ("kill -STOP $$", "ran past the limit"),
        ("yes", "printed past the limit of 1,000,000"),
        ("yes >&2", "printed past the limit of 1,000,000"),
        ("cat /dev/zero", "printed past the limit of 1,000,000"),
        ("kill -SEGV $$", "ended by signal 11"),
        ("true", "the answer is missing"),
        ("echo 0 0 0; exit 12", "right, but the program exited with status 12; in C, `void main`"),
        ("echo 0 0 0; exit 1", "right, but the program exited with status 1"),
        ("echo 0 0 0; exit 127", "right, but the program exited with status 127"),
        ("echo How many; echo 0 0 0", "prompts and prose"),
        (r"printf '\033[2J\377\a\302\233'; printf 'boom\r\033]0;' >&2", r"    boom\r\x1b]0;"),
    ],
)
def test_a_program_that_misbehaves(command, monkeypatch, program, reason):
    if "ran past" in reason:
        monkeypatch.setattr(limits, "RUN_SECONDS", limits.RUN_SECONDS._replace(most=0.2))
    status, output, errors = command("--test", program, "-b", 1)
    assert (status, output) == (1, "1\n0 0\n")
    assert reason in errors
    assert errors.replace("\n", "").isprintable()
    assert len(errors) < 2000


def test_shrinking_stops_in_time_and_trusts_no_run_that_it_cut_short(command, monkeypatch):
    now = [0]

    def slow(program, text, seconds):
        needs = 4 if len(squares_in(text)) < 64 else 6
        now[0] += min(needs, seconds)
        return Run(students.printed("", text).encode(), b"", 0, needs > seconds)

    monkeypatch.setattr(Program, "run", slow)
    monkeypatch.setattr(shrinking, "monotonic", lambda: now[0])
    status, output, errors = command("--test", "mine")
    assert (status, len(squares_in(output))) == (1, 64)
    failed_run = int(re.search(r"run (\d+) of", errors)[1])
    assert now[0] == 4 * (failed_run - 1) + 5 + 10


def is_alive(process_id):
    return Path(f"/proc/{process_id}").exists()


CHILDREN = "sleep 60 & echo $! >> {0}; setsid sleep 60 & echo $! >> {0}"


@on_linux
def test_no_child_outlives_its_run(command, tmp_path):
    ours = subprocess.Popen(["sleep", "60"])
    program = CHILDREN.format(tmp_path / "ids") + "; sleep 0.1; echo 0 0 0"
    assert command("--test", program, "-b", 1, "--runs", 1)[0] == 0
    assert list(map(is_alive, (tmp_path / "ids").read_text().split())) == [False, False]
    assert ours.poll() is None
    ours.kill()
    ours.wait()


@on_linux
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_no_child_outlives_ctrl_c(tmp_path, number):
    ids = tmp_path / "ids"
    ids.touch()
    program = CHILDREN.format(ids) + f"; sleep 0.1; echo $$ >> {ids}; wait"
    line = [sys.executable, "-m", "knightmeet", "--test", program]
    running = subprocess.Popen(line, stderr=subprocess.PIPE)
    while len(ids.read_text().split()) < 3:
        time.sleep(0.02)
    running.send_signal(number)
    assert (running.communicate(timeout=60)[1], running.returncode) == (b"", -number)
    assert not any(map(is_alive, ids.read_text().split()))


@on_unix
@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--test ./no-such-program", "not found"),
        ("--test /dev/null", "denied"),
        ("--test ' '", "needs a command"),
        ("--test python mine.py", "put the whole command in quotes"),
        ("--test true -k a1", "--test cannot go with --knights"),
        ("--test true --table", "--test cannot go with --table"),
        ("--test true --runs 0", "at least 1"),
        ("--test true --legend S=1", "needs a grid"),
        ("--test true -b 1 --block 0,0", "no free square"),
        ("--test true --at 9,9", "off the 8x8 board"),
        ("--test true -b infinite --layout 'side count'", "infinite"),
        ("--test true -b 9x3 --block 8,0 --layout 'side count'", "width height count"),
        ("--test true --piece octile --collision-free", "by length"),
    ],
)
def test_refusals(command, arguments, message):
    status, output, errors = command(*shlex.split(arguments))
    assert (status, output) == (2, "")
    assert message in errors


@on_unix
@pytest.mark.parametrize(
    ("case", "output", "statuses"),
    [("2 0 0 3 3", "1 2 1", (0, 42)), ("2 0 0 3 3", "0 0", (1, 43)), ("1 9 9", "0 0 0", (3, 1))],
)
def test_the_manuals_checkers(tmp_path, shell, case, output, statuses):
    manual = (Path(__file__).parents[2] / "docs/testing.md").read_text("utf-8")
    testlib, kattis = re.findall(r"```sh\n(#!.*?)```", manual, re.DOTALL)
    for name, text in {"in": case, "out": output, "testlib": testlib, "kattis": kattis}.items():
        (tmp_path / name).write_text(text)
    lines = "sh testlib in out answer", "sh kattis in answer ./ < out"
    assert tuple(shell(line).returncode for line in lines) == statuses
    assert (tmp_path / "judgemessage.txt").read_text()
