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


def explore(options: Namespace) -> None:
    if not find_spec("flask"):
        raise ImportError(
            'the page needs Flask; in knightmeet\'s folder, run: pip install ".[web]"'
        )
    from ..page.server import HOST, listen

    start = _position(options).address()
    server = listen(start)
    address = f"http://{HOST}:{server.port}/" + f"#{start}" * (len(start) <= _LONGEST_ADDRESS)
    print(address, flush=True)
    # Every loop that a change on the page may need, for each width of costs and of times.
    for dearest in (1, 255, 256):
        costs = [[0] + [dearest] * 200] * 200
        Board.from_costs(costs).prepare(
            [Piece("wazir"), Piece("octile"), Piece("king", cut_corners=False)]
        )
    Thread(target=webbrowser.open, args=[address], daemon=True).start()
    server.serve_forever()


def _position(options: Namespace) -> Position:
    source: Source | None = Source([], [], str, 0)  # no pieces
    if options.knights or options.file:
        source = None
    elif not os.isatty(0) and (os.name != "posix" or select([0], [], [], 0.5)[0]):
        text = read_text(None)
        source = read(text, options.one_based, options.layout) if text.strip() else source
    job = Job(options, source)
    if len(job.source.cases) > 1:
        raise InputError(f"--explore shows one case, but the input has {len(job.source.cases)}")
    if job.source.cases:
        problem, at = job.problem(0)
        check_size(ground := problem.ground, len(problem.starts))
        starts, among = _listed(problem.starts), problem.among
        kinds = {place: group.piece for group in problem.groups for place in group.places}
        pieces = [kinds[place] for place in range(len(starts))]
    else:
        travels, at, among = job.setting(None)
        check_size(ground := travels.ground, 0)
        starts = (
            _EXAMPLE * all(ground.cost(*square) for square in _EXAMPLE) * (str(ground) == "8x8")
        )
        pieces = [job.piece] * len(starts)
    allowed = "starts" if options.among == "starts" else None if among is None else _listed(among)
    rules = options.collision_free, not options.no_corner_cutting, options.one_based
    return Position(ground, starts, pieces, options.minimize, *rules, at, allowed)


def _listed(squares: Squares) -> list[Square]:
    return list(zip(*columns(squares).tolist(), strict=True))
