"""Finds the lattice of rooms on which a maze lies. Only such a maze can be drawn with thin walls.

Lines of walls and of rooms take turns, with a wall wherever two lines of walls cross. The first or last line
of walls may be two cells deep. No wall touches another by a corner alone, as lines would leave a gap there.
"""

from collections.abc import Sequence

from solver.errors import MazeError
from solver.maze import Maze
from solver.rules.classic import WALL


def double_lines(maze: Maze) -> tuple[int, int]:
    """Return the first row and the first column of a line of walls that is two cells deep, or -1 for none.

    A generator makes such a line of the row or column that an even side leaves over. A maze that lies on no
    lattice raises a `MazeError` with the cell that is at fault.

    >>> double_lines(Maze.from_rows(["SOO", "XXO", "XXO", "EOO"]))
    (1, -1)
    """
    return lattice_of(maze)[0]


def lattice_of(maze: Maze) -> tuple[tuple[int, int], tuple[int, int]]:
    """Return a maze's `double_lines`, and how many of its rows and of its columns are corridors."""
    cells, width, has_frame = maze.cells, maze.width, maze.rulebook.leaves_by_edge
    most_posts, fault = -1, 0  # Of the lattice that fits for longest.
    for rows, double_row in _wall_lines(maze.height, has_frame):
        for columns, double_column in _wall_lines(width, has_frame):
            posts, at = _first_gap(maze, rows, columns)
            if at < 0 and double_row > 0:
                at = _first_unlike(cells, range(double_row * width, (double_row + 1) * width), width)
            if at < 0 and double_column > 0:
                at = _first_unlike(cells, range(double_column, len(cells), width), 1)
            if at < 0:
                room_rows = _rooms(maze.height, rows, double_row)
                room_columns = _rooms(width, columns, double_column)
                at = _first_pinch(maze, room_rows, room_columns)
                if at < 0:
                    return (double_row, double_column), (len(room_rows), len(room_columns))
            if posts > most_posts:
                most_posts, fault = posts, at
    raise MazeError("no_lattice", row=fault // width, column=fault % width)


def _wall_lines(side: int, has_frame: bool) -> list[tuple[Sequence[int], int]]:
    """Return each way in which the lines of walls can lie along a side, with where the double one is.

    A maze that is left by its edge may have a frame of walls, and its double line inside that.
    """
    ways: list[tuple[Sequence[int], int]] = [(range(1, side, 2), -1), (range(0, side, 2), -1)]
    if side % 2 or side < 4:
        return ways
    doubled: list[tuple[Sequence[int], int]] = [(range(1, side - 2, 2), side - 3), (range(2, side, 2), 1)]
    if has_frame and side >= 6:
        ways.append((list(range(0, side - 3, 2)) + [side - 1], side - 4))
    return doubled + ways


def _first_gap(maze: Maze, rows: Sequence[int], columns: Sequence[int]) -> tuple[int, int]:
    """Return how many crossings are walls before one is not, and that one's index, or -1."""
    cells, count = maze.cells, 0
    for row in rows:
        first = row * maze.width
        for column in columns:
            if cells[first + column] != WALL:
                return count, first + column
            count += 1
    return count, -1


def _first_unlike(cells: bytes, line: range, shift: int) -> int:
    """Return the first cell of a line that differs from its neighbour in being a wall, or -1."""
    for at in line:
        if (cells[at] == WALL) != (cells[at + shift] == WALL):
            return at
    return -1


def _rooms(side: int, walls: Sequence[int], double: int) -> list[int]:
    """Return the lines along a side that hold rooms."""
    taken = set(walls) | ({double, double + 1} if double > 0 else set())
    return [line for line in range(side) if line not in taken]


def _first_pinch(maze: Maze, rows: list[int], columns: list[int]) -> int:
    """Return the index of a solid room with open doors on both sides of a corner, or -1."""
    cells, width = maze.cells, maze.width

    def has_door(at: int, shift: int, line: int, side: int) -> bool:
        return (line > 0 and cells[at - shift] != WALL) or (line + 1 < side and cells[at + shift] != WALL)

    for row in rows:
        for column in columns:
            at = row * width + column
            if cells[at] == WALL and has_door(at, 1, column, width) and has_door(at, width, row, maze.height):
                return at
    return -1
