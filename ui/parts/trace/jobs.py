"""The jobs of Watch my code. The engine keeps one record, and the page asks for a frame at a time."""

from collections.abc import Generator
from typing import TypedDict

from solver.checker.tracing.analysis import analyse_run
from solver.checker.tracing.endings import answers_of, is_at_fault, is_right
from solver.checker.tracing.errors import TraceError
from solver.checker.tracing.findings import findings_of
from solver.checker.tracing.painter import PaintChoice
from solver.checker.tracing.record import RunRecord
from solver.checker.tracing.unlisted.analysis import analyse_typed_run, grids_among
from solver.checker.tracing.unlisted.input_grids import TypedGrids, grids_in_arguments, grids_in_text
from solver.checker.trials import REFUSALS, Batch, CheckError
from solver.checker.typed.calls import TypedCall, call_of
from solver.checker.typed.results import expected_for
from solver.languages.python import PYTHON
from solver.maze import MAX_SIDE
from solver.problems import DEFAULT, chosen_problem
from ui.editing.maze_data import MazeData, case_of
from ui.engine.wire import RawBytes
from ui.parts.check.inputs import input_case
from ui.parts.trace import sentences
from ui.parts.trace.playback import RunSummary, RunVerdict, TraceFrame, TracePlayback
from ui.parts.trace.typed_playback import TypedPlayback, typed_ending
from ui.stepping.sight import Sight

_playback: TracePlayback | None = None


class WatchedInput(TypedDict):
    """An input that the person typed, the output that they expect or "", and their problem's id or ""."""

    text: str
    expected: str
    problem: str


class TracerCall(TypedDict):
    """What the tracer needs to run the code once: its `Language.harness_brief`, and the input's line."""

    brief: str
    line: RawBytes


def input_for(data: MazeData) -> TracerCall:
    """Forget the last record, and return the open input in the form that a harness takes."""
    forget()
    problem = chosen_problem(data["problem"]) or DEFAULT
    line = Batch(problem, [input_case(problem, data)], "running").lines[0]
    return {"brief": PYTHON.harness_brief(problem.signature), "line": line.encode()}


def typed_input_for(typed: WatchedInput, code: str) -> TracerCall:
    """Forget the last record, and return a typed input as a harness takes it, or refuse it before it runs."""
    forget()
    call = _call_on(typed, code)
    expected_for(call, typed["expected"])
    for grid in _grids_of(call).grids:
        if max(grid.height, grid.width) > MAX_SIDE:
            raise TraceError("trace_big_grid", height=grid.height, width=grid.width, limit=MAX_SIDE)
    return {"brief": call.brief, "line": call.line.encode()}


def load(
    data: MazeData, code: str, pieces: list[RawBytes], cut_short: str
) -> Generator[float, None, RunSummary]:
    """Read and analyse a record, and return its summary.

    `cut_short` says what became of the worker, if the record has no ending of its own.
    """
    global _playback
    problem, case = chosen_problem(data["problem"]) or DEFAULT, case_of(data)
    record = yield from _record_of(pieces, cut_short)
    ending, rights = record.ending, [problem.output((maze,)) for maze in case]
    expected, findings = "\n".join(rights), []
    analyses = yield from analyse_run(record, problem, case, code)
    for analysis, answer, right in zip(analyses, answers_of(ending, len(case)), rights, strict=True):
        is_suspect = is_at_fault(ending, problem, expected) and (len(case) == 1 or answer != right)
        findings.append((yield from findings_of(analysis, problem, answer)) if is_suspect else [])
    broken = next(filter(None, map(problem.broken_limit, case)), None)
    verdict = RunVerdict(sentences.of_ending(ending, expected), is_right(ending, expected), broken)
    _playback = TracePlayback(analyses, verdict, findings)
    return _playback.summary()


def load_typed(
    typed: WatchedInput, code: str, pieces: list[RawBytes], cut_short: str
) -> Generator[float, None, RunSummary]:
    """Read and analyse the record of a run on a typed input, as `load` does for the open maze."""
    global _playback
    record = yield from _record_of(pieces, cut_short)
    call = _call_on(typed, code)
    grids = _grids_of(call)
    analyses = yield from analyse_typed_run(record, grids, code)
    ending = typed_ending(record.ending, call.signature, expected_for(call, typed["expected"]))
    _playback = TypedPlayback(analyses, grids_among(grids, [each.grid for each in analyses]), ending)
    return _playback.summary()


def frame(step: int, sight: Sight, choice: PaintChoice, shown: int) -> TraceFrame:
    """Return the frame of a step. `shown` is the place of the board's maze among those of the input."""
    assert _playback is not None
    return _playback.frame(step, sight, choice, shown)


def symbol_at(step: int, row: int, column: int) -> str:
    """Return the symbol in a cell of the typed grid that the board shows at a step."""
    return _playback.symbol_at(step, row, column) if isinstance(_playback, TypedPlayback) else ""


def forget() -> None:
    global _playback
    _playback = None


def _record_of(pieces: list[RawBytes], cut_short: str) -> Generator[float, None, RunRecord]:
    """Read a record, and refuse it if the code could not be called."""
    record = RunRecord()
    yield from record.read(b"".join(pieces), cut_short)
    ending = record.ending
    # Code that fails as it loads has run some steps, which can be watched.
    if ending.kind in REFUSALS and ending.kind != "load":
        raise CheckError("check_" + ending.kind, line=ending.line or None, detail=ending.text)
    return record


def _call_on(typed: WatchedInput, code: str) -> TypedCall:
    problem = chosen_problem(typed["problem"])
    return call_of(PYTHON, code, typed["text"], problem.signature if problem else None)


def _grids_of(call: TypedCall) -> TypedGrids:
    return grids_in_text(call.text) if call.signature.is_program else grids_in_arguments(call.arguments)
