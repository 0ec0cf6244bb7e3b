import os
import subprocess
import sys
import sysconfig

import pytest

from knightmeet import travel
from knightmeet.command import run
from knightmeet.travel.search import Search


@pytest.fixture
def command(capsys, tmp_path):
    """Run the command in this process, on `text` as its file; give status, output and errors."""

    def call(*arguments, text=None):
        if text is not None:
            path = tmp_path / "input.txt"
            path.write_bytes(text if isinstance(text, bytes) else text.encode())
            arguments = (path, *arguments)
        status = run([str(argument) for argument in arguments])
        return status, *capsys.readouterr()

    return call


@pytest.fixture
def process():
    """Run Python with the arguments in a process of its own."""

    def call(*arguments, text="", **options):
        options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | options
        return subprocess.run([sys.executable, *arguments], input=text, text=True, **options)

    return call


@pytest.fixture
def shell(tmp_path):
    """Run a line in the shell, in a folder of its own and with `knightmeet` on the path."""

    def call(line):
        path = os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]])
        options = {"cwd": tmp_path, "env": os.environ | {"PATH": path}, "capture_output": True}
        return subprocess.run(line, shell=True, text=True, **options)

    return call


@pytest.fixture
def searched(monkeypatch):
    """The area of the board, or the part of it, that each search of `auto` runs on."""
    areas, spread = [], Search.spread

    def counting(self, *given, **more):
        areas.append(self.ground.box.area)
        return spread(self, *given, **more)

    monkeypatch.setattr(Search, "spread", counting)
    return areas


@pytest.fixture
def no_small_boards(monkeypatch):
    """Give a new small board the formulas and the tuned searches, as a large one has them."""
    monkeypatch.setattr(travel, "SMALL_BOARD", 0)
