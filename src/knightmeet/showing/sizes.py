"""How large a picture's board and text are, in the space that its axes have. All are in points."""

from typing import NamedTuple

from matplotlib.axes import Axes

_POINTS_AN_INCH = 72
_USUAL_BOARD = 440  # The side of the board in a figure of our own.
_USUAL_FONT = 11
_SMALLEST_FONT = 6.5
# The space that the scale takes beside the board, and the legend below it, in heights of the font.
_BESIDE = 6
_BELOW = 8.5


class Sizes(NamedTuple):
    board: float = _USUAL_BOARD
    font: float = _USUAL_FONT

    @property
    def scale(self) -> float:
        """What the marks that do not grow with a square are multiplied by."""
        return min(1, self.board / _USUAL_BOARD) ** 0.5

    @property
    def is_small(self) -> bool:
        return self.font < _USUAL_FONT


def make_space(ax: Axes) -> Sizes:
    """Shrink a caller's axes, so that the scale and the legend fit where the axes were."""
    figure = ax.get_figure()
    assert figure
    slot = ax.get_position(original=True)
    figure_width = figure.bbox.width * _POINTS_AN_INCH / figure.dpi
    figure_height = figure.bbox.height * _POINTS_AN_INCH / figure.dpi
    width, height = slot.width * figure_width, slot.height * figure_height
    font = max(_SMALLEST_FONT, _USUAL_FONT * min(1, width / _USUAL_BOARD, height / _USUAL_BOARD))
    # On tiny axes, the board keeps at least half of each side.
    beside, below = min(_BESIDE * font, width / 2), min(_BELOW * font, height / 2)
    if figure.figure.get_layout_engine() is None:  # An engine makes the space itself.
        right, bottom = slot.x1 - beside / figure_width, slot.y0 + below / figure_height
        ax.set_position((slot.x0, bottom, right - slot.x0, slot.y1 - bottom))
        ax.set_in_layout(True)  # A later tight_layout should still count it.
    return Sizes(min(width - beside, height - below), font)
