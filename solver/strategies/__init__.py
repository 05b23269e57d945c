"""The teaching searches, written for reading. The page and the command line list them from `STRATEGIES`."""

from collections.abc import Callable
from typing import Any, Literal, NamedTuple

from solver.errors import MazeError
from solver.maze import Maze
from solver.messages import load_messages
from solver.rules.course import State
from solver.search import solve
from solver.strategies import (
    astar,
    astar_ruled,
    bidirectional,
    dfs,
    dijkstra,
    greedy,
    one_queue,
    state,
    state_ruled,
    two_pass,
    zero_one,
)
from solver.strategies.grid import Grid
from solver.strategies.steps import Search

# A search that is written for reading keeps some hundred bytes a state.
MAX_TAUGHT_STATES = 5_000_000


class StrategyError(MazeError):
    messages = load_messages(__file__)


class Strategy(NamedTuple):
    search: Callable[[Grid], Search]
    frontier: Literal["queue", "stack", "heap", "deque"] = "queue"
    # What a step's side stands for: whether the lever is pulled, which end the search came from, or all that
    # is held. Only the last kind of search knows every rule.
    sides: Literal["layers", "ends", "held"] | None = None
    is_shortest: bool = True
    entry: Callable[[Grid, State, int], tuple[Any, ...]] | None = None  # What a search over states heaps.
    rank: Literal["total", "estimate"] | None = None  # What a heap goes by, if not by the cost so far.
    ruled: "Strategy | None" = None  # Takes its place on a maze with rules.

    def on(self, maze: Maze) -> "Strategy":
        """The strategy as it runs on this maze. If it makes no sense there, the error says why."""
        strategy, grid = self.ruled if self.ruled and maze.rules else self, Grid.of(maze)
        course, breaks = grid.course, maze.rulebook.breaks
        if strategy.sides != "held":
            if len(course.levers) > 1 or breaks or any(piece.needs for piece in course.pieces):
                raise StrategyError("strategy_holds_nothing")
            if len(grid.exits) > 1:
                raise StrategyError("strategy_has_one_goal")
            if course.rules.slides:
                raise StrategyError("strategy_walks_back")
            return strategy._replace(is_shortest=strategy.is_shortest and grid.is_even)
        if strategy.frontier == "deque" and grid.most_price > 1:
            raise StrategyError("strategy_needs_zero_one", price=grid.most_price)
        # A break takes a second, so a search that ends with the answer breaks no more walls than that.
        answer = solve(maze).cost if breaks > 1 and strategy.is_shortest else -1
        course.useful |= sum(piece.gives for piece in course.pieces)
        course.check_states(breaks if answer < 0 else answer, MAX_TAUGHT_STATES)
        return strategy


_STATE = Strategy(state_ruled.state_bfs, sides="held")
_ASTAR = Strategy(astar_ruled.astar, "heap", "held", entry=astar_ruled.entry, rank="total")
STRATEGIES = {
    "two-pass": Strategy(two_pass.two_pass),
    "one-queue": Strategy(one_queue.one_queue),
    "state": Strategy(state.state_bfs, sides="layers", ruled=_STATE),
    "astar": Strategy(astar.astar, "heap", rank="total", ruled=_ASTAR),
    "bidirectional": Strategy(bidirectional.bidirectional, sides="ends"),
    "dfs": Strategy(dfs.dfs, "stack", is_shortest=False),
    "dijkstra": Strategy(dijkstra.dijkstra, "heap", "held", entry=dijkstra.entry),
    "greedy": Strategy(greedy.greedy, "heap", "held", is_shortest=False, entry=greedy.entry, rank="estimate"),
    "zero-one": Strategy(zero_one.zero_one, "deque", "held"),
}
