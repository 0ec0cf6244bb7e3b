"""How soon the page's server answers a change, from the first one on."""

import os
import subprocess
from time import perf_counter
from urllib.request import ProxyHandler, build_opener

import numpy as np

from . import terrain
from .measuring import KNIGHTMEET, duration, heading, row

fetch = build_opener(ProxyHandler({})).open


def run(options, rng):
    for source in [None, *([options.release / "src"] if options.release else [])]:
        serve(source, np.random.default_rng(options.seed))


def serve(source, rng):
    """Time this checkout's server, or that of the release in the folder `source`."""
    heading(
        f"The page{', of the release' if source else ''}", "First change", "Median of 20", "Slowest"
    )
    environment = os.environ | {"BROWSER": "true"} | ({"PYTHONPATH": str(source)} if source else {})
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([KNIGHTMEET, "--explore"], env=environment, **pipes) as server:
        try:
            address = server.stdout.readline().strip()
            fetch(address).read()
            for job in jobs(rng):
                measure(address + "answer", rng, *job)
        finally:
            server.kill()


def jobs(rng):
    board, city = np.ones((8, 8), int), 1 * terrain.city(rng, 256)
    for count in (4, 40):
        yield f"8x8, {count} knights", board, "knight", count, ""
        yield f"8x8, {count} knights without collisions", board, "knight", count, "&collisions=no"
    yield "8x8, 4 octiles, terrain cost", rng.integers(1, 10, (8, 8)), "octile", 4, ""
    for piece in ("knight", "wazir", "octile"):
        yield f"256x256 city, 20 {piece}s", city, piece, 20, ""
    yield "256x256 city, 20 wazirs without collisions", city, "wazir", 20, "&collisions=no"
    yield "256x256 costly city, 20 wazirs", city * rng.integers(1, 10, city.shape), "wazir", 20, ""
    yield "256x256 maze, 20 wazirs", 1 * terrain.maze(rng, 256), "wazir", 20, "&goal=moves"


def measure(address, rng, name, costs, piece, count, rules):
    flat, squares, spent = costs.ravel(), terrain.reachable(rng, costs > 0, piece), []
    firsts = np.flatnonzero(np.diff(flat, prepend=-1))
    runs = ",".join(
        map("{}*{}".format, np.diff(firsts, append=len(flat)), flat[firsts], strict=True)
    )
    for _ in range(20):
        pieces = "".join(
            f"&piece={x},{y}:{piece}" for x, y in rng.choice(squares, count, replace=False)
        )
        position = f"v=1&size={len(costs)}x{len(costs)}&ground={runs}{pieces}{rules}".encode()
        start = perf_counter()
        assert b'"meeting"' in fetch(address, position).read()
        spent.append(perf_counter() - start)
    row(name, *map(duration, (spent[0], np.median(spent), max(spent))))
