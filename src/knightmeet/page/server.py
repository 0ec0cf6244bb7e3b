"""Serve the page to this machine only."""

import logging
import socket
from contextlib import suppress
from pathlib import Path
from threading import Lock

from flask import Flask, Response, abort, request
from werkzeug.serving import BaseWSGIServer, make_server

from ..model import limits, progress
from .reply import reply

HOST = "127.0.0.1"
_USUAL_PORT = 8642  # tried first, so that bookmarks work from one day to the next
_MOST_BYTES = 2**20
_FILES = {
    "": "text/html",
    "page.css": "text/css",
    **dict.fromkeys(["page.js", "position.js", "board.js", "panel.js"], "text/javascript"),
}


def application(start: str) -> Flask:
    """`start` is the position for an address that holds none."""
    app, turn = Flask(__name__, static_folder=None), Lock()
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
    @app.get("/<name>")
    def file(name: str = "") -> Response:
        if name not in _FILES:
            abort(404)
        path = Path(__file__).with_name("static") / (name or "index.html")
        return Response(path.read_bytes(), mimetype=_FILES[name])

    @app.get("/start")
    def starting_position() -> Response:
        return Response(start, mimetype="text/plain")

    @app.post("/answer")
    def answer() -> Response:
        address = request.get_data(as_text=True)
        with turn, progress.within(limits.PAGE_SECONDS):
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
