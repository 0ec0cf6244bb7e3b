"""Units of a game rally on a tile map: at which camp can they all be soonest, and who is where?"""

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
UNITS = {
    "pikeman": ((0, 0), Piece("king", cut_corners=False, costs={WATER: BLOCKED})),
    "scout": ((11, 5), Piece("king", cut_corners=False, speed=2, costs={HILLS: 2})),
    "lancer": ((1, 5), Piece("horse", "wazir", delay=2, costs={HILLS: BLOCKED, WATER: BLOCKED})),
    "boat": ((7, 5), Piece("wazir", delay=1, costs={WATER: 1, GRASS: 4, FOREST: BLOCKED})),
}

if __name__ == "__main__":
    board = Board.from_costs([[DAYS[tile] for tile in row] for row in TILES])
    camps = [[tile == "C" for tile in row] for row in TILES]
    squares, pieces = zip(*UNITS.values(), strict=True)
    meeting = gather(squares, board, pieces, among=camps)
    print(f"Rally at {meeting.square} on day {meeting.days}")
    for name, arrival, stops in zip(UNITS, meeting.arrivals(), meeting.timetables(), strict=True):
        print(f"The {name} arrives on day {arrival}")
        for day, square in stops:
            print(f"  day {day}: {square}")
