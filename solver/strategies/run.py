"""Running a strategy for its route and its counts, keeping none of its steps."""

from itertools import pairwise

from solver.maze import Maze
from solver.route import Route
from solver.rules.classic import STEPS
from solver.strategies import Strategy
from solver.strategies.steps import BEGIN, JOINING, LEAVING, REACHING, TAKE, Cell
from solver.strategies.walking import Grid

_LETTERS = {shift: letter for letter, shift in STEPS.items()}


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
        self._grid = Grid.of(maze)
        self._search = strategy.search(self._grid)
        self._frontier = 0
        self._pulled = False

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
                if kind in REACHING:
                    self._pulled = True
        except StopIteration as end:
            self.route = route_of(self._grid, end.value, self._pulled)

    def finish(self) -> Route:
        while self.route is None:
            self.advance(100_000)
        return self.route


def route_of(maze: Grid, cells: list[Cell] | None, pulled: bool) -> Route:
    """What a strategy returned, as a `Route`."""
    if cells is None:
        return Route(maze.start, [], "exit" if pulled or maze.lever is None else "lever")
    steps = "".join([_LETTERS[to[0] - at[0], to[1] - at[1]] for at, to in pairwise(cells)])
    if maze.lever is None:
        return Route(maze.start, [steps])
    first = cells.index(maze.lever)
    return Route(maze.start, [steps[:first], steps[first:]])
