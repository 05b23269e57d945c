"""The answer keys of the printed exercises: what a pupil should write in each cell."""

from collections.abc import Sequence

from solver.errors import MazeError
from solver.explain.distances import least_times
from solver.explain.work import finish
from solver.flood import UNREACHED
from solver.goals.spreading import Spreading
from solver.maze import Maze, Position
from solver.messages import load_messages
from solver.rules.book import FIRE
from solver.rules.classic import WALL
from solver.rules.course import indexes_of
from solver.rules.fire import catch_times

# More than this do not fit a page at a size to write in.
MOST_CELLS_A_SIDE = 30


class SheetError(MazeError):
    """A maze cannot be printed as the exercise that was asked for."""

    messages = load_messages(__file__)


def distance_key(maze: Maze) -> dict[Position, str]:
    """Return the least time from the start to each cell that is no wall.

    >>> distance_key(Maze.from_rows(["S5EXO"], "terrain"))
    {(0, 0): '0', (0, 1): '5', (0, 2): '6', (0, 4): '×'}
    """
    check_size(maze)
    course = maze.course()
    return _written_times(maze, finish(least_times(course, course.first)))


def time_key(maze: Maze) -> dict[Position, str]:
    """Return when each cell that is no wall is reached under `spread`, or else when it catches fire.

    >>> time_key(Maze.from_rows(["FOXO"], "fire"))
    {(0, 0): '0', (0, 1): '1', (0, 3): '×'}
    """
    check_size(maze)
    if maze.rulebook.goal == "spread":
        return _written_times(maze, Spreading(maze).times)
    return _written_times(maze, catch_times(maze.cells, maze.width, indexes_of(FIRE, maze.cells)))


def _written_times(maze: Maze, times: Sequence[int]) -> dict[Position, str]:
    return {
        divmod(at, maze.width): "×" if time == UNREACHED else str(time)
        for at, time in enumerate(times)
        if maze.cells[at] != WALL
    }


def check_size(maze: Maze) -> None:
    """Raise a `SheetError` if no page has room to write in every cell of a maze."""
    if max(maze.height, maze.width) > MOST_CELLS_A_SIDE:
        raise SheetError("exercise_too_big", height=maze.height, width=maze.width, limit=MOST_CELLS_A_SIDE)
