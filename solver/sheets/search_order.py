"""The key of the exercise on a search's order: the cells that it adds, and those that it takes."""

from typing import NamedTuple

from solver.errors import MazeError
from solver.maze import Maze, Position
from solver.rules import rules_without
from solver.rules.classic import EXIT, LEVER
from solver.sheets import RULES_BY_CELL
from solver.sheets.exercises import SheetError, check_size
from solver.strategies import STRATEGIES, Strategy
from solver.strategies.grid import Grid
from solver.strategies.steps import JOINING, TAKE

# The strategies that a sheet can describe in a few sentences.
SEARCHES = ("bfs", "dfs", "dijkstra", "astar", "greedy")


class SearchOrder(NamedTuple):
    """What a search does up to the lever, or else up to its end."""

    frontier: str  # Where its cells wait: "queue", "stack" or "heap".
    added: dict[Position, str]  # In the order in which they first join. Each has what a heap ranks it by.
    numbers: dict[Position, str]  # Of the cells that are taken, from 1.


def search_order(maze: Maze, search: str) -> SearchOrder:
    """Run one of `SEARCHES`. Spreading and regions have one search, whatever `search` is.

    >>> search_order(Maze.from_rows(["EOSL"]), "astar")
    SearchOrder(frontier='heap', added={(0, 2): '0+1', (0, 1): '1+2', (0, 3): '1+0'}, \
numbers={(0, 2): '1', (0, 3): '2'})
    """
    check_size(maze)
    leg = _first_leg(maze)
    strategy, grid = STRATEGIES[_strategy_name(leg, search)].on(leg), Grid(leg)
    order = SearchOrder(strategy.frontier, {}, {})
    for kind, cell, distance, _ in strategy.search(grid):
        if kind in JOINING:
            order.added[cell] = _rank(strategy, grid, cell, distance)
        elif kind == TAKE:
            order.numbers[cell] = str(len(order.numbers) + 1)
    return order


def search_to_watch(maze: Maze, search: str) -> tuple[Maze, str]:
    """Return the maze and the name of the strategy with which Watch begins as `search_order` does.

    That is the maze itself, unless the strategy cannot go on from the lever, as with several exits.
    """
    name = _strategy_name(maze, search)
    try:
        STRATEGIES[name].on(maze)
    except MazeError:
        leg = _first_leg(maze)
        return leg, _strategy_name(leg, search)
    return maze, name


def _strategy_name(maze: Maze, search: str) -> str:
    if maze.rulebook.goal != "way_out":
        return "flood"
    return "two-pass" if search == "bfs" and maze.lever else search


def _rank(strategy: Strategy, grid: Grid, cell: Position, distance: int) -> str:
    """Return what a pupil writes with a cell that joins a heap. A queue or a stack needs nothing."""
    if strategy.frontier != "heap":
        return ""
    if strategy.rank is None:
        return str(distance)
    moves = grid.fewest_moves((cell, grid.first[1]))
    return f"{distance}+{moves * grid.least_price}" if strategy.rank == "total" else str(moves)


def _first_leg(maze: Maze) -> Maze:
    """Return the maze with its exit at the first goal, since a second leg would number some cells again."""
    rules = maze.rulebook
    if rules.goal != "way_out":
        return maze
    pieces = maze.course().pieces
    if rules.rules_outside(RULES_BY_CELL) or any(each.needs or each.gives for each in pieces):
        raise SheetError("order_needs_cells")
    if len(maze.places(LEVER) or maze.places(EXIT)) > 1:
        raise SheetError("order_needs_one_goal")
    if not maze.lever:
        return maze
    cells = maze.cells.replace(b"E", b"O").replace(b"L", b"E")
    return Maze(maze.height, maze.width, cells, rules_without(rules, "edge"))
