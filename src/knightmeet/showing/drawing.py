"""Draw a scene on Matplotlib axes: the frame, the pieces and their routes, and the key."""

from collections import Counter
from collections.abc import Callable
from functools import cache
from itertools import pairwise
from math import dist
from textwrap import fill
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
from ..model.squares import Square, as_list
from ..solvers.answer import Answer
from ..solvers.problem import Problem
from .backdrop import BOTTOM_LEFT, INK, Backdrop
from .notation import Notation, counted, rules_in_words
from .palette import COLOURS, CROWD_COLOUR, figures
from .question import in_words
from .scene import Question, Scene, Show, check_picture, is_to_scale
from .sizes import Sizes

_MARKERS = "os^Dv<>pPX"  # for the kinds of piece, from afar
_MOST_KINDS_IN_THE_KEY = 12  # More would crowd the board out.
_CAPTION_WIDTH = 80  # characters
_MOST_BOLD_LEAPS = 30  # More arrows than this are drawn thin, so that the numbers show.
_MOST_ARROWHEADS = 100  # More routes than this are drawn as a faint bundle.
# A figure's height, as a share of its square. Among each piece's numbers it must keep small.
_FIGURE_SIZES = {"each": 0.3, "question": 0.65, "days": 0.52, "moves": 0.52}
_LEGEND: Any = {
    "loc": "upper center",
    "bbox_to_anchor": (0.5, 0),
    "borderaxespad": 2,
    "columnspacing": 1.2,
    "handletextpad": 0.4,
    "frameon": False,
}


