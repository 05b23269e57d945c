"""Runs jobs in the engine or on the page, the long ones a slice at a time so that they can be cancelled."""

import time
from collections.abc import Generator
from typing import Any

from solver.errors import MazeError
from solver.stand_ins import print_exception
from ui.engine.work import Request, Response, refusal_of


class Runner:
    """Answers the page's requests, and holds the long jobs between their slices."""

    def __init__(self, slice_seconds: float = 0.05) -> None:
        self._slice_seconds = slice_seconds
        self._paused: dict[int, Generator[float, None, Any]] = {}

    def run(self, request: Request) -> Response:
        """Start or resume a job, and forget those that are no longer live."""
        number = request["number"]
        paused = self._paused.pop(number, None)
        self._paused = {other: job for other, job in self._paused.items() if other in request["live"]}
        try:
            outcome = paused or _function_named(request["job"])(*request["args"], **request["kwargs"])
            return self._advance(number, outcome) if hasattr(outcome, "send") else {"reply": outcome}
        except Exception as error:
            if not isinstance(error, MazeError):
                print_exception(error)
            return {"refusal": refusal_of(error)}

    def _advance(self, number: int, job: Generator[float, None, Any]) -> Response:
        """Run a long job for one slice of time, and return its reply or its progress."""
        deadline = time.time_ns() + int(self._slice_seconds * 1e9)
        try:
            progress = next(job)
            while time.time_ns() < deadline:
                progress = next(job)
        except StopIteration as end:
            return {"reply": end.value}
        self._paused[number] = job
        return {"progress": progress}


def _function_named(job: str) -> Any:
    module, name = job.split(":")
    return getattr(__import__(module, None, None, [name]), name)
