"""Solving, links and edits of the whole board."""

from typing import Any, TypedDict

from solver import link, search
from solver.drawing.route_shape import RouteShape, no_shape, route_shape
from solver.maze import Maze
from solver.route import makeup, straight_runs
from solver.rows import with_rules_line
from solver.search.reach import reach
from solver.search.states import explore
from ui.editing.maze_data import MazeData, cells_in, cells_to_search, data_of, data_of_link, maze_of
from ui.editing.transforms import TRANSFORMS
from ui.engine.wire import RawBytes
from ui.engine.work import also_on_page

# A change of more cells than this is cheaper to keep as a link than cell by cell.
PATCH_LIMIT = 2000
MOST_DIRECTIONS = 1000
MOST_BREAKS_TOLD = 50


class Answer(RouteShape):
    """With no route, `overlay` has "*" on each cell that can be reached."""

    cost: int
    legs: list[int]  # Their costs,
    goals: str  # and the letters at their ends.
    makeup: list[tuple[str, dict[str, int]]]  # Empty for a classic maze.
    broken: list[tuple[int, int]]
    failed_leg: str | None
    has_lever: bool


class Change(TypedDict, total=False):
    """The new `maze` and a `link` to the old one. Or, if few cells differ, their `indexes` and `letters`."""

    maze: MazeData
    link: str
    indexes: list[int]
    letters: str


def _cells_in_link(text: str) -> int:
    return link.cell_count(text) - 128  # A typed link's commas are counted too.


@also_on_page(cells_to_search, prefer_engine=True)
def solve(data: MazeData) -> Answer:
    maze = maze_of(data)
    found = explore(maze.course()) if maze.rules else None
    route = found.route() if found else search.solve(maze)
    if route.failed_leg:
        shape = no_shape(found.reached() if found else reach(maze, route.start))
    else:
        shape = route_shape(route, maze.height, maze.width, bool(found))
    return {
        "cost": route.cost,
        "legs": route.leg_costs,
        "goals": route.goals,
        "makeup": makeup(route, maze.rulebook) if found else [],
        "broken": route.broken[:MOST_BREAKS_TOLD],
        "failed_leg": route.failed_leg,
        "has_lever": maze.lever is not None,
        "pieces": shape["pieces"],
        "lines": shape["lines"],
        "overlay": shape["overlay"],
        "ends": shape["ends"],
        "stops": shape["stops"],
        "cracks": shape["cracks"],
    }


@also_on_page(cells_to_search, prefer_engine=True)
def directions(maze: MazeData) -> list[tuple[list[tuple[str, int]], int]]:
    """For each leg, its first straight runs and the number of those left out."""
    legs = [straight_runs(steps) for steps in search.solve(maze_of(maze)).steps]
    return [(runs[:MOST_DIRECTIONS], max(0, len(runs) - MOST_DIRECTIONS)) for runs in legs]


@also_on_page(cells_in)
def encode(maze: MazeData) -> str:
    return link.encode(maze_of(maze), maze["problem"])


@also_on_page(_cells_in_link)
def decode(text: str) -> MazeData:
    return data_of_link(text)


@also_on_page(cells_in)
def rows(maze: MazeData) -> RawBytes:
    return with_rules_line(maze["rules"], "\n".join(maze_of(maze).rows()) + "\n").encode()


@also_on_page(
    lambda maze, _, to: max(cells_in(maze), to.get("height", maze["height"]) * to.get("width", maze["width"]))
)
def transform(maze: MazeData, name: str, arguments: dict[str, Any]) -> Change:
    # A problem has yet to fit the outcome to its form, and so needs the whole of it.
    return _change(maze, TRANSFORMS[name](maze_of(maze), **arguments), maze["problem"], bool(maze["problem"]))


@also_on_page(lambda old, new: max(cells_in(old), cells_in(new)))
def rewrite(old: MazeData, new: MazeData) -> Change:
    return _change(old, maze_of(new), new["problem"], old["problem"] != new["problem"])


@also_on_page(lambda old, new: max(cells_in(old), link.cell_count(new)))
def swap(old: MazeData, new: str) -> Change:
    return {"maze": decode(new), "link": encode(old)}


def _change(old: MazeData, new: Maze, problem: str, is_whole: bool) -> Change:
    indexes = None if is_whole else _differences(maze_of(old), new)
    if indexes is None:
        return {"maze": data_of(new, problem), "link": encode(old)}
    return {"indexes": indexes, "letters": bytes([new.cells[index] for index in indexes]).decode()}


def _differences(old: Maze, new: Maze) -> list[int] | None:
    """The indexes of the cells that differ. None if there are too many, or the sizes or the rules differ."""
    if (old.height, old.width, old.rules) != (new.height, new.width, new.rules):
        return None
    before, after, width = old.cells, new.cells, old.width
    indexes: list[int] = []
    for first in range(0, len(before), width):
        if before[first : first + width] != after[first : first + width]:
            indexes += [at for at in range(first, first + width) if before[at] != after[at]]
            if len(indexes) > PATCH_LIMIT:
                return None
    return indexes
