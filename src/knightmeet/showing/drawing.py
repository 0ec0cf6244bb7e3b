"""Draw a scene on Matplotlib axes: close up as a chessboard, from afar as a map."""

from collections import Counter
from collections.abc import Callable
from functools import cache
from itertools import pairwise
from math import dist

import numpy as np
from matplotlib import colormaps, patheffects
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.cm import ScalarMappable
from matplotlib.collections import LineCollection, PatchCollection
from matplotlib.colors import BoundaryNorm, ListedColormap, Normalize, to_rgba
from matplotlib.font_manager import FontProperties
from matplotlib.lines import Line2D
from matplotlib.patches import Circle, FancyArrowPatch, Patch, PathPatch, Rectangle
from matplotlib.path import Path
from matplotlib.textpath import TextPath
from matplotlib.ticker import FuncFormatter, MaxNLocator, StrMethodFormatter
from matplotlib.transforms import Affine2D

from ..model.score import NO_WAY
from ..solvers.answer import Answer
from .notation import Notation, counted
from .scene import Scene, is_to_scale, occupied

# The heat runs from light to dark and the meeting is a star, so nothing rests on hue alone.
_HEAT = ListedColormap(colormaps["YlGnBu"](np.linspace(0.03, 0.8, 256)))
_LIGHT, _DARK, _BLOCKED, _NO_WAY = "#f3ead8", "#c2a483", "#33302e", "#b8b8b8"
_INK, _ROUTE, _MEETING = "#111111", "#8a2b06", "#e8590c"


