"""The step that is wanted, and the jobs that fetch its frame. There is no DOM in here."""

from collections.abc import Callable
from typing import TypedDict

from ui.engine.queue import Call, Engine, Job, Reply
from ui.engine.work import Refusal
from ui.platform.signals import Signal
from ui.stepping.sight import Sight

END = 10**9


class FramePosition(TypedDict):
    """What every frame has: its step, the last step recorded, and whether the recording is complete."""

    step: int
    last: int
    is_recorded: bool


class Playhead:
    """The position in a recorded search that the person wants to see. A subclass fetches its frames.

    `frame` is for the maze now shown, or None. At most one frame is asked for at a time, and what is wanted
    meanwhile goes into the next request.
    """

    def __init__(self, engine: Engine) -> None:
        self.frame: FramePosition | None = None
        self.step = 0
        self.sight: Sight = {"window": [0, 0, 0, 0], "spread": 0}
        self.is_playing = False
        self.is_stopped = False  # The person called off the wait.
        self.changed = Signal()
        self._engine = engine
        self._jobs: dict[str, Job] = {}
        self._move = 0  # The steps to go from `step`, which no request has taken yet.
        self._is_behind = False  # Something else was wanted while a frame was on its way.
        self._has_sought = False  # `seek` was called since the last request.

    @property
    def lever_step(self) -> int | None:
        """The step at which the search pulls the lever, if that is known."""
        raise NotImplementedError

    @property
    def is_waiting(self) -> bool:
        raise NotImplementedError

    def ask(self) -> None:
        """Fetch the frame that is wanted, and whatever it needs first."""
        raise NotImplementedError

    def _fail(self, refusal: Refusal) -> None:
        raise NotImplementedError

    @property
    def is_at_end(self) -> bool:
        frame = self.frame
        return frame is not None and frame["is_recorded"] and self.step >= frame["last"]

    def stop(self) -> None:
        """Call off the wait for the engine, if there is one."""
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

    def look(self, sight: Sight) -> None:
        """Fetch the frame again if the zoom has changed how much detail it should hold."""
        if sight != self.sight:
            self.sight = sight
            self.ask()

    def _take_move(self) -> int:
        """Return how far from `step` the frame that is now asked for should be, and start counting anew."""
        move, self._move = self._move, 0
        self._is_behind = self._has_sought = False
        if move and self.frame is not None:
            self.step = min(self.step, self.frame["last"])
        return move

    def _arrive(self, frame: FramePosition) -> None:
        # A step that has not been recorded yet stays wanted.
        if not self._has_sought and (frame["is_recorded"] or self.step <= frame["last"]):
            self.step = frame["step"]
        self.frame = frame
        if self.is_playing and self.is_at_end:
            self.is_playing, self._is_behind = False, True
        if self._is_behind:
            self.ask()
        self.changed.emit()

    def _run(self, name: str, call: Call[Reply], done: Callable[[Reply], object]) -> Job:
        def finish(reply: Reply) -> None:
            del self._jobs[name]
            done(reply)

        self._jobs[name] = call.then(finish, self._fail)
        return self._jobs[name]

    def _cancel(self) -> None:
        for job in self._jobs.values():
            self._engine.cancel(job)
        self._jobs = {}
