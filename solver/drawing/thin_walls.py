"""Walls as lines, as in a puzzle book.

A line runs through the middles of the walls that have floor beside them. So there is one all around the
floor, half a cell beyond the maze's edge if need be, and none within solid wall.
"""

import re
from collections.abc import Iterator

from solver.drawing.lattice import double_lines
from solver.maze import Maze
from solver.rules.classic import WALL

# In cells: the room that the outer wall needs on each side, and a line's width.
MARGIN, THICKNESS = 1, 0.22
# Left, top, right and bottom, in cells from the maze's corner. A post that stands alone has no length.
Line = tuple[float, float, float, float]
_IS_FLOOR = bytes(letter != WALL for letter in range(256))


def thin_walls(maze: Maze) -> Iterator[Line]:
    """Raises a `MazeError` for a maze that lies on no lattice.

    >>> list(thin_walls(Maze.from_rows(["SOE"])))[:2]
    [(-0.5, -0.5, 3.5, -0.5), (-0.5, 1.5, 3.5, 1.5)]
    """
    double_row, double_column = double_lines(maze)
    floor, width = maze.cells.translate(_IS_FLOOR), maze.width
    rows, ys = _framed([floor[at : at + width] for at in range(0, len(floor), width)], double_row)
    columns, xs = _framed(_turned(rows), double_column)
    rows = _turned(columns)
    for row, first, last in _runs(rows, with_posts=True):
        yield xs[first], ys[row], xs[last], ys[row]
    for column, first, last in _runs(columns, with_posts=False):
        yield xs[column], ys[first], xs[column], ys[last]


def _turned(lines: list[bytes]) -> list[bytes]:
    cells, length = b"".join(lines), len(lines[0])
    return [cells[at::length] for at in range(length)]


def _framed(lines: list[bytes], double: int) -> tuple[list[bytes], list[float]]:
    """The lines between two of wall, with the double one made single, and where the middle of each lies."""
    solid = bytes(len(lines[0]))
    lines, middles = [solid, *lines, solid], [at - 0.5 for at in range(len(lines) + 2)]
    if double > 0:
        del lines[double + 1]
        middles[double + 1 : double + 3] = [double + 1]
    return lines, middles


def _runs(lines: list[bytes], with_posts: bool) -> Iterator[tuple[int, int, int]]:
    """(line, first cell, last cell) of each wall along these lines."""
    length = len(lines[0])
    # With a byte for each cell in one big number, a whole line is worked out at once.
    floors = [0, *(int.from_bytes(line, "little") for line in lines), 0]
    for number in range(len(lines)):
        before, here, after = floors[number : number + 3]
        beside = before | after
        goes_on = (beside | beside >> 8) & ~(here | here >> 8)
        for run in re.finditer(b"\1+", goes_on.to_bytes(length, "little")[:-1]):
            yield number, *run.span()
        alone = before & after & here << 8 & here >> 8 & ~here if with_posts else 0
        for post in re.finditer(b"\1", alone.to_bytes(length, "little")):
            yield number, post.start(), post.start()
