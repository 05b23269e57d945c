"""Giving a classic maze the pieces of its rules, placed so that each rule changes the answer."""

from collections.abc import Callable, Iterator
from math import ceil

from solver.explain.distances import UNREACHED, least_times
from solver.explain.work import finish
from solver.generators.plot import Plot
from solver.maze import Maze
from solver.route import Route
from solver.rules import rulebook, rules_text, rules_without
from solver.rules.book import ALL_STEPS
from solver.rules.classic import EXIT, LEVER, OPEN, START, WALL
from solver.rules.course import Course, State, indexes_of
from solver.search import solve

# Levers, exits and key colours are added up to these counts.
LEVERS, EXITS, KEYS = 3, 3, "rb"


class Furnishing:
    """On open ground one door or wall is simply walked around. So if it `insists`, it builds rings."""

    def __init__(self, plot: Plot, rules: str, insists: bool, reach: float | None = None) -> None:
        """With a `reach`, pieces lie no farther than that share of the floor does."""
        self.reach = reach
        self.plot, self.cells, self.book, self.insists = plot, plot.cells, rulebook(rules), insists

    def work(self) -> Iterator[None]:
        for name, furnish in FURNISHERS.items():
            if name in self.book.numbers:
                furnish(self)
                yield

    def maze(self) -> Maze:
        return Maze(self.plot.height, self.plot.width, self.cells, self.book.text)

    def far_floor(
        self, share: float, first: State | None = None, avoiding: frozenset[int] = frozenset()
    ) -> int:
        """A free cell that can be stopped on, among this share of the farthest, or -1."""
        course = Course(self.book, self.plot.width, self.cells)
        times = finish(least_times(course, first or course.first))
        free = {letter for letter, piece in self.book.pieces.items() if not piece.is_mark and letter != WALL}
        found = [at for at, time in enumerate(times) if time != UNREACHED and self.cells[at] in free]
        found = sorted([at for at in found if at not in avoiding] or found, key=times.__getitem__)
        if self.reach is not None:
            # A piece is a trip there and back, so it lies nearer still. A slide's stops are the marks.
            reach = self.reach if self.book.slides else self.reach * self.reach
            found, share = found[: ceil(len(found) * reach)], share / 4
        return found[-1 - self.plot.below(int(len(found) * share))] if found else -1

    def put(self, letter: int, index: int) -> None:
        if index >= 0 and self.plot.admits(index):
            self.cells[index] = letter

    def on_route(self) -> list[int]:
        return [row * self.plot.width + column for row, column in solve(self.maze()).cells]

    def ring(self, letter: int, around: int) -> None:
        """Put a letter on each cell, but for marks, from which one of the others can be entered."""
        height, width = self.plot.height, self.plot.width
        for row, column in [divmod(index, width) for index in indexes_of(around, self.cells)]:
            for down, right in map(ALL_STEPS.__getitem__, self.book.directions):
                if 0 <= row + down < height and 0 <= column + right < width:
                    index = (row + down) * width + column + right
                    there = self.book.pieces[self.cells[index]]
                    if not there.is_mark and (there.letter != WALL or self.book.breaks):
                        self.put(letter, index)


def _terrain(maze: Furnishing) -> None:
    """Round patches that are dearest in the middle, and now and then a free one."""
    plot = maze.plot
    for _ in range(2 + len(plot.cells) // 45):
        row, column, radius = plot.below(plot.height), plot.below(plot.width), 1 + plot.below(3)
        peak = plot.pick((0, 3, 5, 5, 7, 9))
        for near_row in range(max(0, row - radius), min(plot.height, row + radius + 1)):
            for near_column in range(max(0, column - radius), min(plot.width, column + radius + 1)):
                away, index = (
                    abs(near_row - row) + abs(near_column - column),
                    near_row * plot.width + near_column,
                )
                if away <= radius and plot.cells[index] == OPEN:
                    plot.cells[index] = ord("0") + (peak and max(2, peak - away))


def _slide(maze: Furnishing) -> None:
    """Move the marks to where slides stop. A slide passes a corridor's forks, so a few stops are cut in."""
    plot, cells = maze.plot, maze.cells
    cells[:] = cells.replace(b"L", b"O")
    for _ in range(len(cells) // (8 if maze.insists else 16)):
        index = plot.below(len(cells))
        if cells[index] in (OPEN, WALL):
            maze.put(WALL if plot.chance() < 0.25 else OPEN, index)
    lever = maze.far_floor(0.2) if plot.has_lever else -1
    maze.put(LEVER, lever)
    first = cells.index(START) if lever < 0 else lever
    way_out = maze.far_floor(0.2, (divmod(first, plot.width), (0, 0, "")))
    if way_out >= 0:
        cells[cells.index(EXIT)], cells[way_out] = OPEN, EXIT


def _levers(maze: Furnishing) -> None:
    for _ in range(LEVERS - 1):
        maze.put(LEVER, maze.far_floor(0.8, avoiding=frozenset(maze.on_route())))


def _exits(maze: Furnishing) -> None:
    for _ in range(EXITS - 1):
        maze.put(EXIT, maze.far_floor(0.6))


def _break(maze: Furnishing) -> None:
    if maze.insists and maze.book.breaks:
        goal = LEVER if maze.plot.has_lever else EXIT
        maze.ring(WALL, goal if maze.book.breaks > maze.cells.count(LEVER) else START)


def _keys(maze: Furnishing) -> None:
    """A door across the route, and its key off it, on the near side."""
    for order, key in enumerate(KEYS):
        route, door = maze.on_route(), ord(key.upper())
        floors = [index for index in route[len(route) // 3 :] if not maze.book.is_mark(maze.cells[index])]
        if floors and len(set(route)) + maze.cells.count(WALL) > 0.95 * len(maze.cells):
            # The route is all the floor that there is, so the door shuts a short cut.
            maze.put(door, maze.cells.find(WALL, maze.plot.pick(floors)))
        elif maze.insists and not order:
            maze.ring(door, EXIT)
        elif floors:
            maze.put(door, maze.plot.pick(floors))
        maze.put(ord(key), maze.far_floor(0.5, avoiding=frozenset(route)))


# In the order in which they work. A rule that is not here needs no pieces.
FURNISHERS: dict[str, Callable[[Furnishing], None]] = {
    "terrain": _terrain,
    "slide": _slide,
    "levers": _levers,
    "exits": _exits,
    "break": _break,
    "keys": _keys,
}


def check_room(height: int, width: int, rules: str) -> None:
    """Refuse at once a size at which the furnished maze would have too many states."""
    book = rulebook(rules)
    pieces = "SE" + "L" * LEVERS + "".join(key + key.upper() for key in KEYS if key in book.letters)
    Course(book, width, pieces.encode().ljust(height * width, b"O")).check_states(most_breaks=1)


def is_key_skipped(maze: Maze, route: Route) -> bool:
    """A door that is only stepped around changes the answer, but makes a dull puzzle."""
    keys = [chr(piece.letter) for piece in maze.course().pieces if piece.gives]
    return bool(keys) and not any(key in route.goals for key in keys)


def without_each_rule(maze: Maze) -> Iterator[Maze]:
    """The maze with no rules, and then without each one in turn. One whose number is 0 cannot matter."""
    numbers = maze.rulebook.numbers
    names = [name for name in numbers if numbers[name] or "=" not in rules_text({name: 0})]
    if names:
        yield maze.with_rules("")
    for name in names if len(names) > 1 else ():
        yield maze.with_rules(rules_without(maze.rulebook, name))
