"""Bring in as many pieces as can be on each day, by augmenting paths searched from the meeting.

A *node* is a square on a day. Its *layer* is the day on which a piece there could arrive: its day
plus the square's distance. A leap towards the meeting stays in the layer, and waiting moves up one.
A piece is *due* from the layer of its distance on, until it is brought in.

A search goes back in time from the meeting, through nodes that are *in need* of a piece. A free
node that could supply one is then in need itself. A taken one could send its piece this way, which
leaves in need the node that it has supplied so far. The search ends on the start of a due piece. No
route has ever passed there, or its search would have ended there too. So that piece can wait.

Only the layers in which some piece is due get a *row* of nodes. A row is cut into pages, and a page
takes memory only once it is touched. A node's byte is 0 if it is free, or else 1 + the index of the
step that its piece takes; plus SEEN once it has been found in need. After a failed search, that
stays so for good. docs/collisions.md shows why none of this misses a path.
"""

from typing import NamedTuple

from ...running.compiled import Buffer, loop

SEEN = 128
# Benchmark: "recent detours".
_RECENT_DAYS = 4  # Paths tend to repeat those of the last few days.
PAGE_BITS = 8
PAGE_SIZE = 2**PAGE_BITS
DONE, NO_PATH, NEEDS_PAGES, NEEDS_TRAIL = range(4)  # how a search, or a run of them, ends

# The indices in `state`.
DAY = 0  # the day for which pieces are being brought in, and so the top layer
ROW = 1  # the row of that layer
FLOOR = 2  # the lowest layer that matters: the last to begin with all nearer pieces in
DUE = 3  # how many pieces have become due
ARRIVED = 4  # how many of those are in
LAST_FAILURE = 5  # the last day on which a search found no path
PAGES_USED = 6
SEARCHES = 7
STATE_SIZE = 8

# The columns of the trail, which has an entry for each node that a search finds in need.
NEEDY_ROW, NEEDY_CELL = 0, 1
PARENT = 2  # the entry whose need led here
SUPPLIER = 3  # the address of the node that would meet the parent's need
SUPPLIER_BYTE = 4  # what that node's byte would become
ADDRESS = 5  # the address of the needy node
NEXT = 6  # the next entry that is yet to be looked at, in the same list; or 0
TRAIL_COLUMNS = 7


class Network(NamedTuple):
    """What is fixed for a plan. Pieces go against the steps, and the last step is a wait."""

    steps: Buffer
    needed: Buffer  # as from `Travel.needed_cells`, for going backwards
    costs: Buffer
    distances: Buffer  # from each cell to the meeting
    meeting: int
    least_arrivals: Buffer  # lower bounds, which spare most of the searches that would fail


class Nodes(NamedTuple):
    page_of: Buffer  # each row's pages, as indices in `pages`; 0 for one not yet touched
    pages: Buffer


class Guide(NamedTuple):
    """For each cell, what tells a search where to look first."""

    has_due_piece: Buffer
    ways: Buffer  # how many due pieces' direct ways pass through it
    detour_day: Buffer  # the last day on which a path had to pass it earlier than it could have
    search: Buffer  # the last search to find it in need
    latest_row: Buffer  # the highest row in which that search did


@loop()
def bring_in(
    network: Network,
    nodes: Nodes,
    guide: Guide,
    trail: Buffer,
    state: Buffer,
    starts: Buffer,
    arrivals: Buffer,
    budget: int,
) -> int:
    """Fill in `arrivals`, until about `budget` nodes have been seen. Nearest starts come first.

    If it asks for more pages or a longer trail, it can be called again with those.
    """
    while state[ARRIVED] < len(starts) and budget > 0:
        while state[DAY] < max(network.least_arrivals[state[ARRIVED]], state[LAST_FAILURE] + 1):
            _begin_day(network, guide, state, starts)
        outcome, entries = _search(network, nodes, guide, trail, state)
        budget -= entries
        if outcome == NO_PATH:
            state[LAST_FAILURE] = state[DAY]
            continue
        for entry in range(1, entries):
            nodes.pages[trail[entry, ADDRESS]] -= SEEN
        if outcome != DONE:
            return outcome

        _take_path(network, nodes, guide, trail, state, entries - 1)
        _count_due_piece(network, guide, trail[entries - 1, NEEDY_CELL], -1)
        arrivals[state[ARRIVED]] = state[DAY]
        state[ARRIVED] += 1
    return DONE


def _begin_day(network: Network, guide: Guide, state: Buffer, starts: Buffer) -> None:
    """Go on to the next day on which some piece is due."""
    state[DAY] += 1
    state[ROW] += 1
    if state[ARRIVED] == state[DUE]:  # The pieces to come never meet the layers so far.
        state[DAY] = network.distances[starts[state[DUE]]]
        state[FLOOR] = state[DAY]
    while state[DUE] < len(starts) and network.distances[starts[state[DUE]]] <= state[DAY]:
        _count_due_piece(network, guide, starts[state[DUE]], 1)
        state[DUE] += 1


def _count_due_piece(network: Network, guide: Guide, start: int, change: int) -> None:
    """Count a due piece in or out, on its start and along one direct way to the meeting."""
    guide.has_due_piece[start] += change
    here = start
    while here != network.meeting:
        guide.ways[here] += change
        for step in network.steps:
            if network.distances[here + step] == network.distances[here] - 1:
                here += step
                break


