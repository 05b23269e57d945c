"""Decides where a job runs, and queues it. One runs at a time, so those cancelled meanwhile cost nothing."""

from collections.abc import Callable, Generator, Sequence
from typing import Any, Generic, ParamSpec, TypeVar

from solver.errors import MazeError
from ui.engine.work import MOST_ON_PAGE, ON_PAGE, Refuse, Request, Response, Send, refusal_of
from ui.platform.signals import Signal

Arguments = ParamSpec("Arguments")
Reply = TypeVar("Reply")


class Job:
    def __init__(self, work: Any, args: Sequence[Any], kwargs: dict[str, Any], failed: Refuse) -> None:
        self.work, self.args, self.kwargs = work, args, kwargs
        self.done: Callable[[Any], object] = lambda _: None
        self.failed = failed
        self.on_progress: Callable[[float], object] = lambda _: None
        self.number = 0  # Given when it first leaves the queue.
        self.is_cancelled = False

    def finish(self, response: Response) -> None:
        if "refusal" in response:
            self.failed(response["refusal"])
        else:
            self.done(response["reply"])

    def run_here(self) -> None:
        try:
            response: Response = {"reply": self.work(*self.args, **self.kwargs)}
        except MazeError as error:
            response = {"refusal": refusal_of(error)}
        self.finish(response)


class Call(Generic[Reply]):
    """A job that has not started. It `is_quick` if the page can do it without the engine."""

    def __init__(self, job: Job, start: Callable[[Job], None]) -> None:
        self._job, self._start = job, start
        self.is_quick = _is_quick(job)

    def then(self, done: Callable[[Reply], object], failed: Refuse | None = None) -> Job:
        """Start it. A quick one may be done before this returns. By default a refusal is the page's error."""
        job = self._job
        job.done, job.failed = done, failed or job.failed
        self._start(job)
        return job


class Engine:
    """`state` is "loading", "ready" or "failed". Jobs wait through a failure, for a retry."""

    def __init__(self, report: Refuse) -> None:
        self.state = "loading"
        self.is_possible = True  # In this browser.
        self.percent_loaded = 0  # At 100 it has yet to start up.
        self.state_changed = Signal()
        self.progressed = Signal()
        self.queue_changed = Signal()
        self.needed = Signal()
        self.retry_wanted = Signal()
        self._report = report
        self._send: Send | None = None
        self._queue: list[Job] = []
        self._running: Job | None = None
        self._count = 0

    @property
    def is_awaited(self) -> bool:
        return self.state == "loading" and bool(self._queue)

    def call(
        self, work: Callable[Arguments, Reply], *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Call[Reply]:
        """The arguments are copied only as the job leaves the queue, so a big maze is copied once."""
        return Call(Job(work, args, kwargs, self._report), self._start)

    def call_in_slices(
        self,
        work: Callable[Arguments, Generator[float, None, Reply]],
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Call[Reply]:
        """The same for a long job, whose reply is what its generator returns."""
        return Call(Job(work, args, kwargs, self._report), self._start)

    def cancel(self, job: Job | None) -> None:
        """Drop a job. If it is running, its reply will be ignored."""
        if job is not None:
            job.is_cancelled = True
            self._queue = [waiting for waiting in self._queue if waiting is not job]
            self.queue_changed.emit()

    def set_state(self, state: str, send: Send | None = None) -> None:
        self.state, self._send = state, send
        if self._running is not None and not self._running.is_cancelled:
            self._queue.insert(0, self._running)
        self._running = None
        for job in list(self._queue):
            job.number = 0
            if send is None and not job.is_cancelled and _is_quick(job):
                self._queue.remove(job)
                job.run_here()
        self.state_changed.emit()
        self._dispatch()

    def _start(self, job: Job) -> None:
        if _is_quick(job) and not (ON_PAGE[job.work][1] and self.state == "ready"):
            job.run_here()
        else:
            self._queue.append(job)
            self.needed.emit()
            self.queue_changed.emit()
            self._dispatch()

    def _dispatch(self) -> None:
        if self._send is None or self._running is not None or not self._queue:
            return
        job = self._running = self._queue.pop(0)
        is_new = not job.number
        if is_new:
            job.number = self._count = self._count + 1
        request: Request = {
            # MicroPython's functions have no __module__.
            "job": job.work.__globals__["__name__"] + ":" + job.work.__name__,
            "number": job.number,
            "args": job.args if is_new else (),
            "kwargs": job.kwargs if is_new else {},
            "live": [waiting.number for waiting in self._queue if waiting.number],
        }
        self._send(request, lambda response: self._receive(job, response))

    def _receive(self, job: Job, response: Response) -> None:
        if job is not self._running:
            return
        self._running = None
        try:
            if job.is_cancelled:
                return
            if "progress" in response:
                self._queue.append(job)
                job.on_progress(response["progress"])
            else:
                job.finish(response)
        finally:
            self._dispatch()


def _is_quick(job: Job) -> bool:
    try:
        return job.work in ON_PAGE and ON_PAGE[job.work][0](*job.args, **job.kwargs) <= MOST_ON_PAGE
    except MazeError:
        return True  # What cannot even be measured is refused at once.
