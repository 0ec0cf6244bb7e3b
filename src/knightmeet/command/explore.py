"""`--explore`: open the page on the given position, and serve it until Ctrl-C."""

import webbrowser
from argparse import Namespace
from importlib.util import find_spec
from threading import Thread

from ..api.board import Board
from ..errors import InputError
from ..model.ground import Ground
from ..model.pieces import KNIGHT, Piece, spelling
from ..model.squares import Square, as_list
from ..page.position import Position
from ..reading.case import ParsedCase
from ..showing.web.reply import check_size
from .job import Job

_EXAMPLE: list[Square] = [(0, 0), (1, 7), (7, 6), (6, 1)]
_NO_FLASK = 'the page needs Flask; in knightmeet\'s folder, run: pip install ".[web]"'


def explore(options: Namespace) -> None:
    if not find_spec("flask"):
        raise ImportError(_NO_FLASK)
    from ..page.server import HOST, listen

    server = listen(_position(options))
    address = f"http://{HOST}:{server.port}/"
    print(address, flush=True)
    _load_every_loop()
    Thread(target=webbrowser.open, args=[address], daemon=True).start()
    server.serve_forever()


def _load_every_loop() -> None:
    """Compile now whatever a change on the page may need, for each width of costs and of times."""
    pieces = [Piece("wazir"), Piece("octile"), Piece("king", cut_corners=False)]
    for cost in (1, 255, 256):  # The last two take one byte and two.
        Board.from_costs([[0] + [cost] * 200] * 200).prepare(pieces)


def _position(options: Namespace) -> Position:
    job = Job(options)
    cases = job.cases(may_be_none=True)
    if len(cases) > 1:
        raise InputError(f"--explore shows one case, but the input has {len(cases)}")
    position = _case_position(job, cases[0]) if cases else _example_position(job)
    check_size(position.ground, len(position.starts))
    if options.among == "starts":
        position = position._replace(among="starts")
    return position._replace(
        # The rule on corners is the position's on the page, and not each piece's.
        pieces=[Piece(spelling(p), speed=p.speed, delay=p.delay) for p in position.pieces],
        goal=options.minimize,
        collision_free=options.collision_free,
        cut_corners=not options.no_corner_cutting,
        one_based=options.one_based,
        row_first=options.row_first,
    )


def _case_position(job: Job, case: ParsedCase) -> Position:
    problem = job.problem(case)
    pieces = [problem.piece(index) for index in range(len(problem.starts))]
    among = None if problem.among is None else as_list(problem.among.squares)
    return Position(problem.ground, as_list(problem.starts), pieces, at=problem.at, among=among)


def _example_position(job: Job) -> Position:
    """Return the board that the options give, with a few pieces if it is the usual one."""
    ground, named = job.board_and_named_squares()
    starts = _EXAMPLE if ground.terrain == Ground.open(8, 8).terrain else []
    position = Position(ground, starts, [job.piece or KNIGHT] * len(starts))
    if job.setting(job.usual_ground).at:
        return position._replace(at=named[0])
    return position._replace(among=named or None)
