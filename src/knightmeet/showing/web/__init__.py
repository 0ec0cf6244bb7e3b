"""What a browser shows, on the page and in a lesson. It only draws: every answer comes from here.

reply    a position and its answer, as data for the scripts
lesson   the page for one position, in one file
still    a lesson where scripts are off
static/  the viewer's scripts. A lesson starts in lesson.js; the editor's are in page/static/
"""

import json
from pathlib import Path

from ...model.shapes import NAMED_PIECES
from ...model.tolerance import TOLERANCE
from ..palette import COLOURS, HEAT
from ..question import NO_QUESTION

STATIC = Path(__file__).with_name("static")


def page_html() -> str:
    """Return the page, with the constants that its scripts need."""
    constants = {
        "palette": {"pieces": COLOURS, "heat": HEAT},
        "namedPieces": {name: piece.about for name, piece in NAMED_PIECES.items()},
        "noQuestion": NO_QUESTION,
        "tolerance": TOLERANCE,
    }
    html = (STATIC / "index.html").read_text("utf-8")
    return html.replace("<!-- constants -->", data_element("constants", constants))


def data_element(name: str, data: object) -> str:
    """Return an element that holds the data. With no < in it, no text can end the element."""
    text = json.dumps(data, separators=(",", ":")).replace("<", "\\u003c")
    return f'<script type="application/json" id="{name}">{text}</script>'
