"""Units of a game rally on a tile map. They plan again every turn, as on a map that changes.

A unit that is halfway through a step plans from its next landing, with the time left as its delay.
Time is counted in ticks, so that a unit of speed 2 needs no rounding to whole days.
"""

from itertools import count
from math import ceil
from typing import NamedTuple

from knightmeet import Board, Piece, gather

TILES = [
    "..TT..~~...C",
    ".CTT..~~.TT.",
    "...^^.C..TT.",
    "T..^^.~~....",
    "TT....~~.^^.",
    "T..C..~~.^^.",
]
GRASS, FOREST, HILLS, WATER = 1, 2, 5, 9  # The days that a landing takes, for most units.
DAYS = {".": GRASS, "C": GRASS, "T": FOREST, "^": HILLS, "~": WATER}  # C is a camp.
BLOCKED = 0
TICKS_A_DAY = 2  # Every unit's speed must divide this.

BOARD = Board.from_costs([[DAYS[tile] for tile in row] for row in TILES])
CAMPS = [[tile == "C" for tile in row] for row in TILES]


class Unit(NamedTuple):
    name: str
    shape: str
    square: tuple[int, int]  # where it stands, or where its step will land
    own_days: dict[int, int]
    speed: int = 1
    busy: int = 0  # the ticks until it can begin a new step

    def piece(self):
        days = {terrain: terrain for terrain in DAYS.values()} | self.own_days
        ticks = {terrain: own * TICKS_A_DAY // self.speed for terrain, own in days.items()}
        return Piece(self.shape, cut_corners=False, costs=ticks, delay=self.busy)

    def a_day_later(self, timetable):
        """Follow the timetable, and begin every step that can begin before the day is over."""
        for tick, square in timetable:
            if tick >= TICKS_A_DAY:
                return self._replace(square=square, busy=tick - TICKS_A_DAY)
        return self._replace(square=square, busy=0)


class Turn(NamedTuple):
    day: int
    units: list[Unit]  # at the end of that day
    camp: tuple[int, int]
    promised_day: int


UNITS = [
    Unit("pikeman", "king", (0, 0), {WATER: BLOCKED}),
    Unit("scout", "king", (11, 5), {HILLS: 2}, speed=2),
    Unit("lancer", "horse+wazir", (1, 5), {HILLS: BLOCKED, WATER: BLOCKED}, busy=2 * TICKS_A_DAY),
    Unit("boat", "wazir", (7, 5), {WATER: 1, GRASS: 4, FOREST: BLOCKED}, busy=TICKS_A_DAY),
]


def play(units):
    """Yield each turn, until all the units are in one camp."""
    for day in count():
        squares, pieces = [unit.square for unit in units], [unit.piece() for unit in units]
        meeting = gather(squares, BOARD, pieces, among=CAMPS)
        if meeting.days == 0:
            return
        units = list(map(Unit.a_day_later, units, meeting.timetables(), strict=True))
        yield Turn(day + 1, units, meeting.square, day + ceil(meeting.days / TICKS_A_DAY))


if __name__ == "__main__":
    for turn in play(UNITS):
        print(f"Day {turn.day}: heading for {turn.camp}, to be there on day {turn.promised_day}")
        for unit in turn.units:
            print(f"  The {unit.name} is {'on its way to' if unit.busy else 'on'} {unit.square}")
    print(f"All are at {turn.camp} on day {turn.day}")
