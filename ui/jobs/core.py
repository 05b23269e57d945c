"""The jobs that both interpreters can do: the page for small mazes, the engine for any."""

from solver import link
from solver.follow import Follower, differences
from solver.maze import Maze
from solver.reach import reach
from solver.route import straight_runs
from solver.route_shape import route_shape
from solver.rows import read_rows
from ui.jobs import fields_of, maze_of
from ui.transforms import TRANSFORMS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ui.sheet import Fields

# A change of more cells than this is cheaper to keep as a link than cell by cell.
PATCH_LIMIT = 2000
MOST_DIRECTIONS = 1000


class Solving:
    """Answers for one maze as it is edited. It keeps recent routes and shapes, to reuse their legs."""

    def __init__(self) -> None:
        self._follower = Follower()
        self._leg_shapes: dict[int, Any] = {}

    def solve(self, request: "Fields") -> "Fields":
        maze = maze_of(request)
        route = self._follower.solve(maze)
        answer: Fields = {
            "moves": route.moves,
            "legs": [len(steps) for steps in route.steps],
            "failed_leg": route.failed_leg,
            "has_lever": maze.lever is not None,
        }
        if route.failed_leg:
            return answer | {"overlay": reach(maze, route.start)}
        return answer | route_shape(route, maze.height, maze.width, self._leg_shapes)

    def directions(self, request: "Fields") -> "Fields":
        legs = [straight_runs(steps) for steps in self._follower.solve(maze_of(request)).steps]
        return {"legs": [[runs[:MOST_DIRECTIONS], max(0, len(runs) - MOST_DIRECTIONS)] for runs in legs]}


_shown = Solving()
solve, directions = _shown.solve, _shown.directions
# The same, for an answer that nobody is waiting for.
rehearse = solve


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
    indexes = differences(old, new, PATCH_LIMIT)
    if indexes is None:
        return fields_of(new) | {"link": link.encode(old)}
    return {"indexes": indexes, "letters": bytes([new.cells[index] for index in indexes]).decode()}
