"""A frame: all that Watch shows at one step, of one search or of two side by side."""

from bisect import bisect_right
from collections import OrderedDict
from typing import Any, TypedDict

from solver.drawing.blaze import Blaze
from solver.drawing.region_tints import region_letters
from solver.errors import MazeError
from solver.goals.regions import Regions
from solver.maze import Maze, Position
from solver.problems import Problem
from solver.strategies import STRATEGIES
from solver.strategies.replay import Replay
from solver.strategies.trace import Trace
from ui.parts.watch.flood_story import FloodStory
from ui.parts.watch.holdings import tag_of
from ui.parts.watch.pane_view import PaneFrame, PaneView
from ui.parts.watch.regions_story import RegionsStory
from ui.parts.watch.sentences import HIDDEN, as_judged, concealed, sentence
from ui.parts.watch.spread_story import SpreadStory
from ui.stepping.sight import Sight

MOST_PANES = 4


class RunFrame(TypedDict):
    """What one search is doing at one step, apart from its boards."""

    name: str
    sentence: tuple[str, dict[str, Any]]
    terms: list[tuple[str, dict[str, Any]]]  # What a question goes on to say.
    line: int | None
    lever_step: int | None
    holder: str  # What holds the frontier: "queue", "stack", "heap" or "deque".
    sides: str | None
    visited: int
    waiting: int
    repeats: int | None  # How many more entries than cells wait, in a search that marks late.
    # "row column rank tag", with commas between them. A tag is a side, what is held, or "again".
    entries: str
    rank: str | None  # What the ranks are, if not the distances: "total" or "estimate".
    ignores_prices: bool  # It is a BFS, and here the moves differ in price.
    is_question: bool  # The sentence asks which cell is next.
    # At a question, the waiting cells' first row and column, and the row and column after their last.
    waiting_box: list[int]


class WatchFrame(TypedDict):
    """All that Watch shows at one step. `last` is the last step that has been recorded so far."""

    step: int
    last: int
    is_recorded: bool
    runs: list[RunFrame]  # One for each search.
    panes: list[PaneFrame]  # One for each board.


