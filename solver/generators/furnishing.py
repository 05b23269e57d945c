"""Giving a classic maze the pieces of its rules, placed so that each rule changes the answer."""

from collections.abc import Callable, Container, Iterator
from math import ceil

from solver.errors import MazeError
from solver.explain.distances import least_times
from solver.explain.work import finish
from solver.flood import UNREACHED
from solver.generators.plot import Plot
from solver.generators.rim import rim_cells
from solver.maze import Maze
from solver.rules import pieces_added_by
from solver.rules.book import Rulebook
from solver.rules.classic import EXIT, LEVER, OPEN, START, WALL
from solver.rules.course import Course, indexes_of
from solver.rules.table import RULES
from solver.search import find_route
from solver.stand_ins import sorted_by

# A furnished maze has this many levers and exits, and these keys.
LEVERS, EXITS, KEYS = 3, 3, "rb"


class Furnisher:
    """Puts the pieces of some rules on a plot that has been carved and has its marks.

    On open ground a single door or wall is simply walked around. With `builds_rings`, doors and breakable
    walls go all round a mark. With a `reach`, pieces lie within that share of the floor, nearest first.
    """

    def __init__(self, plot: Plot, book: Rulebook, builds_rings: bool, reach: float | None) -> None:
        self.plot, self.cells, self.book = plot, plot.cells, book
        self.builds_rings, self.reach = builds_rings, reach

    def furnish(self) -> Iterator[None]:
        """Place the pieces of each rule in turn, and yield after each."""
        for name, place_pieces in PIECE_PLACERS:
            if name in self.book.numbers:
                place_pieces(self)
                yield

    def maze(self) -> Maze:
        """Return the cells so far as a maze under the rules."""
        return Maze(self.plot.height, self.plot.width, self.cells, self.book.text)

    def far_floor(
        self,
        share: float,
        origin: int | None = None,
        avoiding: Container[int] = (),
        ends_leg: bool = False,
        is_exit: bool = False,
    ) -> int:
        """Return a random free cell among this share of the farthest that a walk can stop on, or -1.

        Distances count from the cell `origin`, or from the start. With `ends_leg`, the cell is for the one
        lever or the exit, and not for a piece that is added to them.
        """
        course = Course(self.book, self.plot.width, self.cells)
        start, nothing_held = course.first
        cell = start if origin is None else divmod(origin, course.width)
        times = finish(least_times(course, (cell, nothing_held)))
        free = {letter for letter, piece in self.book.pieces.items() if not piece.is_mark and letter != WALL}
        found = [at for at, time in enumerate(times) if time != UNREACHED and self.cells[at] in free]
        if self.book.leaves_by_edge:
            found = [at for at in found if self.plot.is_inside(at)]  # The openings stay free.
        if is_exit:
            found = [at for at in found if self.plot.suits_an_end(at)]
        found = sorted_by(lambda at: times[at], [at for at in found if at not in avoiding] or found)
        if self.reach is not None:
            # Fetching a piece is a trip there and back, so it lies nearer still.
            reach = self.reach if ends_leg or self.book.slides else self.reach * self.reach
            found, share = found[: ceil(len(found) * reach)], share / 4
        return found[-1 - self.plot.below(int(len(found) * share))] if found else -1

    def put(self, letter: int, index: int) -> None:
        """Put a letter on a cell, unless the index is -1 or lies outside the plot's outline."""
        if index >= 0 and self.plot.is_inside(index):
            self.cells[index] = letter

    def guard_ways_out(self, door: int) -> None:
        """Put a door in each opening of the rim, or else all round each exit."""
        if self.book.leaves_by_edge:
            for cell in rim_cells(self.plot):
                if self.cells[cell] != WALL:
                    self.cells[cell] = door
        else:
            self.ring(door, EXIT)

    def route_cells(self) -> list[int]:
        """Return the cells of a quickest route through the maze so far."""
        return [row * self.plot.width + column for row, column in find_route(self.maze()).cells]

    def ring(self, letter: int, around: int) -> None:
        """Put a letter on each cell that is one step from the letter `around`, but leave the marks."""
        height, width = self.plot.height, self.plot.width
        for row, column in [divmod(index, width) for index in indexes_of(around, self.cells)]:
            for direction in self.book.directions:
                down, right = self.book.offsets[direction]
                if 0 <= row + down < height and 0 <= column + right < width:
                    index = (row + down) * width + column + right
                    there = self.book.pieces[self.cells[index]]
                    if not there.is_mark and (there.letter != WALL or self.book.breaks):
                        self.put(letter, index)


