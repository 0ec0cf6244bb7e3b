"""Every feature, through the library and the command, at its usual size and at ten times that."""

import random
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np

from knightmeet import Board, Piece, distance, distance_map, gather
from tests import crowds

from . import terrain
from .measuring import (
    GOALS,
    KNIGHTMEET,
    SCRATCH,
    as_list,
    counted,
    duration,
    heading,
    megabytes,
    peak_bytes,
    row,
    scratch_file,
    seconds,
    whole_process,
)

PNG, SVG, PDF, GIF = (
    Path(SCRATCH.name, f"picture.{kind}") for kind in ("png", "svg", "pdf", "gif")
)
OUTPUTS = {  # the command's options, and the same through the library
    "routes": (["--routes"], lambda meeting: [sum(1 for _ in each) for each in meeting.routes()]),
    "ties": (["--all"], lambda meeting: meeting.ties()),
    "trade-offs": (["--tradeoffs"], lambda meeting: meeting.tradeoffs()),
    "png": (["--picture", PNG], lambda meeting: meeting.save(PNG)),
    "gif": (["--picture", GIF], lambda meeting: meeting.save(GIF)),
    "svg": (["--picture", SVG], lambda meeting: meeting.save(SVG)),
    "pdf": (["--picture", PDF], lambda meeting: meeting.save(PDF)),
    "moves png": (
        ["--picture", PNG, "--show", "moves"],
        lambda meeting: meeting.save(PNG, show="moves"),
    ),
    "timetables": (["--timetable"], lambda meeting: list(map(list, meeting.timetables()))),
    "table": (["--table"], lambda meeting: meeting.table()),
    "JSON routes": (["--json", "--routes"], lambda meeting: list(map(list, meeting.routes()))),
    "": ([], lambda meeting: None),
}


@dataclass
class Job:
    """One call of the library, and the arguments and input that ask the command for the same."""

    call: object
    arguments: list | None = None
    text: str = ""


def gathering(squares, board, output="", **options):
    """The board is WxH, "infinite", a mask or costs."""
    if isinstance(board, np.ndarray):
        costs = scratch_file("".join(" ".join(map(str, row)) + "\n" for row in 1 * board), "costs")
        drawn = ["--board", scratch_file(terrain.drawn(board), "board.txt")]
        board, arguments = (
            Board.from_costs(board),
            drawn if board.dtype == bool else ["--costs", costs],
        )
    else:
        arguments = ["--board", board]
        board = Board.infinite() if board == "infinite" else Board(*map(int, board.split("x")))
    flags, then = OUTPUTS[output]
    arguments += flags
    for option, value in options.items():
        arguments.append(f"--{option.replace('_', '-')}")
        if value is not True:
            arguments.append(value)
    if "among" in options:
        options["among"] = squares
    knights = as_list(squares) if len(squares) <= 1000 else squares

    def call():
        if options.get("method") == "floyd-warshall":  # A board would keep its table.
            then(gather(knights, Board(board.width, board.height), **options))
        else:
            then(gather(knights, board, **options))

    return Job(call, arguments, counted(squares))


