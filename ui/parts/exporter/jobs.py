"""Writing the maze in each form, and for printing."""

from typing import TypedDict

from solver.export import WRITERS, writer_for
from solver.problems import chosen_problem
from solver.search import solve
from ui.editing.maze_data import MazeData, maze_of
from ui.engine.wire import RawBytes

# A printer is slow on a drawing of more cells than this, and could not show their edges anyway.
MOST_CELLS_DRAWN = 300 * 300


class Written(TypedDict):
    suffix: str
    media_type: str
    data: RawBytes


class Printout(TypedDict):
    """Pictures of the maze, and of its solution if it has a start and an exit."""

    media_type: str
    has_lever: bool
    rules: list[tuple[str, int]]
    maze: RawBytes
    solution: RawBytes | None
    moves: int
    reckoning: str  # Of the judge's answer, if that is another number.


def write(maze: MazeData, form: str, with_route: bool, speech: str, thin: bool = False) -> Written:
    writer = writer_for(form, chosen_problem(maze["problem"]), speech, thin)
    data = writer.write(maze_of(maze), with_route and writer.can_show_route)
    return {"suffix": writer.suffix, "media_type": writer.media_type, "data": data}


def printout(data: MazeData) -> Printout:
    maze, problem = maze_of(data), chosen_problem(data["problem"])
    writer = WRITERS["svg" if len(maze.cells) <= MOST_CELLS_DRAWN else "png"]
    has_ends = maze.start is not None and maze.exit is not None
    cost = solve(maze).cost if has_ends else -1
    return {
        "media_type": writer.media_type,
        "has_lever": maze.lever is not None,
        "rules": list(maze.rulebook.numbers.items()),
        "maze": writer.write(maze, False),
        "solution": writer.write(maze, True) if has_ends else None,
        "moves": cost,
        "reckoning": problem.reckoning(cost) if problem else "",
    }
