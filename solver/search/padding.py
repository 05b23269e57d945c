"""The flat array that the searches work on."""

from solver.maze import Maze
from solver.rules.classic import OPEN


def pad(maze: Maze) -> tuple[bytearray, int, list[int]]:
    """The cells inside a fence of walls, the length of a row, and where the marks were.

    The fence saves every bounds check. One column of it serves as both the left and the right side.
    """
    cells, width = maze.cells, maze.width
    stride = width + 1
    fence = [b"X" * width]
    rows = [cells[at : at + width] for at in range(0, len(cells), width)]
    grid = bytearray(b"X".join(fence + rows + fence))
    stops = [(row + 1) * stride + column for _, (row, column) in maze.marks()]
    for stop in stops:
        grid[stop] = OPEN
    return grid, stride, stops