def features(rng):
    """Pairs of a name and a function from the scale, 1 or 10, to a job."""

    def side_for(area, scale):
        return round((area * scale) ** 0.5)

    def scattered(size, count, scale, **options):
        squares = rng.integers(size, size=(count * scale, 2))
        return gathering(squares, "{}x{}".format(*size), **options)

    def growing(area, count, scale, **options):
        return scattered((side_for(area, scale),) * 2, count, 1, **options)

    def zigzag(scale, **options):
        steps = rng.integers(10**12 // 2, size=10**5 * scale)
        return gathering(np.column_stack([2 * steps, steps % 2]), f"{10**12}x2", **options)

    def infinite(scale, **options):
        return gathering(rng.integers(-(10**12), 10**12, (10**5 * scale, 2)), "infinite", **options)

    def degenerate(shape, scale, **options):
        squares = shape(random.Random(int(rng.integers(10**9))), 10**9, 10**9, 10**5 * scale)
        return gathering(np.array(squares), str(10**9), **options)

    def on_map(make, piece, scale, **options):
        free = make(rng, side_for(10**5, scale))
        return gathering(terrain.pieces_on(rng, free, piece, 1000), free, piece=piece, **options)

    def on_costs(piece, scale, **options):
        free = terrain.city(rng, side_for(10**5, scale))
        costs = free * rng.integers(1, 10, free.shape)
        return gathering(terrain.pieces_on(rng, free, piece, 1000), costs, piece=piece, **options)

    def colliding(scale, **options):
        free = terrain.rooms(rng, 64)
        starts = rng.choice(terrain.reachable(rng, free, "wazir"), 20 * scale, replace=False)
        return gathering(starts, free, piece="wazir", collision_free=True, **options)

    def own_rules(count, scale, **options):
        free = terrain.city(rng, side_for(10**5, scale))
        board = Board.from_costs(free * rng.integers(1, 10, free.shape))
        pieces = [
            Piece("wazir", delay=index % 20, speed=1 + index % 3, costs={9: 1 + index % 2})
            for index in range(count)
        ]
        starts = terrain.pieces_on(rng, free, "wazir", count)
        return Job(partial(gather, starts, board, pieces, **options))

    def pairs(scale):
        free = terrain.city(rng, 316)
        ends = [terrain.pieces_on(rng, free, "wazir", 20 * scale) for _ in "ab"]
        return Job(partial(distance, *ends, Board.from_mask(free), "octile"))

    def one_search(function, piece, scale):
        side = side_for(10**6, scale)
        ends = [(0, 0), (side - 1, side - 1)][: 2 if function is distance else 1]
        return Job(partial(function, *ends, Board(side), piece))

    solved = {
        "8x8, 64† knights": partial(scattered, (8, 8), 64),
        "side 1000, 10^5† knights": partial(scattered, (1000, 1000), 10**5),
        "side 10^12, 64† knights": partial(scattered, (10**12, 10**12), 64),
        "infinite, 10^5†": infinite,
        "strip 2 wide, 10^5†": zigzag,
        "strip 3 wide, 10^5†": partial(scattered, (10**12, 3), 10**5),
        "strip 4 wide, 10^5†": partial(scattered, (4, 10**12), 10**5),
    }
    for shape in crowds.ALL[2:]:
        solved[f"{shape.__name__.replace('_', ' ')}, 10^5†"] = partial(degenerate, shape)
    for piece in ("knight", "king", "wazir", "camel", "zebra", "horse"):
        solved[f"1,000 {piece}s, city of 10^5†"] = partial(on_map, terrain.city, piece)
    solved["1,000 wazirs, maze of 10^5†"] = partial(on_map, terrain.maze, "wazir")
    for piece in ("wazir", "octile"):
        solved[f"1,000 {piece}s, costly city of 10^5†"] = partial(on_costs, piece)
    for piece in ("king", "wazir"):
        solved[f"infinite, 10^5† {piece}s"] = partial(infinite, piece=piece)
    for count in (12, 1000):
        solved[f"{count:,} wazirs with delays and own costs, 10^5†"] = partial(own_rules, count)
    solved["infinite, 10^5†, among their starts"] = partial(infinite, among="starts")
    solved["20† wazirs in rooms, without collisions"] = colliding
    for name, make in solved.items():
        for goal in GOALS:
            yield f"{name}, {goal}", partial(make, minimize=goal)

    yield "`bfs`, 64 knights, 10^5† squares", partial(growing, 10**5, 64, method="bfs")
    yield "`floyd-warshall`, 230† squares", partial(growing, 230, 64, method="floyd-warshall")
    yield "`at`, 10^5† knights", partial(scattered, (10**9, 10**9), 10**5, at="a1")
    yield "`distance`, 20† pairs, octile", pairs
    for function in (distance, distance_map):
        for piece in ("knight", "king"):
            yield (
                f"`{function.__name__}`, {piece}, 10^6† squares",
                partial(one_search, function, piece),
            )
    for output in filter(None, OUTPUTS):
        yield f"{output}, 8x8, 6† knights", partial(scattered, (8, 8), 6, output=output)
        if output in ("routes", "timetables", "ties", "trade-offs", "png", "moves png", "gif"):
            yield f"{output}, 64 knights, 10^7† squares", partial(growing, 10**7, 64, output=output)
            yield (
                f"{output}, 1,000 knights, city of 10^5†",
                partial(on_map, terrain.city, "knight", output=output),
            )
    yield "table, 64 knights, 400† squares", partial(growing, 400, 64, output="table")


def run(options, rng):
    heading("Feature († grows tenfold)", "Library", "Tenfold", "Command", "Tenfold")
    for name, make in features(rng):
        if options.only in name:
            library, command = zip(*(measure(make(scale)) for scale in (1, 10)), strict=True)
            row(name, *library, *command)


def measure(job):
    library = f"{duration(seconds(job.call, 0.1))}, {megabytes(peak_bytes(job.call))}"
    if job.arguments is None:
        return library, ""
    time, peak = whole_process([KNIGHTMEET, *job.arguments], scratch_file(job.text))
    return library, f"{duration(time)}, {megabytes(peak)}"
