"""Supplies Watch my code with a record of the code on the open input, and its frames. It has no DOM."""

from solver.checker.tracing.painter import PaintChoice
from ui.editing.editor import Editor
from ui.editing.maze_data import place_of
from ui.engine.queue import Call, Engine
from ui.engine.wire import RawBytes
from ui.engine.work import Refusal
from ui.parts.check.sandbox import start_failure
from ui.parts.trace import jobs
from ui.parts.trace.jobs import TracerCall, WatchedInput
from ui.parts.trace.playback import RunSummary, TraceFrame
from ui.parts.trace.recorder import Recorder
from ui.stepping.playhead import Playhead


def no_choice() -> PaintChoice:
    return {"marks": "", "swaps_marks": False, "frontier": "", "swaps_frontier": False, "layer": -1}


class TraceFeed(Playhead):
    """Has the code recorded on the open maze or on a `typed` input, and fetches that record's frames."""

    frame: TraceFrame | None

    def __init__(self, editor: Editor, engine: Engine) -> None:
        super().__init__(engine)
        self.summary: RunSummary | None = None
        self.refusal: Refusal | None = None  # Why there is nothing to watch.
        self.choice = no_choice()
        self.typed: WatchedInput | None = None
        self._editor = editor
        self._code = ""
        self._recorder: Recorder | None = None
        self._is_on_hold = False

    @property
    def lever_step(self) -> int | None:
        return self.summary["lever_step"] if self.summary else None

    @property
    def shown(self) -> int:
        """The place of the board's maze among those of its input."""
        return 0 if self.typed else place_of(self._editor.maze.data)

    @property
    def frame_on_board(self) -> TraceFrame | None:
        """The frame, unless it is of another maze than the board has just now."""
        frame, maze = self.frame, self._editor.maze
        fits = frame and frame["place"] == self.shown and tuple(frame["size"]) == (maze.height, maze.width)
        return frame if fits else None

    @property
    def is_seeking(self) -> bool:
        """Whether the frame is of another step than the one that was last sought."""
        return self.frame is not None and self.frame["step"] != min(self.step, self.frame["last"])

    @property
    def steps_recorded(self) -> int:
        return self._recorder.steps if self._recorder else 0

    @property
    def is_waiting(self) -> bool:
        return self.frame is None and (
            bool(self._jobs) or (self._recorder is not None and self._recorder.is_busy)
        )

    def open(self, code: str, typed: WatchedInput | None) -> None:
        """Start watching this code on a typed input, or with None on the open maze."""
        self.typed = typed
        if code != self._code:
            self._code, self.choice = code, no_choice()
        self._recorder = Recorder(code, self.changed.emit, lambda: self._fail(start_failure()))
        self.restart()

    def close(self) -> None:
        if self._recorder is not None:
            self._recorder.stop()
        self._recorder = self.typed = None
        self.drop()
        if self._engine.state == "ready":
            self._engine.call(jobs.forget).then(lambda _: None)

    def drop(self) -> None:
        """Forget the record, and make no other until `restart`."""
        self._cancel()
        self.frame = self.summary = self.refusal = None
        self.step = self._move = 0
        self.is_playing = self.is_stopped = False
        self._is_on_hold = True
        self.changed.emit()

    def restart(self) -> None:
        self.drop()
        self._is_on_hold = False
        self.ask()

    def ask(self) -> None:
        """Request what is needed next: a record if there is none, and otherwise the current step's frame."""
        if self._recorder is None or self._is_on_hold or self.is_stopped or self.refusal:
            return
        if self.summary is None:
            if not self.is_waiting:
                self._run("input", self._input_call(), self._record)
                self.changed.emit()
        elif "frame" in self._jobs:
            self._is_behind = True
        else:
            move = self._take_move()
            self._run(
                "frame",
                self._engine.call(jobs.frame, self.step + move, self.sight, self.choice, self.shown),
                self._arrive,
            )

    def _input_call(self) -> Call[TracerCall]:
        if self.typed:
            return self._engine.call(jobs.typed_input_for, self.typed, self._code)
        return self._engine.call(jobs.input_for, self._editor.maze.data)

    def _record(self, call: TracerCall) -> None:
        assert self._recorder is not None
        self._recorder.record(call["brief"], call["line"], self._load)

    def _load(self, pieces: list[RawBytes], fate: str) -> None:
        if self.typed:
            loading = self._engine.call_in_slices(jobs.load_typed, self.typed, self._code, pieces, fate)
        else:
            loading = self._engine.call_in_slices(jobs.load, self._editor.maze.data, self._code, pieces, fate)
        self._run("load", loading, self._accept)

    def _accept(self, summary: RunSummary) -> None:
        self.summary, self.step = summary, summary["first_steps"][self.shown] or 0
        self.ask()

    def _fail(self, refusal: Refusal) -> None:
        self._cancel()
        self.frame, self.summary, self.refusal, self.is_playing = None, None, refusal, False
        self.changed.emit()

    def _cancel(self) -> None:
        super()._cancel()
        if self._recorder is not None:
            self._recorder.cancel()
