"""Deal made-up cases out to the runs of a program, and write them in the layout that it reads."""

from collections.abc import Iterator
from itertools import islice, repeat
from random import Random

from ..errors import InputError
from ..model.arrays import np
from ..model.box import Box
from ..model.ground import Ground
from ..model.squares import Square, as_list
from ..showing.notation import Notation
from .cases import MadeUpCase, Pose, made_up_cases

_SORTED_TOGETHER = 100  # Sorting the runs of each hundred lets a long test begin at once.
_MOST_CASES_IN_A_RUN = 4


def inputs_for(
    runs: int, board: Ground, named: list[Square], layout: list[str], pose: Pose
) -> Iterator[list[MadeUpCase]]:
    """Yield the cases of each run, the same each time, and small ones first.

    `named` has the squares that the options name, which every board must hold.
    """
    rng = Random(0)
    has_sizes = "side" in layout or "width" in layout
    grounds = _of_varied_sizes(board, named, "side" in layout, rng) if has_sizes else repeat(board)
    cases = made_up_cases(grounds, pose, rng)
    for done in range(0, runs, _SORTED_TOGETHER):
        some = sorted(islice(cases, min(runs - done, _SORTED_TOGETHER)), key=_size)
        for index, case in enumerate(some):
            earlier = []
            if "cases" in layout and "squares" not in layout and index % 2:
                # What is left over from an earlier case then spoils this one.
                earlier = rng.choices(some[:index], k=rng.randrange(1, _MOST_CASES_IN_A_RUN))
            yield [*earlier, case]


def written(cases: list[MadeUpCase], layout: list[str], notation: Notation) -> str:
    """Return the input of one run."""
    lines = [str(len(cases))] if "cases" in layout else []
    for ground, starts in cases:
        box = ground.box
        values = {"side": box.width, "width": box.width, "height": box.height, "count": len(starts)}
        if head := [str(values[word]) for word in layout or ["count"] if word in values]:
            lines.append(" ".join(head))
        pairs = [notation.name(square, " ") for square in starts]
        lines += [" ".join(pairs)] if "lines" in layout else pairs
    return "\n".join(lines) + "\n"


def _size(case: MadeUpCase) -> tuple[int, int]:
    return len(case.starts), case.ground.box.area


def _of_varied_sizes(
    board: Ground, named: list[Square], is_square: bool, rng: Random
) -> Iterator[Ground]:
    """Yield the board, cut to one size after another. A board from a file keeps its size."""
    if board.is_infinite:
        raise InputError("the layout gives the board's size, which an infinite board has not")
    largest = board.box.width, board.box.height
    smallest = largest if board.top_down else _least_size(board, named)
    if is_square:
        smallest, largest = (max(smallest),) * 2, (min(largest),) * 2
    if smallest > largest:
        fix = "use the layout 'width height count'"
        raise InputError(f"the layout gives one side, but the board is {board}; {fix}")
    while True:
        width, height = map(_side_between, smallest, largest, repeat(rng))
        yield board.part(Box(range(width), range(width if is_square else height)))


def _least_size(board: Ground, named: list[Square]) -> tuple[int, int]:
    """Return the least width and height that hold the named and blocked squares, and a free one."""
    if not board.is_open:
        costs = board.costs_in(board.box)
        first_free = board.box.square(int((costs > 0).argmax()))
        named = [*named, first_free, *as_list(np.argwhere(costs.T == 0))]
    xs, ys = Box.around([(0, 0), *named])
    return xs.stop, ys.stop


def _side_between(least: int, most: int, rng: Random) -> int:
    """Arrays fail on the largest side, and formulas on the smallest, so both come often."""
    if rng.random() < 0.25:
        return most
    smallest_few = min(least + 7, most)
    return rng.randint(least, rng.choice([smallest_few, most]))
