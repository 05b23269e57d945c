"""What the strategies share. Learners read these functions in a narrow panel, so lines are short."""

from collections.abc import Callable
from typing import NamedTuple

from solver.errors import MazeError
from solver.maze import Maze
from solver.strategies.steps import Cell, Search


class Grid(NamedTuple):
    """A maze that can be searched, with its map strings as the contest gives them."""

    maps: list[str]
    height: int
    width: int
    start: Cell
    lever: Cell | None
    exit: Cell

    @classmethod
    def of(cls, maze: Maze) -> "Grid":
        if maze.start is None:
            raise MazeError("no_start")
        if maze.exit is None:
            raise MazeError("no_exit")
        return cls(maze.rows(), maze.height, maze.width, maze.start, maze.lever, maze.exit)


def leg_by_leg(maze: Grid, search: Callable[[Grid, Cell, Cell, int], Search]) -> Search:
    """To the lever, then to the exit."""
    route = [maze.start]
    for goal in (maze.lever, maze.exit):
        if goal is None:  # There is no lever.
            continue
        here, moves = route[-1], len(route) - 1
        leg = yield from search(maze, here, goal, moves)
        if leg is None:
            return None
        route += leg[1:]
    return route


def neighbours(maze: Grid, cell: Cell) -> list[Cell]:
    """Up, down, left and right."""
    row, column = cell
    up, down = (row - 1, column), (row + 1, column)
    left, right = (row, column - 1), (row, column + 1)
    found = []
    for r, c in up, down, left, right:
        inside = 0 <= r < maze.height and 0 <= c < maze.width
        if inside and maze.maps[r][c] != "X":
            found.append((r, c))
    return found


def way_to(maze: Grid, distance: dict[Cell, int], cell: Cell) -> list[Cell]:
    """Walk back along falling distances."""
    way = [cell]
    while True:
        nearer = distance[way[-1]] - 1
        for near in neighbours(maze, way[-1]):
            if distance.get(near) == nearer:
                way.append(near)
                break
        else:
            return way[::-1]
