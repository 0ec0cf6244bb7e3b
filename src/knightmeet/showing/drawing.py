"""Draw a scene on Matplotlib axes: the frame, the pieces and their routes, and the key."""

from collections import Counter
from collections.abc import Callable
from functools import cache
from itertools import pairwise
from math import dist
from typing import Any

import numpy as np
from matplotlib import patheffects
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.collections import LineCollection, PatchCollection
from matplotlib.font_manager import FontProperties
from matplotlib.lines import Line2D
from matplotlib.patches import FancyArrowPatch, PathPatch
from matplotlib.path import Path
from matplotlib.textpath import TextPath
from matplotlib.ticker import FuncFormatter, MaxNLocator
from matplotlib.transforms import Affine2D

from ..model.pieces import Piece, spelling
from ..solvers.answer import Answer
from .backdrop import INK, Backdrop
from .notation import Notation, counted
from .scene import CROWD_COLOUR, Scene, Show, check_picture, figures, is_to_scale, view

_MARKERS = "os^Dv<>pPX"  # for the kinds of piece, from afar
_LEGEND: Any = {"loc": "upper center", "bbox_to_anchor": (0.5, 0), "borderaxespad": 2}
_LEGEND |= {"columnspacing": 1.2, "handletextpad": 0.4, "frameon": False, "fontsize": 11}


