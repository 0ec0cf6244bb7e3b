"""What lies under the pieces: close up as a board with numbers, from afar as a map."""

from math import isqrt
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
from ..model.numbers import Array
from ..model.score import NO_WAY
from ..model.squares import square_at
from .notation import amount
from .scene import HEAT, Scene, Show

INK = "#1c1c1c"
_LIGHT, _DARK, _BLOCKED, _NO_WAY, _MUD = "#f8f5ee", "#e4dccb", "#33302e", "#cfcfcf", "#7a4a1e"
_HEAT = LinearSegmentedColormap.from_list("heat", HEAT)
_ACROSS, _UP = {-1.0: "left", 1.0: "right"}, {-1.0: "bottom", 1.0: "top"}
_TIE_RULE = "Of equal squares, the least y wins, then the least x."
_MEANINGS = {"days": "days until all can be there", "moves": "moves of all the pieces"}


class Backdrop:
    def __init__(self, ax: Axes, scene: Scene, show: Show) -> None:
        self._ax, self._scene, side = ax, scene, scene.box.longest_side
        self.close_up = side <= 32 and scene.box.area <= 400  # each square is drawn as one
        self.points = 440 / max(side, 6)  # a square's size, roughly
        self.keys: dict[str, Artist] = {}
        self.caption = ""
        if show == "each":
            limits.EACH_SIDE.check(side)

        x, y = scene.samples.mesh()
        is_dark = ((x + y) % 2 == 0) & self.close_up
        colours = np.where(is_dark[..., None], to_rgb(_DARK), to_rgb(_LIGHT))
        if show != "question":
            self._meeting()
        if show in _MEANINGS:
            self._heat(colours, show)
        self._ground(colours)
        if self.close_up and show != "question":
            self._outline(
                scene.ties, f"as few {scene.problem.goal}", 0.9, linewidth=self.points / 45
            )
            if show == "each":
                self._each()
            elif side <= limits.EACH_SIDE.most:
                self._totals(show)

    def label(
        self, x: float, y: float, text: str, corner: tuple[float, float], size: float
    ) -> Artist:
        """Text in a square's corner, where (-1, 1) is top left. `size` is a share of the square."""
        across, up = corner
        down = -1 if self._scene.problem.ground.top_down else 1
        label = self._ax.text(x + 0.41 * across, y + 0.4 * up * down, text, color=INK, zorder=6)
        label.set(ha=_ACROSS.get(across, "center"), va=_UP.get(up, "center"))
        label.set(fontsize=self.points * size * min(1, 3 / len(text)), in_layout=False)
        return label

    def _heat(self, colours: Array, show: str) -> None:
        scene = self._scene
        values = scene.totals[show == "moves"].astype(float)
        met = (values != NO_WAY) & (scene.allowed | (not self.close_up))
        known = np.append(values[met], [] if scene.ignores_waiting else getattr(scene.score, show))
        low, high = known.min(), known.max()
        heat = ScalarMappable(Normalize(low, max(high, low + 1)), _HEAT)
        colours[met] = heat.to_rgba(values)[met, :3]
        self._fill(colours, (values == NO_WAY) & (scene.costs > 0), _NO_WAY, "out of reach")
        wide = len(scene.box.xs) > 2 * len(scene.box.ys)
        side = "bottom" if wide else "right"
        bar = self._ax.figure.colorbar(heat, ax=self._ax, location=side, shrink=0.7)
        waiting = ", if none had to wait" if scene.ignores_waiting else ""
        bar.set_label(_MEANINGS[show] + waiting, fontsize=11)
        bar.locator = MaxNLocator(3 if wide else 6, integer=True)
        bar.formatter = StrMethodFormatter("{x:,.0f}")

    def _ground(self, colours: Array) -> None:
        scene, dearest = self._scene, self._scene.problem.ground.dearest
        if dearest > 1 and self.close_up:
            self._outline(
                scene.costs > 1, "dear ground", 1, hatch="...", edgecolor=(_MUD, 0.45), linewidth=0
            )
        elif dearest > 1:
            share = 0.55 * np.log(scene.costs.clip(min=1), dtype=float)[..., None] / np.log(dearest)
            colours[:] = (1 - share) * colours + share * to_rgb(_MUD)
            self.keys[f"dear ground, up to ×{dearest:,}"] = Patch(color=_MUD, alpha=0.55)
        self._fill(colours, scene.costs == 0, _BLOCKED, "blocked")
        if scene.problem.among is not None:
            style: Any = {"marker": "s", "mfc": "none", "color": "#0b5394", "linewidth": 0}
            x, y = np.array(scene.problem.among)[:: len(scene.problem.among) // 10**4 + 1].T
            size = 0.72 * self.points if self.close_up else 5
            self._ax.add_line(Line2D(x, y, markersize=size, zorder=2, **style))
            self.keys["allowed"] = Line2D([], [], markersize=9, **style)

        xs, ys = scene.samples
        edges = [
            np.arange(len(side) + 1) * side.step + side.start - side.step / 2 for side in (xs, ys)
        ]
        if self.close_up:
            self._ax.pcolormesh(*edges, colours, edgecolors="white", linewidth=0.6, zorder=0)
            for x, y, cost in self._squares(scene.costs > 1, scene.costs):
                self.label(x, y, f"×{cost}", (1, 1), 0.16).set(color=_MUD, fontweight="bold")
        else:
            extent = edges[0][0], edges[0][-1], edges[1][0], edges[1][-1]
            self._ax.imshow((255 * colours).astype(np.uint8), origin="lower", extent=extent)

    def _fill(self, colours: Array, where: Array, colour: str, meaning: str) -> None:
        if where.any():
            colours[where], self.keys[meaning] = to_rgb(colour), Patch(color=colour)

    def _outline(self, where: Array, meaning: str, size: float, **style: object) -> None:
        look: Any = {"facecolor": "none", "edgecolor": "#14603c"} | style
        boxes = [
            Rectangle((x - size / 2, y - size / 2), size, size)
            for x, y, _ in self._squares(where, where)
        ]
        self._ax.add_collection(PatchCollection(boxes, zorder=1, **look))
        self.keys[meaning] = Patch(**look)

    def _meeting(self) -> None:
        x, y = self._scene.score.square
        star: Any = {"marker": "*", "color": "#ffd21f", "mec": INK, "linewidth": 0}
        size, at = 0.45 * self.points if self.close_up else 22, (x + 0.0, y + 0.0)
        if self.close_up:
            frame = Rectangle((x - 0.5, y - 0.5), 1, 1, fill=False, color=INK, zorder=2)
            self._ax.add_artist(frame).set(linewidth=self.points / 16, clip_on=False)
            if any(len(track.days) == 1 for track in self._scene.tracks):
                up = -1 if self._scene.problem.ground.top_down else 1
                size, at = 0.7 * size, (x + 0.3, y + 0.3 * up)  # out of that piece's way
        self._ax.add_line(Line2D(*zip(at), markersize=size, zorder=4, clip_on=False, **star))
        self.keys["meeting"] = Line2D([], [], markersize=14, **star)

    def _totals(self, show: str) -> None:
        self.caption = f"Each square: days above, moves below.\n{_TIE_RULE}"
        corners = [(-1, 1), (1, -1)]
        for name, values, corner in zip(_MEANINGS, self._scene.totals, corners, strict=True):
            for x, y, value in self._squares(values != NO_WAY, values):
                size = 0.22 if name == show else 0.18
                label = self.label(x, y, amount(round(value, 1)), corner, size)
                label.set(fontweight="bold" if name == show else "normal")

    def _each(self) -> None:
        scene = self._scene
        self.caption = "Each square: the days that each piece needs, on its colour"
        colours = {
            (*track.squares[0].tolist(), track.piece): track.colour for track in scene.tracks
        }
        across = max(2, isqrt(len(scene.each) - 1) + 1)
        for place, days in enumerate(scene.each):
            piece = scene.answer.routes.groups[place].piece
            colour = colours[*square_at(scene.problem.starts, place), piece]
            row, column = (0.75 * (2 * at / (across - 1) - 1) for at in divmod(place, across))
            halo = patheffects.withStroke(
                linewidth=self.points / 7 / across, foreground=colour, alpha=0.5
            )
            for x, y, value in self._squares(days != NO_WAY, days):
                text = amount(round(value, 1))
                label = self.label(x, y, text, (column, -row), 0.5 / across * min(1, 2 / len(text)))
                label.set(fontweight="bold", path_effects=[halo])

    def _squares(self, where: Array, values: Array) -> list[tuple[int, int, float]]:
        (rows, columns), (xs, ys) = np.nonzero(where), self._scene.samples
        return list(zip(columns + xs.start, rows + ys.start, values[where].tolist(), strict=True))
