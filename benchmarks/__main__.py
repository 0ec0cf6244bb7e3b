"""Time knightmeet beside its peers, and feature by feature. Prints Markdown tables."""

import argparse
import compileall
import os
import platform
import secrets
from importlib.metadata import version
from pathlib import Path

import numpy as np

import knightmeet

from . import (
    cliffs,
    collisions,
    features,
    hunt,
    judging,
    maps,
    open_boards,
    page,
    reading,
    release,
    rival,
    scaling,
    shortcuts,
    travel,
)

PACKAGES = ["numpy", "numba", "networkit", "scipy", "tcod", "dijkstra3d", "ortools"]
MODULES = [
    open_boards,
    rival,
    maps,
    travel,
    cliffs,
    hunt,
    shortcuts,
    collisions,
    judging,
    page,
    reading,
    features,
    scaling,
    release,
]
PARTS = {module.__name__.rpartition(".")[2]: module for module in MODULES}


def main():
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"some of {', '.join(PARTS)}; by default all")
    parser.add_argument("--seed", type=int, default=secrets.randbelow(10**6), help="default: fresh")
    parser.add_argument("--maps", type=Path, help="a folder of Moving AI maps; default: generated")
    parser.add_argument(
        "--articles",
        type=Path,
        help="a folder with the articles' programs as executables: 8/fw-java, 8/fw-cpp, 48/fw-java",
    )
    parser.add_argument("--jobs", type=int, default=1000, help="how many the hunt generates")
    parser.add_argument("--release", type=Path, help="a checkout of a release to compare with")
    parser.add_argument("--only", default="", help="only the jobs or shortcuts so named")
    parser.add_argument("--plot", type=Path, help="where to save the plot of time against size")
    options = parser.parse_args()

    # pip compiles what it installs, but not a checkout that is installed in place.
    compileall.compile_dir(Path(knightmeet.__file__).parent, quiet=1)
    packages = ", ".join(f"{name} {version(name)}" for name in PACKAGES)
    print(f"Seed {options.seed}, {os.cpu_count()} cores, Python {platform.python_version()}")
    print(packages)
    for name in options.parts or PARTS:
        PARTS[name].run(options, np.random.default_rng(options.seed))


main()