class StrategyPlayback:
    """The traces of one or two strategies on a maze, from which it makes frames.

    The searches share one count of steps, so the one that does less work is seen to end first.
    `region_tints` has the letter of each cell's tint on the board, for regions to take.
    """

    def __init__(
        self,
        maze: Maze,
        names: list[str],
        by_layers: bool,
        problem: Problem | None = None,
        region_tints: bytes | None = None,
    ) -> None:
        self._maze, self._problem = maze, problem
        self._by_layers = by_layers
        self._replays = OrderedDict([(name, Replay(_trace(name, maze))) for name in names])
        self._traces = [replay.trace for replay in self._replays.values()]
        self._story = _story(maze, self._replays[names[0]], region_tints)
        self._blazes = {name: Blaze(maze.cells, maze.width) for name in names if maze.rulebook.has_fire}
        self._views: dict[tuple[str, int | None, bool], PaneView] = {}
        self.record(1)

    @property
    def is_recorded(self) -> bool:
        return all(trace.result is not None for trace in self._traces)

    @property
    def _last(self) -> int:
        return max(len(trace) for trace in self._traces) - 1

    def record(self, steps: int) -> None:
        for trace in self._traces:
            trace.record(steps)
        self._let_story_catch_up()

    def is_ready_for(self, step: int) -> bool:
        """Return whether a step's frame can be made without recording much. An earlier one will do here."""
        return True

    def frame(
        self, step: int, move: int, sight: Sight, most: int, with_route: list[int], hides_answer: bool = False
    ) -> WatchFrame:
        """Return the frame `move` steps, or layers, after `step`, with `most` entries of each frontier.

        The panes `with_route` have been sent their routes already. With `hides_answer` the answer is left out
        of the frame altogether, so that it reaches no screen reader either.
        """
        last = self._last
        step = min(step, last)
        step = max(0, min(self._stop(step, move) if self._by_layers else step + move, last))
        for replay in self._replays.values():
            replay.go_to(min(step, len(replay.trace) - 1))
        self._let_story_catch_up()
        runs = [self._run(name, replay, most, hides_answer) for name, replay in self._replays.items()]
        panes = [
            view.frame(sight, index not in with_route, hides_answer)
            for index, view in enumerate(self._panes())
        ]
        if any(trace.strategy.marks_late for trace in self._traces):  # The queue's length is its lesson.
            for pane in panes:
                waiting = self._replays[pane["name"]].frontier_size
                pane["caption"].append(("watch.waiting", {"count": waiting}))
        return {
            "step": step,
            "last": self._last,
            "is_recorded": self.is_recorded,
            "runs": runs,
            "panes": panes,
        }

    def _let_story_catch_up(self) -> None:
        if self._story:
            self._story.catch_up()

    def _panes(self) -> list[PaneView]:
        """Return a view for each layer. If there are too many, a search's last view follows it."""
        most, panes = MOST_PANES // len(self._replays), []
        for name, replay in self._replays.items():
            trace = replay.trace
            count = len(trace.layers) or (2 if trace.strategy.sides == "layers" and self._maze.lever else 1)
            for layer in range(min(count, most)):
                key = name, layer if count > 1 else None, count > most == layer + 1
                if key not in self._views:
                    self._views[key] = self._view_class()(
                        name, replay, key[1], key[2], self._story, self._blazes.get(name)
                    )
                panes.append(self._views[key])
        return panes

    def _view_class(self) -> type[PaneView]:
        return PaneView

    def _stop(self, step: int, move: int) -> int:
        """Return the stop that is `move` stops after a step, going by the first search while it lasts."""
        stops, others = self._traces[0].stops, self._traces[-1].stops
        if self._traces[0].result is not None:
            stops = stops + others[bisect_right(others, stops[-1]) :]
        return stops[max(0, min(bisect_right(stops, step) - 1 + move, len(stops) - 1))]

    def _sides(self, replay: Replay) -> str | None:
        sides = replay.trace.strategy.sides
        return None if sides == "layers" and self._maze.lever is None else sides  # It has only one layer.

    def _entry(self, replay: Replay, entry: int, figure: str, is_again: bool = False) -> str:
        _, cell, _, side = replay.trace.step(entry)
        grid = replay.trace.maze
        if grid.rules.goal == "regions":
            figure = "-"  # Its cells have no distance.
        tag = tag_of(grid.course, side) if isinstance(side, tuple) else side if self._sides(replay) else 0
        return f"{cell[0]} {cell[1]} {figure} {'again' if is_again else tag or 0}"

    def _run(self, name: str, replay: Replay, most: int, hides_answer: bool) -> RunFrame:
        trace = replay.trace
        entries, rank = [], trace.strategy.rank
        listed: set[Position] = set()
        for entry in replay.frontier(most):
            distance = trace.distances[entry]
            shown = replay.priority(entry)[0] if rank else distance
            figure = f"{distance}+{shown - distance}={shown}" if rank == "total" else str(shown)
            is_hidden = hides_answer and rank != "estimate" and trace.tells_answer(trace.slots[entry])
            is_again = trace.strategy.marks_late and trace.cell(entry) in listed
            listed.add(trace.cell(entry))
            entries.append(self._entry(replay, entry, HIDDEN if is_hidden else figure, is_again))
        story = self._story
        key, values = story.sentence(self._by_layers) if story else sentence(name, replay, self._by_layers)
        key, values = as_judged(key, values, self._problem)
        return {
            "name": name,
            "sentence": concealed(key, values, replay) if hides_answer else (key, values),
            "terms": [],
            # The last line is a `return`, and which one it is can give the answer away.
            "line": None if hides_answer and replay.has_ended else trace.lines[replay.number],
            "lever_step": trace.lever_step,
            "holder": trace.strategy.frontier,
            "sides": self._sides(replay),
            "visited": replay.visited,
            "waiting": replay.frontier_size,
            "repeats": replay.frontier_size - len(replay.copies()) if trace.strategy.marks_late else None,
            "entries": ",".join(entries),
            "rank": rank,
            "ignores_prices": STRATEGIES[name].is_shortest and not trace.strategy.is_shortest,
            "is_question": False,
            "waiting_box": [],
        }


def _story(maze: Maze, replay: Replay, region_tints: bytes | None) -> FloodStory | None:
    """Return the story of a flood, or None for a search for a way out."""
    if maze.rulebook.goal == "regions":
        return RegionsStory(replay, region_tints or region_letters(maze, Regions(maze)))
    return SpreadStory(replay) if maze.rulebook.goal == "spread" else None


def _trace(name: str, maze: Maze) -> Trace:
    try:
        return Trace(STRATEGIES[name], maze)
    except MazeError as error:
        error.details["strategy"] = name
        raise
