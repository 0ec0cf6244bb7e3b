"""The entry point of `knightmeet` and of `python -m knightmeet`."""

import signal
import sys

from .command import run


def main() -> None:
    # Let the system end the process on Ctrl-C: Python would first wait for compiled code.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    sys.exit(run(sys.argv[1:]))


if __name__ == "__main__":
    main()
