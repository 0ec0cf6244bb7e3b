"""Run a stranger's program: it may hang, crash, flood its output or leave children behind.

This is care and not a sandbox. The program has all the rights of the user.
"""

import os
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryFile
from threading import Thread, Timer
from typing import IO, Any, NamedTuple, Self

from ..model import limits

_BLOCK = 2**16  # bytes
_ENDING_SIGNALS = "SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"
_PR_SET_CHILD_SUBREAPER = 36  # from Linux's prctl.h
_PATIENCE = 1.0  # Seconds to wait for a stream that some process out of our reach holds open.


class Run(NamedTuple):
    """What one run printed, and how it ended."""

    output: bytes
    errors: bytes
    status: int  # A negative one is the signal that ended it.
    timed_out: bool

    @property
    def flooded(self) -> bool:
        return len(self.output) + len(self.errors) > limits.RUN_BYTES.most


class Program:
    """A shell command. Within `with`, none of its processes outlives a run, or outlives us."""

    def __init__(self, command: str) -> None:
        self._command = command
        self._shell: subprocess.Popen[bytes] | None = None
        self._handlers: dict[int, Any] = {}
        self._earlier_children: set[int] = set()

    def __enter__(self) -> Self:
        self._earlier_children = _children()
        _adopt_orphans(True)
        # A run has a session of its own, so a Ctrl-C at the terminal reaches only us.
        for name in _ENDING_SIGNALS:
            number = getattr(signal, name, None)
            if number and signal.getsignal(number) != signal.SIG_IGN:
                self._handlers[number] = signal.signal(number, self._end_by_signal)
        return self

    def __exit__(self, *error: object) -> None:
        self._kill_all()
        for number, handler in self._handlers.items():
            signal.signal(number, handler)
        _adopt_orphans(False)

    def run(self, text: str, seconds: float) -> Run:
        """Run the command on this input. It is killed once it is too slow or prints too much."""
        with TemporaryFile() as source:  # Writing to a pipe could wait for ever for a reader.
            source.write(text.encode())
            source.seek(0)
            shell = self._shell = subprocess.Popen(
                self._command,
                shell=True,
                bufsize=0,
                stdin=source,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                start_new_session=True,
            )
        output, errors = bytearray(), bytearray()
        timed_out = False

        def collect(stream: IO[bytes], collected: bytearray) -> None:
            with stream:
                while block := stream.read(_BLOCK):
                    collected += block
                    if len(output) + len(errors) > limits.RUN_BYTES.most:
                        _kill_group(shell)
                        return

        def time_out() -> None:
            nonlocal timed_out
            timed_out = True
            _kill_group(shell)

        timer = Timer(seconds, time_out)
        streams = (shell.stdout, output), (shell.stderr, errors)
        collectors = [Thread(target=collect, args=each) for each in streams]
        for thread in (timer, *collectors):
            thread.daemon = True
            thread.start()
        status = shell.wait()
        timer.cancel()
        self._kill_all()
        for thread in collectors:
            thread.join(_PATIENCE)
        return Run(bytes(output), bytes(errors), status, timed_out)

    def _kill_all(self) -> None:
        if self._shell:
            _kill_group(self._shell)
            self._shell = None
        # Those that left the group, as `timeout` does, become our children as their parents die.
        while strays := _children() - self._earlier_children:
            for process in strays:
                try:
                    os.kill(process, signal.SIGKILL)
                    os.waitpid(process, 0)
                except OSError:  # It runs as another user, and so is not ours to end.
                    self._earlier_children.add(process)

    def _end_by_signal(self, number: int, frame: object) -> None:
        self.__exit__()
        signal.raise_signal(number)


def _kill_group(shell: subprocess.Popen[bytes]) -> None:
    if sys.platform == "win32":
        subprocess.run(["taskkill", "/F", "/T", "/PID", str(shell.pid)], capture_output=True)
        return
    with suppress(OSError):  # All of them have ended already.
        os.killpg(shell.pid, signal.SIGKILL)


def _adopt_orphans(adopts: bool) -> None:
    """Have Linux make us the parent of each descendant that loses its own."""
    if sys.platform == "linux":
        import ctypes

        ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, ctypes.c_ulong(adopts), 0, 0, 0)


def _children() -> set[int]:
    """Return the ids of our child processes, where Linux lists them."""
    if sys.platform != "linux":
        return set()
    try:
        os.waitid(os.P_ALL, 0, os.WEXITED | os.WNOHANG | os.WNOWAIT)
    except ChildProcessError:  # There is none, which is far quicker to learn than who they are.
        return set()
    children = set()
    for path in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):  # The process has ended meanwhile.
            _state, parent, *_ = (path / "stat").read_bytes().rpartition(b")")[2].split()
            if int(parent) == os.getpid():
                children.add(int(path.name))
    return children
