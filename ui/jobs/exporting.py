"""Jobs for the Export dialog."""

from typing import Any

from solver import solve
from solver.export import WRITERS
from ui.jobs import maze_of

Fields = dict[str, Any]
# A printer is slow on a drawing of more cells than this, and could not show their edges anyway.
MOST_CELLS_DRAWN = 300 * 300


def table(_: Fields) -> Fields:
    """A list, because the page's dicts lose their order."""
    return {
        "formats": [
            {
                "name": name,
                "suffix": writer.suffix,
                "media_type": writer.media_type,
                "can_show_route": writer.can_show_route,
            }
            for name, writer in WRITERS.items()
        ]
    }


def write(request: Fields) -> Fields:
    writer = WRITERS[request["format"]]
    return {"data": writer.write(maze_of(request), request["route"] and writer.can_show_route)}


def sheets(request: Fields) -> Fields:
    """The pictures of the print view. A maze without a start or an exit has no solution to print."""
    maze = maze_of(request)
    writer = WRITERS["svg" if len(maze.cells) <= MOST_CELLS_DRAWN else "png"]
    reply = {"media_type": writer.media_type, "maze": writer.write(maze, False), "lever": bool(maze.lever)}
    if maze.start is None or maze.exit is None:
        return reply
    return reply | {"solution": writer.write(maze, True), "moves": solve(maze).moves}
