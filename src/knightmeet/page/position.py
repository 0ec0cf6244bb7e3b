"""What is on the page's board, and the problem that it poses."""

from typing import Any, Literal, NamedTuple

from ..api.board import board_on
from ..api.crowd import without_corner_cutting
from ..api.posing import Labels, pose
from ..api.squares import Label
from ..model.ground import Ground
from ..model.pieces import Piece
from ..model.score import Goal
from ..model.squares import Square
from ..showing.notation import Notation
from ..showing.web.reply import board_data, check_size
from ..solvers.problem import Problem

_LETTERS = 26  # A wider board is labelled with numbers.


class Position(NamedTuple):
    ground: Ground
    starts: list[Square]
    pieces: list[Piece]
    goal: Goal = "days"
    collision_free: bool = False
    cut_corners: bool = True
    one_based: bool = False
    row_first: bool = False
    is_hidden: bool = False
    at: Square | None = None
    among: list[Square] | Literal["starts"] | None = None

    @property
    def notation(self) -> Notation:
        has_letters = not self.ground.top_down and self.ground.box.width <= _LETTERS
        return Notation(has_letters and not self.row_first, self.one_based, self.row_first)

    def problem(self) -> Problem:
        """Pose the problem just as `gather` would. Messages name squares as the board does."""
        check_size(self.ground, len(self.starts))
        pieces = self.pieces if self.cut_corners else without_corner_cutting(self.pieces)
        among = self.starts if isinstance(self.among, str) else self.among
        labels = Labels(
            starts=self._label("the start", self.starts),
            at=self._label("the chosen square", [self.at] if self.at else []),
            among=self._label("the allowed square", among or []),
        )
        board = board_on(self.ground)
        return pose(
            self.starts,
            board,
            pieces,
            self.goal,
            "auto",
            self.at,
            among,
            self.collision_free,
            labels,
        )

    def data(self) -> dict[str, Any]:
        """Return the position as the scripts' position.js describes it."""
        return board_data(self.ground, self.starts, self.pieces) | {
            "goal": self.goal,
            "isCollisionFree": self.collision_free,
            "cutsCorners": self.cut_corners,
            "at": self.at,
            "among": self.among,
            "notation": {
                "algebraic": False if self.row_first else None,
                "origin": self.notation.origin,
                "rowFirst": self.row_first,
            },
        }

    def _label(self, noun: str, squares: list[Square]) -> Label:
        return Label(lambda index, _: f"{noun} {self.notation.in_prose(squares[index])}")
