"""A frame: all that Watch shows at one step, of one search or of two side by side."""

from bisect import bisect_right
from functools import cached_property
from typing import Any, TypedDict

from solver.maze import Maze
from solver.search import solve
from solver.strategies import STRATEGIES
from solver.strategies.replay import Replay
from solver.strategies.trace import Trace
from ui.parts.watch.pane_view import PaneFrame, PaneView, Sight
from ui.parts.watch.sentences import sentence


class RunFrame(TypedDict):
    name: str
    sentence: tuple[str, dict[str, Any]]
    line: int
    lever_step: int | None
    holder: str
    sides: str | None
    visited: int
    waiting: int
    entries: str  # "row column rank side", with commas between them.


class Frame(TypedDict):
    step: int
    last: int
    is_recorded: bool
    runs: list[RunFrame]  # One for each search,
    panes: list[PaneFrame]  # and one for each board.


class Playback:
    """The searches share one count of steps, so the one that does less work is seen to end first."""

    def __init__(self, maze: Maze, names: list[str], by_layers: bool) -> None:
        self._maze = maze
        self._by_layers = by_layers
        self._replays = {name: Replay(Trace(STRATEGIES[name], maze)) for name in names}
        self._traces = [replay.trace for replay in self._replays.values()]
        self._views = [
            PaneView(name, replay, layer)
            for name, replay in self._replays.items()
            for layer in ((0, 1) if STRATEGIES[name].sides == "layers" and maze.lever else (None,))
        ]
        self.record(1)

    @property
    def is_recorded(self) -> bool:
        return all(trace.route is not None for trace in self._traces)

    def record(self, steps: int) -> None:
        for trace in self._traces:
            trace.record(steps)

    def frame(self, step: int, move: int, sight: Sight, most: int, with_route: list[int]) -> Frame:
        """The frame `move` steps, or layers, after `step`, with the `most` entries of each frontier.

        The panes `with_route` have been sent theirs.
        """
        last = max(len(trace) for trace in self._traces) - 1
        step = min(step, last)
        step = max(0, min(self._stop(step, move) if self._by_layers else step + move, last))
        for replay in self._replays.values():
            replay.go_to(min(step, len(replay.trace) - 1))
        runs = [self._run(name, replay, most) for name, replay in self._replays.items()]
        panes = [view.frame(sight, index not in with_route) for index, view in enumerate(self._views)]
        return {"step": step, "last": last, "is_recorded": self.is_recorded, "runs": runs, "panes": panes}

    def _stop(self, step: int, move: int) -> int:
        """The stop so many from the one at or before a step: the first search's, while that lasts."""
        stops, others = self._traces[0].stops, self._traces[-1].stops
        if self._traces[0].route is not None:
            stops = stops + others[bisect_right(others, stops[-1]) :]
        return stops[max(0, min(bisect_right(stops, step) - 1 + move, len(stops) - 1))]

    @cached_property
    def _shortest(self) -> int:
        return solve(self._maze).moves

    def _run(self, name: str, replay: Replay, most: int) -> RunFrame:
        trace = replay.trace
        entries = []
        for entry in replay.frontier(most):
            _, cell, distance, side = trace.step(entry)
            rank = replay.priority(entry)[0] if trace.strategy.frontier == "heap" else distance
            entries.append(f"{cell[0]} {cell[1]} {rank} {side}")
        return {
            "name": name,
            "sentence": sentence(name, replay, self._by_layers, lambda: self._shortest),
            "line": trace.lines[replay.number],
            "lever_step": trace.lever_step,
            "holder": trace.strategy.frontier,
            "sides": trace.strategy.sides,
            "visited": replay.visited,
            "waiting": replay.frontier_size,
            "entries": ",".join(entries),
        }
