"""Awkward crowds and sizes, each beside a neighbour that should take about as long."""

import sys
from contextlib import suppress
from functools import partial

import numpy as np

from knightmeet import Board, NoMeetingError, Piece, distance, gather

from . import terrain
from .measuring import (
    GOALS,
    SCRATCH,
    as_list,
    duration,
    heading,
    row,
    scratch_file,
    seconds,
    side_by_side,
    times,
    whole_process,
)


def run(options, rng):
    heading("Job", "Time", "Beside", "Its time", "Takes")
    for jobs in (
        partial(crowds_on_maps, options.maps),
        crowds_in_the_open,
        close_pieces,
        switches,
        odd_pieces,
    ):
        for job, ours, neighbour, theirs in jobs(rng):
            row(job, duration(ours), neighbour, duration(theirs), times(ours / theirs))
    heading("Side 3000 with a blocked square", "Bytes a square")
    for count, shape in ((3, "uniform"), (300, "uniform"), (300, "two camps"), (300, "ring")):
        for goal in GOALS:
            row(
                f"{count} knights, {shape}, {goal}",
                f"{bytes_a_square(rng, count, shape, goal):.0f}",
            )


def crowds_on_maps(folder, rng):
    almost_open = np.arange(512**2).reshape(512, 512) > 0
    for name, free in [("open but for a square", almost_open), *terrain.large_maps(folder, rng)]:
        for piece in ("wazir", "knight"):
            board, squares = (
                Board.from_mask(free).prepare(piece),
                terrain.reachable(rng, free, piece),
            )
            many = terrain.crowds(rng, squares, 10_000)
            camps, uniform = (
                seconds(partial(gather, many[shape], board, piece, "moves"))
                for shape in ("two camps", "uniform")
            )
            yield f"{name}, two camps of {piece}s, moves", camps, "A uniform crowd", uniform
            yield max(beside_bfs(rng, name, board, squares, piece), key=lambda job: job[1] / job[3])


def beside_bfs(rng, name, board, squares, piece):
    for count in (4, 24, 52, 96, 200):
        slow = seconds(
            partial(gather, rng.choice(squares, count), board, piece, method="bfs"), 0.05
        )
        for shape, crowd in terrain.crowds(rng, squares, count).items():
            for goal in GOALS:
                quick = seconds(partial(gather, crowd, board, piece, goal), 0.02)
                yield f"{name}, {count} {piece}s, {shape}, {goal}: the worst", quick, "`bfs`", slow


def crowds_in_the_open(rng):
    for side, count in ((10**4, 10**4), (10**4, 10**5), (4 * 10**4, 10**4)):
        crowd = np.vstack(
            [
                rng.integers(side // 10, size=(3 * count // 4, 2)),
                rng.integers(side, size=(count // 4, 2)),
            ]
        )
        call = partial(gather, crowd, Board(side))
        job = f"Side {side:,}, {count:,} lopsided knights, {len(call().tradeoffs()):,} trade-offs"
        yield job, seconds(call().tradeoffs), "`gather`", seconds(call)
    squares = rng.integers(3000, size=(10**6, 2))
    for shape, crowd in terrain.crowds(rng, squares, 1000).items():
        for goal in GOALS:
            call = partial(gather, crowd, Board(3000), "knight", goal)
            for output in (call().ties, call().tradeoffs)[: 1 + (goal == "days")]:
                job = f"Side 3000, {shape}, {goal}, {len(output()):,} {output.__name__}"
                yield job, seconds(output), "`gather`", seconds(call)


def close_pieces(rng):
    board, knights = Board(10_000, blocked=[(5, 5)]), as_list(rng.integers(5000, 5012, (3, 2)))

    def everything(meeting):
        meeting.ties(), meeting.tradeoffs(), list(map(list, meeting.routes()))
        gather(knights, board, at=knights[0]), distance(*knights[:2], board)

    for goal in GOALS:
        call = partial(gather, knights, board, minimize=goal)
        job = f"Three close knights on 10^8 squares, {goal}: all outputs"
        yield job, seconds(partial(everything, call())), "`gather`", seconds(call)


def switches(rng):
    sizes = [
        ((20, 20), (21, 20)),
        ((400, 1), (401, 1)),
        ((111, 111), (112, 111)),
    ]
    for below, above in sizes:
        for piece, walls in (("knight", 0), ("wazir", 0), ("wazir", 1))[below[1] == 1 :]:
            cases = list(map(as_list, rng.integers((1, 0), below, (100, 4, 2))))

            def solve(size, cases=cases, piece=piece, walls=walls):
                board = Board(*size, blocked=[(0, 0)] * walls)
                return [gather(case, board, piece) for case in cases]

            lower, upper = side_by_side(partial(solve, below), partial(solve, above), rounds=3)
            yield (
                "100 cases of {}s, {} blocked, {}x{}".format(piece, walls, *below),
                lower,
                "One column more",
                upper,
            )


def odd_pieces(rng):
    board, corners = Board(500, blocked=[(499, 0)]), [(0, 0), (499, 499)]
    call = partial(gather, corners, board, Piece(*[(0, length) for length in range(1, 500)]))
    yield "A piece of 2,000 leaps", seconds(call), "`bfs`", seconds(partial(call, method="bfs"))

    def explain(starts):
        with suppress(NoMeetingError):
            gather(starts, Board(500), leapers)

    leapers = [(a, b) for b in range(1, 40) for a in range(b + 1)][:160]
    apart, together = [(x, 0) for x in range(160)], [(0, 0)] * 160
    yield (
        "160 kinds that cannot meet",
        seconds(partial(explain, apart)),
        "On one square",
        seconds(partial(gather, together, Board(500), leapers)),
    )

    call = partial(gather, rng.integers(8, size=(200_000, 2)), None)
    pairs, names = (seconds(partial(call, [piece] * 200_000)) for piece in [(1, 2), "knight"])
    yield "200,000 pieces as pairs", pairs, "As names", names

    def picture(side):
        meeting = gather([(0, 0), (3, 3)], Board(side), collision_free=True)
        return seconds(partial(meeting.save, f"{SCRATCH.name}/picture.png"))

    for side in (64, 140):
        yield f"A picture without collisions, side {side}", picture(side), "Side 142", picture(142)


def bytes_a_square(rng, count, shape, goal):
    """The process's peak, less that of the same job on a small board."""

    def peak(side):
        crowd = terrain.crowds(rng, rng.integers(1, side, (10**5, 2)), count)[shape].tolist()
        board = f"k.Board({side}, blocked=[(0, 0)]).prepare()"
        script = f"import knightmeet as k; k.gather({crowd}, {board}, minimize='{goal}')"
        return whole_process([sys.executable, "-c", script], scratch_file(""))[1]

    return (peak(3000) - peak(100)) / 3000**2
