"""The jobs that both interpreters can do: the page for small mazes, the engine for any."""

from solver import link, search
from solver.maze import Maze
from solver.reach import reach
from solver.route import straight_runs
from solver.route_shape import route_shape
from solver.rows import read_rows
from ui.jobs import fields_of, maze_of
from ui.transforms import TRANSFORMS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.sheet import Fields

# A change of more cells than this is cheaper to keep as a link than cell by cell.
PATCH_LIMIT = 2000
MOST_DIRECTIONS = 1000


def solve(request: "Fields") -> "Fields":
    maze = maze_of(request)
    route = search.solve(maze)
    answer: Fields = {
        "moves": route.moves,
        "legs": [len(steps) for steps in route.steps],
        "failed_leg": route.failed_leg,
        "has_lever": maze.lever is not None,
    }
    if route.failed_leg:
        return answer | {"overlay": reach(maze, route.start)}
    return answer | route_shape(route, maze.height, maze.width)


def directions(request: "Fields") -> "Fields":
    legs = [straight_runs(steps) for steps in search.solve(maze_of(request)).steps]
    return {"legs": [[runs[:MOST_DIRECTIONS], max(0, len(runs) - MOST_DIRECTIONS)] for runs in legs]}


def encode(request: "Fields") -> "Fields":
    return {"link": link.encode(maze_of(request))}


def decode(request: "Fields") -> "Fields":
    return fields_of(link.decode(request["link"]))


def read(request: "Fields") -> "Fields":
    text = request["text"] if "text" in request else request["data"].decode()
    return fields_of(link.decode(text) if link.is_link(text) else read_rows(text))


def rows(request: "Fields") -> "Fields":
    return {"data": ("\n".join(maze_of(request).rows()) + "\n").encode()}


def transform(request: "Fields") -> "Fields":
    maze = maze_of(request)
    return _change(maze, TRANSFORMS[request["name"]](maze, **request["arguments"]))


def replace(request: "Fields") -> "Fields":
    return _change(
        maze_of(request), Maze(request["new_height"], request["new_width"], request["new"].encode())
    )


def swap(request: "Fields") -> "Fields":
    return decode(request) | encode(request)


def _change(old: Maze, new: Maze) -> "Fields":
    """The cells that differ, if they are few. Otherwise the new maze, and a link to the old for undo."""
    indexes = _differences(old, new)
    if indexes is None:
        return fields_of(new) | {"link": link.encode(old)}
    return {"indexes": indexes, "letters": bytes([new.cells[index] for index in indexes]).decode()}


def _differences(old: Maze, new: Maze) -> list[int] | None:
    """The indexes of the cells that differ. None if there are too many, or the sizes differ."""
    if (old.height, old.width) != (new.height, new.width):
        return None
    before, after, width = old.cells, new.cells, old.width
    indexes: list[int] = []
    for first in range(0, len(before), width):
        if before[first : first + width] != after[first : first + width]:
            indexes += [at for at in range(first, first + width) if before[at] != after[at]]
            if len(indexes) > PATCH_LIMIT:
                return None
    return indexes
