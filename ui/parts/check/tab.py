"""The Check tab's controls."""

from collections.abc import Callable
from typing import Any

import js

from solver.languages import LANGUAGES
from solver.problems import PROBLEMS, Problem
from ui.board.board import Board
from ui.editing.board_edits import BoardEdits
from ui.editing.documents import Documents
from ui.editing.editor import Editor
from ui.editing.maze_data import MazeData, data_of, maze_of, place_of, with_others
from ui.engine.queue import Engine
from ui.parts.check import jobs
from ui.parts.check.code import Code
from ui.parts.check.controls import CheckControls
from ui.parts.check.crashes import CrashNote
from ui.parts.check.dropping.file_drops import FileDrops
from ui.parts.check.guide.problem_guide import ProblemGuide
from ui.parts.check.handing_in.section import HandingIn
from ui.parts.check.model import ModelSection
from ui.parts.check.offers import Offers
from ui.parts.check.own_code import OwnCode
from ui.parts.check.relay import Relay
from ui.parts.check.report import CheckReport
from ui.parts.check.same_input import RunInput
from ui.parts.check.steps import CheckStep, ShownTrial
from ui.parts.check.typed.run_report import RunReport
from ui.parts.check.typed.section import TypedSection
from ui.parts.check.versions import Versions
from ui.parts.check.watching import WatchMyCodeSwitch
from ui.parts.check.wrong_cell import WrongCell
from ui.platform import dom
from ui.platform.address import page_address
from ui.platform.layout import unless_on_phone
from ui.platform.storage import Storage
from ui.platform.tab_storage import TabStorage
from ui.platform.texts import texts
from ui.shell.downloads import Downloads
from ui.shell.notices import Notices
from ui.shell.part import Part
from ui.shell.picker import Picker
from ui.shell.tabs import Tabs
from ui.shell.waits import Waits


