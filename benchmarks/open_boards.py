"""Open boards beside the peers."""

import sys
from functools import partial

import numpy as np

from knightmeet import Board, gather

from . import peers
from .measuring import (
    GOALS,
    KNIGHTMEET,
    as_list,
    counted,
    duration,
    heading,
    megabytes,
    missing,
    row,
    scratch_file,
    seconds,
    side_by_side,
    times,
    whole_process,
)


def run(options, rng):
    heading("Job", "Days first", "Moves first", "Peer", "Its time", "Faster by")
    if options.articles:
        beside_the_articles(options.articles, rng)
    else:
        missing("The articles' Java and C++ code", "--articles")
    beside_libraries(rng)
    heading("Job", "Days first", "Moves first", "Yardstick", "Its time", "Takes")
    huge_boards(rng)
    huge_crowds(rng)
    other_pieces(rng)


def report(job, ours, peer, theirs, ratio=lambda ours, theirs: theirs / ours):
    ratios = ", ".join(times(ratio(each, theirs)) for each in ours)
    row(job, *map(duration, ours), peer, duration(theirs), ratios)


def report_cost(*cells):
    report(*cells, ratio=lambda ours, theirs: ours / theirs)


def both_goals(knights, board):
    return [partial(gather, knights, board, minimize=goal) for goal in GOALS]


def commands(source, repeats, *arguments):
    return [
        whole_process([KNIGHTMEET, "--minimize", goal, *arguments], source, repeats)[0]
        for goal in GOALS
    ]


def beside_the_articles(folder, rng):
    source = scratch_file(counted(rng.integers(8, size=(64, 2))))
    ours, job = commands(source, 31), "Command, 8x8, 64 knights"
    report(job, ours, "Java program", whole_process([folder / "8/fw-java"], source, 31)[0])
    report(job, ours, "C++ program", whole_process([folder / "8/fw-cpp"], source, 31)[0])

    cases = [counted(rng.integers(8, size=(size, 2))) for size in rng.integers(1, 65, 100_000)]
    ours = commands(scratch_file("".join(cases)), 3)
    each = [whole_process([folder / "8/fw-cpp"], scratch_file(case), 20)[0] for case in cases[:50]]
    report("Command, 100,000 cases", ours, "C++ program for each*", np.mean(each) * len(cases))

    source = scratch_file(counted(rng.integers(48, size=(64, 2))))
    ours = commands(source, 3, "--board", 48, "--method", "floyd-warshall")
    theirs = whole_process([folder / "48/fw-java"], source)[0]
    report("Command, `floyd-warshall`, 48x48", ours, "Java program", theirs)


def beside_libraries(rng):
    knights = rng.integers(8, size=(64, 2))
    graph, number = peers.scipy_graph(np.ones((8, 8), bool), "knight")
    scipy = partial(peers.dijkstra, graph, indices=number[knights[:, 1], knights[:, 0]])
    *ours, theirs = side_by_side(*both_goals(as_list(knights), Board(8)), scipy)
    report("`gather`, 8x8, 64 knights", ours, "SciPy", theirs)

    knights, job = rng.integers(1000, size=(64, 2)), "`gather`, 1000x1000, 64 knights"
    ours = side_by_side(*both_goals(as_list(knights), Board(1000)))
    networkit = peers.with_networkit(np.ones((1000, 1000), bool), "knight")
    report(job, ours, "NetworKit", seconds(partial(networkit, knights)))
    report(job, ours, "NumPy sweep", seconds(partial(peers.with_numpy(1000), knights)))


def huge_boards(rng):
    def crowds(side, count, goal):
        board, lists = Board(side), list(map(as_list, rng.integers(side, size=(20, count, 2))))
        return lambda: [gather(knights, board, minimize=goal) for knights in lists]

    for count in (2, 64):
        calls = [crowds(10**12, count, goal) for goal in GOALS] + [crowds(1000, 64, "days")]
        *ours, usual = (total / 20 for total in side_by_side(*calls, rounds=5))
        report_cost(f"Side 10^12, {count} knights", ours, "Side 1000, 64 knights", usual)


def huge_crowds(rng):
    sort = partial(np.sort, rng.integers(2**62, size=10**6))
    for side, name in ((8, "8"), (10**3, "10^3"), (10**9, "10^9")):
        million = both_goals(rng.integers(side, size=(10**6, 2)), Board(side))
        *ours, theirs = side_by_side(*million, sort, rounds=3)
        report_cost(f"10^6 knights, side {name}", ours, "`np.sort` of 10^6", theirs)
        knights = f"numpy.random.default_rng(0).integers({side}, size=(10**7, 2))"
        script = f"import numpy, knightmeet as k; k.gather({knights}, k.Board({side}))"
        _, peak = whole_process([sys.executable, "-c", script], scratch_file(""))
        more = map(seconds, both_goals(rng.integers(side, size=(10**7, 2)), Board(side)))
        report_cost(f"10^7 knights, side {name} ({megabytes(peak)})", list(more), "10^6", ours[0])


def other_pieces(rng):
    plane = Board.infinite()
    for spread in (10**3, 10**6, 10**12):
        crowd = rng.integers(spread, size=(10**5, 2))
        for piece in ("knight", "king", "wazir"):
            job = f"10^5 {piece}s over {spread:.0e}"
            calls = [partial(gather, crowd, plane, piece, goal) for goal in GOALS]
            free = side_by_side(*calls, rounds=3)
            if piece != "knight":
                report_cost(job, free, "Knights", seconds(partial(gather, crowd, plane)))
            among = side_by_side(*(partial(call, among=crowd) for call in calls), rounds=3)
            report_cost(f"{job}, among their starts", among, "Without `among`", min(free))
