"""Checks a table's files one after another, each in a sandbox of its own."""

from typing import Any

from solver.checker.marking import MOST_MINUTES
from solver.checker.marking.files import language_of_file
from solver.checker.marking.grades import Grade, grade_saying
from solver.languages import LANGUAGES, Language
from solver.problems import problem_named
from solver.stand_ins import sorted_by
from ui.engine.queue import Engine, Job
from ui.parts.check.dropping import jobs as file_jobs
from ui.parts.check.sandbox import TICK_MS
from ui.parts.check.work_relay import WorkRelay
from ui.parts.classroom import jobs
from ui.parts.classroom.rows import NO_COMPILER, WAITING, ClassTable, Row
from ui.platform.signals import Signal
from ui.platform.timer import Timer

MOST_COMPILING_MINUTES = 2
# The refusals that come from what the page lacks or from a slow machine, and so say nothing against the code.
_LIMITS_OF_PAGE = ("error.check_lacking", "error.check_locals", "error.check_unsupported", "error.check_slow")


class Marker(WorkRelay):
    """Marks the rows that are due. `row` is the one under way, at this `stage` and `share` of it.

    While `compiler_setback` says why C++ cannot be built, and the compiler's megabytes, the rest goes on.
    """

    def __init__(self, engine: Engine) -> None:
        super().__init__("class", engine, self._end_file)
        self.changed = Signal()  # A row was begun or settled, or the marking has ended.
        self.progressed = Signal()
        self.row: Row | None = None
        self.stage, self.stage_values = "starting", {"megabytes": 0}
        self.share: float | None = None
        self.compiler_setback: tuple[str, int] | None = None
        self._table: ClassTable | None = None
        self._due: list[Row] = []
        self._stopped_at: Row | None = None
        self._reading: Job | None = None
        self._may_download = False
        self._timer = Timer(self._tick)
        self._ticks = self._compiling_ticks = 0

    @property
    def files_left(self) -> int:
        """The number of files that are in line or under way."""
        return len(self._due) + (self.row is not None)

    def mark_rows(self, table: ClassTable, rows: list[Row], may_download: bool = False) -> None:
        """Mark these rows of a table, after those that are in line already."""
        if table is not self._table:
            self.stop()
        if self.row is None or may_download:
            self.compiler_setback, self._may_download = None, may_download
        self._table = table
        wanted = [
            row for row in rows if row.data is not None and row is not self.row and row not in self._due
        ]
        self._due += sorted_by(self._place_in_line, wanted)
        for row in wanted:
            table.settle(row, None)
        if self.row is None:
            self._begin_next()
        else:
            self.changed.emit()

    def stop(self) -> None:
        """Stop marking. The file under way has no grade, as if it had not been begun."""
        if self.row is not None:
            self._due, self._stopped_at = [], self.row
            self._settle(None)

    def show_stage(self, stage: str, share: float | None = None, **values: Any) -> None:
        self.stage, self.share, self.stage_values = stage, share, values
        self.progressed.emit()

    def _place_in_line(self, row: Row) -> tuple[bool, bool, int]:
        """Return the key by which rows are taken.

        Whoever stopped at a slow file wants the others first. C++ leads, so that any question about its
        compiler is asked before the teacher turns away.
        """
        return row is self._stopped_at, _language_of(row).id != "cpp", row.place

    def _begin_next(self) -> None:
        assert self._table is not None
        self.row = None
        while self._due and self.row is None:
            row = self._due.pop(0)
            if self.compiler_setback and _language_of(row).id == "cpp":
                self._table.settle(row, None, NO_COMPILER)
            else:
                self.row = row
        if self.row is None:
            self._compiler.close()
        else:
            self.stage, self.share, self.stage_values = "starting", None, {}
            reading = self._engine.call(file_jobs.read_code, self.row.data)
            self._reading = reading.then(self._check, lambda refusal: self._end_file({"refusal": refusal}))
        self.changed.emit()

    def _check(self, code: str) -> None:
        assert self._table is not None
        assert self.row is not None
        problem, language = problem_named(self._table.problem), _language_of(self.row)
        self._table.note_running(self.row)
        call = self._engine.call(jobs.start, self.owner, problem.id, self.row.name, language.id, code)
        self.run(call, language.id, code, language.harness_brief(problem.signature), self._may_download)
        self._ticks = self._compiling_ticks = 0
        self._timer.start(TICK_MS)

    def _tick(self) -> None:
        """Count the file's time as the sandbox does, so that a tab which sleeps or is slowed uses none up."""
        if self.stage != "downloading" and not self.awaits_engine:
            self._ticks += 1
            self._compiling_ticks += self.stage == "compiling"
        if self._compiling_ticks * TICK_MS > MOST_COMPILING_MINUTES * 60_000:
            self._settle(grade_saying("unchecked", "class.slow_build", {"minutes": MOST_COMPILING_MINUTES}))
        elif self._ticks * TICK_MS > MOST_MINUTES * 60_000:
            refusal = {"error": "error.check_slow", "values": {"minutes": MOST_MINUTES}}
            self._end_file(self.if_stopped or {"refusal": refusal})
        else:
            self._timer.start(TICK_MS)

    def _end_file(self, last: Any) -> None:
        """Settle the row under way by the step that ended its check."""
        assert self.row is not None
        if "grade" in last:
            self._settle(last["grade"])
        elif "setback" in last and last["setback"][0] == "unable":
            self._settle(None, "compiler_failed")
        elif "setback" in last:
            self.compiler_setback = last["setback"]
            self._settle(None, NO_COMPILER)
        elif "language" in last:
            found, chosen = LANGUAGES[last["language"]], _language_of(self.row)
            values = {"found": found.title, "chosen": chosen.title, "suffix": found.suffixes[0][1:]}
            self._settle(grade_saying("refused", "error.check_other_ending", values))
        elif last["refusal"]["error"].startswith("error.check_"):
            key = last["refusal"]["error"]
            verdict = "unchecked" if key in _LIMITS_OF_PAGE else "refused"
            self._settle(grade_saying(verdict, key, last["refusal"]["values"]))
        elif last["refusal"]["error"] == "check.unconfined":
            self._settle(grade_saying("unchecked", "check.unconfined", {}))
        else:
            self._settle(None, "cannot_start")

    def _settle(self, grade: Grade | None, why: str = WAITING) -> None:
        assert self._table is not None
        assert self.row is not None
        self._timer.stop()
        self._engine.cancel(self._reading)
        self.finish()
        self._table.settle(self.row, grade, why)
        self._begin_next()


def _language_of(row: Row) -> Language:
    language = language_of_file(row.name)
    assert language is not None
    return language
