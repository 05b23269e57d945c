"""The teaching searches, written for reading. The page and the command line list them from `STRATEGIES`.

A strategy is a generator that yields each step as it takes it. Watch shows its source without the yields and
annotations, and highlights the statement beside the yield at which the generator stands. Each of its comments
needs its Korean in ui/parts/watch/comments.json. Step numbers are in people's links, and must never change.

A line that ends in "# [under fire]" or "# [unless knight]" is shown, with its block, only under or without
that rule. It runs under every rule, so where it is hidden it must do nothing. A search that should look like
a submitted solution hides more: see unshown.py.
"""

from collections.abc import Callable
from typing import Any, Literal, NamedTuple

from solver.errors import MazeError
from solver.maze import Maze
from solver.messages import load_messages
from solver.rules.book import FIRE, Rulebook
from solver.rules.course import State
from solver.search import find_route
from solver.search.plain import MAX_STATES_IN_DICTS
from solver.strategies import (
    astar,
    astar_general,
    bfs,
    bidirectional,
    dfs,
    dijkstra,
    greedy,
    late_bfs,
    one_queue,
    regions,
    spread,
    spread_priced,
    state,
    state_general,
    two_pass,
    zero_one,
)
from solver.strategies.grid import MEASURED_RULES, STRAIGHT_RULES, Grid
from solver.strategies.steps import FIND, Flooding, Search
from solver.strategies.unshown import with_route

# How many cells may join the queue of a search that marks them late.
MOST_LATE_ENTRIES = 10_000


class StrategyError(MazeError):
    """The reason why a strategy cannot run on a maze."""

    messages = load_messages(__file__)


class Strategy(NamedTuple):
    """A teaching search, and what Watch needs to know to replay it."""

    search: Callable[[Grid], Search | Flooding]
    # The rules that it is right for. With None it takes any, since it asks `Course.move` for everything.
    rules: tuple[str, ...] | None
    frontier: Literal["queue", "stack", "heap", "deque"] = "queue"
    # What a step's side stands for: whether the lever is pulled, which end the search came from, or all that
    # is held. The last kind searches over states, and the others over cells.
    sides: Literal["layers", "ends", "held"] | None = None
    is_shortest: bool = True
    # What a search over states puts on its heap for a state and its cost.
    entry: Callable[[Grid, State, int], tuple[Any, ...]] | None = None
    rank: Literal["total", "estimate"] | None = None  # What a heap goes by, if not by the cost so far.
    declines: tuple[str, ...] = ()  # The rules that it is wrong for, though it takes any other.
    goal: str = "way_out"
    is_plain: bool = False  # It is one BFS as people submit it, which knows no lever and ends at any exit.
    marks_late: bool = False  # It marks a cell only as that leaves the queue.
    otherwise: "Strategy | None" = None  # Another version of it, for the rules that this one does not take.

    @property
    def versions(self) -> list["Strategy"]:
        """This version and the others, in the order in which they are tried."""
        return [self] + self.otherwise.versions if self.otherwise else [self]

    def takes(self, rule: str) -> bool:
        """Return whether this version is right under the rule with this name."""
        return rule not in self.declines and (self.rules is None or rule in self.rules)

    def on(self, maze: Maze) -> "Strategy":
        """Return the version that runs on this maze, or raise a `MazeError` that says why none can."""
        version = self._version_for(maze.rulebook)
        if version.goal != "way_out":
            return version
        grid = Grid(maze)
        if version.sides != "held":
            _check_search_over_cells(grid, version.is_plain)
            if version.marks_late:
                _check_count_of_entries(version.search(grid))
            return version._replace(is_shortest=version.is_shortest and grid.is_even)
        if version.frontier == "deque" and grid.most_price > 1:
            raise StrategyError("strategy_needs_zero_one", price=grid.most_price)
        _check_count_of_states(maze, grid, version.is_shortest)
        return version

    def _version_for(self, book: Rulebook) -> "Strategy":
        versions = [version for version in self.versions if version.goal == book.goal]
        if not versions and book.goal == "way_out":
            raise StrategyError("strategy_finds_no_way")
        if not versions:
            raise StrategyError("strategy_needs_way_out", rules=book.goal)
        for version in versions:
            lacking = [name for name in book.names if not version.takes(name)]
            if not lacking:
                return version
        raise StrategyError("strategy_lacks_rule", rules=", ".join(lacking))