class Drawing:
    def __init__(self, ax: Axes, answer: Answer, show: object, notation: Notation) -> None:
        self._ax, self._problem, self._score = ax, answer.problem, answer.score
        occupied(answer.problem)
        self._scene = scene = Scene(answer)
        self._notation = notation.for_axes(*scene.box)
        self._side = scene.box.longest_side
        self._close_up = self._side <= 32 and scene.box.area <= 400  # each square drawn as one
        self._square = 440 / max(self._side, 6)  # its size in points, roughly

        self._axes()
        heat = self._heat_scale()
        if self._close_up:
            self._chessboard(heat)
            self._leaps()
        else:
            self._map(heat)
            self._routes()
        self._meeting()
        self._legend()

    def pieces(self, day: int) -> list[Artist]:
        """Draw the pieces where they stand on the day."""
        crowd: Counter[tuple[float, float]] = Counter()
        for track in self._scene.tracks:
            crowd[track.on(day)] += track.pieces
        if not self._close_up:
            size = np.clip(2500 / len(self._scene.tracks), 7, 45)
            xs, ys = zip(*crowd, strict=True)
            style = {"edgecolors": "white", "linewidths": size / 50, "clip_on": False}
            return [self._ax.scatter(xs, ys, size, _INK, zorder=5, **style)]
        upright = Affine2D().scale(0.5, -0.5 if self._problem.ground.top_down else 0.5)
        figure = _figure(self._problem.noun).transformed(upright)
        shapes = [PathPatch(figure.transformed(Affine2D().translate(*at))) for at in crowd]
        figures = PatchCollection(shapes, facecolor=_INK, edgecolor="none", zorder=5)
        figures.set_path_effects([_halo(self._square / 25)])
        drawn: list[Artist] = [self._ax.add_collection(figures)]
        for (x, y), count in crowd.items():
            if count > 1:
                drawn.append(self._corner_text(x, y, f"×{count}", 1))
        return drawn

    def _axes(self) -> None:
        ax, (xs, ys), score = self._ax, self._scene.box, self._score
        ax.set_xlim(xs.start - 0.5, xs.stop - 0.5)
        ax.set_ylim(ys.start - 0.5, ys.stop - 0.5)
        ax.yaxis.set_inverted(self._problem.ground.top_down)
        if is_to_scale(self._scene.box):
            ax.set_aspect("equal")
        else:
            ax.set_box_aspect(0.25 if len(xs) > len(ys) else 4)
        self._ticks(ax.xaxis, xs, self._notation.column)
        self._ticks(ax.yaxis, ys, self._notation.row)
        ax.tick_params(length=0 if self._close_up else 3, labelsize=11 if self._side < 10**6 else 8)
        crowd = counted(len(self._problem.starts), self._problem.noun)
        verb = "meets" if len(self._problem.starts) == 1 else "meet"
        cost = f"{counted(score.days, 'day')}, {counted(score.moves, 'move')}"
        ax.set_title(f"{crowd} {verb} on {self._notation.in_prose(score.square)}\n{cost}")

    def _ticks(self, axis: Axis, side: range, label: Callable[[int], str]) -> None:
        digits = len(label(side[-1]))
        room = 20 if self._close_up and digits < 3 else 6 if digits < 11 else 4
        axis.set_major_locator(MaxNLocator(room, integer=True, min_n_ticks=1, steps=[1, 2, 5, 10]))
        axis.set_major_formatter(FuncFormatter(lambda at, _: _grouped(label(round(at)))))

    def _heat_scale(self) -> ScalarMappable:
        days = self._scene.totals[0]
        low, high = min(days[days != NO_WAY].min(), self._score.days), days.max()
        steps = high - low < 12
        norm = BoundaryNorm(np.arange(low - 0.5, high + 1), 256) if steps else Normalize(low, high)
        heat = ScalarMappable(norm, _HEAT)
        wide = len(self._scene.box.xs) > 2 * len(self._scene.box.ys)
        place = "bottom" if wide else "right"
        bar = self._ax.figure.colorbar(heat, ax=self._ax, location=place, shrink=0.7)
        bar.formatter = StrMethodFormatter("{x:,.0f}")
        bar.set_label("days until all can be there", fontsize=11)
        bar.set_ticks(
            range(int(low), int(high) + 1) if steps else MaxNLocator(3 if wide else 6, integer=True)
        )
        bar.minorticks_off()
        return heat

    def _chessboard(self, heat: ScalarMappable) -> None:
        """Light and dark squares, each holding a disc in the colour of its days."""
        scene, squares, discs = self._scene, [], []
        for (row, column), days in np.ndenumerate(scene.totals[0]):
            x, y = scene.box.xs[column], scene.box.ys[row]
            ground = (
                _BLOCKED if (scene.costs == 0)[row, column] else _LIGHT if (x + y) % 2 else _DARK
            )
            squares.append(Rectangle((x - 0.5, y - 0.5), 1, 1, color=ground, linewidth=0))
            if days != NO_WAY:
                colour = tuple(heat.to_rgba(np.array(days)))
                discs.append(Circle((x, y), 0.35, facecolor=colour, edgecolor=_DARK, linewidth=0.6))
                if self._side <= 16:
                    self._corner_text(x, y, str(days), -1)
        self._ax.add_collection(PatchCollection(squares + discs, match_original=True))

    def _map(self, heat: ScalarMappable) -> None:
        scene, (xs, ys) = self._scene, self._scene.samples
        colours = heat.to_rgba(scene.totals[0])
        colours[scene.totals[0] == NO_WAY] = to_rgba(_NO_WAY)
        colours[(scene.costs == 0)] = to_rgba(_BLOCKED)
        left, right, low, high = (
            edge
            for side in (xs, ys)
            for edge in (side[0] - side.step / 2, side[-1] + side.step / 2)
        )
        aspect = self._ax.get_aspect()
        self._ax.imshow(colours, origin="lower", extent=(left, right, low, high), aspect=aspect)

    def _leaps(self) -> None:
        """An arrow for each leap that some piece makes."""
        routes = (map(tuple, track.squares.tolist()) for track in self._scene.tracks)
        leaps = dict.fromkeys(leap for route in routes for leap in pairwise(route))
        weight = self._square / (24 if len(leaps) <= 30 else 45)
        for start, end in leaps:
            gap = self._square * min(0.22, dist(start, end) / 8)
            arrow = FancyArrowPatch(start, end, arrowstyle="-|>", shrinkA=gap, shrinkB=gap)
            arrow.set(color=_ROUTE, linewidth=weight, mutation_scale=4 + 6 * weight, zorder=3)
            self._ax.add_artist(arrow)

    def _routes(self) -> None:
        """A line for each route; while they are few, with an arrowhead halfway along."""
        tracks = self._scene.tracks
        width = float(np.clip(12 / len(tracks) ** 0.6, 0.35, 2))
        lines = LineCollection([track.squares for track in tracks], color=_ROUTE, linewidth=width)
        lines.set(alpha=1 if len(tracks) <= 100 else 0.55, rasterized=len(tracks) > 100)
        lines.set(clip_on=False, zorder=3)  # a route may run along the very edge
        self._ax.add_collection(lines, autolim=False)
        for track in tracks if len(tracks) <= 100 else ():
            if days := int(track.days[-1]):
                tail, tip = track.on(days // 2 - max(1, days // 50)), track.on(max(1, days // 2))
                head = FancyArrowPatch(tail, tip, arrowstyle="-|>", shrinkA=0, shrinkB=0)
                head.set(color=_ROUTE, linewidth=0, mutation_scale=8 + 6 * width)
                self._ax.add_artist(head)

    def _meeting(self) -> None:
        x, y = self._score.square
        if self._close_up:
            frame = Rectangle((x - 0.5, y - 0.5), 1, 1, fill=False, color=_MEETING, zorder=2)
            frame.set_linewidth(self._square / 14)
            self._ax.add_artist(frame)
        size = 0.5 * self._square if self._close_up else 22
        if self._close_up and any(track.days[-1] == 0 for track in self._scene.tracks):
            up = -1 if self._problem.ground.top_down else 1  # make way for the piece that is there
            star = _star(x + 0.3, y + 0.3 * up, 0.7 * size)
        else:
            star = _star(x, y, size)
        self._ax.add_line(star).set(zorder=6, clip_on=False)

    def _legend(self) -> None:
        scene, name = self._scene, self._problem.noun
        marker = _figure(name) if self._close_up else "o"
        size = 13 if self._close_up else 6
        keys: dict[str, Artist] = {
            name: Line2D([], [], marker=marker, markersize=size, mew=0, color=_INK, linewidth=0),
            "route" if scene.is_traced else "route, drawn straight": Line2D([], [], color=_ROUTE),
            "meeting": _star(0, 0, 14),
        }
        if (scene.costs == 0).any():
            keys["blocked"] = Patch(color=_BLOCKED)
        if not self._close_up and ((scene.totals[0] == NO_WAY) & ~(scene.costs == 0)).any():
            keys["out of reach"] = Patch(color=_NO_WAY)
        self._ax.legend(
            keys.values(),
            keys,
            loc="upper center",
            bbox_to_anchor=(0.5, 0),
            borderaxespad=2,
            ncols=len(keys),
            columnspacing=1.2,
            handletextpad=0.4,
            frameon=False,
            fontsize=11,
        )

    def _corner_text(self, x: float, y: float, text: str, side: int) -> Artist:
        """Text in a square's top left corner (side -1) or bottom right corner (side 1)."""
        down = 1 if self._problem.ground.top_down else -1
        label = self._ax.text(x + 0.46 * side, y + 0.45 * side * down, text, color=_INK, zorder=6)
        across, up = ("left", "top") if side < 0 else ("right", "bottom")
        label.set(fontsize=self._square / 5, ha=across, va=up, fontweight="bold")
        label.set_path_effects([_halo(2)] if side > 0 else [])
        return label


@cache
def _figure(piece: str) -> Path:
    """The piece's outline, centred, of height 1."""
    font = FontProperties(family="DejaVu Sans")  # comes with Matplotlib
    outline = TextPath((0, 0), {"king": "♚", "wazir": "♜"}.get(piece, "♞"), prop=font)
    x, y, width, height = outline.get_extents().bounds
    centred = Affine2D().translate(-x - width / 2, -y - height / 2).scale(1 / height)
    return Path(outline.vertices, outline.codes).transformed(centred)


def _star(x: float, y: float, size: float) -> Line2D:
    return Line2D([x], [y], marker="*", markersize=size, color=_MEETING, mec=_INK, linewidth=0)


def _halo(width: float) -> patheffects.AbstractPathEffect:
    return patheffects.withStroke(linewidth=width, foreground="white")


def _grouped(label: str) -> str:
    return f"{int(label):,}" if len(label) > 5 else label
