"""Fetches Watch's frame for the open maze and the step that is wanted. There is no DOM in here."""

from collections.abc import Callable

from solver.drawing.route_geometry import RouteGeometry
from solver.maze import Position
from ui.editing.editor import Editor
from ui.engine.queue import Engine, Job
from ui.engine.wire import RawBytes
from ui.engine.work import Refusal, RefusalHandler
from ui.parts.watch import jobs
from ui.parts.watch.playback import WatchFrame
from ui.parts.watch.verdicts import QuizVerdict
from ui.stepping.playhead import Playhead

# A bigger maze is shown a layer of the search at a time.
MOST_CELLS_BY_STEPS = 128 * 128
# How many of the frontier's entries are listed: more than fit on their one line.
MOST_ENTRIES = 20
# Frames that only tell how far the recording has come would slow it, if there were one for each slice.
SLICES_A_FRAME = 6


class StrategyFeed(Playhead):
    """Has the chosen strategies traced, in the engine or on the page, and fetches their frames."""

    frame: WatchFrame | None

    def __init__(self, editor: Editor, engine: Engine, report: RefusalHandler) -> None:
        super().__init__(engine)
        self.routes: dict[int, RouteGeometry] = {}  # For each pane, its route's lines, once they have come.
        self.unfit: Refusal | None = None  # Why a strategy cannot run on this maze.
        self.is_quiz = False  # Whether the next trace stops only at its questions.
        self.hides_answer = False
        self.region_tints: RawBytes = None  # The colours that the next trace gives to regions.
        self._editor = editor
        self._report = report
        self._names: list[str] = []
        self._slices = 0
        self._loading: Job | None = None  # The job that began the latest traces. They are where it ran.

    @property
    def lever_step(self) -> int | None:
        return self.frame["runs"][0]["lever_step"] if self.frame else None

    @property
    def by_layers(self) -> bool:
        """Whether the maze is so big that Watch moves a layer of the search at a time."""
        return len(self._editor.maze.cells) > MOST_CELLS_BY_STEPS

    @property
    def is_waiting(self) -> bool:
        return "record" in self._jobs or (self.frame is None and bool(self._jobs))

    @property
    def is_settled(self) -> bool:
        """Whether the frame is that of the step wanted, and no verdict is on its way."""
        return self.frame is not None and self.frame["step"] == self.step and "judge" not in self._jobs

    @property
    def is_on_page(self) -> bool:
        """Whether the page keeps the traces itself, so that they outlast a change of the engine's state."""
        return self._loading is not None and self._loading.is_on_page

    def forget(self) -> None:
        """Free the memory that the latest traces take."""
        if self._loading is not None and (self.is_on_page or self._engine.state == "ready"):
            self._engine.call(jobs.forget).beside(self._loading).then(lambda _: None)

    def hide_answer(self, hides: bool) -> None:
        if hides != self.hides_answer:
            self.hides_answer = hides
            self.ask()
            self.changed.emit()

    def judge(self, cell: Position | None, done: Callable[[QuizVerdict], None]) -> None:
        """Ask whether a cell answers the current question. With None, ask to be shown the right one."""
        assert self._loading is not None
        judging = self._engine.call(jobs.judge, self.step, list(cell) if cell else None)
        self._run("judge", judging.beside(self._loading), done)

    def start(self, names: list[str], step: int) -> None:
        """Trace the maze as it is now. With no names, only drop what there was."""
        self._cancel()
        self._names, self.step, self._move = names, step, 0
        self.frame, self.routes, self.unfit = None, {}, None
        self.is_playing = self.is_stopped = False
        self.ask()
        self.changed.emit()

    def ask(self) -> None:
        if not self._names or self.unfit or (self.is_stopped and self.frame is None):
            return
        if "frame" in self._jobs:
            self._is_behind = True
            return
        if self.frame is None or self._loading is None:
            maze = self._editor.maze.data
            loading = self._engine.call(
                jobs.load, maze, self._names, self.by_layers, self.is_quiz, self.region_tints
            )
            self._loading = self._run("load", loading, lambda _: None)
        recorded = self.frame is not None and self.frame["is_recorded"]
        if not (recorded or self.is_stopped or "record" in self._jobs):
            recording = self._engine.call_in_slices(jobs.record).beside(self._loading)
            self._run("record", recording, lambda _: self.ask()).on_progress = lambda _: self._follow()
        move = self._take_move()
        framing = self._engine.call_in_slices(
            jobs.frame, self.step, move, self.sight, MOST_ENTRIES, list(self.routes), self.hides_answer
        )
        self._run("frame", framing.beside(self._loading), self._accept)

    def _follow(self) -> None:
        """Fetch a frame now and then while the recording runs, since its length keeps changing."""
        self._slices += 1
        if "frame" not in self._jobs and self._slices % SLICES_A_FRAME == 0:
            self.ask()

    def _accept(self, frame: WatchFrame) -> None:
        for index, pane in enumerate(frame["panes"]):
            if pane["route"]:
                self.routes[index] = pane["route"]
        self._arrive(frame)

    def _fail(self, refusal: Refusal) -> None:
        self._cancel()
        self.frame, self.is_playing = None, False
        if "strategy" in refusal["values"]:
            self.unfit = refusal
        else:
            self.is_stopped = True
            self._report(refusal)
        self.changed.emit()
