"""What lies under the pieces: close up, a board with numbers; from afar, a map.

Sizes of marks and text are given as shares of a square, so that they grow and shrink with it.
"""

from math import ceil, sqrt
from typing import Any

import numpy as np
from matplotlib import patheffects
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.cm import ScalarMappable
from matplotlib.collections import PatchCollection
from matplotlib.colors import LinearSegmentedColormap, Normalize, to_rgb
from matplotlib.lines import Line2D
from matplotlib.patches import Patch, Rectangle
from matplotlib.ticker import MaxNLocator, StrMethodFormatter

from ..model import limits
from ..model.arrays import NO_WAY, Array
from ..model.squares import square_at
from .notation import amount
from .palette import HEAT
from .scene import Question, Scene, Show
from .sizes import Sizes

INK = "#1c1c1c"
_LIGHT = "#f8f5ee"
_DARK = "#e4dccb"
_BLOCKED = "#33302e"
_OUT_OF_REACH = "#cfcfcf"
_MUD = "#7a4a1e"
_TIE = "#14603c"
_ALLOWED = "#0b5394"
_GOLD = "#ffd21f"
_HEAT = LinearSegmentedColormap.from_list("heat", HEAT)

TOP_LEFT, TOP_RIGHT, BOTTOM_LEFT, BOTTOM_RIGHT = (-1, 1), (1, 1), (-1, -1), (1, -1)
_HORIZONTAL_ALIGNMENT = {-1.0: "left", 1.0: "right"}
_VERTICAL_ALIGNMENT = {-1.0: "bottom", 1.0: "top"}

# A square of so many points has space for its days and moves, and one of fewer for one of them.
_TWO_NUMBERS = 22
_ONE_NUMBER = 14
_FAINTEST_WALL = 0.6  # A sample with any blocked square is at least this dark.
_FEWEST_SQUARES = 6  # Marks on a smaller board are no larger than on one of this side.
_CLOSE_UP_SIDE = 32  # Up to this side and this area, each square has space for a figure.
_CLOSE_UP_AREA = 400
_MOST_MUD = 0.55  # How far the highest cost tints a square; more would hide its heat.
_MOST_ALLOWED_MARKS = 10**4  # More would only cover each other.

_TIE_RULE = "Of equal squares, the least y wins, then the least x."
_MEANINGS = {"days": "days until all can be there", "moves": "moves of all the pieces"}


