"""`--explore`: open the page on the given position, and serve it until Ctrl-C."""

import os
import webbrowser
from argparse import Namespace
from importlib.util import find_spec
from select import select
from threading import Thread

from ..api.board import Board
from ..errors import InputError
from ..model.pieces import KNIGHT, Piece
from ..model.squares import Square, pairs
from ..page.position import Position, check_size
from ..reading import read
from ..reading.case import Case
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
    job = Job(options)
    cases = job.cases() if options.knights or options.file else _piped(options)
    if len(cases) > 1:
        raise InputError(f"--explore shows one case, but the input has {len(cases)}")
    if cases:
        ground, starts, _, _, _, at, among, _ = problem = job.problem(cases[0])
        pieces = [group.piece for group in problem.group_at_each_place()]
    else:
        travels, at, among = job.setting(job.ground)
        ground = travels.ground
        starts = _EXAMPLE if str(ground) == "8x8" and not ground.costs else []
        pieces = [job.piece or KNIGHT] * len(starts)
    check_size(ground, len(starts))
    switches = {
        "goal": options.minimize == "moves",
        "collisions": options.collision_free,
        "corners": options.no_corner_cutting,
        "top": ground.top_down,
        "from": options.one_based,
    }
    allowed = options.among if among is None or options.among == "starts" else pairs(among)
    switched = {name for name, is_on in switches.items() if is_on}
    return Position(ground, pairs(starts), pieces, switched, at, allowed)


def _piped(options: Namespace) -> list[Case]:
    """What is waiting on standard input, if anything."""
    is_waiting = not os.isatty(0) and (os.name != "posix" or select([0], [], [], 0.5)[0])
    text = read_text(None) if is_waiting else ""
    return read(text, options.one_based, options.layout) if text.strip() else []
