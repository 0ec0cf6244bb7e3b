"""What a report shows of all that a program printed."""

_SHOWN_LINES = 8  # from each end of a stream
_SHOWN_COLUMNS = 160


def excerpt(printed: bytes) -> list[str]:
    """Return the first and last lines of what a program printed, cut short and safe to show."""
    lines = printed.decode(errors="backslashreplace").replace("\r\n", "\n").rstrip().split("\n")
    if len(lines) > 2 * _SHOWN_LINES + 1:
        skipped = f"... {len(lines) - 2 * _SHOWN_LINES:,} more lines ..."
        lines = [*lines[:_SHOWN_LINES], skipped, *lines[-_SHOWN_LINES:]]
    return [_printable(line) for line in lines]


def _printable(line: str) -> str:
    start = line[: _SHOWN_COLUMNS + 1].expandtabs()
    shown = "".join(each if each.isprintable() else ascii(each)[1:-1] for each in start)
    return shown if len(shown) <= _SHOWN_COLUMNS else f"{shown[:_SHOWN_COLUMNS]}..."
