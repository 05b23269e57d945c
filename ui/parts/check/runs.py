"""Starts and stops the Check tab's runs, and keeps the report true to the code and the input on show."""

from collections.abc import Callable

import js

from ui.editing.board_edits import BoardEdits
from ui.editing.editor import Editor
from ui.editing.maze_data import MazeData, data_of, maze_of, place_of, with_others
from ui.engine.queue import Engine
from ui.parts.check import jobs
from ui.parts.check.code import Code
from ui.parts.check.crashes import CrashNote
from ui.parts.check.offers import Offers
from ui.parts.check.relay import Relay
from ui.parts.check.report import CheckReport
from ui.parts.check.same_input import RunInput
from ui.parts.check.steps import CheckStep, ShownTrial
from ui.parts.check.typed.run_report import RunReport
from ui.parts.check.typed.section import TypedSection
from ui.platform import dom
from ui.platform.address import page_address
from ui.platform.storage import Storage
from ui.platform.texts import texts
from ui.shell.tabs import Tabs
from ui.shell.waits import Waits


class CodeRuns:
    """Runs the code on all its problem's cases, on the board's input or on a typed one, and reports on it.

    `download_and_repeat` is called when the person agrees to the download of the compiler.
    """

    def __init__(
        self,
        code: Code,
        typed: TypedSection,
        report: CheckReport,
        run_report: RunReport,
        editor: Editor,
        edits: BoardEdits,
        engine: Engine,
        waits: Waits,
        storage: Storage,
        tabs: Tabs,
        download_and_repeat: Callable[[], object],
    ) -> None:
        self._code, self._typed, self._report, self._run_report = code, typed, report, run_report
        self._editor, self._edits, self._engine, self._tabs = editor, edits, engine, tabs
        self._offers = Offers(report, download_and_repeat, self.write_program)
        # The key and the text of the code that the report is about, and the one input that it was run on.
        self._checked: tuple[str, str] | None = None
        self._input: RunInput | None = None
        self._typed_input: tuple[str, str] | None = None  # With its expected output.
        note = CrashNote(storage)
        note.look_for_crash(report.crash, lambda: self._offers.setback("unable", 0))
        self._relay = Relay(engine, waits, note, self._end)
        typed.changed.connect(self.review_report)
        code.changed.connect(self.review_report)
        dom.on_click(dom.element("check-stop"), self._stop_by_hand)
        dom.on(js.window, "pagehide", lambda _: self.stop())
        waits.add(lambda: self._relay.awaits_engine, self.stop)

    def on_all_cases(self, may_download: bool = False) -> None:
        self._take_code(None)
        self._relay.check(self._code, None, may_download)

    def on_board(self, may_download: bool = False) -> None:
        shown = self._editor.maze.data
        maze = with_others(data_of(maze_of(shown), self._code.problem.id), shown)
        self._take_code(maze)
        self._relay.check(self._code, maze, may_download)

    def on_typed_input(self, may_download: bool = False) -> None:
        if not (self._code.is_ready and self._code.runs_on_page):
            return
        self._take_code(None)
        typed, expected = self._typed_input = self._typed.contents()
        if refusal := self._typed.refusal:
            self._relay.finish()
            self._end({"refusal": refusal})
        else:
            self._relay.run_typed(self._code, typed, expected, may_download)
            dom.reveal(dom.element("check-busy"))

    def repeat(self, may_download: bool) -> None:
        """Run the code on what it was run on last."""
        if self._typed_input is not None or self._code.is_unlisted:
            self.on_typed_input(may_download)
        elif self._input is not None:
            self.on_board(may_download)
        else:
            self.on_all_cases(may_download)

    def write_program(self) -> None:
        """Offer a test program around the code, for the person to run elsewhere."""
        self._take_code(None)
        code, name = self._code, self._code.problem.id
        self._relay.ask(
            self._engine.call(
                jobs.program_around, name, code.language, code.text, page_address(), texts.language
            )
        )

    def read_answers(self, fragment: str) -> None:
        """Report the verdict that a test program's link holds."""
        self._checked = self._input = self._typed_input = None
        self._report.clear()
        self._relay.ask(self._engine.call(jobs.read_answers, fragment))

    def stop(self) -> None:
        """End the run under way. A fault that it has found is reported all the same."""
        if not self._relay.is_busy:
            return
        found = self._relay.if_stopped
        self._relay.finish()
        if found is None:
            self._report.stopped()
        else:
            self._report.show(found, [])
            self.review_report()

    def abandon(self) -> None:
        """End the run under way without a word, and leave the report to others."""
        self._relay.finish()
        self._checked = None

    def review_report(self) -> None:
        """Withdraw the verdict if the code or the input is no longer the one that it is about."""
        if self._checked is None:
            return
        key, text = self._checked
        if key != self._code.key:
            self.abandon()
            self._report.clear()
        elif self._input is not None and not self._input.is_in(self._editor.maze.data):
            self._report.set_outdated("maze")
        else:
            is_same_input = self._typed_input is None or self._typed_input == self._typed.contents()
            self._report.set_outdated("" if text == self._code.text and is_same_input else "code")

    def _take_code(self, maze: MazeData | None) -> None:
        self._report.clear()
        self._code.settle()
        self._typed_input = None
        self._checked, self._input = (self._code.key, self._code.text), RunInput(maze) if maze else None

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
            self._report.show(step, ways_out, is_typed=self._typed_input is not None)
        if "from_link" in step:
            self._checked = self._code.key, self._code.text
        # Not under someone who has gone on to draw or to play.
        elif "trial" in step and self._tabs.current == "check":
            self._show_wrong_maze(step["trial"])
        elif "run" in step and self._tabs.current == "check":
            self._report.put_on_board()  # Or the answer beside the board would be that of another input.
        self.review_report()

    def _show_wrong_maze(self, trial: ShownTrial) -> None:
        """Open a counter-example, or else turn to the maze of the board's input whose answer is wrong."""
        shown, wrong = self._editor.maze.data, place_of(trial["maze"])
        if self._input is None:
            self._report.put_on_board()
        elif trial["difference"] and wrong != place_of(shown) and self._input.is_in(shown):
            self._edits.show_case(wrong)

    def _stop_by_hand(self) -> None:
        has_found = self._relay.if_stopped is not None
        self.stop()
        if has_found:
            self._report.put_on_board()
