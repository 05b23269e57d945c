"""Running a strategy for its result and its counts, keeping none of its steps."""

import sys
from itertools import pairwise
from typing import Any, NamedTuple

from solver.maze import Maze
from solver.route import Route, route_along
from solver.rules.book import KNIGHT_DIRECTION_OF_STEP
from solver.rules.course import Cell, Course, State, direction_between
from solver.search import find_route
from solver.search.exploration import way_off
from solver.search.plain import directions_through, least_costs, states_up_to
from solver.strategies import Strategy
from solver.strategies.grid import MEASURED_RULES, Grid
from solver.strategies.steps import BEGIN, JOINING, LEAVING, TAKE


class FloodResult(NamedTuple):
    """What the strategy `flood` found. `cost` is the answer, and `sizes` are the regions', ascending."""

    cost: int
    sizes: list[int]


class Run:
    """One run of a strategy on a maze, with the number of cells visited and the largest frontier.

    `result` is None until the search has ended. A cell that is visited on both legs counts twice.

    >>> from solver.strategies import STRATEGIES
    >>> run = Run(STRATEGIES["two-pass"], Maze.from_rows(["SEL"]))
    >>> run.finish().cost, run.visited, run.largest_frontier
    (3, 5, 1)
    >>> Run(STRATEGIES["flood"], Maze.from_rows(["OOXO"], "regions")).finish()
    FloodResult(cost=2, sizes=[1, 2])
    """

    def __init__(self, strategy: Strategy, maze: Maze) -> None:
        self.result: Route | FloodResult | None = None
        self.visited = self.largest_frontier = 0
        self.strategy, self._maze = strategy.on(maze), maze
        self._search = self.strategy.search(Grid(maze))
        self._frontier = 0

    def advance(self, steps: int) -> None:
        """Run the search for so many more steps, unless it has ended."""
        if self.result is not None:
            return
        try:
            for _ in range(steps):
                kind = next(self._search)[0]
                if kind in JOINING:
                    self._frontier = 1 if kind == BEGIN else self._frontier + 1
                    if self._frontier > self.largest_frontier:
                        self.largest_frontier = self._frontier
                elif kind in LEAVING:
                    self._frontier -= 1
                    self.visited += kind == TAKE
        except StopIteration as end:
            self.result = result_of(self._maze, end.value)

    def finish(self) -> Route | FloodResult:
        """Run the search to its end, and return what it found."""
        self.advance(sys.maxsize)
        assert self.result is not None
        return self.result


def result_of(maze: Maze, returned: Any) -> Route | FloodResult:
    """Return the result that a strategy's return value stands for, which depends on the maze's goal."""
    if maze.rulebook.goal == "spread":
        return FloodResult(returned, [])
    if maze.rulebook.goal == "regions":
        return FloodResult(len(returned), sorted(returned))
    return _route_through(maze, returned)


def _route_through(maze: Maze, cells: list[Cell] | None) -> Route:
    """Return the route that stops on these cells in turn, and under `edge` then steps off the board."""
    if cells is None:
        return find_route(maze)  # It says which leg fails.
    course = maze.course()
    if course.rules.leaves_by_edge:
        cells = cells + [course.aim(cells[-1], way_off(course, cells[-1]), 0)]
    if course.rules.rules_outside(MEASURED_RULES):
        return route_along(course, _cheapest_directions(course, cells))
    return route_along(course, "".join([_direction_of_move(*move) for move in pairwise(cells)]))


def _direction_of_move(cell: Cell, to: Cell) -> str:
    return KNIGHT_DIRECTION_OF_STEP.get((to[0] - cell[0], to[1] - cell[1])) or direction_between(cell, to)


def _cheapest_directions(course: Course, cells: list[Cell]) -> str:
    """Return the cheapest moves that stop on these cells in turn and end the walk.

    This is for rules under which two cells do not tell the direction of the move between them.
    """

    def moves_from(place: tuple[int, State], now: int) -> list[tuple[tuple[int, State], int]]:
        at, state = place
        wanted = cells[at + 1 : at + 2]
        return [((at + 1, near), price) for near, price in course.moves(state, now) if near[0] in wanted]

    came_from = {}
    for place, _, before in least_costs((0, course.first), moves_from):
        came_from[place] = before
        if place[0] == len(cells) - 1 and course.is_out(place[1]):
            break
    return directions_through(course, [state for _, state in states_up_to(place, came_from)])