def _take_path(
    network: Network, nodes: Nodes, guide: Guide, trail: Buffer, state: Buffer, entry: int
) -> None:
    """Let a due piece wait until this entry of the trail, and then meet each need in turn."""
    start = trail[entry, NEEDY_CELL]
    row_on_day_0 = state[ROW] - (state[DAY] - network.distances[start])
    for row in range(row_on_day_0, trail[entry, NEEDY_ROW]):
        nodes.pages[_address(nodes, state, row, start)] = len(network.steps)  # the last step
    while entry:
        nodes.pages[trail[entry, SUPPLIER]] = trail[entry, SUPPLIER_BYTE]
        cell = trail[entry, NEEDY_CELL]
        if trail[entry, NEEDY_ROW] < guide.latest_row[cell]:
            guide.detour_day[cell] = state[DAY]
        entry = trail[entry, PARENT]


def _search(
    network: Network, nodes: Nodes, guide: Guide, trail: Buffer, state: Buffer
) -> tuple[int, int]:
    """Look for a due piece. Return the outcome, and the length of the trail that ends on it.

    Any order of the entries would be right. For speed they wait in three lists:

    1. A stack of those that lead outwards along a due piece's way, which is usually enough.
    2. A queue of those on other squares, which finds the nearest way round.
    3. A queue of earlier days on squares that the search has been to. They seldom lead anywhere
       new, unless a recent path had to go early there too.
    """
    steps, distances = network.steps, network.distances
    lowest_row = state[ROW] - (state[DAY] - state[FLOOR])
    day_of_row_0 = state[DAY] - state[ROW]
    most_new_pages = 2 * (len(steps) + 1) + state[DAY] - state[FLOOR]  # for a node, and a wait
    state[SEARCHES] += 1

    trail[0, NEEDY_ROW] = state[ROW]
    trail[0, NEEDY_CELL] = network.meeting
    entries = 1
    entry = 0
    first_on_a_way = first_new = last_new = first_old = last_old = 0
    while True:
        if entries + len(steps) + 1 > len(trail):
            return NEEDS_TRAIL, entries
        if (state[PAGES_USED] + most_new_pages) * PAGE_SIZE > len(nodes.pages):
            return NEEDS_PAGES, entries
        needy_row, needy_cell = trail[entry, NEEDY_ROW], trail[entry, NEEDY_CELL]

        # Each step, the wait included, could bring a piece here. If the node is taken, there is one
        # more choice: its own piece stays away, which frees the node for the one that is to come.
        for choice in range(len(steps) + 1):
            if choice < len(steps):
                from_cell = needy_cell + steps[choice]
                from_row = needy_row - 1 + distances[from_cell] - distances[needy_cell]
                is_before_day_0 = day_of_row_0 + from_row < distances[from_cell]
                if distances[from_cell] <= 0 or from_row < lowest_row or is_before_day_0:
                    continue
                if not _is_legal(network, needy_cell, choice):
                    continue
                supplier_byte = 1 + choice
            elif needy_cell != network.meeting:
                from_row, from_cell, supplier_byte = needy_row, needy_cell, 0
            else:
                continue

            # The next node in need is the supplier if that is free, or else the one it supplies.
            supplier = _address(nodes, state, from_row, from_cell)
            row, cell, address = from_row, from_cell, supplier
            taken_step = nodes.pages[supplier] % SEEN
            if taken_step:
                cell = from_cell - steps[taken_step - 1]
                if cell == network.meeting:  # No piece that is in is ever sent back.
                    continue
                row = from_row + 1 + distances[cell] - distances[from_cell]
                address = _address(nodes, state, row, cell)
            if nodes.pages[address] >= SEEN:
                continue

            nodes.pages[address] += SEEN
            found = entries
            entries += 1
            trail[found, NEEDY_ROW] = row
            trail[found, NEEDY_CELL] = cell
            trail[found, PARENT] = entry
            trail[found, SUPPLIER] = supplier
            trail[found, SUPPLIER_BYTE] = supplier_byte
            trail[found, ADDRESS] = address
            if guide.has_due_piece[cell]:
                return DONE, entries

            is_new = guide.search[cell] != state[SEARCHES] or guide.latest_row[cell] < row
            if is_new:
                guide.search[cell] = state[SEARCHES]
                guide.latest_row[cell] = row
            if is_new and guide.ways[cell] and row >= needy_row:
                trail[found, NEXT] = first_on_a_way
                first_on_a_way = found
            elif is_new or guide.detour_day[cell] >= state[DAY] - _RECENT_DAYS:
                first_new, last_new = _enqueue(trail, first_new, last_new, found)
            else:
                first_old, last_old = _enqueue(trail, first_old, last_old, found)

        if first_on_a_way:
            entry = first_on_a_way
            first_on_a_way = trail[entry, NEXT]
        elif first_new:
            entry = first_new
            first_new = trail[entry, NEXT]
        elif first_old:
            entry = first_old
            first_old = trail[entry, NEXT]
        else:
            return NO_PATH, entries


def _enqueue(trail: Buffer, first: int, last: int, entry: int) -> tuple[int, int]:
    """Add an entry to the end of a list, and return the list's new first and last entries."""
    trail[entry, NEXT] = 0
    if not first:
        return entry, entry
    trail[last, NEXT] = entry
    return first, entry


def _is_legal(network: Network, cell: int, choice: int) -> bool:
    one, other = network.needed[2 * choice], network.needed[2 * choice + 1]
    return network.costs[cell + one] != 0 and network.costs[cell + other] != 0


def _address(nodes: Nodes, state: Buffer, row: int, cell: int) -> int:
    """Return the index of a node's byte in `pages`. Its page is handed out now if need be."""
    page = nodes.page_of[row, cell >> PAGE_BITS]
    if not page:
        page = state[PAGES_USED]
        state[PAGES_USED] += 1
        nodes.page_of[row, cell >> PAGE_BITS] = page
    return page * PAGE_SIZE + cell % PAGE_SIZE
