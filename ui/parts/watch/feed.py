"""Keeps the frame in step with the maze and with the step that is wanted. There is no DOM in here."""

from collections.abc import Callable

from solver.drawing.route_shape import RouteShape
from ui.editing.editor import Editor
from ui.engine.queue import Call, Engine, Job, Reply
from ui.engine.work import Refusal, Refuse
from ui.parts.watch import jobs
from ui.parts.watch.pane_view import Sight
from ui.parts.watch.playback import Frame
from ui.platform.signals import Signal

END = 10**9
# A bigger maze is shown a layer of the search at a time.
MOST_CELLS_BY_STEPS = 128 * 128
# How many of the frontier's entries are listed: few while they go by at speed, or a layer at a time.
MOST_ENTRIES, FEW_ENTRIES = 300, 20
# Frames that only tell how far the recording has come would slow it, if there were one for each slice.
SLICES_A_FRAME = 6


class Feed:
    """`frame` is for the maze now shown, or None.

    At most one frame is asked for at a time; what is wanted meanwhile goes into the next request.
    """

    def __init__(self, editor: Editor, engine: Engine, report: Refuse) -> None:
        self.frame: Frame | None = None
        self.routes: dict[int, RouteShape] = {}  # By pane.
        self.step = 0
        self.sight: Sight = {"window": [0, 0, 0, 0], "spread": 0}
        self.is_playing = False
        self.is_stopped = False  # The person called off the wait.
        self.unfit: Refusal | None = None  # Why a strategy cannot run on this maze.
        self.changed = Signal()
        self._editor = editor
        self._engine = engine
        self._report = report
        self._names: list[str] = []
        self._jobs: dict[str, Job] = {}
        self._move = self._slices = 0
        self._is_behind = self._has_sought = False

    @property
    def by_layers(self) -> bool:
        return len(self._editor.sheet.cells) > MOST_CELLS_BY_STEPS

    @property
    def is_waiting(self) -> bool:
        return "record" in self._jobs or (self.frame is None and bool(self._jobs))

    @property
    def is_at_end(self) -> bool:
        frame = self.frame
        return frame is not None and frame["is_recorded"] and self.step >= frame["last"]

    def start(self, names: list[str], step: int) -> None:
        """Trace the maze as it is now. With no names, only drop what there was."""
        self._cancel()
        self._names, self.step, self._move = names, step, 0
        self.frame, self.routes, self.unfit = None, {}, None
        self.is_playing = self.is_stopped = False
        self.ask()
        self.changed.emit()

    def stop(self) -> None:
        if self.is_waiting:
            self._cancel()
            self.is_playing, self.is_stopped = False, True
            self.changed.emit()

    def seek(self, step: int) -> None:
        self.step, self._move, self._has_sought = step, 0, True
        self.is_stopped = False
        self.ask()

    def move(self, steps: int) -> None:
        self._move += steps
        self.is_stopped = False
        self.ask()

    def set_playing(self, playing: bool) -> None:
        if playing != self.is_playing:
            self.is_playing, self._move = playing, 0
            self.is_stopped = self.is_stopped and not playing
            self.ask()
            self.changed.emit()

    def ask(self) -> None:
        if not self._names or self.unfit or (self.is_stopped and self.frame is None):
            return
        if "frame" in self._jobs:
            self._is_behind = True
            return
        call = self._engine.call
        if self.frame is None:
            self._run(
                "load", call(jobs.load, self._editor.sheet.data, self._names, self.by_layers), lambda _: None
            )
        recorded = self.frame is not None and self.frame["is_recorded"]
        if not (recorded or self.is_stopped or "record" in self._jobs):
            recording = self._engine.call_in_slices(jobs.record)
            self._run("record", recording, lambda _: self.ask()).on_progress = lambda _: self._follow()
        move, self._move = self._move, 0
        self._is_behind = self._has_sought = False
        if move and self.frame is not None:
            self.step = min(self.step, self.frame["last"])
        most = FEW_ENTRIES if self.is_playing or self.by_layers else MOST_ENTRIES
        self._run(
            "frame", call(jobs.frame, self.step, move, self.sight, most, list(self.routes)), self._accept
        )

    def _follow(self) -> None:
        """While the recording runs, its length and the frames at its edge keep changing."""
        self._slices += 1
        if "frame" not in self._jobs and self._slices % SLICES_A_FRAME == 0:
            self.ask()

    def _run(self, name: str, call: Call[Reply], done: Callable[[Reply], object]) -> Job:
        def finish(reply: Reply) -> None:
            del self._jobs[name]
            done(reply)

        self._jobs[name] = call.then(finish, self._fail)
        return self._jobs[name]

    def _accept(self, frame: Frame) -> None:
        # A step that has not been recorded yet stays wanted.
        if not self._has_sought and (frame["is_recorded"] or self.step <= frame["last"]):
            self.step = frame["step"]
        for index, pane in enumerate(frame["panes"]):
            if pane["route"]:
                self.routes[index] = pane["route"]
        self.frame = frame
        if self.is_playing and self.is_at_end:
            self.is_playing, self._is_behind = False, True
        if self._is_behind:
            self.ask()
        self.changed.emit()

    def _fail(self, refusal: Refusal) -> None:
        self._cancel()
        self.frame, self.is_playing = None, False
        if "strategy" in refusal["values"]:
            self.unfit = refusal
        else:
            self.is_stopped = True
            self._report(refusal)
        self.changed.emit()

    def _cancel(self) -> None:
        for job in self._jobs.values():
            self._engine.cancel(job)
        self._jobs = {}
