"""Solving a maze that is being edited, without searching again for a leg that the edit cannot change.

Why it is exact. A cell further from a leg's two ends, together, than the leg is long lies on no
shortest route, be it wall or floor. And only the cells on such routes decide which one the search finds.
"""

from solver.maze import WALL, Maze
from solver.route import Route
from solver.search import solve_with

# More changed cells than this are another maze.
MOST_CHANGES = 200
# Edits often come back: an undo does, and so does a mark that is dragged over a wall.
REMEMBERED = 3
_FEW = 12


class Follower:
    """`solve` gives the very route that `solver.solve` does."""

    def __init__(self) -> None:
        self._recent: list[tuple[Maze, Route]] = []

    def solve(self, maze: Maze) -> Route:
        known: dict[int, str] = {}
        for old, old_route in self._recent:
            _add_unchanged_legs(known, old, old_route, maze)
        route = solve_with(maze, known)
        self._recent = [(maze, route)] + self._recent[: REMEMBERED - 1]
        return route


def _add_unchanged_legs(known: dict[int, str], old: Maze, route: Route, new: Maze) -> None:
    before, after = ([place for _, place in maze.marks()] for maze in (old, new))
    legs = [
        leg
        for leg in range(len(route.steps))
        if leg not in known and before[leg : leg + 2] == after[leg : leg + 2]
    ]
    indexes = differences(old, new, MOST_CHANGES) if legs else None
    if indexes is None:
        return
    turned = [divmod(at, new.width) for at in indexes if WALL in (old.cells[at], new.cells[at])]
    for leg in legs:
        steps, ends = route.steps[leg], before[leg : leg + 2]
        if all(
            sum([abs(row - end[0]) + abs(column - end[1]) for end in ends]) > len(steps)
            for row, column in turned
        ):
            known[leg] = steps


def differences(old: Maze, new: Maze, most: int) -> list[int] | None:
    """The indexes of the cells that differ. None if there are more than `most`, or the sizes differ."""
    if (old.height, old.width) != (new.height, new.width):
        return None
    before, after = old.cells, new.cells
    indexes: list[int] = []
    # Halving what differs finds a few cells in a few comparisons.
    spans = [(0, len(before))]
    while spans and len(indexes) <= most:
        first, end = spans.pop()
        if before[first:end] == after[first:end]:
            continue
        if end - first > _FEW:
            middle = (first + end) // 2
            spans += [(middle, end), (first, middle)]
        else:
            indexes += [index for index in range(first, end) if before[index] != after[index]]
    return indexes if len(indexes) <= most else None
