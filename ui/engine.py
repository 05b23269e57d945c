"""The queue of jobs for the engine. One runs at a time, so those cancelled while waiting cost nothing."""

from solver.errors import MazeError
from ui import jobs
from ui.signals import Signal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeAlias

    from ui.sheet import Fields

    Listener: TypeAlias = Callable[[Fields], object]
    Send: TypeAlias = Callable[[str, Fields, Listener], None]


class Job:
    def __init__(
        self, number: int, name: str, request: "Callable[[], Fields]", done: "Listener", failed: "Listener"
    ) -> None:
        self.number = number
        self.name = name
        # Called as the job leaves the queue: a big maze is copied once, and as late as can be.
        self.request = request
        self.done = done
        self.failed = failed
        self.on_progress: Callable[[float], object] | None = None
        self.page_can = False
        self.begun = False
        self.cancelled = False

    def finish(self, reply: "Fields") -> None:
        (self.failed if "error" in reply else self.done)(reply)


class Engine:
    """`state` is "loading", "ready" or "failed". Jobs wait through a failure, for a retry."""

    def __init__(self, report: "Listener") -> None:
        self.state = "loading"
        self.state_changed = Signal()
        self.needed = Signal()
        self.retry_wanted = Signal()
        self._report = report
        self._send: Send | None = None
        self._queue: list[Job] = []
        self._running: Job | None = None
        self._count = 0

    def submit(
        self,
        name: str,
        request: "Callable[[], Fields]",
        done: "Listener",
        failed: "Listener | None" = None,
        on_page: bool = False,
        page_can: bool = False,
    ) -> Job:
        """Run a job: here and now if `on_page`, or if `page_can` and the engine is not up. Else queue it.

        A refusal goes to `failed`, which by default shows it as the page's error.
        """
        self._count += 1
        job = Job(self._count, name, request, done, failed or self._report)
        job.page_can = page_can
        if on_page or (page_can and self.state != "ready"):
            _run_here(job)
        else:
            self._queue.append(job)
            self.needed.emit()
            self._dispatch()
        return job

    def cancel(self, job: Job | None) -> None:
        """Drop a job. If it is running, its reply will be ignored."""
        if job is not None:
            job.cancelled = True
            self._queue = [waiting for waiting in self._queue if waiting is not job]

    def set_state(self, state: str, send: "Send | None" = None) -> None:
        self.state, self._send = state, send
        if self._running is not None and not self._running.cancelled:
            self._queue.insert(0, self._running)
        self._running = None
        for job in list(self._queue):
            job.begun = False
            if job.page_can and send is None and not job.cancelled:
                self._queue.remove(job)
                _run_here(job)
        self.state_changed.emit()
        self._dispatch()

    def _dispatch(self) -> None:
        if self._send is None or self._running is not None or not self._queue:
            return
        job = self._running = self._queue.pop(0)
        request = {} if job.begun else job.request()
        job.begun = True
        live = [waiting.number for waiting in self._queue if waiting.begun]
        self._send(
            job.name, request | {"id": job.number, "live": live}, lambda reply: self._receive(job, reply)
        )

    def _receive(self, job: Job, reply: "Fields") -> None:
        if job is not self._running:
            return
        self._running = None
        try:
            if job.cancelled:
                return
            if "progress" not in reply:
                job.finish(reply)
                return
            self._queue.append(job)
            if job.on_progress is not None:
                job.on_progress(reply["progress"])
        finally:
            self._dispatch()


def _run_here(job: Job) -> None:
    try:
        reply = jobs.find(job.name)(job.request())
    except MazeError as error:
        reply = jobs.refusal(error)
    job.finish(reply)
