"""Mazes of one-cell corridors: rooms on the even rows and columns, with doors between them."""

from array import array
from collections.abc import Callable

from solver.flood import mask_of
from solver.generators.disjoint_sets import DisjointSets
from solver.generators.plot import Plot, Progress
from solver.rules.classic import EXIT, LEVER, OPEN, START, WALL
from solver.stand_ins import filled_array

# Steps between two reports of progress.
BATCH = 256
ROOMS_PER_LOOP = 10


class RoomLattice:
    """The rooms of a plot, and the doors between them. A room is its cell's index.

    An even side leaves a row or column over. It is spent on making the last line of doors two cells deep, so
    that the maze fills the size asked for and a perfect one stays perfect.
    """

    def __init__(self, plot: Plot) -> None:
        self.cells, self.width = plot.cells, plot.width
        self.rows, self.columns = _room_lines(plot.height), _room_lines(plot.width)
        self.inside = plot.inside
        self.count = len(self.rows) * len(self.columns) if self.inside is None else len(self.rooms())
        self._vertical = _shifts_to_next_lines(self.rows, plot.height, plot.width)
        self._horizontal = _shifts_to_next_lines(self.columns, plot.width, 1)

    def room(self, row: int, column: int) -> int:
        """Return the room in a given row and column of rooms."""
        return self.rows[row] * self.width + self.columns[column]

    def any_room(self, plot: Plot) -> int:
        """Return a random room inside the plot's outline."""
        if self.inside is not None:
            return plot.pick(self.rooms())
        return plot.pick(self.rows) * self.width + plot.pick(self.columns)

    def rooms(self) -> "array[int]":
        """Return every room inside the plot's outline, in reading order."""
        rooms = (row * self.width + column for row in self.rows for column in self.columns)
        inside = self.inside
        return array("I", rooms if inside is None else (room for room in rooms if inside[room]))

    def neighbours(self, room: int) -> list[int]:
        """Return the rooms next to a room that lie inside the plot's outline."""
        row, column = divmod(room, self.width)
        rooms = [room + shift for shift in self._vertical[row] + self._horizontal[column]]
        return rooms if self.inside is None else [other for other in rooms if self.inside[other]]

    def join(self, room: int, other: int) -> None:
        """Open two rooms of one row or one column, and everything between them."""
        first, last = min(room, other), max(room, other)
        step = 1 if last - first < self.width else self.width
        for cell in range(first, last + 1, step):
            self.cells[cell] = OPEN

    def part(self, room: int, other: int) -> None:
        """Shut the door between two neighbouring rooms."""
        first, last = min(room, other), max(room, other)
        step = 1 if last - first < self.width else self.width
        for door in range(first + step, last, step):
            self.cells[door] = WALL

    def is_joined(self, room: int, other: int) -> bool:
        """Whether the door between two neighbouring rooms is open."""
        step = 1 if abs(other - room) < self.width else self.width
        return self.cells[min(room, other) + step] == OPEN


def keep_to_rooms(plot: Plot, squares: bytes | bytearray) -> bytes:
    """Limit a plot to the rooms whose square is O and the doors between them. Return the rooms' mask."""
    lattice, rooms = RoomLattice(plot), bytearray(len(plot.cells))
    for room, square in zip(lattice.rooms(), squares, strict=True):
        rooms[room] = square == OPEN
    lattice.inside = bytes(rooms)
    for room in lattice.rooms():
        for other in lattice.neighbours(room):
            if other > room:
                lattice.join(room, other)
    plot.inside = bytes(mask_of(plot.cells, b"O"))
    return lattice.inside


def _room_lines(side: int) -> list[int]:
    """Return the numbers of the rows, or the columns, that hold rooms."""
    return list(range(0, side - 2, 2)) + [side - 1]


def _shifts_to_next_lines(lines: list[int], side: int, unit: int) -> list[list[int]]:
    """Return, for each line of rooms, the shifts of index that lead to the lines beside it."""
    links: list[list[int]] = [[] for _ in range(side)]
    for at in range(1, len(lines)):
        gap = (lines[at] - lines[at - 1]) * unit
        links[lines[at - 1]].append(gap)
        links[lines[at]].append(-gap)
    return links


def backtracker(plot: Plot) -> Progress:
    """Carve depth first, which gives long, winding corridors with few forks."""
    return _grow(plot, lambda count: count - 1)


def _grow(plot: Plot, choose: Callable[[int], int]) -> Progress:
    """Grow a tree from one room. `choose` says which of the growing tips goes on next."""
    lattice, cells = RoomLattice(plot), plot.cells
    tips = [lattice.any_room(plot)]
    cells[tips[0]] = OPEN
    carved = 1
    while carved < lattice.count:
        at = choose(len(tips))
        fresh = [room for room in lattice.neighbours(tips[at]) if cells[room] == WALL]
        if fresh:
            tips.append(plot.pick(fresh))
            lattice.join(tips[at], tips[-1])
            carved += 1
            if carved % BATCH == 0:
                yield carved / lattice.count
        else:
            tips[at] = tips[-1]
            tips.pop()


def prim(plot: Plot) -> Progress:
    """Carve outwards from one room, at a random tip each time, which gives many short dead ends."""
    return _grow(plot, plot.below)


def kruskal(plot: Plot) -> Progress:
    """Open doors in random order, each if its two sides are not joined yet. Open doors stay open."""
    lattice = RoomLattice(plot)
    joined = DisjointSets(len(plot.cells))
    # Each shut door is one number, made of its two rooms.
    doors = array("Q")
    for number, room in enumerate(lattice.rooms()):
        for other in lattice.neighbours(room):
            if other > room and lattice.is_joined(room, other):
                joined.join(other, room)
            elif other > room:
                doors.append(room << 32 | other)
        if number % BATCH == 0:
            yield 0.25 * number / lattice.count
    for last in reversed(range(len(doors))):
        at = plot.below(last + 1)
        room, other = divmod(doors[at], 1 << 32)
        doors[at] = doors[last]
        if joined.join(room, other):
            lattice.join(room, other)
        if last % BATCH == 0:
            yield 1 - 0.75 * last / len(doors)


