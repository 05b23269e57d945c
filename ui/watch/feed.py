"""Keeps the frame in step with the maze and with the step that is wanted. There is no DOM in here."""

from ui.editor import Editor
from ui.engine import Engine, Job
from ui.signals import Signal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ui.engine import Listener
    from ui.sheet import Fields

END = 10**9
# How many of the frontier's entries are listed: few while they go by at speed, or a layer at a time.
MOST_ENTRIES, FEW_ENTRIES = 300, 20
# Frames that only tell how far the recording has come would slow it, if there were one for each slice.
SLICES_A_FRAME = 6


class Feed:
    """`frame` is a reply of "watch.frame" for the maze now shown, or None.

    At most one frame is asked for at a time; what is wanted meanwhile goes into the next request.
    """

    def __init__(self, editor: Editor, engine: Engine, report: "Listener") -> None:
        self.frame: Fields | None = None
        self.routes: dict[int, Fields] = {}  # By pane, as `RouteLayer` wants them.
        self.step = 0
        self.sight: Fields = {"window": [0, 0, 0, 0], "spread": 0}  # What suits the zoom.
        self.is_playing = False
        self.is_stopped = False  # The person called off the wait.
        self.changed = Signal()
        self._editor = editor
        self._engine = engine
        self._report = report
        self._names: list[str] = []
        self._jobs: dict[str, Job] = {}
        self._move = self._slices = 0
        self._is_behind = self._has_sought = False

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
        self.frame, self.routes = None, {}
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
        if not self._names or (self.is_stopped and self.frame is None):
            return
        if "frame" in self._jobs:
            self._is_behind = True
            return
        sheet = self._editor.sheet
        if self.frame is None:
            fields = {"names": self._names, "by_layers": not sheet.is_small}
            self._submit("load", lambda: sheet.fields() | fields, lambda _: None)
        recorded = self.frame is not None and self.frame["is_recorded"]
        if not (recorded or self.is_stopped or "record" in self._jobs):
            self._submit("record", dict, lambda _: self.ask()).on_progress = lambda _: self._follow()
        self._submit("frame", self._request, self._accept)

    def _follow(self) -> None:
        """While the recording runs, its length and the frames at its edge keep changing."""
        self._slices += 1
        if "frame" not in self._jobs and self._slices % SLICES_A_FRAME == 0:
            self.ask()

    def _submit(self, name: str, request: "Callable[[], Fields]", done: "Listener") -> Job:
        def finish(reply: "Fields") -> None:
            del self._jobs[name]
            done(reply)

        self._jobs[name] = self._engine.submit("watch." + name, request, finish, self._fail)
        return self._jobs[name]

    def _request(self) -> "Fields":
        move, self._move = self._move, 0
        self._is_behind, self._has_sought = False, False
        if move and self.frame is not None:
            self.step = min(self.step, self.frame["last"])
        return self.sight | {
            "step": self.step,
            "move": move,
            "most": FEW_ENTRIES if self.is_playing or not self._editor.sheet.is_small else MOST_ENTRIES,
            "routes": list(self.routes),
        }

    def _accept(self, frame: "Fields") -> None:
        # A step that has not been recorded yet stays wanted.
        if not self._has_sought and (frame["is_recorded"] or self.step <= frame["last"]):
            self.step = frame["step"]
        for index, pane in enumerate(frame["panes"]):
            if "pieces" in pane:
                lines = frame[f"lines{index}"]
                self.routes[index] = {"pieces": pane["pieces"], "lines": lines, "failed_leg": None}
        self.frame = frame
        if self.is_playing and self.is_at_end:
            self.is_playing, self._is_behind = False, True
        if self._is_behind:
            self.ask()
        self.changed.emit()

    def _fail(self, refusal: "Fields") -> None:
        self._cancel()
        self.frame, self.is_playing, self.is_stopped = None, False, True
        self._report(refusal)
        self.changed.emit()

    def _cancel(self) -> None:
        for job in self._jobs.values():
            self._engine.cancel(job)
        self._jobs = {}
