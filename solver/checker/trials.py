"""The checker's vocabulary: a batch of mazes to run, the outcome of each, and how it compares."""

from collections.abc import Generator, Sequence
from dataclasses import dataclass
from typing import TypeAlias, TypeVar

from solver.errors import MazeError
from solver.messages import load_messages
from solver.problems.shapes import Rows
from solver.search import solution

MOST_PRINTED = 2000
MEGABYTES = 512
# A right solution needs about a millisecond on a maze of up to this many cells.
QUICK_CELLS = 400


class CheckError(MazeError):
    messages = load_messages(__file__)


@dataclass(frozen=True)
class Outcome:
    """What one call did. `line` is in the person's code. `kind` is one of:

    number, value      it returned a whole number, or something else; `text` shows it
    crash              it raised; `text` is the exception
    recursion, stack   it recursed past a limit counted in calls, or past one counted in bytes
    time, memory       it was stopped
    ended              its process or worker went away
    syntax, unclosed, load, module, missing    it could not be called at all
    """

    kind: str
    text: str = ""
    line: int | None = None
    printed: str = ""

    @property
    def number(self) -> int | None:
        return int(self.text) if self.kind == "number" else None

    @property
    def was_stopped(self) -> bool:
        return self.kind in ("time", "memory", "ended")


@dataclass(frozen=True)
class Batch:
    """Mazes to run in order. The runner may leave out those after one that stopped the code.

    With `fresh` it starts a new process first. `progress` runs from 0 to 1 within a `stage`.
    """

    mazes: Sequence[Rows]
    stage: str
    progress: float = 0
    fresh: bool = False


@dataclass(frozen=True)
class Trial:
    rows: Rows
    expected: int
    outcome: Outcome

    @property
    def failed(self) -> bool:
        return self.outcome.number != self.expected

    @property
    def size(self) -> tuple[int, int]:
        return len(self.rows), len(self.rows[0])


_Result = TypeVar("_Result")
NeedsRuns: TypeAlias = Generator[Batch, list[Outcome], _Result]


def area(rows: Rows) -> int:
    return len(rows) * len(rows[0])


def seconds_for(rows: Rows) -> int:
    """The limit on one call. Large mazes get so long that only hopeless code is stopped."""
    return 2 if area(rows) <= QUICK_CELLS else 10


def capped(printed: str) -> str:
    return printed[:MOST_PRINTED] + "…" * (len(printed) > MOST_PRINTED)


def attempt(batch: Batch) -> NeedsRuns[list[Trial]]:
    outcomes = yield batch
    for outcome in outcomes:
        if outcome.kind in ("syntax", "unclosed", "load", "module", "missing"):
            raise CheckError("check_" + outcome.kind, line=outcome.line, detail=outcome.text)
    return [
        Trial(rows, solution(rows), outcome) for rows, outcome in zip(batch.mazes, outcomes, strict=False)
    ]


def next_few(mazes: Sequence[Rows], first: int) -> Sequence[Rows]:
    """A batch's worth from `first` on: a moment's work, all under one time limit."""
    end, cells = first, 0
    while end < len(mazes) and cells < 8000 and seconds_for(mazes[end]) == seconds_for(mazes[first]):
        cells += area(mazes[end])
        end += 1
    return mazes[first:end]


def attempt_all(mazes: Sequence[Rows], stage: str) -> NeedsRuns[list[Trial]]:
    """Try the mazes until one stops the code: each further stop would cost seconds."""
    trials: list[Trial] = []
    while len(trials) < len(mazes) and not (trials and trials[-1].outcome.was_stopped):
        trials += yield from attempt(Batch(next_few(mazes, len(trials)), stage, len(trials) / len(mazes)))
    return trials
