"""Shows those of the Check tab's buttons that can work, and words them for the code at hand."""

import js

from solver.problems import PROBLEMS
from solver.rules import rulebook
from ui.editing.editor import Editor
from ui.parts.check.code import Code
from ui.platform import dom
from ui.platform.address import page_address
from ui.platform.texts import texts


class CheckControls:
    """The buttons above the editor, the line on its keys, and the command that checks the same problem."""

    def __init__(self, code: Code, editor: Editor) -> None:
        self.run_button, self.run_on_board_button, self.watch_button = (
            dom.element("check-" + name) for name in ("run", "one", "watch")
        )
        self._code, self._editor = code, editor
        code.changed.connect(self._follow_code)
        editor.opened.connect(self._offer_run_on_board)
        editor.committed.connect(self._offer_run_on_board)
        self._offer_run_on_board()
        self._follow_code()

    def _offer_run_on_board(self) -> None:
        """Hide "Run on this maze" while the maze has rules that no problem has, as it is nobody's input."""
        rules, notations = self._editor.maze.rules, [problem.notation for problem in PROBLEMS]
        known = {notation.rules_with(notation.number_in(rules)) for notation in notations}
        self.run_on_board_button.hidden = rules not in [rulebook(each).text for each in known]

    def _follow_code(self) -> None:
        code = self._code
        runs_on_page, can_watch = code.runs_on_page, code.language == "python"
        self.watch_button.hidden = not can_watch
        self.watch_button.parentElement.hidden = not (can_watch if code.is_unlisted else runs_on_page)
        self.run_button.hidden = dom.element("check-keys").hidden = code.is_unlisted and not runs_on_page
        for button in (self.run_button, self.run_on_board_button, self.watch_button):
            button.disabled = not code.is_ready
        action = "check.run" if runs_on_page else "check.get_program"
        texts.say(self.run_button, "typed.run" if code.is_unlisted else action)
        texts.say(dom.element("check-keys"), "typed.keys" if code.is_unlisted else "check.keys")
        package = js.URL.new("maze-escape.tar.gz", page_address()).href
        command = f"maze-escape check Main.java --problem {code.chosen.id if code.chosen else 'ID'}"
        dom.element("check-install").textContent = f"pip install {package}\n{command}"
