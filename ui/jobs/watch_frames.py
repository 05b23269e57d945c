"""A frame: all that Watch shows at one step, of one search or of two side by side."""

from bisect import bisect_right
from functools import cached_property
from typing import Any

from solver.maze import Maze
from solver.search import solve
from solver.strategies import STRATEGIES
from solver.strategies.replay import Replay
from solver.strategies.trace import Trace
from ui.jobs.watch_panes import PaneView
from ui.jobs.watch_sentences import sentence

Fields = dict[str, Any]


class Screening:
    """The searches share one count of steps, so the one that does less work is seen to end first."""

    def __init__(self, maze: Maze, names: list[str], by_layers: bool) -> None:
        self._maze = maze
        self._by_layers = by_layers
        self._replays = {name: Replay(Trace(STRATEGIES[name], maze)) for name in names}
        self._traces = [replay.trace for replay in self._replays.values()]
        self._views = [
            (name, PaneView(replay, layer))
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

    def frame(self, request: Fields) -> Fields:
        """The frame `move` steps, or layers, after `step`.

        It has a run for each search and a pane for each board. A pane's bulky fields end in its index.
        """
        last = max(len(trace) for trace in self._traces) - 1
        step = min(request["step"], last)
        step = self._stop(step, request["move"]) if self._by_layers else step + request["move"]
        step = max(0, min(step, last))
        reply: Fields = {"step": step, "last": last, "is_recorded": self.is_recorded, "runs": [], "panes": []}
        for name, replay in self._replays.items():
            replay.go_to(min(step, len(replay.trace) - 1))
            reply["runs"].append(self._run(name, replay, request["most"]))
        for index, (name, view) in enumerate(self._views):
            pane, bulk = view.fields(request["window"], request["spread"], index not in request["routes"])
            reply["panes"].append(pane | {"name": name})
            reply |= {f"{field}{index}": value for field, value in bulk.items()}
        return reply

    def _stop(self, step: int, move: int) -> int:
        """The stop so many from the one at or before a step: the first search's, while that lasts."""
        stops, others = self._traces[0].stops, self._traces[-1].stops
        if self._traces[0].route is not None:
            stops = stops + others[bisect_right(others, stops[-1]) :]
        return stops[max(0, min(bisect_right(stops, step) - 1 + move, len(stops) - 1))]

    @cached_property
    def _shortest(self) -> int:
        return solve(self._maze).moves

    def _run(self, name: str, replay: Replay, most: int) -> Fields:
        trace = replay.trace
        # For each entry: its row, its column, what orders it, and its side.
        entries = []
        for entry in replay.frontier(most):
            _, cell, distance, side = trace.step(entry)
            rank = replay.priority(entry)[0] if trace.strategy.frontier == "heap" else distance
            entries.append(f"{cell[0]} {cell[1]} {rank} {side}")
        key, values = sentence(name, replay, self._by_layers, lambda: self._shortest)
        return {
            "name": name,
            "sentence": [key, values],
            "line": trace.lines[replay.number],
            "lever_step": trace.lever_step,
            "holder": trace.strategy.frontier,
            "sides": trace.strategy.sides,
            "visited": replay.visited,
            "waiting": replay.frontier_size,
            "entries": ",".join(entries),
        }
