"""Watch's jobs. A runner keeps the traces of one maze, and the tab asks for a frame at a time."""

from collections.abc import Generator
from typing import TypedDict

# The course and `explore` import these only under fire, so the page would lack them.
import solver.rules.fire
import solver.search.escape  # noqa: F401
from solver.errors import MazeError
from solver.problems import chosen_problem
from solver.rules import rulebook
from solver.strategies import STRATEGIES
from solver.strategies.run import Run
from ui.editing.maze_data import MazeData, course_of, maze_of
from ui.engine.wire import RawBytes
from ui.engine.work import on_page_until_engine
from ui.parts.watch.playback import StrategyPlayback, WatchFrame
from ui.parts.watch.questions import QuizPlayback
from ui.parts.watch.verdicts import QuizVerdict
from ui.stepping.sight import Sight

STEPS_AT_A_TIME = 50
# The page traces a maze by itself if it has at most so many cells, and can have at most so many states.
MOST_CELLS_TRACED, MOST_STATES_TRACED = 41 * 41, 64_000

_playback: StrategyPlayback | None = None


class StrategyCounts(TypedDict):
    """A strategy's row in the table: the cells visited, the largest frontier and the route's cost."""

    visited: int
    frontier: int
    cost: int


def _is_small(maze: MazeData, *_: object) -> bool:
    if len(maze["cells"]) > MOST_CELLS_TRACED:
        return False
    is_flood = rulebook(maze["rules"]).goal != "way_out"
    return is_flood or course_of(maze).count_states(most_breaks=40) <= MOST_STATES_TRACED


@on_page_until_engine(_is_small)
def load(maze: MazeData, names: list[str], by_layers: bool, is_quiz: bool, region_tints: RawBytes) -> None:
    """Begin to trace these strategies on a maze, in place of any earlier traces.

    The jobs that use the traces have to be called `beside` this one.
    """
    global _playback
    forget()  # Frees the old traces before the new ones are made.
    _playback = (QuizPlayback if is_quiz else StrategyPlayback)(
        maze_of(maze), names, by_layers, chosen_problem(maze["problem"]), region_tints
    )


def forget() -> None:
    global _playback
    _playback = None


def record() -> Generator[float, None, None]:
    """Run the searches to their ends. Frames of what they have done so far can be had meanwhile."""
    while _playback is not None and not _playback.is_recorded:
        _playback.record(STEPS_AT_A_TIME)
        yield 0  # Nobody knows how long a search will be.


def frame(
    step: int, move: int, sight: Sight, most: int, with_route: list[int], hides_answer: bool
) -> Generator[float, None, WatchFrame]:
    """Return a frame of the loaded traces, as `StrategyPlayback.frame` describes it."""
    playback = _playback
    assert playback is not None
    while not playback.is_ready_for(step):
        playback.record(STEPS_AT_A_TIME)
        yield 0
    return playback.frame(step, move, sight, most, with_route, hides_answer)


def judge(step: int, cell: list[int] | None) -> QuizVerdict:
    """Return the verdict on a cell chosen at a step's question. With None, the learner is shown it."""
    assert isinstance(_playback, QuizPlayback)
    return _playback.judge(step, (cell[0], cell[1]) if cell else None)


@on_page_until_engine(_is_small)
def tally(maze: MazeData, name: str) -> Generator[float, None, StrategyCounts | None]:
    """Run a strategy to its end and return its counts, or None if it cannot run on this maze."""
    try:
        run = Run(STRATEGIES[name], maze_of(maze))
    except MazeError:
        return None
    while run.result is None:
        run.advance(STEPS_AT_A_TIME)
        yield 0
    return {"visited": run.visited, "frontier": run.largest_frontier, "cost": run.result.cost}
