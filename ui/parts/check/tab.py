"""The Check tab's controls."""

from collections.abc import Callable
from typing import Any

import js

from solver.problems import PROBLEMS, Problem
from ui.board.board import Board
from ui.editing.board_edits import BoardEdits
from ui.editing.documents import Documents
from ui.editing.editor import Editor
from ui.engine.queue import Engine
from ui.parts.check.code import Code
from ui.parts.check.code_box import CodeBox
from ui.parts.check.controls import CheckControls
from ui.parts.check.dropping.file_drops import FileDrops
from ui.parts.check.guide.problem_guide import ProblemGuide
from ui.parts.check.handing_in.section import HandingIn
from ui.parts.check.model import ModelSection
from ui.parts.check.own_code import OwnCode
from ui.parts.check.report import CheckReport
from ui.parts.check.runs import CodeRuns
from ui.parts.check.typed.run_report import RunReport
from ui.parts.check.typed.section import TypedSection
from ui.parts.check.versions import Versions
from ui.parts.check.watching import WatchMyCodeSwitch
from ui.parts.check.wrong_cell import WrongCell
from ui.platform import dom
from ui.platform.layout import unless_on_phone
from ui.platform.storage import Storage
from ui.platform.tab_storage import TabStorage
from ui.shell.downloads import Downloads
from ui.shell.notices import Notices
from ui.shell.part import Part
from ui.shell.picker import Picker
from ui.shell.tabs import Tabs
from ui.shell.waits import Waits


class CheckTab:
    """The Check tab: it builds its pieces, follows the board's problem, and says what each button does.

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
        self._editor, self._documents, self._board = editor, documents, board
        self._notices, self._picker, self._tabs = notices, picker, tabs
        own = OwnCode(storage, TabStorage(), unsaved_code)
        self.code = Code(self._problem(), own, storage)
        self._code_box = CodeBox(self.code, notices, self.check)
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
        self._left_question = False  # Whether "Which problem?" was open when the tab was last left.
        self._has_address_maze = False  # Whether the maze of the address that showed the tab has come.
        self._typed = TypedSection(self.code, storage, lambda: self._with_problem(self._runs.on_typed_input))
        self._runs: CodeRuns = CodeRuns(
            self.code,
            self._typed,
            self.report,
            RunReport(self.report, self.code, self._watch, self._watch_typed),
            editor,
            edits,
            engine,
            waits,
            storage,
            tabs,
            lambda: self._repeat(True),
        )
        editor.changed.connect(self._follow_board)
        editor.opened.connect(self._reveal_new_maze)
        # Where the board is beside the code, the results go below it, and leave the code its height.
        unless_on_phone("check-results", lambda results: dom.each("main")[0].append(results))
        controls = CheckControls(self.code, editor)
        dom.on_click(controls.run_button, self.check)
        dom.on_click(controls.run_on_board_button, lambda: self._with_problem(self._runs.on_board))
        dom.on_click(controls.watch_button, self._watch)

    def show(self, parameters: dict[str, str]) -> None:
        """Show the tab: for an unlisted problem, or with a test program's verdict, if its link says so.

        No link brings code.
        """
        self._board.repaint()  # For the outline of a wrong cell.
        self._has_address_maze, fragment = False, js.location.hash if "answers" in parameters else ""

        def follow_address() -> None:
            if parameters.get("unlisted") == "1":
                self._turn_to_unlisted()
            elif fragment:
                self._runs.read_answers(fragment)
            self._has_address_maze = True

        # The tab hears of a new address before its maze does, hence the timeout.
        js.setTimeout(lambda: self._documents.when_open(follow_address), 0)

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
        self._code_box.paste(data)

    def _turn_to_unlisted(self) -> None:
        """Show the code for a problem that is not listed, and take any other problem off the board."""
        was_asked = self._question.is_open or self._left_question
        self._question.drop()
        self.code.turn_to_unlisted(was_asked)
        if self._editor.maze.problem:
            self._picker.choose("")

    def _reveal_new_maze(self) -> None:
        """Turn to Map with a maze that the person opens while an unlisted problem has the board's place."""
        is_out_of_sight = self._tabs.current == "check" and self.code.is_unlisted and self._problem() is None
        if is_out_of_sight and self._has_address_maze:
            self._tabs.select("map")

    def _problem(self) -> Problem | None:
        named = [problem for problem in PROBLEMS if problem.id == self._editor.maze.problem]
        return named[0] if named else None

    def _follow_board(self) -> None:
        if self._problem() is self.code.chosen:
            self._runs.review_report()
            return
        is_answer = self._question.is_open
        self.code.turn_to(self._problem(), is_answer)
        if is_answer:
            self._question.go_on()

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
                self._runs.abandon()
            self._question.when_chosen(action)

        self._documents.when_open(act)

    def _check_code(self) -> None:
        if self.code.is_unlisted:
            self._runs.on_typed_input()
        elif self.code.runs_on_page:
            self._runs.on_all_cases()
        else:
            self._runs.write_program()

    def _repeat(self, may_download: bool = False) -> None:
        """Do the last run again, once the code has another language or the compiler may be downloaded."""
        if not self.code.runs_on_page or self.code.problem_id == "":
            self.check()
        else:
            self._runs.repeat(may_download)

    def _watch(self) -> None:
        self._runs.stop()
        self._with_problem(self._watch_own)

    def _watch_own(self) -> None:
        if self.code.is_unlisted:
            self._watch_typed()
        else:
            self._watching.watch_own(self.report.hints)

    def _watch_typed(self) -> None:
        if self._typed.refusal:
            self._runs.on_typed_input()  # Which shows the refusal.
        else:
            self.code.settle()
            self._watching.watch_typed(*self._typed.contents())

    def _watch_model(self, model: str) -> None:
        self._runs.stop()
        self._watching.watch_model(model)