class Backdrop:
    """Making one draws it. `keys` and `caption` then say what the legend should explain."""

    def __init__(self, ax: Axes, scene: Question, show: Show, sizes: Sizes) -> None:
        self._ax = ax
        self._scene = scene
        self._sizes = sizes
        self._up = -1 if scene.problem.ground.top_down else 1
        side = scene.box.longest_side
        self.close_up = side <= _CLOSE_UP_SIDE and scene.box.area <= _CLOSE_UP_AREA
        self.square_points = sizes.board / max(side, _FEWEST_SQUARES)
        self.keys: dict[str, Artist] = {}
        self.caption = ""
        if show == "each":
            limits.EACH_SIDE.check(side)

        x, y = scene.samples.mesh()
        is_dark = ((x + y) % 2 == 0) & self.close_up
        colours = np.where(is_dark[..., None], to_rgb(_DARK), to_rgb(_LIGHT))
        if isinstance(scene, Scene):
            self._mark_meeting(scene, show)
            if show in _MEANINGS:
                self._add_heat(scene, colours, show)
        self._add_terrain(colours)
        self._mark_allowed()
        self._paint(colours)
        if self.close_up and isinstance(scene, Scene):
            meaning = f"as few {scene.problem.goal}"
            self._outline(scene.ties, meaning, 0.9, linewidth=self.square_points / 45)
            if show == "each":
                self._write_arrivals(scene)
            else:
                self._write_totals(scene, show)

    def label(
        self, x: float, y: float, text: str, corner: tuple[float, float], size: float
    ) -> Artist:
        """Write text towards a corner of a square, such as TOP_LEFT. Long text shrinks to fit."""
        right, up = corner
        label = self._ax.text(x + 0.41 * right, y + 0.4 * up * self._up, text, color=INK, zorder=6)
        label.set(
            horizontalalignment=_HORIZONTAL_ALIGNMENT.get(right, "center"),
            verticalalignment=_VERTICAL_ALIGNMENT.get(up, "center"),
            fontsize=self.square_points * size * min(1, 3 / len(text)),
            in_layout=False,
        )
        return label

    def _add_heat(self, scene: Scene, colours: Array, show: str) -> None:
        """Colour the squares by their days or their moves, and draw the scale."""
        values = getattr(scene.totals, show).astype(float)
        is_coloured = values != NO_WAY
        if self.close_up:
            is_coloured &= scene.allowed
        on_the_scale = np.append(values[is_coloured], getattr(scene.score, show))
        low, high = on_the_scale.min(), on_the_scale.max()
        heat = ScalarMappable(Normalize(low, max(high, low + 1)), _HEAT)
        colours[is_coloured] = heat.to_rgba(values)[is_coloured, :3]
        self._fill(colours, (values == NO_WAY) & (scene.costs > 0), _OUT_OF_REACH, "out of reach")

        is_wide = scene.box.width > 2 * scene.box.height
        if self._sizes.is_small:  # An inset takes no space from axes that have little.
            bar = self._ax.figure.colorbar(heat, cax=self._ax.inset_axes((1.03, 0.15, 0.04, 0.7)))
        else:
            location = "bottom" if is_wide else "right"
            bar = self._ax.figure.colorbar(heat, ax=self._ax, location=location, shrink=0.7)
        meaning = _MEANINGS[show]
        if scene.ignores_waiting:
            meaning += ", at least"
        bar.set_label(meaning, fontsize=self._sizes.font)
        bar.ax.tick_params(labelsize=self._sizes.font - 1)
        bar.locator = MaxNLocator(3 if is_wide else 6, integer=True)
        bar.formatter = StrMethodFormatter("{x:,.0f}")

    def _add_terrain(self, colours: Array) -> None:
        """Show the blocked squares, and those that cost more than 1."""
        costs = self._scene.costs
        highest_cost = self._scene.problem.ground.highest_cost
        if highest_cost > 1 and self.close_up:
            dots = {"hatch": "...", "edgecolor": (_MUD, 0.45), "linewidth": 0}
            self._outline(costs > 1, "terrain cost", 1, **dots)
            for x, y, cost in self._squares(costs > 1, costs):
                self.label(x, y, f"×{cost}", TOP_RIGHT, 0.16).set(color=_MUD, fontweight="bold")
        elif highest_cost > 1:
            logarithms = np.log(costs.clip(min=1), dtype=float)[..., None]
            mud = _MOST_MUD * logarithms / np.log(highest_cost)
            colours[:] = (1 - mud) * colours + mud * to_rgb(_MUD)
            self.keys[f"terrain cost, up to ×{highest_cost:,}"] = Patch(color=_MUD, alpha=_MOST_MUD)
        share = self._scene.blocked_share
        if share.any():
            darkness = np.where(share > 0, share.clip(min=_FAINTEST_WALL), 0)[..., None]
            colours[:] = (1 - darkness) * colours + darkness * to_rgb(_BLOCKED)
            self.keys["blocked"] = Patch(color=_BLOCKED)

    def _mark_allowed(self) -> None:
        among = self._scene.problem.among
        if among is None:
            return
        style: Any = {"marker": "s", "markerfacecolor": "none", "color": _ALLOWED, "linewidth": 0}
        x, y = np.array(among.squares)[:: len(among) // _MOST_ALLOWED_MARKS + 1].T
        size = 0.72 * self.square_points if self.close_up else 5
        self._ax.add_line(Line2D(x, y, markersize=size, zorder=2, **style))
        self.keys["allowed"] = Line2D([], [], markersize=0.8 * self._sizes.font, **style)

    def _paint(self, colours: Array) -> None:
        x_edges, y_edges = map(_edges, self._scene.samples)
        if self.close_up:
            self._ax.pcolormesh(x_edges, y_edges, colours, edgecolors="white", lw=0.6, zorder=0)
        else:
            extent = x_edges[0], x_edges[-1], y_edges[0], y_edges[-1]
            self._ax.imshow((255 * colours).astype(np.uint8), origin="lower", extent=extent)

    def _fill(self, colours: Array, where: Array, colour: str, meaning: str) -> None:
        if where.any():
            colours[where] = to_rgb(colour)
            self.keys[meaning] = Patch(color=colour)

    def _outline(self, where: Array, meaning: str, size: float, **style: object) -> None:
        look: Any = {"facecolor": "none", "edgecolor": _TIE} | style
        outlines = [
            Rectangle((x - size / 2, y - size / 2), size, size)
            for x, y, _ in self._squares(where, where)
        ]
        self._ax.add_collection(PatchCollection(outlines, zorder=1, **look))
        self.keys[meaning] = Patch(**look)

    def _mark_meeting(self, scene: Scene, show: Show) -> None:
        x, y = map(float, scene.score.square)
        size = 22 * self._sizes.scale
        if self.close_up:
            frame = Rectangle((x - 0.5, y - 0.5), 1, 1, fill=False, color=INK, zorder=2)
            self._ax.add_artist(frame).set(linewidth=self.square_points / 16, clip_on=False)
            size = 0.45 * self.square_points
            if show == "each":
                # The numbers fill the square, so the star goes on its corner.
                size = max(0.26 * self.square_points, 6)
                x += 0.5
                y -= 0.5 * self._up
            elif any(len(track.days) == 1 for track in scene.tracks):
                # A piece starts here, so the star makes way for it.
                size *= 0.7
                x += 0.3
                y += 0.3 * self._up
        star: Any = {"marker": "*", "color": _GOLD, "markeredgecolor": INK, "linewidth": 0}
        self._ax.add_line(Line2D([x], [y], markersize=size, zorder=4, clip_on=False, **star))
        self.keys["meeting"] = Line2D([], [], markersize=1.3 * self._sizes.font, **star)

    def _write_totals(self, scene: Scene, show: str) -> None:
        """Write as many numbers on each square as stay legible."""
        at_least = ", at least" if scene.ignores_waiting else ""
        if self.square_points < _ONE_NUMBER:
            return
        if self.square_points < _TWO_NUMBERS:
            self.caption = f"Each square: its {show}{at_least}."
            values = getattr(scene.totals, show)
            for x, y, value in self._squares(values != NO_WAY, values):
                self.label(x, y, amount(round(value, 1)), TOP_LEFT, 0.4)
            return
        self.caption = f"Each square: days above, moves below{at_least}."
        if not self._sizes.is_small:
            self.caption += f"\n{_TIE_RULE}"
        for name, corner in (("days", TOP_LEFT), ("moves", BOTTOM_RIGHT)):
            values = getattr(scene.totals, name)
            size, weight = (0.22, "bold") if name == show else (0.18, "normal")
            for x, y, value in self._squares(values != NO_WAY, values):
                self.label(x, y, amount(round(value, 1)), corner, size).set(fontweight=weight)

    def _write_arrivals(self, scene: Scene) -> None:
        """Write each piece's days on every square, in rows that read in input order."""
        self.caption = "Each square: each piece's days, on its colour"
        colours = {
            (square_at(track.squares, 0), track.piece): track.colour for track in scene.tracks
        }
        per_row = max(2, ceil(sqrt(len(scene.arrivals))))
        offsets = np.linspace(-0.75, 0.75, per_row).tolist()
        for index, days in enumerate(scene.arrivals):
            piece = scene.problem.piece(index)
            colour = colours[square_at(scene.problem.starts, index), piece]
            row, column = divmod(index, per_row)
            corner = offsets[column], -offsets[row]
            width = self.square_points / 7 / per_row
            halo = patheffects.withStroke(linewidth=width, foreground=colour, alpha=0.5)
            for x, y, value in self._squares(days != NO_WAY, days):
                text = amount(round(value, 1))
                label = self.label(x, y, text, corner, 0.5 / per_row * min(1, 2 / len(text)))
                label.set(fontweight="bold", path_effects=[halo])

    def _squares(self, where: Array, values: Array) -> list[tuple[int, int, float]]:
        """Return x, y and the value of each square that the mask picks."""
        rows, columns = np.nonzero(where)
        xs, ys = self._scene.samples
        return list(zip(columns + xs.start, rows + ys.start, values[where].tolist(), strict=True))


def _edges(side: range) -> Array:
    """Return the borders between the samples along one side."""
    return side.start + side.step * (np.arange(len(side) + 1) - 0.5)
