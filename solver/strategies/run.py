"""Running a strategy for its route and its counts, keeping none of its steps."""

from itertools import pairwise

from solver.maze import Maze
from solver.route import Route, route_along
from solver.rules.course import direction_between
from solver.search import solve
from solver.strategies import Strategy
from solver.strategies.grid import Grid
from solver.strategies.steps import BEGIN, JOINING, LEAVING, TAKE, Cell


class Run:
    """`route` is None until the search has ended. A cell visited on both legs counts twice.

    >>> from solver.strategies import STRATEGIES
    >>> run = Run(STRATEGIES["two-pass"], Maze.from_rows(["SEL"]))
    >>> run.finish().moves, run.visited, run.largest_frontier
    (3, 5, 1)
    """

    def __init__(self, strategy: Strategy, maze: Maze) -> None:
        self.route: Route | None = None
        self.visited = self.largest_frontier = 0
        self.strategy, self._maze = strategy.on(maze), maze
        self._search = self.strategy.search(Grid.of(maze))
        self._frontier = 0

    def advance(self, steps: int) -> None:
        try:
            for _ in range(steps if self.route is None else 0):
                kind = next(self._search)[0]
                if kind in JOINING:
                    self._frontier = 1 if kind == BEGIN else self._frontier + 1
                    if self._frontier > self.largest_frontier:
                        self.largest_frontier = self._frontier
                elif kind in LEAVING:
                    self._frontier -= 1
                    self.visited += kind == TAKE
        except StopIteration as end:
            self.route = route_of(self._maze, end.value)

    def finish(self) -> Route:
        while self.route is None:
            self.advance(100_000)
        return self.route


def route_of(maze: Maze, cells: list[Cell] | None) -> Route:
    """What a strategy returned, as a `Route`."""
    if cells is None:
        return solve(maze)  # It says which leg fails.
    directions = [direction_between(*move) for move in pairwise(cells)]
    if maze.rules:
        return route_along(maze.course(), directions)
    steps = "".join(directions)
    if maze.lever is None:
        return Route(cells[0], [steps])
    first = cells.index(maze.lever)
    return Route(cells[0], [steps[:first], steps[first:]])
