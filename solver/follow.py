"""Solving a maze that is being edited, without searching again for a leg that the edit cannot change.

Why it is exact. A cell further from a leg's two ends, together, than the leg is long lies on no
shortest route, be it wall or floor. And only the cells on such routes decide which one the search finds.
"""

from solver.maze import WALL, Maze
from solver.route import Route
from solver.search import solve_with

# More changed cells than this are another maze.
MOST_CHANGES = 200


class Follower:
    """`solve` gives the very route that `solver.solve` does."""

    def __init__(self) -> None:
        self._last: tuple[Maze, Route] | None = None

    def solve(self, maze: Maze) -> Route:
        route = solve_with(maze, _unchanged_legs(self._last[0], self._last[1], maze) if self._last else {})
        self._last = maze, route
        return route


def _unchanged_legs(old: Maze, route: Route, new: Maze) -> dict[int, str]:
    indexes = differences(old, new, MOST_CHANGES)
    if indexes is None:
        return {}
    turned = [divmod(at, new.width) for at in indexes if WALL in (old.cells[at], new.cells[at])]
    before, after = ([place for _, place in maze.marks()] for maze in (old, new))
    known = {}
    for leg, steps in enumerate(route.steps):
        ends = before[leg : leg + 2]
        if ends == after[leg : leg + 2] and all(
            sum([abs(row - end[0]) + abs(column - end[1]) for end in ends]) > len(steps)
            for row, column in turned
        ):
            known[leg] = steps
    return known


def differences(old: Maze, new: Maze, most: int) -> list[int] | None:
    """The indexes of the cells that differ. None if there are more than `most`, or the sizes differ."""
    if (old.height, old.width) != (new.height, new.width):
        return None
    before, after = old.cells, new.cells
    indexes: list[int] = []
    for first in range(0, len(before), old.width):
        end = first + old.width
        if before[first:end] != after[first:end]:
            indexes.extend([index for index in range(first, end) if before[index] != after[index]])
            if len(indexes) > most:
                return None
    return indexes
