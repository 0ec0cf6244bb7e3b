import random
import shlex

import plain
import pytest
from checking import GOALS
from joint import jointly
from plain import Kind

CASE = "-k", "7,6 3,1 7,0 6,6"
TWO_CASES = "-k", "2 0 0 3 3\n2 0 0 7 7"


@pytest.fixture
def check(command, tmp_path):
    def call(output, *arguments, text=None):
        path = tmp_path / "output"
        path.write_bytes(output if isinstance(output, bytes) else output.encode())
        status, printed, errors = command(*arguments, "--check", path, text=text)
        lines = printed.splitlines()
        assert (status, errors) == (int(set(lines) != {"right"}), "")
        assert all(line == "right" or line.startswith("wrong: ") for line in lines)
        return lines

    return call


@pytest.mark.parametrize(
    ("arguments", "output"),
    [
        ("", "6 2 3"),
        ("", "5 5 3\n"),
        ("", "\ufeff 5\r\n\t5.0\r\n\r\n+3.000e0 "),
        ("", "５\u3000５\u3000３"),
        ("--minimize moves", "5 5 3 8"),
        ("--row-first", "6 2 3"),
        ("--at 7,3", "7 3 3"),
        ("--piece octile", "6 3 3.82843"),
    ],
)
def test_right_answers(check, arguments, output):
    assert check(output, *CASE, *shlex.split(arguments)) == ["right"]


@pytest.mark.parametrize(
    ("arguments", "output", "reason"),
    [
        ("", "7 3 3", "on moves: (7, 3) takes 10 moves, and (6, 2) takes 8 in the same 3 days"),
        ("", "0 0 5", "on days: (0, 0) takes 5 days, and (6, 2) takes 3"),
        ("", "6 2 4", "(6, 2) takes 3 days, not 4"),
        ("", "6 2 3.00001", "(6, 2) takes 3 days, not 3.00001"),
        ("", "8 2 3", "(8, 2) is off the 8x8 board"),
        ("", "1e999 2 3", "off the 8x8 board"),
        ("", "6.5 2 3", "'6.5' is no coordinate"),
        ("", "2 6 3", "right with x and y swapped"),
        ("", "6 6 3", "right if squares counted from 1"),
        ("", "impossible", "they can meet: (6, 2) takes 3 days and 8 moves"),
        ("", "-1", "they can meet"),
        ("", "", "missing"),
        ("", "6 2", "too few values for 'x y days'"),
        ("", "6 2 3 8", "'8' follows the answer"),
        ("", "g3 3", "not 'g3'"),
        ("", "nan nan nan", "not 'nan'"),
        ("", "Enter n: 6 2 3", "prompts and prose on standard error"),
        ("", "6 2 3\nPress any key", "prompts and prose on standard error"),
        ("", "6 2 3".encode("utf-16"), "not UTF-8"),
        ("", "\x1b[31m6 2 3", r"'\x1b[31m6'"),
        ("", "6 2 3" + " " * 2 * 10**6 + "7", "goes on far beyond"),
        ("--minimize moves", "6 2 3 9", "takes 8 moves, not 9"),
        ("--minimize moves", "6 2 8 3", "right with the days printed before the moves"),
        ("--block 5,5", "5 5 3", "(5, 5) is a blocked square"),
        ("--among 6,2", "5 5 3", "(5, 5) is not an allowed square"),
        ("--at 7,3", "6 2 3", "(6, 2) is not an allowed square"),
        ("--piece octile", "6 3 3.8283", "takes 3.828427 days, not 3.8283"),
        ("-b infinite", "-1", "too few values"),
        ("-b 1000000 --collision-free", "999999 999999 1", "too far away to score"),
    ],
    ids=lambda value: repr(value[:30]),
)
def test_a_reason_has_the_numbers_that_decide(check, arguments, output, reason):
    [line] = check(output, *CASE, *shlex.split(arguments))
    assert reason in line
    assert line.isprintable()
    assert len(line) < 300


@pytest.mark.parametrize(
    ("arguments", "output", "verdict"),
    [
        ("-k 'a1 d4'", "b3 1", "right"),
        ("-k 'a1 d4'", "1 2 1", "right"),
        ("-k 'a1 d4'", "a1 2", "a1 takes 2 days, and c2 takes 1"),
        ("-k '1,1 4,4' --one-based", "2 1 1", "right if squares counted from 0"),
        ("-k '0,0 2,4' --row-first", "2 1 1", "(1, 2) takes 1"),
        ("-k '0,0 2,4' --row-first", "2 1 1", "with row and column swapped"),
        ("-k 'a1 a1 a1 h8'", "a1 6", "right with the goals the other way round, moves first"),
        ("-k 'a1 a1 a1 h8' --minimize moves", "e2 3 12", "the other way round, days first"),
        ("-k 'a1 b2' -b 3", "impossible", "right"),
        ("-k 'a1 b2' -b 3", " -1 \n", "right"),
        ("-k 'a1 b2' -b 3", "a1 0", "'impossible', since knight 1 on a1 and knight 2 on b2"),
        ("-k 'a1 c1' -b 3", "b2 1", "knight 1 on a1 cannot reach b2"),
        ("-k '-1,-1' -b infinite", "-1\n-1\n0", "right"),
        ("-k 'x,y,speed\n0,0,999\n2,2,999' --piece octile", "1 1 0.001416", "right"),
    ],
)
def test_verdicts_are_in_the_users_notation(check, arguments, output, verdict):
    [line] = check(output, *shlex.split(arguments))
    assert line == "right" if verdict == "right" else verdict in line


