"""Serve the page to this machine only. Each POST has an address for its body."""

import logging
import mimetypes
import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from threading import Lock
from typing import Any

from flask import Blueprint, Flask, Response, abort, jsonify, request
from werkzeug.serving import BaseWSGIServer, make_server

from ..errors import InputError
from ..model import limits, progress
from ..showing.web import STATIC, page_html
from ..showing.web.lesson import check_lesson, lesson
from ..showing.web.reply import packed, planned_arrivals, reply_for
from ..solvers.answer import outcome_of
from . import address
from .command_line import command_line, costs_file_name
from .position import Position

HOST = "127.0.0.1"
_USUAL_PORT = 8642  # It is tried first, so that bookmarks work from one day to the next.
_MOST_BYTES = 2**20
_MOST_FAULTS = 5  # The rest are only counted.
_one_at_a_time = Lock()


def application(start: Position) -> Flask:
    """Return the server. `start` is the position for an address that holds none."""
    # Windows takes a file's type from its registry, where any program may have changed it.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    # The scripts import each other by their places in the package, so they are served at those.
    app = Flask(__name__, static_folder="static", static_url_path="/page/static")
    app.register_blueprint(Blueprint("viewer", __name__, STATIC, "/showing/web/static"))
    # Flask cuts a body that comes in chunks off at this length, so one more byte shows an excess.
    app.config.update(TRUSTED_HOSTS=[HOST, "localhost"], MAX_CONTENT_LENGTH=_MOST_BYTES + 1)
    app.before_request(_refuse_other_origins)
    app.after_request(_keep_to_itself)

    @app.get("/")
    @app.get("/index.html")
    def page() -> str:
        return page_html()

    @app.post("/position")
    def position() -> dict[str, Any]:
        read, faults = address.parse(body) if (body := _body()) else (start, [])
        if len(faults) > _MOST_FAULTS:
            faults[_MOST_FAULTS:] = [f"There are {len(faults) - _MOST_FAULTS:,} more."]
        return {"position": read.data(), "isHidden": read.is_hidden, "faults": faults}

    @app.post("/answer")
    def answer() -> Response:
        return Response(_reply(_posted_position()), mimetype="application/octet-stream")

    @app.post("/plan/<int:x>/<int:y>")
    def plan(x: int, y: int) -> Response:
        problem = _posted_position().problem()
        if not problem.ground.cost(x, y):
            return jsonify(None)
        with _working():
            return jsonify(planned_arrivals(problem, (x, y)))

    @app.post("/lesson")
    def lesson_file() -> Response:
        posted = _posted_position()
        problem = posted.problem()
        show = "question" if posted.is_hidden else None
        check_lesson(problem, show)
        with _working():
            file = lesson(problem, outcome_of(problem), show, posted.notation)
        return Response(file, mimetype="application/octet-stream")

    @app.errorhandler(InputError)
    def refusal(error: InputError) -> Response:
        return Response(str(error), status=422, mimetype="text/plain")

    return app


def listen(start: Position) -> BaseWSGIServer:
    logging.getLogger("werkzeug").setLevel(logging.ERROR)  # Otherwise it prints every request.
    listener = None
    with suppress(OSError):
        listener = socket.create_server((HOST, _USUAL_PORT))
    with listener or socket.create_server((HOST, 0)) as bound:
        port = bound.getsockname()[1]
        return make_server(HOST, port, application(start), threaded=True, fd=bound.fileno())


def _reply(position: Position) -> bytes:
    if not position.starts:
        return packed({})
    problem = position.problem()
    facts = {"command": command_line(position), "costsFile": costs_file_name(position)}
    with _working():
        return reply_for(problem, outcome_of(problem), position.notation, **facts)


@contextmanager
def _working() -> Iterator[None]:
    with _one_at_a_time, progress.time_limit(limits.PAGE_SECONDS):
        yield


def _posted_position() -> Position:
    """Return the position in the body. A part of one is never answered as if it were whole."""
    position, faults = address.parse(_body())
    if faults:
        raise InputError(faults[0])
    return position


def _body() -> str:
    if len(request.get_data()) > _MOST_BYTES:
        abort(413)
    return request.get_data(as_text=True)


def _refuse_other_origins() -> None:
    if request.origin not in (None, f"http://{request.host}"):
        abort(403)


def _keep_to_itself(response: Response) -> Response:
    policy = "default-src 'self'; img-src data:; frame-ancestors 'none'"
    response.headers["Content-Security-Policy"] = policy
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Cache-Control"] = "no-store"
    return response
