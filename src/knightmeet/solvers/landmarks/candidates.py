"""The squares still in play, with lower bounds on their days and moves."""

import numpy as np

from ...model.arrays import Array, NumberOrArray
from ..problem import Problem
from ..shortlist import Shortlist
from ..tally import Tally

# Benchmark: "sampled candidates".
_SAMPLE = 4096  # Promising candidates are picked from about this many, since sorting all is slow.


class Candidates:
    """Arrays with an entry for each candidate. One that drops out stays until `compact`."""

    def __init__(self, problem: Problem) -> None:
        self._box = problem.ground.box
        self._numbers: Array | None = None  # The squares' numbers; at first, simply all of them.
        self.is_alive = problem.allowed()
        # The settled pieces' days and moves. Its days take in the bounds for the others too.
        self.settled = Tally(self._box.area, problem.by_length)
        self.least_moves = np.zeros_like(self.settled.moves)

    def __len__(self) -> int:
        return len(self.is_alive)

    def count_alive(self) -> int:
        return int(np.count_nonzero(self.is_alive))

    def locate(self, indices: NumberOrArray) -> tuple[NumberOrArray, NumberOrArray]:
        return self._box.square(indices if self._numbers is None else self._numbers[indices])

    def pick_from(self, times: Array) -> Array:
        """Return the candidates' entries of an array that has one for each square's number."""
        return times if self._numbers is None else times[self._numbers]

    def drop_unwanted(self, shortlist: Shortlist) -> None:
        self.is_alive &= shortlist.may_want(self.settled.days, self.least_moves, self.locate)

    def compact(self) -> Array:
        """Remove the entries of those that dropped out, and return the old indices of the rest."""
        kept = np.flatnonzero(self.is_alive)
        self._numbers = kept if self._numbers is None else self._numbers[kept]
        self.is_alive = self.is_alive[kept]
        self.least_moves = self.least_moves[kept]
        self.settled.keep(kept)
        return kept

    def promising(self, shortlist: Shortlist, count: int) -> list[int]:
        """Return the indices of so many live candidates that are worth scoring."""
        step = 2 * (len(self) // (2 * _SAMPLE)) + 1  # An odd step meets both colours of square.
        sample = np.flatnonzero(self.is_alive[::step]) * step
        if not len(sample):
            sample = np.flatnonzero(self.is_alive)
        days = self.settled.days[sample]
        # Until a square is scored the moves have no bound, and the middle is the best guess.
        moves = self.least_moves[sample] if shortlist.ceiling else days
        return sample[shortlist.promising(days, moves, count)].tolist()
