"""The job behind Play's hints, which also tells when the exit is out of reach."""

from solver.maze import Maze
from solver.rules.classic import EXIT, LEVER, OPEN, START
from solver.rules.course import State
from solver.search import solve
from solver.search.states import explore
from ui.editing.maze_data import MazeData, cells_to_search, course_of
from ui.engine.work import also_on_page

# Whoever follows the hints this far can wait for another search.
MOST_MOVES = 1000


@also_on_page(cells_to_search, prefer_engine=True)
def way_on(maze: MazeData, state: State) -> str:
    """The first moves of a quickest way out from a state, or none if there is no way."""
    (row, column), (taken, broken, heading) = state
    if maze["rules"]:
        found = explore(course_of(maze), ((row, column), (taken, broken, heading)))
        return "" if found.end is None else "".join(found.directions()[:MOST_MOVES])
    # The way on from the lever is the same however it was reached, so only the next goal matters.
    cells = bytearray(maze["cells"])
    start, lever, way_out = (cells.find(bytes([mark])) for mark in (START, LEVER, EXIT))
    cells[start] = cells[way_out] = cells[start if lever < 0 else lever] = OPEN
    cells[row * maze["width"] + column], cells[way_out if taken or lever < 0 else lever] = START, EXIT
    return "".join(solve(Maze(maze["height"], maze["width"], cells)).steps)[:MOST_MOVES]