class CheckTab:
    """The Check tab: it starts and stops checks of the code, and keeps the report true to what is shown.

    Before any run it asks `objection`, and does nothing if that returns True.
    """

    def __init__(
        self,
        editor: Editor,
        edits: BoardEdits,
        documents: Documents,
        engine: Engine,
        board: Board,
        notices: Notices,
        waits: Waits,
        storage: Storage,
        unsaved_code: dict[str, str],
        tabs: Tabs,
        picker: Picker,
        downloads: Downloads,
        watcher: Part[Any],
        classroom: Part[Any],
    ) -> None:
        self.objection: Callable[[], bool] = lambda: False
        self._editor, self._documents, self._engine, self._tabs = editor, documents, engine, tabs
        own = OwnCode(storage, TabStorage(), unsaved_code)
        self._notices, self._edits, self._board, self._picker = notices, edits, board, picker
        self.code = Code(self._problem(), own, notices, storage, self.check)
        Versions(self.code, own, notices)
        self._watching = WatchMyCodeSwitch(watcher, self.code, documents, tabs)
        wrong_cell = WrongCell(board, editor, lambda: tabs.current == "check" and not self._watching.is_on)
        self.report = CheckReport(documents, notices, self.code, wrong_cell, self._repeat, self._watch)
        ModelSection(self.code, engine, waits, notices, self._watch_model)
        self._question = ProblemGuide(
            editor, documents, picker, notices, storage, self.code, self.report
        ).question
        HandingIn(self.code, self.report, notices, downloads, classroom)
        FileDrops(self.code, engine, notices, tabs, classroom)
        self._offers = Offers(self.report, lambda: self._repeat(True), self._write_program)
        # The key and the text of the code that the report is about, and the one input that it was run on.
        self._checked: tuple[str, str] | None = None
        self._input: RunInput | None = None
        self._typed_input: tuple[str, str] | None = None  # With its expected output.
        self._left_question = False  # Whether "Which problem?" was open when the tab was last left.
        self._typed = TypedSection(self.code, storage, lambda: self._with_problem(self._run_typed))
        self._run_report = RunReport(self.report, self.code, self._watch, self._watch_typed)
        self._typed.changed.connect(self._review_report)
        note = CrashNote(storage)
        note.look_for_crash(self.report.crash, lambda: self._offers.setback("unable", 0))
        self._relay = Relay(engine, waits, note, self._end)
        self.code.changed.connect(self._review_report)
        editor.changed.connect(self._follow_board)
        # Where the board is beside the code, the results go below it, and leave the code its height.
        unless_on_phone("check-results", lambda results: dom.each("main")[0].append(results))
        controls = CheckControls(self.code, editor)
        dom.on_click(controls.run_button, self.check)
        dom.on_click(controls.run_on_board_button, lambda: self._with_problem(self._run_on_board))
        dom.on_click(controls.watch_button, self._watch)
        dom.on_click(dom.element("check-stop"), self._stop_by_hand)
        dom.on(js.window, "pagehide", lambda _: self._stop())
        waits.add(lambda: self._relay.awaits_engine, self._stop)

    def show(self, parameters: dict[str, str]) -> None:
        """Show the tab: for an unlisted problem, or with a test program's verdict, if its link says so.

        No link brings code.
        """
        self._board.repaint()  # For the outline of a wrong cell.
        # The tab hears of a new address before its maze does, hence the timeouts.
        if parameters.get("unlisted") == "1":
            js.setTimeout(lambda: self._documents.when_open(self._turn_to_unlisted), 0)
        elif "answers" in parameters:
            fragment = js.location.hash

            def read() -> None:
                self._checked = self._input = self._typed_input = None
                self.report.clear()
                self._relay.ask(self._engine.call(jobs.read_answers, fragment))

            js.setTimeout(lambda: self._documents.when_open(read), 0)

    def hide(self) -> None:
        """Leave the tab. A check that is under way goes on behind the other tabs."""
        self._watching.stop()
        self._left_question = self._question.is_open
        self._question.drop()
        self._notices.hide("code")
        self._board.repaint()

    def check(self) -> None:
        """Do what the main button does: check the code, write its test program, or only run it."""
        self._with_problem(self._check_code)

    def paste(self, data: Any) -> None:
        self.code.paste(data)

    def _turn_to_unlisted(self) -> None:
        """Show the code for a problem that is not listed, and take any other problem off the board."""
        was_asked = self._question.is_open or self._left_question
        self._question.drop()
        self.code.turn_to_unlisted(was_asked)
        if self._editor.maze.problem:
            self._picker.choose("")

    def _problem(self) -> Problem | None:
        named = [problem for problem in PROBLEMS if problem.id == self._editor.maze.problem]
        return named[0] if named else None

    def _follow_board(self) -> None:
        if self._problem() is self.code.chosen:
            self._review_report()
            return
        is_answer = self._question.is_open
        self.code.turn_to(self._problem(), is_answer)
        if is_answer:
            self._question.go_on()

    def _review_report(self) -> None:
        """Withdraw the verdict if the code or the input is no longer the one that it is about."""
        if self._checked is None:
            return
        key, text = self._checked
        if key != self.code.key:
            self._relay.finish()
            self._checked = None
            self.report.clear()
        elif self._input is not None and not self._input.is_in(self._editor.maze.data):
            self.report.set_outdated("maze")
        else:
            is_same_input = self._typed_input is None or self._typed_input == self._typed.contents()
            self.report.set_outdated("" if text == self.code.text and is_same_input else "code")

    def _with_problem(self, action: Callable[[], object]) -> None:
        """Act once the maze that is opening has come, with its problem, or else once one is chosen."""

        def act() -> None:
            self._notices.hide("code")
            if self.objection():
                return
            if self.code.is_unlisted:
                action()
                return
            if self.code.chosen is None:
                self._relay.finish()
                self._checked = None
            self._question.when_chosen(action)

        self._documents.when_open(act)

    def _check_code(self) -> None:
        if self.code.is_unlisted:
            self._run_typed()
        elif self._runs_on_page():
            self._start(None)
        else:
            self._write_program()

    def _runs_on_page(self) -> bool:
        return LANGUAGES[self.code.language].runs_on_page

    def _run_on_board(self, may_download: bool = False) -> None:
        shown = self._editor.maze.data
        self._start(with_others(data_of(maze_of(shown), self.code.problem.id), shown), may_download)

    def _run_typed(self, may_download: bool = False) -> None:
        if not (self.code.is_ready and self._runs_on_page()):
            return
        self._take_code(None)
        typed, expected = self._typed_input = self._typed.contents()
        if refusal := self._typed.refusal:
            self._relay.finish()
            self._end({"refusal": refusal})
        else:
            self._relay.run_typed(self.code, typed, expected, may_download)
            dom.reveal(dom.element("check-busy"))

    def _repeat(self, may_download: bool = False) -> None:
        """Do the last run again, once the code has another language or the compiler may be downloaded."""
        if not self._runs_on_page() or self.code.problem_id == "":
            self.check()
        elif self._typed_input is not None or self.code.is_unlisted:
            self._run_typed(may_download)
        elif self._input is not None:
            self._run_on_board(may_download)
        else:
            self._start(None, may_download)

    def _watch(self) -> None:
        self._stop()
        self._with_problem(self._watch_own)

    def _watch_own(self) -> None:
        if self.code.is_unlisted:
            self._watch_typed()
        else:
            self._watching.watch_own(self.report.hints)

    def _watch_typed(self) -> None:
        if self._typed.refusal:
            self._run_typed()  # Which shows the refusal.
        else:
            self.code.settle()
            self._watching.watch_typed(*self._typed.contents())

    def _watch_model(self, model: str) -> None:
        self._stop()
        self._watching.watch_model(model)

    def _start(self, maze: MazeData | None, may_download: bool = False) -> None:
        self._take_code(maze)
        self._relay.check(self.code, maze, may_download)

    def _write_program(self) -> None:
        self._take_code(None)
        code, name = self.code, self.code.problem.id
        self._relay.ask(
            self._engine.call(
                jobs.program_around, name, code.language, code.text, page_address(), texts.language
            )
        )

    def _take_code(self, maze: MazeData | None) -> None:
        self.report.clear()
        self.code.settle()
        self._typed_input = None
        self._checked, self._input = (self.code.key, self.code.text), RunInput(maze) if maze else None

    def _end(self, step: CheckStep) -> None:
        if "setback" in step:
            self._offers.setback(*step["setback"])
        elif "run" in step:
            self._run_report.show(step)
        elif "program" in step:
            self._offers.show_program(step["program"])
        else:
            error = step["refusal"]["error"] if "refusal" in step else ""
            is_lacking = error in ("error.check_lacking", "error.check_locals")
            ways_out = [self._offers.instead()] if is_lacking else []
            self.report.show(step, ways_out, is_typed=self._typed_input is not None)
        if "from_link" in step:
            self._checked = self.code.key, self.code.text
        # Not under someone who has gone on to draw or to play.
        elif "trial" in step and self._tabs.current == "check":
            self._show_wrong_maze(step["trial"])
        self._review_report()

    def _show_wrong_maze(self, trial: ShownTrial) -> None:
        """Open a counter-example, or else turn to the maze of the board's input whose answer is wrong."""
        shown, wrong = self._editor.maze.data, place_of(trial["maze"])
        if self._input is None:
            self.report.put_on_board()
        elif trial["difference"] and wrong != place_of(shown) and self._input.is_in(shown):
            self._edits.show_case(wrong)

    def _stop(self) -> None:
        """End the check under way. A fault that it has found is reported all the same."""
        if not self._relay.is_busy:
            return
        found = self._relay.if_stopped
        self._relay.finish()
        if found is None:
            self.report.stopped()
        else:
            self.report.show(found, [])
            self._review_report()

    def _stop_by_hand(self) -> None:
        has_found = self._relay.if_stopped is not None
        self._stop()
        if has_found:
            self.report.put_on_board()