def _check_search_over_cells(grid: Grid, is_plain: bool) -> None:
    """Refuse a maze on which `walking.neighbours` and one mark of "visited" for each cell are not enough."""
    course = grid.course
    if len(course.levers) > 1 or course.rules.breaks or any(piece.needs for piece in course.pieces):
        raise StrategyError("strategy_holds_nothing")
    if is_plain and course.levers:
        raise StrategyError("strategy_knows_no_lever")
    if len(grid.exits) > 1 and not is_plain:
        raise StrategyError("strategy_has_one_goal")
    if course.rules.slides:
        raise StrategyError("strategy_walks_back")
    if FIRE in course.cells and not grid.is_even:
        raise StrategyError("strategy_cannot_time_fire")


def _check_count_of_entries(search: Search | Flooding) -> None:
    """Refuse a maze on which a search that marks late would fill its queue too often to be watched."""
    joins = (step for step in search if step[0] == FIND)
    if any(count == MOST_LATE_ENTRIES for count, _ in enumerate(joins)):
        raise StrategyError("strategy_blows_up", most=f"{MOST_LATE_ENTRIES:,}")


def _check_count_of_states(maze: Maze, grid: Grid, is_shortest: bool) -> None:
    """Refuse a maze on which a search over states could meet more of them than its dicts have room for."""
    course, rules = grid.course, grid.rules
    most_spent = max(rules.breaks, rules.jumps)
    # A break takes a second, and so does a jump unless it can land on free ground. Then a search that ends
    # with the answer makes no more of either than that.
    if most_spent > 1 and is_shortest and (grid.least_price > 0 or not rules.jumps):
        answer = find_route(maze).cost
        most_spent = most_spent if answer < 0 else answer
    # Unlike the tuned search, a strategy also tells states apart by a key that has no door.
    course.useful |= sum(piece.gives for piece in course.pieces)
    course.check_states(most_spent, MAX_STATES_IN_DICTS)


# A search over cells cannot count jumps. A knight's moves are only other directions.
_CELL_RULES = STRAIGHT_RULES + ("knight",)
_GENERAL_STATE = Strategy(state_general.state_bfs, None, sides="held")
_GENERAL_ASTAR = Strategy(
    astar_general.astar, MEASURED_RULES, "heap", "held", entry=astar_general.entry, rank="total"
)
_REGIONS = Strategy(regions.regions, ("regions", "diagonal", "terrain", "colours"), goal="regions")
_PRICED_SPREAD = Strategy(
    spread_priced.spread, ("spread", "diagonal", "terrain"), "heap", goal="spread", otherwise=_REGIONS
)
# DFS and the greedy search decline the fire. They keep the first way to a cell, and if that is a slow one
# they can be caught where a quicker one escapes.
STRATEGIES = {
    "bfs": Strategy(with_route(bfs.bfs), _CELL_RULES + ("fire", "edge"), is_plain=True),
    "late-bfs": Strategy(with_route(late_bfs.late_bfs), (), is_plain=True, marks_late=True),
    "two-pass": Strategy(two_pass.two_pass, _CELL_RULES + ("fire", "edge")),
    "one-queue": Strategy(one_queue.one_queue, _CELL_RULES + ("fire", "edge")),
    "state": Strategy(state.state_bfs, (), sides="layers", otherwise=_GENERAL_STATE),
    "astar": Strategy(astar.astar, (), "heap", rank="total", otherwise=_GENERAL_ASTAR),
    "bidirectional": Strategy(bidirectional.bidirectional, _CELL_RULES, sides="ends"),
    "dfs": Strategy(dfs.dfs, _CELL_RULES + ("edge",), "stack", is_shortest=False),
    "dijkstra": Strategy(dijkstra.dijkstra, None, "heap", "held", entry=dijkstra.entry),
    # A poor estimate makes its route longer, but it never claims to be the shortest.
    "greedy": Strategy(
        greedy.greedy, None, "heap", "held", False, entry=greedy.entry, rank="estimate", declines=("fire",)
    ),
    "zero-one": Strategy(zero_one.zero_one, MEASURED_RULES, "deque", "held"),
    "flood": Strategy(spread.spread, ("spread", "diagonal"), goal="spread", otherwise=_PRICED_SPREAD),
}