class Drawing:
    def __init__(self, ax: Axes, answer: Answer, show: Show | None, notation: Notation) -> None:
        check_picture(problem := answer.problem, show)
        self._ax, self._show = ax, show or problem.goal
        # The routes would widen the view, and so give the question's answer away.
        self._scene = scene = Scene(answer, view(problem, []) if show == "question" else None)
        self._notation = notation.for_axes(*scene.box)
        self._up = -1 if problem.ground.top_down else 1
        self._figures = figures(group.piece for group in problem.groups)
        self._backdrop = backdrop = Backdrop(ax, scene, self._show)
        self._axes()
        keys = {_described(piece): self._key(piece) for piece in list(self._figures)[:12]}
        if self._show in ("days", "moves"):
            draw = self._leaps if backdrop.close_up else self._routes
            draw()
            route = "route" if scene.is_traced else "route, drawn straight"
            keys[route] = Line2D([], [], color=CROWD_COLOUR)
        keys |= backdrop.keys
        legend = ax.legend(keys.values(), keys, ncols=min(len(keys), 4), **_LEGEND)
        legend.set_title(backdrop.caption, FontProperties(size=11))

    def pieces(self, day: int) -> list[Artist]:
        """Draw the pieces where they stand on the day."""
        places = {(track.on(day), track.piece, track.colour): track for track in self._scene.tracks}
        if not self._backdrop.close_up:
            size, drawn = np.clip(2500 / len(self._scene.tracks), 7, 70), list[Artist]()
            for piece in self._figures:
                its = [(*at, colour) for at, kind, colour in places if kind == piece]
                x, y, colours = zip(*its, strict=True)
                dots = self._ax.scatter(x, y, size, colours, marker=self._marker(piece))
                dots.set(edgecolor="white", linewidth=size / 60, clip_on=False, zorder=5)
                drawn.append(dots)
            return drawn
        # Among each piece's numbers, a figure keeps to the middle.
        size = {"each": 0.3, "question": 0.65}.get(self._show, 0.52)
        upright, shapes = Affine2D().scale(size, size * self._up), []
        for at, piece, colour in places:
            moved = upright + Affine2D().translate(*at)
            outline = _outline(self._figures[piece]).transformed(moved)
            shapes.append(PathPatch(outline, facecolor=colour, edgecolor=INK, linewidth=0.6))
        shown = PatchCollection(shapes, match_original=True, zorder=5)
        shown.set_path_effects([_halo(self._backdrop.points / 20)])
        crowds: Counter[tuple[float, float]] = Counter()
        for track in self._scene.tracks:
            crowds[track.on(day)] += track.pieces
        counts = [
            self._backdrop.label(*at, f"×{n}", (-1, -1), 0.19) for at, n in crowds.items() if n > 1
        ]
        return [self._ax.add_collection(shown), *counts]

    def _axes(self) -> None:
        ax, scene = self._ax, self._scene
        (xs, ys), problem, score = scene.box, scene.problem, scene.score
        ax.set_xlim(xs.start - 0.5, xs.stop - 0.5)
        ax.set_ylim(ys.start - 0.5, ys.stop - 0.5)
        ax.yaxis.set_inverted(problem.ground.top_down)
        ax.set_aspect("equal" if is_to_scale(scene.box) else "auto")
        if not is_to_scale(scene.box):
            ax.set_box_aspect(0.25 if len(xs) > len(ys) else 4)
        self._ticks(ax.xaxis, xs, self._notation.column)
        self._ticks(ax.yaxis, ys, self._notation.row)
        size = 11 if scene.box.longest_side < 10**6 else 8
        ax.tick_params(length=0 if self._backdrop.close_up else 3, labelsize=size)
        crowd = counted(len(problem.starts), problem.noun)
        rule = ", without collisions" * problem.collision_free
        if self._show == "question":
            how = "earliest" if problem.goal == "days" else "in the fewest moves"
            ax.set_title(f"Where can {crowd} meet {how}{rule}?")
        else:
            verb = "meets" if len(problem.starts) == 1 else "meet"
            cost = f"{counted(score.days, 'day')}, {counted(score.moves, 'move')}{rule}"
            ax.set_title(f"{crowd} {verb} on {self._notation.in_prose(score.square)}\n{cost}")

    def _ticks(self, axis: Axis, side: range, label: Callable[[int], str]) -> None:
        digits = len(label(side[-1]))
        room = 20 if self._backdrop.close_up and digits < 3 else 6 if digits < 11 else 4
        axis.set_major_locator(MaxNLocator(room, integer=True, min_n_ticks=1, steps=[1, 2, 5, 10]))
        axis.set_major_formatter(FuncFormatter(lambda at, _: _grouped(label(round(at)))))

    def _leaps(self) -> None:
        """An arrow for each leap that some piece makes; those that share one fan out."""
        leaps: dict[tuple[tuple[int, int], ...], dict[str, None]] = {}
        for track in self._scene.tracks:
            for leap in pairwise(map(tuple, track.squares.tolist())):
                if leap[0] != leap[1]:
                    leaps.setdefault(leap, {})[track.colour] = None
        points = self._backdrop.points
        weight = points / (22 if len(leaps) <= 30 else 50)
        for (start, end), colours in leaps.items():
            gap = points * min(0.22, dist(start, end) / 8)
            for place, colour in enumerate(colours):
                arrow = FancyArrowPatch(start, end, arrowstyle="-|>", shrinkA=gap, shrinkB=gap)
                arrow.set(color=colour, linewidth=weight, mutation_scale=4 + 4 * weight, zorder=3)
                arrow.set_connectionstyle("arc3", rad=0.14 * (place - (len(colours) - 1) / 2))
                self._ax.add_artist(arrow)

    def _routes(self) -> None:
        """A line for each route; while they are few, with an arrowhead halfway along."""
        tracks = self._scene.tracks
        width, few = float(np.clip(12 / len(tracks) ** 0.6, 0.35, 2.4)), len(tracks) <= 100
        lines = LineCollection([track.squares for track in tracks], linewidth=width, zorder=3)
        lines.set(color=[track.colour for track in tracks], alpha=1 if few else 0.55)
        lines.set(rasterized=not few, clip_on=False)  # a route may run along the very edge
        lines.set_path_effects([_halo(1.8 * width, "#00000066")] * (len(tracks) <= 10))
        self._ax.add_collection(lines, autolim=False)
        for track in tracks:
            tail, tip = (track.on(share * track.days[-1]) for share in (0.48, 0.5))
            if few and tail != tip:
                head = FancyArrowPatch(tail, tip, arrowstyle="-|>", shrinkA=0, shrinkB=0)
                head.set(color=track.colour, linewidth=0, mutation_scale=8 + 6 * width, zorder=3)
                self._ax.add_artist(head)

    def _marker(self, piece: Piece) -> str:
        return _MARKERS[list(self._figures).index(piece) % len(_MARKERS)]

    def _key(self, piece: Piece) -> Artist:
        close_up = self._backdrop.close_up
        marker = _outline(self._figures[piece]) if close_up else self._marker(piece)
        return Line2D(
            [], [], marker=marker, markersize=13 if close_up else 7, mew=0, color=INK, linewidth=0
        )


def _described(piece: Piece) -> str:
    rules = [f"speed {piece.speed}"] * (piece.speed > 1)
    if "octile" not in (name := spelling(piece)):
        rules += ["by length"] * piece.by_length + ["cuts no corners"] * (not piece.cut_corners)
    return ", ".join([name, *rules])


@cache
def _outline(figure: str) -> Path:
    """Centred, of height 1."""
    font = FontProperties(family="DejaVu Sans")  # comes with Matplotlib
    outline = TextPath((0, 0), figure, prop=font)
    x, y, width, height = outline.get_extents().bounds
    centred = Affine2D().translate(-x - width / 2, -y - height / 2).scale(1 / height)
    return Path(outline.vertices, outline.codes).transformed(centred)


def _halo(width: float, colour: str = "white") -> patheffects.AbstractPathEffect:
    return patheffects.withStroke(linewidth=width, foreground=colour)


def _grouped(label: str) -> str:
    return f"{int(label):,}" if len(label) > 5 else label
