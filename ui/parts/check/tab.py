"""The Check tab's controls, and the relay between the judge in the engine and the code in its sandbox."""

from typing import Any

import js

from solver.checker.starters import call_of
from solver.problems import DEFAULT, PROBLEMS, Problem
from ui.board.board import Board
from ui.editing.documents import Documents
from ui.editing.editor import Editor
from ui.editing.maze_data import MazeData, data_of, maze_of
from ui.engine.queue import Call, Engine, Job
from ui.parts.check import jobs
from ui.parts.check.code import Code
from ui.parts.check.crashes import CrashNote
from ui.parts.check.jobs import Errand, Step
from ui.parts.check.report import Report
from ui.parts.check.sandbox import Sandbox
from ui.parts.check.watching import Watching
from ui.platform import dom
from ui.platform.storage import Storage
from ui.platform.texts import texts
from ui.shell.notices import Notices
from ui.shell.part import Part
from ui.shell.tabs import Tabs
from ui.shell.waits import Waits


class CheckTab:
    def __init__(
        self,
        editor: Editor,
        documents: Documents,
        engine: Engine,
        board: Board,
        notices: Notices,
        waits: Waits,
        storage: Storage,
        tabs: Tabs,
        watcher: Part[Any],
    ) -> None:
        self._editor, self._engine, self._waits, self._tabs = editor, engine, waits, tabs
        self._sandbox: Sandbox | None = None
        self._job: Job | None = None
        self._batch: Errand | None = None
        self._buttons = [dom.element("check-run"), dom.element("check-one"), dom.element("check-watch")]
        self._code = Code(self._problem(), notices, storage, self._enable, self._check)
        self._watching = Watching(watcher, self._code, documents, tabs)
        self._report = Report(documents, board, notices, self._code, self._check, self._watch)
        self._checked: tuple[str, str] | None = (
            None  # The key and the text of the code that the report is about.
        )
        self._code.changed.connect(self._follow_code)
        editor.changed.connect(self._follow_problem)
        self._describe()
        self._note = CrashNote(storage)
        self._note.look_for_crash(self._report.crash)
        dom.on_click(self._buttons[0], self._check)
        dom.on_click(
            self._buttons[1],
            lambda: documents.when_open(
                lambda: self._start(data_of(maze_of(editor.sheet.data), editor.sheet.problem))
            ),
        )
        dom.on_click(self._buttons[2], self._watch)
        dom.on_click(dom.element("check-stop"), self._stop)
        dom.on(js.window, "pagehide", lambda _: self._stop())
        waits.add(lambda: self._job is not None and engine.state != "ready", self._stop)

    def show(self, parameters: dict[str, str]) -> None:
        """A link can open the tab, and nothing more: it never brings code, or runs any."""

    def hide(self) -> None:
        """A check goes on behind the other tabs."""
        self._watching.stop()

    def paste(self, data: Any) -> None:
        self._code.paste(data)

    def _problem(self) -> Problem:
        named = [problem for problem in PROBLEMS if problem.id == self._editor.sheet.problem]
        return named[0] if named else DEFAULT

    def _follow_problem(self) -> None:
        if self._problem() is not self._code.problem:
            self._code.turn_to(self._problem())
            self._describe()

    def _describe(self) -> None:
        problem = self._code.problem
        texts.say(dom.element("check-problem"), "problem." + problem.id).href = problem.address
        texts.say(dom.element("check-statement"), "about." + problem.id)

    def _follow_code(self) -> None:
        self._buttons[2].hidden = self._code.language != "python"
        if self._checked is None:
            return
        key, text = self._checked
        if key == self._code.key:
            self._report.set_outdated(text != self._code.text)
        else:
            self._finish()
            self._checked = None
            self._report.clear()

    def _enable(self) -> None:
        for button in self._buttons:
            button.disabled = False

    def _check(self) -> None:
        self._start(None)

    def _watch(self) -> None:
        self._stop()
        self._watching.start()

    def _start(self, maze: MazeData | None) -> None:
        self._finish()
        self._code.save()
        code, name = self._code, self._editor.sheet.problem
        self._note.begin(name)
        self._report.clear()
        self._checked = code.key, code.text
        call = call_of(code.language, code.problem.signature)
        self._sandbox = Sandbox(code.language, code.text, call, self._fail, self._note.note)
        self._sandbox.on_ready = self._show_progress
        dom.element("check-busy").hidden = False
        self._show_progress()
        self._ask(self._engine.call(jobs.start, name, code.language, code.text, maze))

    def _ask(self, call: Call[Step]) -> None:
        self._job = call.then(self._receive, lambda refusal: self._receive({"refusal": refusal}))
        self._waits.refresh()

    def _receive(self, step: Step) -> None:
        self._job = None
        if "errand" in step and self._sandbox is not None:
            self._batch = step["errand"]
            self._show_progress()
            self._sandbox.run(
                self._batch, lambda results: self._ask(self._engine.call(jobs.advance, results))
            )
            return
        self._finish()
        self._report.show(step)
        # Not under someone who has gone on to draw or to play.
        if (
            "finding" in step
            and "objection" not in step
            and self._editor.sheet.problem
            and self._tabs.current == "check"
        ):
            self._report.put_on_board()
        self._follow_code()

    def _show_progress(self) -> None:
        label, bar = dom.element("check-stage"), dom.element("check-progress")
        if self._batch is None or self._sandbox is None or not self._sandbox.is_ready:
            key = "check.stage_starting" if self._batch is None else None
            bar.removeAttribute("value")
        else:
            key = "check.stage_" + self._batch["stage"]
            bar.value = self._batch["share"]
        # Only on a change, or a screen reader would say it a hundred times.
        if key and dom.attribute(label, "data-text") != key:
            texts.say(label, key)

    def _fail(self) -> None:
        self._finish()
        self._report.show({"refusal": {"error": "check.cannot_start", "values": {}}})

    def _stop(self) -> None:
        if self._sandbox is not None:
            self._finish()
            self._report.stopped()

    def _finish(self) -> None:
        if self._sandbox is not None:
            self._sandbox.stop()
        self._engine.cancel(self._job)
        self._sandbox = self._job = self._batch = None
        self._note.end()
        self._waits.refresh()
        if dom.element("check-stop").matches(":focus"):
            self._buttons[0].focus()
        dom.element("check-busy").hidden = True
