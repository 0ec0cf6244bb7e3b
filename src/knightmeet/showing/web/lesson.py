"""A lesson: the page for one position in one file, with its answers stored in it."""

import re
from base64 import b64encode
from typing import Any

from ...errors import InputError, NoMeetingError
from ...model import limits
from ...model.progress import tracked
from ...model.squares import as_list
from ...solvers.answer import Answer
from ...solvers.problem import Problem
from ..notation import Notation
from ..question import check_question
from . import STATIC, data_element, page_html
from .reply import board_data, check_size, planned_arrivals, reply_for
from .still import still

_POLICY = "default-src 'none'; img-src data:; script-src 'unsafe-inline'; style-src 'unsafe-inline'"
_IMPORT = r'(?m)^import [^;]* from "\./([a-z-]+\.js)";\n'


def check_lesson(problem: Problem, show: object) -> None:
    """Refuse what no lesson could hold."""
    if show not in (None, "question", problem.goal):
        raise InputError(f"a lesson shows its goal, {problem.goal}, or the question; not {show}")
    if show == "question":
        check_question(problem)
    pieces, ground = len(problem.starts), problem.ground
    check_size(ground, pieces)
    limit = limits.PLANNED_LESSON if problem.collision_free else limits.LESSON
    limit.check(pieces * ground.box.area, f"{pieces} pieces on the {ground} board")


def lesson(
    problem: Problem, outcome: Answer | NoMeetingError, show: object, notation: Notation
) -> bytes:
    """Return the file. With the `show` "question", it opens with the answer hidden."""
    check_lesson(problem, show)
    notation = notation.for_axes(problem.ground.box)
    data = {
        "position": _position_data(problem, notation),
        "isHidden": show == "question",
        "reply": b64encode(reply_for(problem, outcome, notation)).decode(),
        "plans": _plans(problem) if problem.collision_free else [],
    }
    head = (
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">\n'
        f"<style>\n{_read('page.css')}</style>\n"
        f"{data_element('lesson', data)}\n"
        f'<script type="module">\n{_with_its_imports("lesson.js", set())}</script>\n'
    )
    page = re.sub(r"(?s)<!-- editing -->.*?<!-- end -->", "", page_html())
    before, after = re.split(r"(?s)<!-- files -->.*?<!-- end -->", page)
    after = after.replace("<!-- still -->", still(problem, outcome, notation))
    return (before + head + after).encode()


def _position_data(problem: Problem, notation: Notation) -> dict[str, Any]:
    pieces = [problem.piece(index) for index in range(len(problem.starts))]
    return board_data(problem.ground, as_list(problem.starts), pieces) | {
        "goal": problem.goal,
        "isCollisionFree": problem.collision_free,
        "cutsCorners": True,  # Each piece has its own rule.
        "at": problem.at,
        "among": None if problem.among is None else as_list(problem.among.squares),
        "notation": {
            "algebraic": notation.algebraic,
            "origin": notation.origin,
            "rowFirst": notation.row_first,
        },
    }


def _plans(problem: Problem) -> list[Any]:
    """Return each square's planned arrivals, since a lesson has no server to ask for them."""
    box = problem.ground.box
    squares = tracked(map(box.square, range(box.area)), "squares", box.area)
    return [
        planned_arrivals(problem, each) if problem.ground.cost(*each) else None for each in squares
    ]


def _with_its_imports(name: str, included: set[str]) -> str:
    """Return a script after all that it imports, as one. So their top-level names must differ."""
    if name in included:
        return ""
    included.add(name)
    script = _read(name)
    imported = [_with_its_imports(other, included) for other in re.findall(_IMPORT, script)]
    return "".join(imported) + re.sub(rf"{_IMPORT}|^export ", "", script)


def _read(name: str) -> str:
    return (STATIC / name).read_text("utf-8")
