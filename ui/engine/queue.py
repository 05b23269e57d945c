"""Decides whether a job runs on the page or in the engine, and queues those that do not run at once.

A runner gets one job at a time, so a job that is cancelled while it waits costs nothing.
"""

from collections.abc import Callable, Generator, Sequence
from typing import Any, Generic, ParamSpec, TypeVar

from solver.errors import MazeError
from ui.engine.work import (
    BETTER_IN_ENGINE,
    CELL_COUNTERS,
    MOST_CELLS_ON_PAGE,
    SIZE_TESTS,
    RefusalHandler,
    Request,
    Response,
    Send,
    refusal_of,
)
from ui.platform.signals import Signal

Arguments = ParamSpec("Arguments")
Reply = TypeVar("Reply")


class Job:
    """One call of a job's function, with its arguments and what to do with the outcome."""

    def __init__(
        self, work: Any, args: Sequence[Any], kwargs: dict[str, Any], failed: RefusalHandler
    ) -> None:
        self.work, self.args, self.kwargs = work, args, kwargs
        self.done: Callable[[Any], object] = lambda _: None
        self.failed = failed
        self.on_progress: Callable[[float], object] = lambda _: None
        self.number = 0  # Given when it first leaves the queue.
        self.is_cancelled = False
        self.is_on_page = False  # It is queued for the page's own runner, and not for the engine.
        self.companion: Job | None = None  # An earlier job, whose runner has to take this one too.

    def finish(self, response: Response) -> None:
        """Pass a reply to `done`, or a refusal to `failed`."""
        if "refusal" in response:
            self.failed(response["refusal"])
        else:
            self.done(response["reply"])

    def run_at_once(self) -> None:
        try:
            response: Response = {"reply": self.work(*self.args, **self.kwargs)}
        except MazeError as error:
            response = {"refusal": refusal_of(error)}
        self.finish(response)


class Call(Generic[Reply]):
    """A job that has not started. It `is_quick` if the page can do it at once."""

    def __init__(self, job: Job, start: Callable[[Job], None]) -> None:
        self._job, self._start = job, start
        self.is_quick = _is_quick(job)

    @property
    def needs_engine(self) -> bool:
        return not (self.is_quick or _is_small(self._job))

    def beside(self, earlier: Job) -> "Call[Reply]":
        """Have the job run where an earlier one ran, since it uses what that one left there."""
        self._job.companion = earlier
        return self

    def then(self, done: Callable[[Reply], object], failed: RefusalHandler | None = None) -> Job:
        """Start the job, and return it for `Engine.cancel`.

        A quick job may be done before this returns. With no `failed`, a refusal shows as the page's error.
        """
        job = self._job
        job.done, job.failed = done, failed or job.failed
        self._start(job)
        return job


class JobQueue:
    """The jobs that wait for one runner. `send` is the way to reach that, while there is one."""

    def __init__(self) -> None:
        self.send: Send | None = None
        self.waiting: list[Job] = []
        self._running: Job | None = None
        self._last_number = 0

    @property
    def is_busy(self) -> bool:
        return bool(self.waiting or self._running)

    def take_all(self) -> list[Job]:
        """Empty the queue, and return its unfinished jobs, to be started again from the beginning."""
        unfinished = ([self._running] if self._running else []) + self.waiting
        self._running, self.waiting = None, []
        for job in unfinished:
            job.number = 0
        return unfinished

    def dispatch(self) -> None:
        """Send the next job, if the runner is there and idle."""
        if self.send is None or self._running is not None or not self.waiting:
            return
        job = self._running = self.waiting.pop(0)
        is_new = not job.number
        if is_new:
            job.number = self._last_number = self._last_number + 1
        request: Request = {
            # MicroPython's functions have no __module__.
            "job": job.work.__globals__["__name__"] + ":" + job.work.__name__,
            "number": job.number,
            "args": job.args if is_new else (),
            "kwargs": job.kwargs if is_new else {},
            "live": [waiting.number for waiting in self.waiting if waiting.number],
        }
        self.send(request, lambda response: self._receive(job, request["number"], response))

    def _receive(self, job: Job, number: int, response: Response) -> None:
        if job is not self._running or job.number != number:
            return  # It has been started again since.
        self._running = None
        try:
            if job.is_cancelled:
                return
            if "progress" in response:
                self.waiting.append(job)
                job.on_progress(response["progress"])
            else:
                job.finish(response)
        finally:
            self.dispatch()


