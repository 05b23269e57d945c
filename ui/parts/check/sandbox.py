"""Runs batches of test cases in a worker (worker.js), and ends it when the code hangs.

The worker lies in a sandboxed frame (sandbox.js), whose script (guard.js) checks each of its messages.
"""

import json
from collections.abc import Callable
from typing import Any

import js
from pyscript.ffi import to_js

from ui.engine.wire import RawBytes
from ui.engine.work import Refusal
from ui.parts.check.steps import PageBatch
from ui.platform import dom
from ui.platform.address import asset
from ui.platform.timer import Timer

# The folder that holds PyScript also holds Pyodide, the harnesses and the editor.
RUNTIME = js.URL.new("..", dom.each("script[src$='pyscript/core.js']")[0].src).href
# Time is counted in ticks, not read from the clock, so a machine that sleeps or stalls uses none up.
TICK_MS = 50
# A worker's processor time cannot be read. So a limit this short has to be overrun twice, in two workers.
SHORT_SECONDS = 2
# The message that a worker was lost with its frame, which any code in that frame may have brought down.
LOST = "L"
MOST_STARTS = 3


def start_failure() -> Refusal:
    """Return why a worker has just failed to start."""
    return {"error": "check.unconfined" if CodeWorker.is_unconfined else "check.cannot_start", "values": {}}


class CodeWorker:
    """One worker that holds someone's code. `receive` gets each of its messages, which worker.js lists.

    If it cannot start, `failed` is called instead, and `start_failure` says why. Once it is ready, `receive`
    may also get `LOST`, after which the worker has stopped.
    """

    is_unconfined = False  # Whether this browser has denied a worker an origin of its own.

    def __init__(
        self,
        language: str,
        code: object,
        brief: str,
        receive: Callable[[Any], object],
        failed: Callable[[], object],
    ) -> None:
        self._setup = {"language": language, "source": code, "brief": brief}
        self._receive, self._failed = receive, failed
        self._worker: Any = None
        self._is_ready = self._is_stopped = False
        self._starts = 0
        if js.Reflect.has(js.window, "mazeSandbox"):
            self._start()
        else:
            script = dom.make("script", src=asset("parts/check-sandbox.js"))
            dom.on(script, "load", lambda _: self._start())
            dom.on(script, "error", lambda _: self._hear("FCannot load sandbox.js"))
            js.document.head.append(script)

    @property
    def is_awake(self) -> bool:
        """Whether the worker's frame answers. While it does not, the code may not be running at all."""
        return self._worker is not None and bool(self._worker.isAwake())

    def run(self, inputs: object, listen: bool = False, streams: bool = False) -> None:
        """Run the code on each line of `inputs`, which is a text or the engine's bytes.

        What a function prints is sent only with `listen`, and as it comes only if it `streams`.
        """
        self._worker.run(to_js({"inputs": inputs, "listen": listen, "streams": streams}))

    def stop(self) -> None:
        if self._worker is not None:
            self._worker.stop()
        self._worker, self._is_stopped = None, True

    def _start(self) -> None:
        if not self._is_stopped:
            self._starts += 1
            self._worker = js.mazeSandbox.start(to_js(self._setup), RUNTIME, self._hear)

    def _hear(self, message: Any) -> None:
        if self._is_stopped:
            return
        letter = message[0] if isinstance(message, str) else ""
        if letter == LOST and self._is_ready:
            self.stop()
            self._receive(message)
        elif letter == LOST and self._starts < MOST_STARTS:
            self._worker.stop()
            self._start()
        elif letter in ("F", "U", LOST):
            CodeWorker.is_unconfined = letter == "U"
            js.console.warn("The code's worker did not start:", message)
            self._failed()
        else:
            self._is_ready = True
            self._receive(message)


