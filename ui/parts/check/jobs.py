"""The Check tab's judge. It only reads the person's code: the page runs it in a worker of its own."""

import json
import platform
from collections.abc import Callable, Sequence
from typing import TypedDict

from solver import MazeError, solution
from solver.checker.code_text import LANGUAGES, other_language, solution_lines
from solver.checker.judge import Verdict, judge
from solver.checker.trials import (
    QUICK_CELLS,
    Batch,
    CheckError,
    NeedsRuns,
    Outcome,
    area,
    attempt,
    capped,
    seconds_for,
)
from solver.problems.programmers_159993 import is_legal
from ui.editing.maze_data import MazeData, maze_of
from ui.engine.work import Refusal, refusal_of

_ADVICE = {
    "python": "check.other_here",
    "javascript": "check.other_here",
    "java": "check.other_command",
    "cpp": "check.other_command",
    "kotlin": "check.other_export",
    "swift": "check.other_export",
}


class Errand(TypedDict):
    """A batch for the page to run."""

    mazes: str  # With spaces between them, and commas between their rows.
    seconds: int
    fresh: bool
    listen: bool
    stage: str
    share: float


class Finding(TypedDict):
    """What the code did on one maze."""

    maze: str
    expected: int
    kind: str
    text: str
    line: int | None
    seconds: int


class Step(TypedDict, total=False):
    """An `errand`, or how the check ended: with a `refusal`, a `finding`, or a count of what was `tried`."""

    errand: Errand
    refusal: Refusal
    language: str  # That the refused code seems to be in.
    finding: Finding
    tried: dict[str, int]
    ok: bool
    hints: Sequence[str]
    is_legal: bool  # Only after a run on one maze.
    printed: str
    solutions: list[int]  # The lines at which one is defined.
    python: str


# The tab has one check at a time, so a new one takes the place of the last.
_checking: NeedsRuns[Step] | None = None


def start(language: str, code: str, maze: MazeData | None) -> Step:
    """Without a maze, it is the whole check."""
    global _checking
    _checking = _check(code, language, maze)
    return _next_step(next)


def advance(results: str) -> Step:
    outcomes = [
        Outcome(kind, text[:300], line or None, capped(printed))
        for (kind, line, text), printed in json.loads(results)
    ]
    return _next_step(lambda checking: checking.send(outcomes))


def _next_step(resume: Callable[[NeedsRuns[Step]], Batch]) -> Step:
    if _checking is None:
        return {"refusal": {"error": "check.interrupted", "values": {}}}
    try:
        return {"errand": _errand(resume(_checking))}
    except StopIteration as end:
        last: Step = end.value
        return last


def _check(code: str, chosen: str, maze: MazeData | None) -> NeedsRuns[Step]:
    # The code's worker has the same Pyodide as the engine.
    python: Step = {"python": platform.python_version()} if chosen == "python" else {}
    try:
        lines = solution_lines(code, chosen)
        last = (yield from _one_maze(maze)) if maze else _ending((yield from judge()))
        return {**last, **python, "solutions": lines}
    except CheckError as error:
        found = other_language(code, chosen, error)
        if found is None:
            return {"refusal": refusal_of(error), **python}
        values = {"found": LANGUAGES[found][0], "chosen": LANGUAGES[chosen][0], "name": found}
        return {"refusal": {"error": _ADVICE[found], "values": values}, "language": found}


def _one_maze(maze: MazeData) -> NeedsRuns[Step]:
    if maze["rules"]:
        raise MazeError("check_has_rules", rules=maze["rules"])
    rows = tuple(maze_of(maze).rows())
    solution(rows)  # It refuses a maze that lacks a mark, before the code is run on it.
    (trial,) = yield from attempt(Batch([rows], "running"))
    last = _ending(Verdict(trial, (), {}, trial.outcome.printed))
    last["finding"]["maze"] = ""  # It is on the board.
    return {**last, "ok": not trial.failed, "is_legal": is_legal(rows)}


def _seconds(rows: tuple[str, ...]) -> int:
    # Python is slower in a browser than in the contest, which only a large maze makes felt.
    return seconds_for(rows) * (1 if area(rows) <= QUICK_CELLS else 2)


def _errand(batch: Batch) -> Errand:
    return {
        "mazes": " ".join(",".join(rows) for rows in batch.mazes),
        "seconds": _seconds(batch.mazes[0]),
        "fresh": batch.fresh,
        # Passing on every print of thousands of calls would swamp the page, and only these are ever shown.
        "listen": len(batch.mazes) == 1 and batch.stage != "shrinking",
        "stage": batch.stage,
        "share": batch.progress,
    }


def _ending(verdict: Verdict) -> Step:
    fault = verdict.fault
    if fault is None:
        return {"ok": True, "tried": verdict.tried, "printed": verdict.printed}
    finding: Finding = {
        "maze": ",".join(fault.rows),
        "expected": fault.expected,
        "kind": fault.outcome.kind,
        "text": fault.outcome.text,
        "line": fault.outcome.line,
        "seconds": _seconds(fault.rows),
    }
    return {"ok": False, "finding": finding, "hints": verdict.hints, "printed": verdict.printed}