class Engine:
    """The page's side of the engine: its state, and the queues of jobs for it and for the page's own runner.

    `state` is "loading", "ready" or "failed". Jobs wait through a failure, for a retry.
    """

    def __init__(self, report: RefusalHandler) -> None:
        self.state = "loading"
        self.is_possible = True  # Whether this browser can run it at all.
        self.percent_loaded = 0  # Of its download. At 100 it has yet to start up.
        self.state_changed = Signal()
        self.progressed = Signal()  # More of its download has arrived.
        self.queue_changed = Signal()
        self.needed = Signal()  # A job was queued for it, so the worker should start if it has not.
        self.retry_wanted = Signal()  # The person asked to load it again.
        self.page_queue = JobQueue()
        self._queue = JobQueue()
        self._report = report

    @property
    def is_missed(self) -> bool:
        """Whether a job is waiting for an engine that is still loading, or has failed."""
        return self.state != "ready" and self._queue.is_busy

    @property
    def is_working(self) -> bool:
        """Whether unfinished jobs are being worked on, and are not held up by an engine that is missing."""
        return self.state == "ready" or (self.page_queue.is_busy and not self._queue.is_busy)

    def call(
        self, work: Callable[Arguments, Reply], *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Call[Reply]:
        """Prepare a job, which `then` starts.

        Its arguments are copied only as it leaves the queue, so a big maze is copied once.
        """
        return Call(Job(work, args, kwargs, self._report), self._start)

    def call_in_slices(
        self,
        work: Callable[Arguments, Generator[float, None, Reply]],
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Call[Reply]:
        """Prepare a long job: a generator that yields its progress, and returns its reply."""
        return Call(Job(work, args, kwargs, self._report), self._start)

    def cancel(self, job: Job | None) -> None:
        """Drop a job. If it is running, its reply will be ignored."""
        if job is not None:
            job.is_cancelled = True
            queue = self.page_queue if job.is_on_page else self._queue
            queue.waiting = [waiting for waiting in queue.waiting if waiting is not job]
            self.queue_changed.emit()

    def set_state(self, state: str, send: Send | None = None) -> None:
        """Note that the engine has come or gone. `send` is the way to reach one that is ready.

        Its unfinished jobs start again from the beginning: on the page, if there is no engine and they are
        small. An engine that has come takes over the page's, but for those that run `beside` a finished one.
        """
        unfinished = self._queue.take_all() + (self.page_queue.take_all() if send else [])
        self.state, self._queue.send = state, send
        for job in unfinished:
            if not job.is_cancelled:
                self._place(job)
        self.state_changed.emit()
        self._dispatch()

    def _start(self, job: Job) -> None:
        if self._place(job):
            if not job.is_on_page:
                self.needed.emit()
            self.queue_changed.emit()
            self._dispatch()

    def _place(self, job: Job) -> bool:
        """Run a job at once, or put it in a queue. Return whether it was queued."""
        is_ready = self.state == "ready"
        if _is_quick(job) and not (is_ready and job.work in BETTER_IN_ENGINE):
            job.run_at_once()
            return False
        job.is_on_page = job.companion.is_on_page if job.companion else not is_ready and _is_small(job)
        (self.page_queue if job.is_on_page else self._queue).waiting.append(job)
        return True

    def _dispatch(self) -> None:
        self._queue.dispatch()
        self.page_queue.dispatch()


def _is_quick(job: Job) -> bool:
    """Return whether the page can run a job at once."""
    return job.work in CELL_COUNTERS and _passes(
        lambda: CELL_COUNTERS[job.work](*job.args, **job.kwargs) <= MOST_CELLS_ON_PAGE
    )


def _is_small(job: Job) -> bool:
    """Return whether the page's own runner can take a job."""
    return job.work in SIZE_TESTS and _passes(lambda: SIZE_TESTS[job.work](*job.args, **job.kwargs))


def _passes(size_test: Callable[[], bool]) -> bool:
    try:
        return size_test()
    except MazeError:
        return True  # What cannot even be measured is refused without the engine.
