"""The checker's vocabulary: a batch of test cases to run, the outcome of each, and how it compares."""

from collections.abc import Generator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from math import prod
from typing import TypeAlias, TypeVar

from solver.checker.answer_items import count_tokens, have_same_tokens
from solver.languages.errors import CodeError
from solver.maze import Maze
from solver.messages import load_messages
from solver.problems import Problem
from solver.problems.cases import expected_output
from solver.problems.forms.form import Case, Form
from solver.problems.outputs import number_in

MOST_PRINTED = 2000
MEGABYTES = 512
# A right solution needs about a millisecond to visit this many cells.
QUICK_CELLS = 400
# Past this many, it needs seconds.
SLOW_CELLS = 100_000
# Only recursion that never ends overflows a stack on a maze as small as this.
ENDLESS_CELLS = 100
# A batch of small cases is full at an effort of so many cells, which is a moment's work.
BATCH_CELLS = 8000
# Where one number or word was expected, no more of a longer output is shown as the answer.
MOST_SHOWN_FOR_A_NUMBER = 60
# The outcomes that are no verdict on a case. Each has the message "error.check_" + kind.
REFUSALS = ("syntax", "unclosed", "load", "module", "missing", "file", "library", "unsupported")


class CheckError(CodeError):
    """A reason why code cannot be checked at all."""

    messages = CodeError.messages | load_messages(__file__)


@dataclass(frozen=True)
class Outcome:
    """What one call of the person's code did. `line` is in that code. `kind` is one of:

    answer             it answered with `text`: a function's result as JSON, or all that a program printed
    returned, finished    the same, as a harness says it of a function and of a program
    value              a function returned something of another type, which `text` shows
    silent             a program ended well, and printed nothing
    crash              it raised; `text` is the exception
    undefined          C++ did what has no meaning, such as an index out of range, and may yet pass a judge
    recursion, stack   it recursed past a limit counted in calls, or past one counted in bytes
    time, memory       it was stopped
    ended              its process or worker went away
    syntax, unclosed, load, module, missing    it could not be called at all
    file               it uses a file of the person's own computer; `text` names it
    library, unsupported    it needs something that the judge has and this runner lacks
    """

    kind: str
    text: str = ""
    line: int | None = None
    printed: str = ""

    @property
    def number(self) -> int | None:
        """The answer, if it is one whole number."""
        return number_in(self.text) if self.kind == "answer" else None

    @property
    def was_stopped(self) -> bool:
        """Whether the code ran out of time or memory, or its process went away."""
        return self.kind in ("time", "memory", "ended")


@dataclass(frozen=True)
class Batch:
    """Test cases to run in order. The runner may leave out those after one that stopped the code.

    With `fresh` it starts a new process first. `progress` runs from 0 to 1 within a `stage`.
    Unless it `listens`, nobody will read what the code prints. A `form` takes the place of the problem's own.
    """

    problem: Problem
    cases: Sequence[Case]
    stage: str
    progress: float = 0
    fresh: bool = False
    listens: bool = False
    form: Form | None = None

    @property
    def lines(self) -> list[str]:
        """The lines for a harness, one for each case."""
        form = self.form or self.problem.form
        return [harness_line(form.write(case)) for case in self.cases]


@dataclass(frozen=True)
class Trial:
    """One test case, the judge's output for it, and what the code did."""

    case: Case
    expected: str
    outcome: Outcome

    @cached_property
    def failed(self) -> bool:
        return self.outcome.kind != "answer" or not have_same_tokens(self.outcome.text, self.expected)

    @property
    def expects_long_answer(self) -> bool:
        """Whether the right answer is more than one number or word."""
        return _is_long(self.expected)

    @property
    def maze(self) -> Maze:
        """The test case's maze. Of several it is the last, where a fault shows once it is shrunk."""
        return self.case[-1]

    @property
    def size(self) -> tuple[int, int]:
        """The numbers of rows and columns of the trial's maze."""
        return self.maze.height, self.maze.width

    @property
    def area(self) -> int:
        """The number of cells in all the test case's mazes."""
        return cells_in(self.case)

    @property
    def has_room_for_deep_calls(self) -> bool:
        """Whether one of the mazes is so large that recursion which would end can overflow a stack on it."""
        return prod(size_of(self.case)) > ENDLESS_CELLS

    @property
    def is_too_deep(self) -> bool:
        """Whether the code overflowed a stack of bytes on a maze so large that depth alone can do that."""
        return self.outcome.kind == "stack" and self.has_room_for_deep_calls

    @property
    def shown_text(self) -> str:
        """The outcome's text, cut short enough for a report."""
        if self.outcome.kind == "answer" and not self.expects_long_answer:
            return on_one_line(self.outcome.text)
        return capped(self.outcome.text)


