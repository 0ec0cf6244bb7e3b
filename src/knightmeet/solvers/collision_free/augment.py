"""Bring in as many pieces as can be on each day, by augmenting paths searched from the meeting.

A *node* is a square on a day. Its *layer* is the day on which a piece there could arrive: its
day plus the square's distance. A leap towards the meeting stays in the layer, and waiting moves
up one. Nothing leads down, so once all the pieces that are near enough are in, the rest never
meet their layers.

Only layers in which some piece is on its way have a row in `flow`, and there are no more of those
than pieces, since each brings one in: let a piece wait, and trade roles with any that would land
on it, until it is in the newest layer, where its way is clear.

`flow` holds 0 for a free node, or else 1 + the leap that its piece takes; plus SEEN. The nodes
that a failed search has seen stay so: a piece could enter them only by undoing a route through
them, and no later path changes those routes.
"""

from ...travel.compiled import BUFFER_FULL, DONE, Buffer, loop

SEEN = 128
DAY, FLOOR, ROW, DUE, ARRIVED, LAST_FAILURE = range(6)  # places in `state`
STEP, SIDE = range(2)  # rows of `leaps`, whose last leap is waiting
# Rows of `cells`. A piece is *due* from the layer of its distance on, until it is brought in.
DISTANCE, FREE, HAS_DUE_PIECE, WAYS = range(4)
# Columns of `trail`. The last two list entries to go on from: a stack, and then a queue.
NODE, SUPPLIER, TAKES, PARENT, URGENT, LATER = range(6)
FAILED = -1


@loop()
def bring_in(
    state: Buffer,
    leaps: Buffer,
    cells: Buffer,
    meeting: int,
    doors: int,
    starts: Buffer,
    arrivals: Buffer,
    flow: Buffer,
    trail: Buffer,
    budget: int,
) -> int:
    """Fill in `arrivals` a layer at a time, until the budget is spent. Nearest starts are first."""
    while state[ARRIVED] < len(starts) and budget > 0:
        state[DAY] += 1
        state[ROW] += 1
        if state[ARRIVED] == state[DUE]:  # the pieces to come cannot get in the way of these
            state[DAY] = state[FLOOR] = cells[DISTANCE, starts[state[DUE]]]
        while state[DUE] < len(starts) and cells[DISTANCE, starts[state[DUE]]] <= state[DAY]:
            _mark_way(leaps, cells, starts[state[DUE]], 1)
            state[DUE] += 1
        for _ in range(min(doors, state[DUE] - state[ARRIVED])):
            entries, outcome = _search(state, leaps, cells, meeting, flow, trail)
            budget -= entries
            if outcome == BUFFER_FULL:
                return BUFFER_FULL
            if outcome != DONE:
                state[LAST_FAILURE] = state[DAY]
                break
            _augment(flow, trail, entries)
            _mark_way(leaps, cells, trail[entries - 1, NODE] % cells.shape[1], -1)
            arrivals[state[ARRIVED]] = state[DAY]
            state[ARRIVED] += 1
    return DONE


def _mark_way(leaps: Buffer, cells: Buffer, cell: int, pieces: int) -> None:
    """Count a due piece in or out along one direct way, which then guides searches to it."""
    cells[HAS_DUE_PIECE, cell] += pieces
    while cells[DISTANCE, cell]:
        cells[WAYS, cell] += pieces
        leap = 0
        while cells[DISTANCE, cell + leaps[STEP, leap]] != cells[DISTANCE, cell] - 1:
            leap += 1
        cell += leaps[STEP, leap]


def _search(
    state: Buffer, leaps: Buffer, cells: Buffer, meeting: int, flow: Buffer, trail: Buffer
) -> tuple[int, int]:
    """Look for a due piece; returns the length of the trail, and DONE if it ends on one.

    Each entry of the trail is a node in need of a piece. A free node that could supply it is then
    in need itself, and a taken one leaves in need the node that it supplied so far.
    """
    size, wait, first_layer = cells.shape[1], leaps.shape[1] - 1, state[DAY] - state[ROW]
    trail[0, NODE], trail[0, URGENT] = state[ROW] * size + meeting, 0
    entries, urgent, later, head = 1, 1, 0, 0
    while urgent or head < later:
        if entries + wait + 2 >= len(trail):
            return entries, BUFFER_FULL
        # Pop the stack; or the queue, if the stack is empty.
        entry = trail[urgent - 1, URGENT] if urgent else trail[head, LATER]
        urgent, head, highest = max(urgent - 1, 0), head + (urgent == 0), 0
        its_row, cell = divmod(trail[entry, NODE], size)
        for leap in range(wait + 2):  # the last choice is to give the node up
            at, row, takes = cell, its_row, 0
            if leap <= wait:
                at, side, takes = cell - leaps[STEP, leap], leaps[SIDE, leap], leap + 1
                row = its_row - 1 + cells[DISTANCE, at] - cells[DISTANCE, cell]
                if cells[DISTANCE, at] <= 0 or first_layer + row < state[FLOOR]:
                    continue
                if side and not (cells[FREE, at + side] and cells[FREE, cell - side]):
                    continue
            supplier = row * size + at
            if flow[supplier] % SEEN:
                onward = at + leaps[STEP, flow[supplier] % SEEN - 1]
                at, row = onward, row + 1 + cells[DISTANCE, onward] - cells[DISTANCE, at]
            needy, is_day_0 = row * size + at, first_layer + row == cells[DISTANCE, at]
            if at == meeting or flow[needy] >= SEEN or (is_day_0 and not cells[HAS_DUE_PIECE, at]):
                continue
            flow[needy] += SEEN
            trail[entries, NODE], trail[entries, SUPPLIER] = needy, supplier
            trail[entries, TAKES], trail[entries, PARENT] = takes, entry
            entries += 1
            if is_day_0:
                return entries, DONE
            priority = _priority(cells, at, leap == wait, row >= its_row)
            if not priority:
                trail[later, LATER], later = entries - 1, later + 1
                continue
            # Push, but keep the highest of this node's suppliers on top.
            below = urgent - (priority < highest)
            trail[urgent, URGENT] = trail[below, URGENT]
            trail[below, URGENT], urgent, highest = entries - 1, urgent + 1, max(priority, highest)
    return entries, FAILED


def _priority(cells: Buffer, cell: int, waits: bool, outwards: bool) -> int:
    """Which node to try first; only the speed hangs on it. Those with 0 are left for later.

    Best is to wait on a due piece's start, then to step onto one, then to follow a way outwards.
    """
    return cells[HAS_DUE_PIECE, cell] * (4 + waits) + (cells[WAYS, cell] > 0) * (1 + outwards)


def _augment(flow: Buffer, trail: Buffer, entries: int) -> None:
    for entry in range(1, entries):
        flow[trail[entry, NODE]] -= SEEN
    link = entries - 1
    while link:
        flow[trail[link, SUPPLIER]] = trail[link, TAKES]
        link = trail[link, PARENT]
