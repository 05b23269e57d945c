"""The best next move. The page works it out for a small maze, and the engine for a big one."""

from solver.maze import EXIT, MARKS, OPEN, START, Maze
from solver.search import solve

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.sheet import Fields


def best_move(maze: "Fields", at: int, goal: int) -> str | None:
    """The first step of a shortest way between two cells, or None if there is no way.

    The way on from the lever is the same however it was reached, so only the next goal matters.
    """
    cells = bytearray(maze["cells"].encode())
    for mark in MARKS:
        place = cells.find(bytes([mark]))
        if place >= 0:
            cells[place] = OPEN
    cells[at], cells[goal] = START, EXIT
    steps = solve(Maze(maze["height"], maze["width"], cells)).steps
    return steps[0][0] if steps else None