class Drawing:
    """Making one draws all but the pieces, which `pieces` draws for any day."""

    def __init__(
        self,
        ax: Axes,
        subject: Answer | Problem,
        show: Show | None,
        notation: Notation,
        sizes: Sizes,
    ) -> None:
        """A problem alone can be shown only as a question."""
        problem = subject.problem if isinstance(subject, Answer) else subject
        check_picture(problem, show)
        self._ax = ax
        self._sizes = sizes
        self._show = show or problem.goal
        self._scene = Question(problem)
        if isinstance(subject, Answer) and show != "question":
            self._scene = Scene(subject)
        self._notation = notation.for_axes(self._scene.box)
        self._figures = figures(problem.kinds)
        self._backdrop = Backdrop(ax, self._scene, self._show, sizes)
        self._frame()
        ax.set_title(self._title(), fontsize=sizes.font + 1)
        if self._has_routes and self._backdrop.close_up:
            self._draw_leaps()
        elif self._has_routes:
            self._draw_routes()
        self._legend()

    def pieces(self, day: int) -> list[Artist]:
        """Draw the pieces where they stand on the day, and return what was drawn."""
        if self._backdrop.close_up:
            return self._draw_figures(day)
        return self._draw_dots(day)

    @property
    def _has_routes(self) -> bool:
        return self._show in ("days", "moves")

    def _draw_dots(self, day: int) -> list[Artist]:
        tracks = self._scene.tracks
        area = np.clip(2500 / len(tracks), 7, 70) * self._sizes.scale**2  # in square points
        drawn: list[Artist] = []
        for piece in self._figures:
            own = [track for track in tracks if track.piece == piece]
            x, y = zip(*(track.on(day) for track in own), strict=True)
            colours = [track.colour for track in own]
            dots = self._ax.scatter(x, y, area, colours, marker=self._marker(piece))
            dots.set(edgecolor="white", linewidth=area / 60, clip_on=False, zorder=5)
            drawn.append(dots)
        return drawn

    def _draw_figures(self, day: int) -> list[Artist]:
        size = _FIGURE_SIZES[self._show]
        upright = Affine2D().scale(size, -size if self._scene.problem.ground.top_down else size)
        shapes = {}  # Figures that would lie exactly on each other are drawn once.
        crowds: Counter[tuple[float, float]] = Counter()
        for track in self._scene.tracks:
            position = track.on(day)
            crowds[position] += track.pieces
            moved = upright + Affine2D().translate(*position)
            outline = _outline(self._figures[track.piece]).transformed(moved)
            shape = PathPatch(outline, facecolor=track.colour, edgecolor=INK, linewidth=0.6)
            shapes[position, track.piece, track.colour] = shape
        collection = PatchCollection(list(shapes.values()), match_original=True, zorder=5)
        collection.set_path_effects([_halo(self._backdrop.square_points / 20)])
        drawn: list[Artist] = [self._ax.add_collection(collection)]
        for (x, y), count in crowds.items():
            if count > 1:
                drawn.append(self._backdrop.label(x, y, f"×{count}", BOTTOM_LEFT, 0.19))
        return drawn

    def _frame(self) -> None:
        ax, box = self._ax, self._scene.box
        ax.set_xlim(box.xs.start - 0.5, box.xs.stop - 0.5)
        ax.set_ylim(box.ys.start - 0.5, box.ys.stop - 0.5)
        ax.yaxis.set_inverted(self._scene.problem.ground.top_down)
        if is_to_scale(box):
            ax.set_aspect("equal")
        else:
            ax.set_aspect("auto")
            ax.set_box_aspect(1 / 4 if box.width > box.height else 4)
        self._ticks(ax.xaxis, box.xs, self._notation.column)
        self._ticks(ax.yaxis, box.ys, self._notation.row)
        has_long_labels = box.longest_side >= 10**6
        font = self._sizes.font * (0.75 if has_long_labels else 1)
        ax.tick_params(length=0 if self._backdrop.close_up else 3, labelsize=font)

    def _ticks(self, axis: Axis, side: range, label: Callable[[int], str]) -> None:
        """Label as many columns or rows as there is space for."""
        digits = len(label(side[-1]))
        if self._backdrop.close_up and digits <= 2:
            most = 20
        elif digits <= 10:
            most = 6
        else:
            most = 4
        most = max(2, round(most * self._sizes.scale))
        axis.set_major_locator(MaxNLocator(most, integer=True, min_n_ticks=1, steps=[1, 2, 5, 10]))
        axis.set_major_formatter(FuncFormatter(lambda at, _: _with_commas(label(round(at)))))

    def _title(self) -> str:
        problem = self._scene.problem
        if not isinstance(self._scene, Scene):
            return in_words(problem, self._notation).title
        crowd = counted(len(problem.starts), problem.noun)
        rule = ", without collisions" if problem.collision_free else ""
        score = self._scene.score
        verb = "meets" if len(problem.starts) == 1 else "meet"
        cost = f"{counted(score.days, 'day')}, {counted(score.moves, 'move')}{rule}"
        return f"{crowd} {verb} on {self._notation.in_prose(score.square)}\n{cost}"

    def _legend(self) -> None:
        kinds = list(self._figures)[:_MOST_KINDS_IN_THE_KEY]
        keys = {_described(piece): self._key(piece) for piece in kinds}
        if self._has_routes and isinstance(self._scene, Scene):
            name = "route" if self._scene.is_traced else "route, drawn straight"
            keys[name] = Line2D([], [], color=CROWD_COLOUR)
        keys |= self._backdrop.keys
        font = self._sizes.font
        columns = min(len(keys), 2 if self._sizes.is_small else 4)
        legend = self._ax.legend(keys.values(), keys, ncols=columns, fontsize=font, **_LEGEND)
        legend.set_title(self._caption(), FontProperties(size=font))
        if self._show == "question":
            legend.get_title().set_multialignment("left")

    def _caption(self) -> str:
        if self._show != "question":
            return self._backdrop.caption
        rules = in_words(self._scene.problem, self._notation).rules
        if self._sizes.is_small:  # There is space only for what wins.
            return fill(rules[-1], _CAPTION_WIDTH // 2)
        return "\n".join(fill(rule, _CAPTION_WIDTH) for rule in rules)

    def _draw_leaps(self) -> None:
        """Draw an arrow for each leap that some piece makes. Those that share one fan out."""
        colours_by_leap: dict[tuple[Square, Square], list[str]] = {}
        for track in self._scene.tracks:
            for start, end in pairwise(as_list(track.squares)):
                if start != end:
                    colours = colours_by_leap.setdefault((start, end), [])
                    if track.colour not in colours:
                        colours.append(track.colour)
        points = self._backdrop.square_points
        width = points / (22 if len(colours_by_leap) <= _MOST_BOLD_LEAPS else 50)
        for (start, end), colours in colours_by_leap.items():
            gap = points * min(0.22, dist(start, end) / 8)
            for index, colour in enumerate(colours):
                arrow = FancyArrowPatch(start, end, arrowstyle="-|>", shrinkA=gap, shrinkB=gap)
                arrow.set(color=colour, linewidth=width, mutation_scale=4 + 4 * width, zorder=3)
                bend = 0.14 * (index - (len(colours) - 1) / 2)
                arrow.set_connectionstyle("arc3", rad=bend)
                self._ax.add_artist(arrow)

    def _draw_routes(self) -> None:
        """Draw a line for each route; while they are few, with an arrowhead halfway along."""
        tracks = self._scene.tracks
        width = float(np.clip(12 / len(tracks) ** 0.6, 0.35, 2.4)) * self._sizes.scale
        lines = LineCollection([track.squares for track in tracks], linewidth=width, zorder=3)
        # A route may run along the very edge, so it is not clipped.
        lines.set(color=[track.colour for track in tracks], clip_on=False)
        if len(tracks) <= len(COLOURS):
            lines.set_path_effects([_halo(1.8 * width, "#00000066")])
        self._ax.add_collection(lines, autolim=False)
        if len(tracks) > _MOST_ARROWHEADS:
            lines.set(alpha=0.55, rasterized=True)
            return
        for track in tracks:
            first_day, duration = track.days[0], track.days[-1] - track.days[0]
            tail, tip = track.on(first_day + 0.48 * duration), track.on(first_day + 0.5 * duration)
            if tail != tip:
                head = FancyArrowPatch(tail, tip, arrowstyle="-|>", shrinkA=0, shrinkB=0)
                head.set(color=track.colour, linewidth=0, mutation_scale=8 + 6 * width, zorder=3)
                self._ax.add_artist(head)

    def _marker(self, piece: Piece) -> str:
        return _MARKERS[list(self._figures).index(piece) % len(_MARKERS)]

    def _key(self, piece: Piece) -> Artist:
        style: Any = {"markeredgewidth": 0, "color": INK, "linewidth": 0}
        if self._backdrop.close_up:
            return Line2D(
                [],
                [],
                marker=_outline(self._figures[piece]),
                markersize=1.2 * self._sizes.font,
                **style,
            )
        return Line2D(
            [], [], marker=self._marker(piece), markersize=0.65 * self._sizes.font, **style
        )


def _described(piece: Piece) -> str:
    return ", ".join([spelling(piece), *rules_in_words(piece)])


@cache
def _outline(figure: str) -> Path:
    """Return the outline of a character, centred, and of height 1."""
    font = FontProperties(family="DejaVu Sans")  # It comes with Matplotlib.
    outline = TextPath((0, 0), figure, prop=font)
    x, y, width, height = outline.get_extents().bounds
    centred = Affine2D().translate(-x - width / 2, -y - height / 2).scale(1 / height)
    return Path(outline.vertices, outline.codes).transformed(centred)


def _halo(width: float, colour: str = "white") -> patheffects.AbstractPathEffect:
    return patheffects.withStroke(linewidth=width, foreground=colour)


def _with_commas(label: str) -> str:
    """Group the digits of a number that is too long to read without."""
    return f"{int(label):,}" if len(label) > 5 else label
