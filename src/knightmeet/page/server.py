"""Serve the page to this machine only."""

import logging
import mimetypes
import socket
from contextlib import suppress
from threading import Lock

from flask import Flask, Response, abort, request
from werkzeug.serving import BaseWSGIServer, make_server

from ..model import limits, progress
from .reply import reply

HOST = "127.0.0.1"
_USUAL_PORT = 8642  # tried first, so that bookmarks work from one day to the next
_MOST_BYTES = 2**20


def application(start: str) -> Flask:
    """Return the server. `start` is the position for an address that holds none."""
    # Windows takes a file's type from its registry, which may call a script plain text.
    mimetypes.add_type("text/javascript", ".js")
    app = Flask(__name__, static_url_path="")
    one_at_a_time = Lock()
    app.config.update(TRUSTED_HOSTS=[HOST, "localhost"], MAX_CONTENT_LENGTH=_MOST_BYTES)

    @app.before_request
    def refuse_other_origins() -> None:
        if request.origin not in (None, f"http://{request.host}"):
            abort(403)

    @app.after_request
    def keep_to_itself(response: Response) -> Response:
        policy = "default-src 'self'; img-src data:; frame-ancestors 'none'"
        response.headers["Content-Security-Policy"] = policy
        response.headers["X-Content-Type-Options"] = "nosniff"
        response.headers["Cache-Control"] = "no-store"
        return response

    @app.get("/")
    def page() -> Response:
        return app.send_static_file("index.html")

    @app.get("/start")
    def starting_position() -> Response:
        return Response(start, mimetype="text/plain")

    @app.post("/answer")
    def answer() -> Response:
        address = request.get_data(as_text=True)
        with one_at_a_time, progress.time_limit(limits.PAGE_SECONDS):
            return Response(reply(address), mimetype="application/octet-stream")

    return app


def listen(start: str) -> BaseWSGIServer:
    logging.getLogger("werkzeug").setLevel(logging.ERROR)  # else it prints every request
    listener = None
    with suppress(OSError):
        listener = socket.create_server((HOST, _USUAL_PORT))
    with listener or socket.create_server((HOST, 0)) as bound:
        port = bound.getsockname()[1]
        return make_server(HOST, port, application(start), threaded=True, fd=bound.fileno())
