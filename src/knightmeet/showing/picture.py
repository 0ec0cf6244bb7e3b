"""Pictures: on the caller's axes, as bytes, or in a file. Matplotlib is loaded on first use."""

import io
import os
import shutil
import sys
from contextlib import suppress
from importlib.util import find_spec
from math import ceil
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from ..errors import InputError, NoMeetingError
from ..solvers.answer import Answer
from ..solvers.problem import Problem
from .notation import Notation

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.backends.backend_agg import FigureCanvasAgg

    from .drawing import Drawing
    from .scene import Show

FORMATS = ("svg", "png", "pdf", "gif", "html")
_INCHES = (8, 7.6)
_MOST_FRAMES = 41
# A replay aims to last the first of these, in milliseconds, with each frame within the next two.
_REPLAY_TIME, _SHORTEST_FRAME, _LONGEST_FRAME = 6000, 150, 800
_LAST_FRAME = 2000  # The meeting stays in view for longer, before the replay starts again.


def plot(answer: Answer, show: Show | None, notation: Notation, ax: Axes | None) -> Axes:
    _require_matplotlib()
    from .drawing import Drawing
    from .sizes import Sizes, make_space

    if ax is None:
        from matplotlib import pyplot

        _, ax = pyplot.subplots(figsize=_INCHES, layout="compressed")
        sizes = Sizes()
    else:
        sizes = make_space(ax)
    Drawing(ax, answer, show, notation, sizes).pieces(day=0)
    return ax


def render(subject: Answer | Problem, show: Show | None, notation: Notation, kind: str) -> bytes:
    """Return the file's bytes, which do not depend on the user's Matplotlib settings."""
    _require_matplotlib()
    _import_matplotlib()
    from matplotlib import style

    with style.context("default"):
        return _rendered(subject, show, notation, kind)


def _rendered(subject: Answer | Problem, show: Show | None, notation: Notation, kind: str) -> bytes:
    from matplotlib.backends.backend_agg import FigureCanvasAgg
    from matplotlib.figure import Figure

    from .drawing import Drawing
    from .sizes import Sizes

    figure = Figure(_INCHES, dpi=100, layout="compressed")
    drawing = Drawing(figure.add_subplot(), subject, show, notation, Sizes())
    if kind == "gif":
        days = ceil(subject.score.days) if isinstance(subject, Answer) else 0
        return _replay(drawing, FigureCanvasAgg(figure), days)
    drawing.pieces(day=0)
    buffer = io.BytesIO()
    figure.savefig(buffer, format=kind, dpi=130, bbox_inches="tight")
    return buffer.getvalue()


def check_destination(path: str | PathLike[str]) -> str:
    """Return the format for a path, once it is sure that the picture has somewhere to go."""
    target = Path(path)
    kind = target.suffix[1:].lower()
    if kind not in FORMATS:
        raise InputError(f"{path}: a picture's name ends in one of .{', .'.join(FORMATS)}")
    if not target.parent.is_dir():
        raise InputError(f"{path}: there is no folder {target.parent}")
    if target.is_dir():
        raise InputError(f"{path}: this is a folder")
    if kind != "html":
        _require_matplotlib()
    return kind


def check_problem(problem: Problem, show: Show | None, path: str | PathLike[str]) -> None:
    """Refuse, before any solving, what the file could not show."""
    from .scene import check_picture
    from .web.lesson import check_lesson

    check = check_lesson if check_destination(path) == "html" else check_picture
    check(problem, show)


def save(
    problem: Problem,
    outcome: Answer | NoMeetingError,
    show: Show | None,
    notation: Notation,
    path: str | PathLike[str],
) -> None:
    """Write the picture or the lesson. With no meeting, only a lesson or a question is written."""
    kind = check_destination(path)
    if kind == "html":
        from .web.lesson import lesson

        _write_safely(lesson(problem, outcome, show, notation), path)
    elif show == "question":
        _write_safely(render(problem, show, notation, kind), path)
    elif isinstance(outcome, Answer):
        _write_safely(render(outcome, show, notation, kind), path)


def _write_safely(data: bytes, path: str | PathLike[str]) -> None:
    """Write beside the file and then move it, so that a failure costs nothing."""
    target = Path(path).resolve()
    draft = target.with_name(f".knightmeet-{os.urandom(6).hex()}")
    try:
        draft.write_bytes(data)
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def _replay(drawing: Drawing, canvas: FigureCanvasAgg, days: int) -> bytes:
    """Return a GIF with a frame for each day, or for evenly spaced days when they are many."""
    from PIL import Image

    figure = canvas.figure
    caption = figure.supxlabel(" ", fontsize=13, fontweight="bold")
    canvas.draw()
    background = canvas.copy_from_bbox(figure.bbox)
    steps = min(days, _MOST_FRAMES - 1)
    frames = []
    for step in range(steps + 1):
        day = days * step // max(steps, 1)
        canvas.restore_region(background)
        caption.set_text(f"day {day:,} of {days:,}" if days else " ")
        for artist in (caption, *drawing.pieces(day)):
            figure.draw_artist(artist)
        frames.append(
            Image.frombytes("RGBA", canvas.get_width_height(), canvas.buffer_rgba()).convert("RGB")
        )
    # One palette for all frames keeps the colours steady and the file small.
    palette = frames[0].quantize()
    frames = [frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames]
    pause = max(_SHORTEST_FRAME, min(_LONGEST_FRAME, _REPLAY_TIME // len(frames)))
    pauses = [pause] * steps + [_LAST_FRAME]
    buffer = io.BytesIO()
    frames[0].save(buffer, "gif", save_all=True, append_images=frames[1:], duration=pauses, loop=0)
    return buffer.getvalue()


def _import_matplotlib() -> None:
    """A file needs no backend, but the import fails if MPLBACKEND names one that is missing."""
    if "matplotlib" in sys.modules or "MPLBACKEND" not in os.environ:
        return
    backend = os.environ.pop("MPLBACKEND")
    try:
        import matplotlib
    finally:
        os.environ["MPLBACKEND"] = backend
    with suppress(ValueError):  # The user's own plots still get it, if it is there.
        matplotlib.rcParams["backend"] = backend


def _require_matplotlib() -> None:
    if not find_spec("matplotlib"):
        raise ImportError(
            'pictures need Matplotlib; in knightmeet\'s folder, run: pip install ".[plot]"'
        )
