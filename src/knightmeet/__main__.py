"""The entry point of `knightmeet` and of `python -m knightmeet`."""

import gc
import signal
import sys
import warnings
from io import TextIOWrapper

from .command import run


def main() -> None:
    # Let the system end the process on Ctrl-C: Python would first wait for compiled code.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    if isinstance(sys.stdout, TextIOWrapper):  # A verdict quotes text that it may not encode.
        sys.stdout.reconfigure(errors="backslashreplace")
    warnings.formatwarning = lambda message, *where, **more: f"knightmeet: {message}\n"
    status = run(sys.argv[1:])
    gc.freeze()  # sweeping up just before the end would add a tenth to a small job
    sys.exit(status)


if __name__ == "__main__":
    main()
