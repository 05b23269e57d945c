"""The Check tab's judge. It only reads the person's code: the page runs it in a worker of its own.

`start` and `advance` reply with the next batch to run, or at last with the verdict.
"""

import json
import platform
from collections.abc import Callable
from typing import Any

from solver import solution
from solver.checker.code_text import LANGUAGES, other_language, solution_lines
from solver.checker.judge import Verdict, judge
from solver.checker.trials import (
    QUICK_CELLS,
    Asking,
    Batch,
    CheckError,
    Outcome,
    area,
    attempt,
    capped,
    is_legal,
    seconds_for,
)
from ui.jobs import maze_of, refusal

Fields = dict[str, Any]

_ADVICE = {
    "python": "check.other_here",
    "javascript": "check.other_here",
    "java": "check.other_command",
    "cpp": "check.other_command",
    "kotlin": "check.other_export",
    "swift": "check.other_export",
}

# The tab has one check at a time, so a new one takes the place of the last.
_asking: Asking[Fields] | None = None


def start(request: Fields) -> Fields:
    global _asking
    _asking = _check(request)
    return _next_reply(next)


def advance(request: Fields) -> Fields:
    outcomes = [
        Outcome(kind, text[:300], line or None, capped(printed))
        for (kind, line, text), printed in json.loads(request["outcomes"])
    ]
    return _next_reply(lambda asking: asking.send(outcomes))


def _next_reply(step: Callable[[Asking[Fields]], Batch]) -> Fields:
    if _asking is None:
        return {"error": "check.interrupted", "values": {}}
    try:
        return _batch(step(_asking))
    except StopIteration as end:
        verdict: Fields = end.value
        return verdict


def _check(request: Fields) -> Asking[Fields]:
    code, chosen = request["code"], request["language"]
    # The code's worker has the same Pyodide as the engine.
    python = {"python": platform.python_version()} if chosen == "python" else {}
    try:
        lines = solution_lines(code, chosen)
        fields = (yield from _one_maze(request)) if "cells" in request else _fields((yield from judge()))
        return fields | python | {"solutions": lines}
    except CheckError as error:
        found = other_language(code, chosen, error)
        if found is None:
            return refusal(error) | python
        values = {"found": LANGUAGES[found][0], "chosen": LANGUAGES[chosen][0], "name": found}
        return {"error": _ADVICE[found], "values": values, "language": found}


def _one_maze(request: Fields) -> Asking[Fields]:
    rows = tuple(maze_of(request).rows())
    solution(rows)  # It refuses a maze that lacks a mark, before the code is run on it.
    (trial,) = yield from attempt(Batch([rows], "running"))
    fields = _fields(Verdict(trial, (), {}, trial.outcome.printed))
    return fields | {"ok": not trial.failed, "maze": "", "is_legal": is_legal(rows)}


def _seconds(rows: tuple[str, ...]) -> int:
    # Python is slower in a browser than in the contest, which only a large maze makes felt.
    return seconds_for(rows) * (1 if area(rows) <= QUICK_CELLS else 2)


def _batch(batch: Batch) -> Fields:
    return {
        "mazes": " ".join(",".join(rows) for rows in batch.mazes),
        "seconds": _seconds(batch.mazes[0]),
        "fresh": batch.fresh,
        # Passing on every print of thousands of calls would swamp the page, and only these are ever shown.
        "listen": len(batch.mazes) == 1 and batch.stage != "shrinking",
        "stage": batch.stage,
        "share": batch.progress,
    }


def _fields(verdict: Verdict) -> Fields:
    fault = verdict.fault
    if fault is None:
        return {"ok": True, "tried": verdict.tried, "printed": verdict.printed}
    return {
        "ok": False,
        "maze": ",".join(fault.rows),
        "expected": fault.expected,
        "kind": fault.outcome.kind,
        "text": fault.outcome.text,
        "line": fault.outcome.line,
        "seconds": _seconds(fault.rows),
        "hints": verdict.hints,
        "printed": verdict.printed,
    }