@pytest.mark.parametrize(
    ("output", "verdicts"),
    [
        ("2 1 1 4 1 3", ["right", "right"]),
        ("2 1\n1 4 1 3", ["right", "right"]),
        ("2 1 2\n4 1 3", ["not 2", "right"]),
        ("2 1\n4 1 3", ["too few", "right"]),
        ("oops\n4 1 3", ["'oops'", "right"]),
        ("2 1 1 2\n4 1 3", ["'2' follows", "right"]),
        ("2 1 1", ["right", "case 2: the answer is missing"]),
        ("2 1 1\n4 1 3\n0", ["right", "'0' follows"]),
        ("oops 2 1 1 4 1 3", ["'oops'", "cannot be told apart"]),
    ],
)
def test_the_other_cases_are_still_judged(check, output, verdicts):
    for line, verdict in zip(check(output, *TWO_CASES), verdicts, strict=True):
        assert line == "right" if verdict == "right" else verdict in line


def test_any_bytes_are_the_authors_fault(check):
    rng = random.Random(0)
    parts = [
        b"1",
        b"-1",
        b" ",
        b"\n",
        b"e",
        b".",
        b"9" * 5000,
        b"impossible",
        b"\xff",
        b"\0",
        b"a1",
    ]
    for _ in range(300):
        output = b"".join(rng.choices(parts, k=rng.randint(0, 9)))
        lines = check(output, *rng.choice([TWO_CASES, ("-k", "2 a1 d4\n2 a1 h8")]))
        assert len(lines) == 2
        assert lines != ["right", "right"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("-k a1 --check lost.txt", "lost.txt: cannot be read"),
        ("-k '1 0 0 1 9 9' --check /dev/null", "off the 8x8 board"),
        ("--check -", "cannot both be standard input"),
        ("- --check -", "cannot both be standard input"),
        ("-k a1 --check out --routes", "--check cannot go with --routes"),
        ("-k a1 --check out --runs 3", "--runs needs a --test"),
    ],
)
def test_bad_input_prints_nothing(command, arguments, message):
    status, output, errors = command(*shlex.split(arguments))
    assert (status, output) == (2, "")
    assert message in errors


def test_a_verdict_that_the_terminal_cannot_encode(process, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    done = process("-m", "knightmeet", "-k", "a1", "--check", "-", text="请输入", encoding="utf-8")
    assert (done.returncode, done.stdout[:5]) == (1, "wrong")


RULES = {
    "": "knight",
    "--piece king --no-corner-cutting": Kind(("king",), cut_corners=False),
    "--piece octile": Kind(("king",), cut_corners=False, by_length=True),
    "--piece horse": "horse",
    "--piece camel+wazir": Kind(("camel", "wazir")),
}


@pytest.mark.parametrize("goal", GOALS)
@pytest.mark.parametrize("rule", RULES)
def test_just_the_equally_best_squares_are_right(check, tmp_path, rule, goal):
    rng, tied = random.Random(rule + goal), 0
    for _ in range(12):
        terrain = rng.choice([[1], [0, 1, 1, 1, 1], [0, 1, 1, 1, 2, 3]])
        costs = {square: rng.choice(terrain) for square in plain.squares(5, 4)} | {(0, 0): 1}
        free = {square: cost for square, cost in costs.items() if cost}
        rows = (" ".join(f"{costs[x, y]}.0" for x in range(5)) for y in range(4))
        (tmp_path / "costs").write_text("\n".join(rows))
        arguments = [*rule.split(), "--costs", tmp_path / "costs", "--minimize", goal]
        among = rng.choice([None, None, rng.choices(list(free), k=6)])
        if among:
            arguments += ["--among", " ".join(f"{x},{y}" for x, y in among)]
        starts = rng.choices(list(free), k=rng.randint(1, 4))
        paces = [rng.choice([(1, 0), (1, 0), (2, 0), (1, 2)]) for _ in starts]
        kinds = [plain.kind(RULES[rule])._replace(speed=s, delay=d) for s, d in paces]
        rows = (f"{x},{y},{s},{d}\n" for (x, y), (s, d) in zip(starts, paces, strict=True))
        text = "x,y,speed,delay\n" + "".join(rows)

        true = {each[0]: each[1:] for each in plain.scores(starts, free, kinds)}
        best = plain.best(plain.scores(starts, free, kinds, among), goal)
        expected = {at for at in among or true if best and true.get(at) == best[1:]}
        accepted = set()
        for x, y in costs:
            numbers = [f"{each:.6g}" for each in true.get((x, y), (0, 0))]
            output = " ".join([str(x), str(y), *numbers[: 1 + (goal == "moves")]])
            if check(output, *arguments, text=text) == ["right"]:
                accepted.add((x, y))
        assert accepted == expected
        assert (check("impossible", *arguments, text=text) == ["right"]) == (best is None)
        tied += len(expected) > 1
    assert tied or rule == "--piece octile"


@pytest.mark.parametrize("goal", GOALS)
def test_just_the_equally_best_squares_are_right_without_collisions(check, goal):
    rng, free = random.Random(goal), plain.squares(4, 3, [(1, 1)])
    for _ in range(8):
        starts = rng.sample(list(free), 3)
        scores = [jointly(starts, square, free, "wazir", goal) for square in free]
        best = plain.best(scores, goal)
        arguments = f"-b 4x3 --block 1,1 --piece wazir --collision-free --minimize {goal}".split()
        text = " ".join(f"{x},{y}" for x, y in starts)
        for (x, y), days, moves in scores:
            output = f"{x} {y} {days} {moves if goal == 'moves' else ''}"
            is_right = check(output, *arguments, text=text) == ["right"]
            assert is_right == ((days, moves) == best[1:])
