"""How hard a maze is to solve by eye."""

from typing import NamedTuple

from solver.maze import Maze
from solver.route import Route
from solver.rules.book import ALL_STEPS
from solver.rules.classic import WALL
from solver.search import solve
from solver.search.padding import pad

# Looking into a wrong turn takes a step in and a step out, at the least.
WRONG_TURN_PRICE = 2


class Measure(NamedTuple):
    moves: int
    wrong_turns: int
    score: int


def measure(maze: Maze) -> Measure | None:
    """The moves of a quickest route, the openings beside it, and their sum with each opening counted twice.

    A wide opening is one. None if there is no route.

    >>> measure(Maze.from_rows(["SOOOE", "XOXOO"]))
    Measure(moves=4, wrong_turns=2, score=8)
    """
    route = solve(maze)
    return None if route.failed_leg else measure_along(maze, route)


def measure_along(maze: Maze, route: Route) -> Measure:
    grid, stride, _ = pad(maze)
    sides = (-stride, stride, -1, 1)
    walked = {(row + 1) * stride + column for row, column in route.cells}
    beside = {at + side for at in walked for side in sides if grid[at + side] != WALL} - walked
    steps = [down * stride + right for down, right in map(ALL_STEPS.__getitem__, maze.rulebook.directions)]
    openings = 0
    while beside:
        openings += 1
        front = [beside.pop()]
        for at in front:
            touching = beside.intersection([at + step for step in steps])
            beside -= touching
            front += touching
    return Measure(route.moves, openings, route.moves + WRONG_TURN_PRICE * openings)


def keeps_to_edges(maze: Maze, route: Route) -> bool:
    """Whether two of the board's edges are most of the route, or the edges alone would do for one."""
    height, width = maze.height, maze.width
    rows, columns = zip(*route.cells, strict=True)
    on_edges = sorted([rows.count(0), rows.count(height - 1), columns.count(0), columns.count(width - 1)])
    if 2 * sum(on_edges[2:]) > len(route.cells):
        return True
    edges = bytearray(maze.cells)
    for first in range(width, len(edges) - width, width):
        edges[first + 1 : first + width - 1] = b"X" * (width - 2)
    rim = Maze(height, width, edges, maze.rules)
    return len(rim.marks()) == len(maze.marks()) and not solve(rim).failed_leg