class Sandbox:
    """Runs batches under a time limit, and starts a new worker whenever the last had to be ended.

    `on_slow_case` gets the input of each case that does not finish at once, and None when it has.
    """

    def __init__(
        self,
        language: str,
        code: object,
        brief: str,
        failed: Callable[[], object],
        on_slow_case: Callable[[str | None], object],
    ) -> None:
        self.is_ready = False
        self.on_ready: Callable[[], object] = lambda: None
        self._setup = language, code, brief
        self._failed, self._on_slow_case = failed, on_slow_case
        self._timer = Timer(self._tick)
        self._worker: CodeWorker | None = None
        self._done: Callable[[str, list[RawBytes]], object] = lambda results, long_answers: None
        self._inputs: list[str] = []
        self._outcomes: list[str] = []
        self._long_answers: list[RawBytes] = []
        self._long_answer: RawBytes = None  # Of the case under way, until its outcome arrives.
        self._printed: list[str] = []
        self._ticks = 0
        self._is_retry = False  # Whether the case under way is having its second try.
        self._start()

    def run(self, batch: PageBatch, done: Callable[[str, list[RawBytes]], object]) -> None:
        """Run the code on a batch of test cases, and give the results to `done`.

        It gets JSON with each case's outcome and what it printed, and a list of the long answers. These
        stand, in order, for the texts that are null, and stay bytes so that MicroPython need not read them.
        """
        self._batch, self._done, self._long_answers = batch, done, []
        self._inputs, self._outcomes, self._is_retry = batch["inputs"].split("\n"), [], False
        if batch["fresh"] or self._worker is None:
            self._start()
        elif self.is_ready:
            self._send()

    def stop(self) -> None:
        self._timer.stop()
        self.is_ready = False
        if self._worker is not None:
            self._worker.stop()
            self._worker = None

    def _start(self) -> None:
        self.stop()
        language, code, brief = self._setup
        self._worker = CodeWorker(language, code, brief, self._receive, self._failed)

    def _send(self) -> None:
        assert self._worker is not None
        self._printed, self._long_answer, self._ticks = [], None, 0
        inputs = "\n".join(self._inputs[len(self._outcomes) :])
        listen, streams = self._batch["listen"] or self._is_retry, len(self._inputs) == 1 or self._is_retry
        self._worker.run(inputs, listen, streams)
        self._timer.start(TICK_MS)

    def _receive(self, message: Any) -> None:
        if not isinstance(message, str):
            self._long_answer = message
            return
        letter, text = message[0], message[1:]
        if letter == "P":
            self._printed.append(text)
        elif letter in "OZ":
            if self._long_answer is not None:
                self._long_answers.append(self._long_answer)
            self._record(text, is_last=letter == "Z")
        elif letter == "R":
            self.is_ready = True
            self.on_ready()
            if len(self._outcomes) < len(self._inputs):
                self._send()
        elif letter == LOST:
            self._follow_loss()

    def _follow_loss(self) -> None:
        """Blame the code only if the frame goes down twice on one case, as it does when memory runs out."""
        if len(self._outcomes) >= len(self._inputs):
            self.stop()
        elif self._is_retry:
            self._record('["memory", 0, ""]', is_last=True)
        else:
            self._retry()

    def _retry(self) -> None:
        self._is_retry = True
        self._start()

    def _record(self, outcome: str, is_last: bool) -> None:
        self._outcomes.append("[" + outcome + "," + json.dumps("".join(self._printed)) + "]")
        if self._ticks >= 2:
            self._on_slow_case(None)
        self._printed, self._long_answer, self._ticks, self._is_retry = [], None, 0, False
        if is_last:
            self.stop()
        if is_last or len(self._outcomes) == len(self._inputs):
            self._timer.stop()
            self._inputs = []
            self._done("[" + ",".join(self._outcomes) + "]", self._long_answers)

    def _tick(self) -> None:
        """Count the time of the case under way, and end the worker once it is over the limit."""
        assert self._worker is not None
        if not self._worker.is_awake:
            self._timer.start(TICK_MS)
            return
        self._ticks += 1
        seconds = self._batch["seconds"]
        if self._ticks == 2:
            self._on_slow_case(self._inputs[len(self._outcomes)])
        if self._ticks * TICK_MS < seconds * 1000:
            self._timer.start(TICK_MS)
        elif seconds <= SHORT_SECONDS and not self._is_retry:
            self._retry()
        else:
            self._record('["time", 0, ""]', is_last=True)
