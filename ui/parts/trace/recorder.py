"""Has the checker's worker trace the code on one maze, and ends the worker if it falls silent."""

import json
from collections.abc import Callable
from typing import Any

from ui.engine.wire import RawBytes
from ui.parts.check.sandbox import LOST, CodeWorker
from ui.platform.timer import Timer

# Silence is counted in ticks, so that a machine that sleeps uses none of the time up.
TICK_MS, MOST_SILENT_TICKS = 100, 100


class Recorder:
    """Records the code on one maze after another. `changed` is called as `steps` grows.

    The worker is kept for the next maze, unless it has to be ended.
    """

    def __init__(self, code: str, changed: Callable[[], object], failed: Callable[[], object]) -> None:
        self.steps = self._shown_steps = self._ticks = 0
        self._code, self._changed, self._failed = code, changed, failed
        self._timer = Timer(self._tick)
        self._worker: CodeWorker | None = None
        self._is_ready = False
        self._input: RawBytes = None  # Until it is sent.
        self._pieces: list[RawBytes] = []
        self._done: Callable[[list[RawBytes], str], object] | None = None

    @property
    def is_busy(self) -> bool:
        return self._done is not None

    def record(self, brief: str, line: RawBytes, done: Callable[[list[RawBytes], str], object]) -> None:
        """Record the code on an input. `done` gets the record's pieces, and what became of the worker.

        `brief` is the code's `Language.harness_brief`, which is the same for every input.
        """
        self.cancel()
        self._input, self._done = line, done
        if self._worker is None:
            self._worker = CodeWorker("trace", self._code, brief, self._receive, self._fail)
        self._send()

    def cancel(self) -> None:
        if self.is_busy and self._input is None:
            self.stop()
        self._input, self._done, self._pieces, self.steps = None, None, [], 0

    def stop(self) -> None:
        self._timer.stop()
        if self._worker is not None:
            self._worker.stop()
        self._worker, self._is_ready, self._done = None, False, None

    def _send(self) -> None:
        if self._is_ready and self._worker is not None and self._input is not None:
            self._worker.run(self._input)
            self._input, self._ticks = None, 0
            self._timer.start(TICK_MS)

    def _receive(self, message: Any) -> None:
        """Take a piece of the record, or a message whose first letter `ui/parts/check/worker.js` explains."""
        if not isinstance(message, str):
            self._pieces.append(message)
        elif message[0] == "N":
            self.steps, self._ticks = int(message[1:]), 0
        elif message[0] == "R":
            self._is_ready = True
            self._send()
        elif message[0] in "OZ":
            self._finish(json.loads(message[1:])[0], is_last=message[0] == "Z")
        elif message == LOST:
            self._finish("ended", is_last=True)

    def _tick(self) -> None:
        self._ticks += 1
        if self._ticks > MOST_SILENT_TICKS:
            self._finish("hung", is_last=True)
            return
        self._timer.start(TICK_MS)
        if self.steps != self._shown_steps:
            self._shown_steps = self.steps
            self._changed()

    def _finish(self, fate: str, is_last: bool) -> None:
        done, pieces = self._done, self._pieces
        self._done, self._pieces = None, []
        self._timer.stop()
        if is_last:
            self.stop()
        if done is not None:
            done(pieces, fate)

    def _fail(self) -> None:
        self.stop()
        self._failed()
