"""The job behind Play's hints."""

from solver.maze import Maze
from solver.rules.classic import EXIT, MARKS, OPEN, START
from solver.search import solve
from ui.editing.maze_data import MazeData, cells_in
from ui.engine.work import also_on_page


@also_on_page(cells_in)
def best_move(maze: MazeData, at: int, goal: int) -> str | None:
    """The first step of a shortest way between two cells, or None if there is no way.

    The way on from the lever is the same however it was reached, so only the next goal matters.
    """
    cells = bytearray(maze["cells"])
    for mark in MARKS:
        place = cells.find(bytes([mark]))
        if place >= 0:
            cells[place] = OPEN
    cells[at], cells[goal] = START, EXIT
    steps = solve(Maze(maze["height"], maze["width"], cells)).steps
    return steps[0][0] if steps else None
