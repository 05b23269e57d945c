"""The teaching searches, written for reading. The page and the command line list them from `STRATEGIES`."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from solver.strategies import astar, bidirectional, dfs, one_queue, state, two_pass
from solver.strategies.steps import Search
from solver.strategies.walking import Grid


class Strategy(NamedTuple):
    search: Callable[[Grid], Search]
    frontier: Literal["queue", "stack", "heap"] = "queue"
    # What a step's side stands for: whether the lever is pulled, or which end the search came from.
    sides: Literal["layers", "ends"] | None = None
    is_shortest: bool = True


STRATEGIES = {
    "two-pass": Strategy(two_pass.two_pass),
    "one-queue": Strategy(one_queue.one_queue),
    "state": Strategy(state.state_bfs, sides="layers"),
    "astar": Strategy(astar.astar, "heap"),
    "bidirectional": Strategy(bidirectional.bidirectional, sides="ends"),
    "dfs": Strategy(dfs.dfs, "stack", is_shortest=False),
}
