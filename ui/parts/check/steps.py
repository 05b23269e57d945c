"""What the judge tells the page, as plain values."""

from collections.abc import Sequence
from typing import NotRequired, TypedDict

from solver.case_link import encode_case
from solver.checker.hints.wording import hint_key, hint_values
from solver.checker.judge import Verdict
from solver.checker.reporting import Sentence
from solver.checker.reporting.comparison import Comparison, compare, printed_beside, sentences_on
from solver.checker.reporting.excerpts import Excerpt
from solver.checker.reporting.remarks import remarks_on
from solver.checker.running.clang import Build
from solver.checker.trials import Batch, Trial, capped, on_one_line, time_limit
from solver.maze import Position
from solver.problems import Problem
from solver.problems.forms.form import Case
from solver.problems.limits import BrokenLimit
from ui.editing.maze_data import MazeData, data_of_case
from ui.engine.wire import RawBytes
from ui.engine.work import Refusal

# A maze with a longer side, or an input of more lines, is only shown on the board.
MOST_WRITTEN_OUT, MOST_LINES_WRITTEN_OUT = 14, 24


class PageBatch(TypedDict):
    """A batch of test cases, as the plain values with which the page runs the code on them."""

    inputs: str  # A line for each case, as a harness takes them.
    seconds: int
    fresh: bool
    listen: bool
    stage: str
    share: float | None  # Of the stage, if it is known.
    brief: NotRequired[str]  # The harness's, where the page cannot know it.


class ShownExcerpt(TypedDict):
    """Some lines of a long answer: the text before the item that is marked, if one is, and after it."""

    before: str
    marked: str
    after: str


class ShownTrial(TypedDict):
    """What the code did on one test case."""

    maze: MazeData  # The whole input, with the maze whose answer is wrong on show.
    size: str
    input: RawBytes  # As the judge gives it.
    picture: str  # The same, laid out to be read, if it is small.
    link: str
    expected: str
    kind: str
    text: str
    line: int | None
    seconds: int
    expected_excerpt: ShownExcerpt | None  # These two take the place of long answers.
    got_excerpt: ShownExcerpt | None
    difference: list[Sentence]
    cell: Position | None  # Where an answer that is a grid first differs.


class ShownRun(TypedDict):
    """What came of a run on a typed input: see `TypedResult`."""

    verdict: str
    output: str | None  # None also where `got_excerpt` has all of it.
    output_title: Sentence
    cut_at: int | None  # The length at which the output, or what was printed, was cut.
    ending: Sentence | None
    line: int | None
    is_undefined: bool
    expected: str | None
    is_true: bool  # Whether `expected` is a listed problem's answer, and not the person's.
    expected_excerpt: ShownExcerpt | None
    got_excerpt: ShownExcerpt | None
    difference: list[Sentence]
    notice: list[Sentence]
    maze: MazeData | None


class ShownModel(TypedDict):
    """A model solution: the name of its way if its problem has several, its code, and that in colour."""

    way: str
    code: str
    markup: str


class TestProgramFile(TypedDict):
    """A test program around the person's code."""

    text: RawBytes
    language: str
    file: str
    run: str


class CheckStep(TypedDict, total=False):
    """One step of a check: a `batch` or a `build` for the page to do, or else how the check ended.

    It ends with a `refusal`, a `setback`, a `program`, a `trial`, a `run`, or a count of what was `tried`.
    """

    batch: PageBatch
    if_stopped: "CheckStep"  # Beside a batch, once a fault is sure: the ending if the check is stopped.
    build: Build
    setback: tuple[str, int]  # Why the compiler did not run, and its size in megabytes.
    program: TestProgramFile
    from_link: bool
    renamed: list[str]  # The names in C++ that had to be changed.
    refusal: Refusal
    language: str  # The language that the refused code seems to be in.
    trial: ShownTrial
    run: ShownRun
    tried: dict[str, int]
    reached: tuple[int, int] | None  # Larger mazes were left out, since the code outgrew the stack.
    largest: tuple[int, int]
    is_cut_short: bool
    ok: bool
    hints: Sequence[str]  # The keys of their messages.
    values: dict[str, object]  # What fills the hints' messages.
    remarks: list[Sentence]
    broken_limit: BrokenLimit | None  # Only after a run on one maze.
    printed: str
    solutions: list[int]  # The lines at which a solution is defined.
    python: str  # The version that ran it, if the code needs a newer one than a judge may have.


def _seconds(problem: Problem, case: Case) -> int:
    # Python is slower in a browser than in the contest, which only a large maze makes felt.
    seconds = time_limit(problem, case)
    return seconds if seconds <= 2 else 2 * seconds


def page_batch_of(batch: Batch) -> PageBatch:
    """Return a batch as the plain values that the page runs."""
    return {
        "inputs": "\n".join(batch.lines),
        "seconds": _seconds(batch.problem, batch.cases[0]),
        "fresh": batch.fresh,
        "listen": batch.listens,
        "stage": batch.stage,
        "share": batch.progress,
    }


def last_step_of(problem: Problem, verdict: Verdict) -> CheckStep:
    """Return the step that ends a check with this verdict."""
    fault, common = verdict.fault, CheckStep(printed=verdict.printed, values=hint_values(problem))
    if fault is None:
        return {
            "ok": True,
            "tried": verdict.tried,
            "reached": verdict.reached,
            "largest": verdict.largest,
            **common,
        }
    comparison = compare(problem, fault)
    return {
        **common,
        "ok": False,
        "trial": _shown_trial(problem, fault, comparison),
        "hints": [hint_key(problem, hint) for hint in verdict.hints],
        "remarks": remarks_on(verdict),
        "is_cut_short": verdict.is_cut_short,
        "printed": printed_beside(problem, verdict.printed, comparison),
    }


def _shown_trial(problem: Problem, trial: Trial, comparison: Comparison) -> ShownTrial:
    case, shown = trial.case, comparison.shown
    is_small = all(max(maze.height, maze.width) <= MOST_WRITTEN_OUT for maze in case)
    picture = problem.form.write(case, "\n ") if is_small else ""
    sizes = [f"{maze.height}×{maze.width}" for maze in case]
    return {
        "maze": data_of_case(case, problem.id, shown),
        "size": on_one_line(", ".join(sizes)),
        "input": problem.input_text(case).encode(),
        "picture": picture if picture.count("\n") <= MOST_LINES_WRITTEN_OUT else "",
        "link": encode_case(case, problem.id, shown),
        "expected": capped(trial.expected),
        "kind": trial.outcome.kind,
        "text": trial.shown_text,
        "line": trial.outcome.line,
        "seconds": _seconds(problem, case),
        "expected_excerpt": shown_excerpt(comparison.expected),
        "got_excerpt": shown_excerpt(comparison.got),
        "difference": sentences_on(trial, comparison),
        "cell": comparison.cell,
    }


def shown_excerpt(excerpt: Excerpt | None) -> ShownExcerpt | None:
    """Return an excerpt as the plain values that the page shows."""
    if excerpt is None:
        return None
    return {"before": excerpt.before, "marked": excerpt.marked, "after": excerpt.after}
