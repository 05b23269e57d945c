"""Passes work between the judge, the compiler and the code's sandbox. It touches no element."""

from collections.abc import Callable
from typing import Any

import js

from ui.engine.queue import Call, Engine, Job
from ui.engine.wire import RawBytes
from ui.parts.check import jobs
from ui.parts.check.compiler import Compiler
from ui.parts.check.sandbox import Sandbox, start_failure
from ui.parts.check.steps import CheckStep, PageBatch


class WorkRelay:
    """Runs one check at a time, by passing builds and batches to the workers and their results back.

    The job that starts a check gives this relay's `owner` to `under_way.begin`. `ended` gets the last step,
    or a `setback` if the compiler cannot run. A subclass shows the progress, by overriding `show_stage`.
    """

    def __init__(self, owner: str, engine: Engine, ended: Callable[[CheckStep], object]) -> None:
        self.owner = owner
        self.is_busy = False
        self.if_stopped: CheckStep | None = None  # The fault that the check under way has found.
        self._engine, self._ended = engine, ended
        self._compiler = Compiler()
        self._sandbox: Sandbox | None = None
        self._job: Job | None = None
        self._batch: PageBatch | None = None
        self._brief = ""
        self._unopened: tuple[str, object] | None = None  # The language and code of a waiting sandbox.
        engine.state_changed.connect(self._follow_engine)

    @property
    def awaits_engine(self) -> bool:
        """Whether a job has been asked for, and the engine is not ready to do it."""
        return self._job is not None and self._engine.state != "ready"

    def run(self, call: Call[CheckStep], language: str, code: str, brief: str, may_download: bool) -> None:
        """Start a job that asks for runs of this code.

        `brief` is its language's `harness_brief`. If it is empty, the first batch has to bring one.
        """
        self.ask(call)
        self._brief, self._compiler.may_download = brief, may_download
        if language != "cpp":
            self._unopened = language, code
            self._follow_engine()

    def ask(self, call: Call[CheckStep]) -> None:
        """Drop whatever is under way, and start this job."""
        self.finish()
        self.is_busy = True
        self._await(call)
        self.show_stage("starting")

    def finish(self) -> None:
        """Stop the code, the compiler and the judge."""
        if self._sandbox is not None:
            self._sandbox.stop()
        self._compiler.stop()
        self._engine.cancel(self._job)
        self._sandbox = self._job = self._batch = self._unopened = self.if_stopped = None
        self.is_busy = False

    def show_stage(self, stage: str, share: float | None = None, **values: object) -> None:
        """Hear what is being done, and what share of it is over if that is known."""

    def note_input(self, line: str | None) -> None:
        """Hear of the input on which the code is taking its time, or with None, that this is over."""

    def _follow_engine(self) -> None:
        if self._job is not None:
            self.show_stage("starting")
        self._open_sandbox()

    def _open_sandbox(self) -> None:
        """Start the sandbox that is waiting, if it can start."""
        # One that started before the engine was ready would download Pyodide a second time.
        if self._unopened is None or not self._brief or self._engine.state != "ready":
            return
        (language, code), self._unopened = self._unopened, None
        self._sandbox = Sandbox(
            language, code, self._brief, lambda: self._receive({"refusal": start_failure()}), self.note_input
        )
        self._sandbox.on_ready = self._show_batch

    def _await(self, call: Call[CheckStep]) -> None:
        self._job = call.then(self._receive, lambda refusal: self._receive({"refusal": refusal}))

    def _receive(self, step: CheckStep) -> None:
        """Do what the judge asks next: a build, a batch, or nothing more."""
        self.if_stopped = step.get("if_stopped", self.if_stopped)
        if "batch" in step and not self._brief:
            self._brief = str(step["batch"].get("brief"))
            self._open_sandbox()
        if "build" in step:
            self._job = None
            self._compiler.build(step["build"], self._hear_compiler)
        elif "batch" in step and self._sandbox is not None:
            self._job, self._batch = None, step["batch"]
            self._show_batch()
            self._sandbox.run(self._batch, self._judge)
        else:
            last = (self.if_stopped or step) if "refusal" in step else step
            self.finish()
            self._ended(last)

    def _judge(self, results: str, long_answers: list[RawBytes]) -> None:
        self._await(self._engine.call(jobs.advance, self.owner, results, long_answers))

    def _hear_compiler(self, report: Any) -> None:
        state = report.state
        megabytes = round(getattr(report, "bytes", 0) / 1e6)
        if state == "downloading":
            self.show_stage(state, report.share, megabytes=megabytes)
        elif state == "compiling":
            self.show_stage(state)
        elif state in ("built", "refused"):
            self.note_input(None)
            if state == "built":
                self._unopened = "cpp", report.program
                self._open_sandbox()
            complaints = "" if state == "built" else report.complaints
            self._await(self._engine.call(jobs.built, self.owner, complaints))
        else:
            if state == "unable":
                js.console.warn("The compiler failed:", report.why)
            self._receive({"setback": (state, megabytes)})

    def _show_batch(self) -> None:
        if self._batch is not None and self._sandbox is not None:
            self.show_stage(self._batch["stage"], self._batch["share"] if self._sandbox.is_ready else None)
