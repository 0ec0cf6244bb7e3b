"""`--explore`: open the page on the given position, and serve it until Ctrl-C."""

import os
import webbrowser
from argparse import Namespace
from importlib.util import find_spec
from select import select
from threading import Thread

from ..api.board import Board
from ..errors import InputError
from ..model.pieces import Piece
from ..model.squares import Square, Squares, columns
from ..page.position import Position, check_size
from ..reading import read
from ..reading.source import Source
from ..reading.text import read_text
from .job import Job

_EXAMPLE: list[Square] = [(0, 0), (1, 7), (7, 6), (6, 1)]
_LONGEST_ADDRESS = 4000  # as in static/position.js
_NO_FLASK = 'the page needs Flask; in knightmeet\'s folder, run: pip install ".[web]"'


def explore(options: Namespace) -> None:
    if not find_spec("flask"):
        raise ImportError(_NO_FLASK)
    from ..page.server import HOST, listen

    start = _position(options).address()
    server = listen(start)
    address = f"http://{HOST}:{server.port}/" + f"#{start}" * (len(start) <= _LONGEST_ADDRESS)
    print(address, flush=True)
    # Every loop that a change on the page may need, for each width of costs and of times.
    pieces = [Piece("wazir"), Piece("octile"), Piece("king", cut_corners=False)]
    for dearest in (1, 255, 256):
        Board.from_costs([[0] + [dearest] * 200] * 200).prepare(pieces)
    Thread(target=webbrowser.open, args=[address], daemon=True).start()
    server.serve_forever()


def _position(options: Namespace) -> Position:
    job = Job(options, None if options.knights or options.file else _piped(options))
    if len(job.source.cases) > 1:
        raise InputError(f"--explore shows one case, but the input has {len(job.source.cases)}")
    if job.source.cases:
        problem, at = job.problem(0)
        check_size(ground := problem.ground, len(problem.starts))
        starts, among = _listed(problem.starts), problem.among
        pieces = [group.piece for group in problem.group_at_each_place()]
    else:
        travels, at, among = job.setting(job.ground)
        check_size(ground := travels.ground, 0)
        starts = _EXAMPLE if str(ground) == "8x8" and not ground.costs else []
        pieces = [job.piece] * len(starts)
    switches = {
        "goal": options.minimize == "moves",
        "collisions": options.collision_free,
        "corners": options.no_corner_cutting,
        "top": ground.top_down,
        "from": options.one_based,
    }
    allowed = options.among if among is None or options.among == "starts" else _listed(among)
    return Position(ground, starts, pieces, set(filter(switches.get, switches)), at, allowed)


def _piped(options: Namespace) -> Source:
    """What is waiting on standard input; if nothing is, a source with no case."""
    is_waiting = not os.isatty(0) and (os.name != "posix" or select([0], [], [], 0.5)[0])
    if is_waiting and (text := read_text(None)).strip():
        return read(text, options.one_based, options.layout)
    return Source([], [], str, 0)


def _listed(squares: Squares) -> list[Square]:
    return list(zip(*columns(squares).tolist(), strict=True))
