"""Runs the Check tab's checks, and shows their progress."""

from collections.abc import Callable

from solver.languages import LANGUAGES
from ui.editing.maze_data import MazeData
from ui.engine.queue import Engine
from ui.parts.check import jobs
from ui.parts.check.code import Code
from ui.parts.check.crashes import CrashNote
from ui.parts.check.steps import CheckStep
from ui.parts.check.typed import jobs as typed_jobs
from ui.parts.check.work_relay import WorkRelay
from ui.platform import dom
from ui.platform.texts import texts
from ui.shell.waits import Waits


class Relay(WorkRelay):
    """The Check tab's relay, which shows a bar and Stop, and keeps a note in case the code crashes."""

    def __init__(
        self, engine: Engine, waits: Waits, note: CrashNote, ended: Callable[[CheckStep], object]
    ) -> None:
        super().__init__("tab", engine, ended)
        self._waits, self._note = waits, note

    def check(self, code: Code, maze: MazeData | None, may_download: bool) -> None:
        """Start a check of the code: on one maze, or without one, the whole check."""
        name = code.problem.id
        call = self._engine.call(jobs.start, self.owner, name, code.language, code.text, maze)
        brief = LANGUAGES[code.language].harness_brief(code.problem.signature)
        self.run(call, code.language, code.text, brief, may_download)
        self._note.begin(name)

    def run_typed(self, code: Code, typed: str, expected: str, may_download: bool) -> None:
        """Start a run of the code on a typed input."""
        name = code.chosen.id if code.chosen else ""
        call = self._engine.call(
            typed_jobs.start, self.owner, name, code.language, code.text, typed, expected
        )
        self.run(call, code.language, code.text, "", may_download)
        self._note.begin("")

    def finish(self) -> None:
        """Stop the code, the compiler and the judge, and hide the progress."""
        super().finish()
        self._note.end()
        self._waits.refresh()
        if dom.element("check-stop").matches(":focus"):
            dom.element("check-run").focus()
        dom.element("check-busy").hidden = True

    def note_input(self, line: str | None) -> None:
        self._note.note(line)

    def show_stage(self, stage: str, share: float | None = None, **values: object) -> None:
        if stage == "compiling":
            self._note.note_compiler()
        dom.element("check-busy").hidden = False
        label, bar = dom.element("check-stage"), dom.element("check-progress")
        bar.hidden = self._engine.state != "ready"
        if share is None:
            bar.removeAttribute("value")
        else:
            bar.value = share
        if bar.hidden:
            self._waits.show_in(label)
        # Only on a change, or a screen reader would say it a hundred times.
        elif dom.attribute(label, "data-text") != "check.stage_" + stage:
            texts.say(label, "check.stage_" + stage, **values)
            texts.say(dom.element("check-stop"), "wait.cancel" if stage == "downloading" else "check.stop")
