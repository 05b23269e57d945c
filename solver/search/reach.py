"""The cells that can be walked to from one place."""

from solver.maze import Maze, Position
from solver.search.padding import pad

REACHED = b"*"


def reach(maze: Maze, origin: Position) -> bytes:
    """The maze's cells as O and X, with * on each that is joined to `origin`.

    >>> reach(Maze.from_rows(["SOXE"]), (0, 0))
    b'**XO'
    """
    grid, stride, _ = pad(maze)
    # A whole stretch of a row at a time, so that the loops over cells run in C.
    seeds = [(origin[0] + 1) * stride + origin[1]]
    while seeds:
        seed = seeds.pop()
        if grid[seed] != 79:
            continue
        first = grid.rfind(b"X", 0, seed) + 1
        end = grid.find(b"X", seed)
        grid[first:end] = REACHED * (end - first)
        for shift in (-stride, stride):
            near = grid.find(b"O", first + shift, end + shift)
            while near >= 0:
                seeds.append(near)
                wall = grid.find(b"X", near, end + shift)
                near = wall if wall < 0 else grid.find(b"O", wall, end + shift)
    starts = range(stride, stride * (maze.height + 1), stride)
    return b"".join([bytes(grid[at : at + maze.width]) for at in starts])