def wilson(plot: Plot) -> Progress:
    """Carve by loop-erased random walks, which makes every perfect maze equally likely."""
    lattice, cells = RoomLattice(plot), plot.cells
    # Only the last way out of each room is kept, and that is what erases the loops.
    ways_out = filled_array("I", 0, len(cells))
    middle = lattice.room(len(lattice.rows) // 2, len(lattice.columns) // 2)
    cells[middle if plot.is_inside(middle) else lattice.any_room(plot)] = OPEN
    steps = carved = 0
    for first in lattice.rooms():
        room = first
        while cells[room] == WALL:
            ways_out[room] = plot.pick(lattice.neighbours(room))
            room = ways_out[room]
            steps += 1
            if steps % BATCH == 0:
                yield carved / lattice.count
        while first != room:
            lattice.join(first, ways_out[first])
            first = ways_out[first]
            carved += 1


def division(plot: Plot) -> Progress:
    """Split the plot by a wall with one door, and then each half in turn, which gives long straight walls."""
    lattice = RoomLattice(plot)
    chambers = [(0, 0, len(lattice.rows) - 1, len(lattice.columns) - 1)]
    carved = 0
    while chambers:
        top, left, bottom, right = chambers.pop()
        tall, wide = bottom - top, right - left
        if not tall or not wide:
            lattice.join(lattice.room(top, left), lattice.room(bottom, right))
            carved += tall + wide + 1
            yield carved / (len(lattice.rows) * len(lattice.columns))
        elif tall > wide or (tall == wide and plot.below(2)):
            row, column = top + plot.below(tall), left + plot.below(wide + 1)
            lattice.join(lattice.room(row, column), lattice.room(row + 1, column))
            chambers += [(top, left, row, right), (row + 1, left, bottom, right)]
        else:
            row, column = top + plot.below(tall + 1), left + plot.below(wide)
            lattice.join(lattice.room(row, column), lattice.room(row, column + 1))
            chambers += [(top, left, bottom, column), (top, column + 1, bottom, right)]
    if plot.inside is not None:
        plot.wall_up_outside()
        yield from (1 for _ in kruskal(plot))


def braid(plot: Plot) -> Progress:
    """Carve a backtracker maze, and open every dead end into a loop."""
    for progress in backtracker(plot):
        yield 0.6 * progress
    lattice = RoomLattice(plot)
    for number, room in enumerate(lattice.rooms()):
        neighbours = lattice.neighbours(room)
        shut = [other for other in neighbours if not lattice.is_joined(room, other)]
        if shut and len(neighbours) - len(shut) == 1:
            lattice.join(room, plot.pick(shut))
        if number % BATCH == 0:
            yield 0.6 + 0.4 * number / lattice.count


def open_loops(plot: Plot) -> None:
    """Open a few doors at random, so that there is more than one way."""
    lattice = RoomLattice(plot)
    rooms = lattice.rooms()
    for _ in range(2 + len(rooms) // ROOMS_PER_LOOP):
        room = plot.pick(rooms)
        if shut := [other for other in lattice.neighbours(room) if not lattice.is_joined(room, other)]:
            lattice.join(room, plot.pick(shut))


def spiral(plot: Plot) -> Progress:
    """Carve one corridor that winds in to the lever, with the exit on its outer turn.

    On a rectangle it is the same for every seed.
    """
    if plot.inside is not None:
        yield from _coil(plot)
        return
    lattice = RoomLattice(plot)
    rows, columns = len(lattice.rows), len(lattice.columns)
    row = column = turns = 0
    length = columns - 1
    while length:
        down, right = ((0, 1), (1, 0), (0, -1), (-1, 0))[turns % 4]
        lattice.join(lattice.room(row, column), lattice.room(row + down * length, column + right * length))
        row, column, turns = row + down * length, column + right * length, turns + 1
        length = rows - (turns + 1) // 2 if turns % 2 else columns - turns // 2
        yield turns / (2 * min(rows, columns))
    plot.cells[0], plot.cells[lattice.room(row, column)], plot.cells[-1] = START, LEVER, EXIT


def _coil(plot: Plot) -> Progress:
    """Carve a spiral in any outline, from the end of a row and always with one hand on the wall."""
    lattice, cells = RoomLattice(plot), plot.cells
    # A heading is 0 to 3: right, down, left and up. The hand is the quarter turn that is tried first.
    rooms, hand = lattice.rooms(), plot.pick((-1, 1))
    row = plot.pick(rooms) // plot.width
    heading = plot.pick((0, 2))
    in_row = [room for room in rooms if room // plot.width == row]
    entrance = in_row[-1] if heading else in_row[0]
    cells[entrance] = OPEN
    trail = [(entrance, heading)]
    for carved in range(1, lattice.count):
        fresh: dict[int, int] = {}  # The uncarved neighbours, by the heading that leads to each.
        while not fresh:
            room, heading = trail.pop()
            for other in lattice.neighbours(room):
                if cells[other] == WALL:
                    fresh[(abs(other - room) >= plot.width) + 2 * (other < room)] = other
        headings = [(heading + turn) % 4 for turn in (hand, 0, -hand, 2)]
        turned = next(each for each in headings if each in fresh)
        lattice.join(room, fresh[turned])
        trail += [(room, heading), (fresh[turned], turned)]
        if carved % BATCH == 0:
            yield carved / lattice.count