def paint_terrain(plot: Plot) -> None:
    """Paint round patches of terrain that are dearest in the middle, and now and then a free one."""
    for _ in range(2 + len(plot.cells) // 45):
        row, column, radius = plot.below(plot.height), plot.below(plot.width), 1 + plot.below(3)
        peak = plot.pick((0, 3, 5, 5, 7, 9))
        for near_row in range(max(0, row - radius), min(plot.height, row + radius + 1)):
            for near_column in range(max(0, column - radius), min(plot.width, column + radius + 1)):
                away = abs(near_row - row) + abs(near_column - column)
                index = near_row * plot.width + near_column
                if away <= radius and plot.cells[index] == OPEN:
                    plot.cells[index] = ord("0") + (max(2, peak - away) if peak else 0)


def _slide(furnisher: Furnisher) -> None:
    """Move the marks to where slides stop. A slide passes the forks of a corridor, so cut a few stops in."""
    plot, cells = furnisher.plot, furnisher.cells
    cells[:] = cells.replace(b"L", b"O")
    for _ in range(len(cells) // (8 if furnisher.builds_rings else 16)):
        index = plot.below(len(cells))
        if cells[index] in (OPEN, WALL):
            furnisher.put(WALL if plot.chance() < 0.25 else OPEN, index)
    _move_marks(furnisher)


def _move_marks(furnisher: Furnisher) -> None:
    """Move the lever and the exit to cells that are far away by the rules' own moves."""
    plot, cells = furnisher.plot, furnisher.cells
    cells[:] = cells.replace(b"L", b"O")
    lever = furnisher.far_floor(0.2, ends_leg=True) if plot.has_lever else -1
    furnisher.put(LEVER, lever)
    way_out = furnisher.far_floor(0.2, None if lever < 0 else lever, ends_leg=True, is_exit=True)
    if way_out >= 0:
        cells[cells.index(b"E")], cells[way_out] = OPEN, EXIT


def _levers(furnisher: Furnisher) -> None:
    """Add levers far from the start, and off the route if there is room."""
    for _ in range(LEVERS - 1):
        furnisher.put(LEVER, furnisher.far_floor(0.8, avoiding=set(furnisher.route_cells())))


def _exits(furnisher: Furnisher) -> None:
    """Add exits far from the start."""
    for _ in range(EXITS - 1):
        furnisher.put(EXIT, furnisher.far_floor(0.6, is_exit=True))


def _break(furnisher: Furnisher) -> None:
    """Wall in a mark, so that a wall has to be broken."""
    if furnisher.builds_rings and furnisher.book.breaks:
        goal = LEVER if furnisher.plot.has_lever else EXIT
        furnisher.ring(WALL, goal if furnisher.book.breaks > furnisher.cells.count(b"L") else START)


def _keys(furnisher: Furnisher) -> None:
    """Put each door across the route, and its key off the route on the near side."""
    cells, book = furnisher.cells, furnisher.book
    for order, key in enumerate(KEYS):
        route, door = furnisher.route_cells(), ord(key.upper())
        floors = [index for index in route[len(route) // 3 :] if not book.is_mark(cells[index])]
        if floors and len(set(route)) + cells.count(b"X") > 0.95 * len(cells):
            # The route is all the floor that there is, so the door shuts a short cut.
            furnisher.put(door, cells.find(b"X", furnisher.plot.pick(floors)))
        elif furnisher.builds_rings and not order:
            furnisher.guard_ways_out(door)
        elif floors:
            furnisher.put(door, furnisher.plot.pick(floors))
        furnisher.put(ord(key), furnisher.far_floor(0.5, avoiding=set(route)))


# By rule, in the order in which they work. A rule that adds no pieces need not be here.
# Fires are lit after all of them, in `fires.py`.
PIECE_PLACERS: list[tuple[str, Callable[[Furnisher], None]]] = [
    ("terrain", lambda furnisher: paint_terrain(furnisher.plot)),
    ("slide", _slide),
    ("knight", _move_marks),
    ("levers", _levers),
    ("exits", _exits),
    ("break", _break),
    ("keys", _keys),
]


def check_furnishable(height: int, width: int, book: Rulebook) -> None:
    """Refuse a rule whose pieces nothing here places, and a size that would give too many states."""
    without_placer = book.rules_outside([name for name, _ in PIECE_PLACERS] + ["fire"])
    if unplaced := [rule.name for rule in RULES if rule.name in without_placer and pieces_added_by(rule)]:
        raise MazeError("rule_not_followed", rules=", ".join(unplaced))
    pieces = "SE" + "L" * LEVERS + "".join(key + key.upper() for key in KEYS if key in book.letters)
    Course(book, width, pieces.encode() + b"O" * (height * width - len(pieces))).check_states(most_breaks=1)