_Result = TypeVar("_Result")
# Work that needs code to be run: it yields each batch, is sent the outcomes, and returns its result.
NeedsRuns: TypeAlias = Generator[Batch, list[Outcome], _Result]


def harness_line(text: str) -> str:
    """Return an input as the one line that a harness takes: with | for a line feed, and U+0001 for a |."""
    return text.replace("|", "\x01").replace("\n", "|")


def cells_in(case: Case) -> int:
    return sum(len(maze.cells) for maze in case)


def size_of(case: Case) -> tuple[int, int]:
    """Return the numbers of rows and columns of a test case's largest maze."""
    return max(((maze.height, maze.width) for maze in case), key=prod)


def effort_of(problem: Problem, case: Case) -> int:
    """Return how many cells a plain right solution visits on a test case."""
    return sum(map(problem.effort, case))


def time_limit(problem: Problem, case: Case) -> int:
    """Return the seconds that one call may take. Hard cases get so long that only hopeless code is stopped.

    The hardest get a minute for each million cells that they take to solve.
    """
    effort = effort_of(problem, case)
    if effort <= SLOW_CELLS:
        return 2 if effort <= QUICK_CELLS else 10
    return 60 * max(1, round(effort / 1_000_000))


def capped(text: str, most: int = MOST_PRINTED) -> str:
    """Return a text, or its beginning and an ellipsis if it is too long."""
    return text if len(text) <= most else text[:most] + "…"


def on_one_line(text: str) -> str:
    """Return the beginning of a text as one short line."""
    tokens = text.split(maxsplit=MOST_SHOWN_FOR_A_NUMBER)
    return capped(" ".join(tokens[:MOST_SHOWN_FOR_A_NUMBER]), MOST_SHOWN_FOR_A_NUMBER)


def _is_long(answer: str) -> bool:
    return answer.startswith("[") or " " in answer or "\n" in answer


def attempt(batch: Batch) -> NeedsRuns[list[Trial]]:
    """Have a batch run, and return its trials. Code that cannot be called at all raises a CheckError."""
    outcomes = yield batch
    for outcome in outcomes:
        if outcome.kind in REFUSALS:
            raise CheckError("check_" + outcome.kind, line=outcome.line, detail=outcome.text)
    trials = []
    for case, outcome in zip(batch.cases, outcomes, strict=False):
        expected = expected_output(batch.problem, case)
        trials.append(Trial(case, expected, _as_answer(outcome, expected)))
    return trials


def _as_answer(outcome: Outcome, expected: str) -> Outcome:
    """Turn a function's result or a program's output into an answer, and leave other outcomes as they are."""
    if outcome.kind == "returned":
        return replace(outcome, kind="answer")
    if outcome.kind != "finished":
        return outcome
    output = outcome.text.strip()
    if not output:
        return Outcome("silent")
    # What was printed is worth showing beside the answer only if there is more to it.
    has_room = _is_long(expected) or len(output) <= MOST_SHOWN_FOR_A_NUMBER
    is_all_shown = has_room and (output == expected or count_tokens(output) == count_tokens(expected))
    return Outcome("answer", output, printed="" if is_all_shown else outcome.printed)


def next_few(problem: Problem, cases: Sequence[Case], first: int) -> Sequence[Case]:
    """Return a batch's worth of the cases from `first` on, which all have one time limit."""
    end, effort, seconds = first, 0, time_limit(problem, cases[first])
    while end < len(cases) and effort < BATCH_CELLS and time_limit(problem, cases[end]) == seconds:
        effort += effort_of(problem, cases[end])
        end += 1
    return cases[first:end]


def attempt_each(problem: Problem, mazes: Sequence[Maze], listens: bool = False) -> NeedsRuns[list[Trial]]:
    """Try each maze as a case of its own, until one stops the code: each further stop would cost seconds."""
    cases = [(maze,) for maze in mazes]
    trials: list[Trial] = []
    while len(trials) < len(cases) and not (trials and trials[-1].outcome.was_stopped):
        few, progress = next_few(problem, cases, len(trials)), len(trials) / len(cases)
        trials += yield from attempt(Batch(problem, few, "diagnosing", progress, listens=listens))
    return trials


def faults_of(trials: Sequence[Trial]) -> list[Trial]:
    """Return the trials that failed."""
    return [trial for trial in trials if trial.failed]
