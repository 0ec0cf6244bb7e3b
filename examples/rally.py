"""Units of a game rally on a tile map: at which camp can they all be soonest?"""

from knightmeet import Board, Piece, gather

TILES = [
    "..TT..~~...C",
    ".CTT..~~.TT.",
    "...^^.C..TT.",
    "T..^^.~~....",
    "TT....~~.^^.",
    "T..C..~~.^^.",
]
DAYS = {".": 1, "C": 1, "T": 2, "^": 5, "~": 0}  # grass, camp, forest, hills; water is blocked
UNITS = {
    "pikeman": ((0, 0), Piece("king", cut_corners=False)),
    "scout": ((11, 5), Piece("king", cut_corners=False, speed=2)),
    "lancer": ((1, 5), Piece("knight", "wazir")),
}

if __name__ == "__main__":
    board = Board.from_costs([[DAYS[tile] for tile in row] for row in TILES])
    camps = [[tile == "C" for tile in row] for row in TILES]
    squares, pieces = zip(*UNITS.values(), strict=True)
    meeting = gather(squares, board, pieces, among=camps)
    print(f"Rally at {meeting.square} on day {meeting.days}")
    for name, route in zip(UNITS, meeting.routes(), strict=True):
        print(f"{name}:", *route)
