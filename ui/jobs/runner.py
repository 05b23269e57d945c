"""Runs jobs in the engine, the long ones a slice at a time so that they can be cancelled."""

import time
import traceback
from collections.abc import Generator
from typing import Any

from solver.errors import MazeError
from ui import jobs

Fields = dict[str, Any]


class Runner:
    def __init__(self, slice_seconds: float = 0.05) -> None:
        self._slice_seconds = slice_seconds
        self._paused: dict[int, Generator[float, None, Fields]] = {}

    def run(self, name: str, request: Fields) -> Fields:
        """Start or resume the job `request["id"]`, and forget those that are not in `request["live"]`."""
        paused = self._paused.pop(request["id"], None)
        self._paused = {number: job for number, job in self._paused.items() if number in request["live"]}
        try:
            outcome: Fields | Generator[float, None, Fields] = paused or jobs.find(name)(request)
            return outcome if isinstance(outcome, dict) else self._advance(request["id"], outcome)
        except Exception as error:
            if not isinstance(error, MazeError):
                traceback.print_exc()
            return jobs.refusal(error)

    def _advance(self, number: int, job: Generator[float, None, Fields]) -> Fields:
        deadline = time.monotonic() + self._slice_seconds
        try:
            progress = next(job)
            while time.monotonic() < deadline:
                progress = next(job)
        except StopIteration as end:
            reply: Fields = end.value
            return reply
        self._paused[number] = job
        return {"progress": progress}
