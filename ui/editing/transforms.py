"""Edits of the whole board: each takes a maze and gives another."""

from collections.abc import Callable

from solver.errors import MazeError
from solver.maze import Maze, Position, check_size
from solver.rules.classic import MARKS, OPEN, WALL
from solver.search.reach import REACHED, reach


def clear(maze: Maze) -> Maze:
    return Maze(maze.height, maze.width, b"O" * len(maze.cells))


def resize(maze: Maze, height: int | None = None, width: int | None = None) -> Maze:
    """Keep what fits. A mark that does not fit moves to the nearest cell that has none."""
    height = maze.height if height is None else height
    width = maze.width if width is None else width
    check_size(height, width)
    if height * width < len(maze.marks()):
        raise MazeError("no_room", height=height, width=width, count=len(maze.marks()))
    rows = [row[:width] + b"O" * (width - maze.width) for row in _rows(maze)[:height]]
    cells = bytearray(b"".join(rows) + b"O" * (width * (height - maze.height)))
    for mark, (row, column) in maze.marks():
        if row >= height or column >= width:
            cells[_nearest_unmarked(cells, width, (min(row, height - 1), min(column, width - 1)))] = mark
    return Maze(height, width, cells)


def _nearest_unmarked(cells: bytearray, width: int, position: Position) -> int:
    row, column = position
    # At most two other marks are in the way, so two cells in each direction are enough.
    return min(
        (abs(near_row - row) + abs(near_column - column), near_row * width + near_column)
        for near_row in range(max(0, row - 2), min(len(cells) // width, row + 3))
        for near_column in range(max(0, column - 2), min(width, column + 3))
        if cells[near_row * width + near_column] not in MARKS
    )[1]


def invert(maze: Maze) -> Maze:
    return Maze(
        maze.height, maze.width, maze.cells.replace(b"X", b"-").replace(b"O", b"X").replace(b"-", b"O")
    )


def rotate(maze: Maze) -> Maze:
    """A quarter turn clockwise."""
    rows = _rows(maze)
    rows.reverse()
    return Maze(maze.width, maze.height, b"".join([bytes(column) for column in zip(*rows)]))  # noqa: B905


def mirror(maze: Maze) -> Maze:
    """Left becomes right."""
    return Maze(maze.height, maze.width, b"".join([bytes(reversed(row)) for row in _rows(maze)]))


def flip(maze: Maze) -> Maze:
    """Top becomes bottom."""
    return Maze(maze.height, maze.width, b"".join(list(reversed(_rows(maze)))))


def fill(maze: Maze, row: int, column: int) -> Maze:
    """Turn a stretch of floor into wall, or a stretch of wall into floor. Marks stay."""
    if not (0 <= row < maze.height and 0 <= column < maze.width):
        return maze
    on_wall = maze.cells[row * maze.width + column] == WALL
    marks = [(mark, place[0] * maze.width + place[1]) for mark, place in maze.marks()]
    cells = bytearray(maze.cells)
    for _, index in marks:
        cells[index] = OPEN
    bare = Maze(maze.height, maze.width, cells)
    flooded = reach(invert(bare) if on_wall else bare, (row, column)).replace(REACHED, b"X")
    filled = Maze(maze.height, maze.width, flooded)
    cells = bytearray((invert(filled) if on_wall else filled).cells)
    for mark, index in marks:
        cells[index] = mark
    return Maze(maze.height, maze.width, cells)


def _rows(maze: Maze) -> list[bytes]:
    return [maze.cells[at : at + maze.width] for at in range(0, len(maze.cells), maze.width)]


TRANSFORMS: dict[str, Callable[..., Maze]] = {
    "clear": clear,
    "resize": resize,
    "invert": invert,
    "rotate": rotate,
    "mirror": mirror,
    "flip": flip,
    "fill": fill,
}
