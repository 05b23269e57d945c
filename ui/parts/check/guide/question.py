"""Asks which problem the code is for. Code is never judged by a problem that the person did not choose."""

from collections.abc import Callable
from typing import Any

from solver.problems import PROBLEMS, Problem, problem_named
from ui.editing.documents import Documents
from ui.editing.editor import Editor
from ui.editing.maze_data import data_of, maze_of
from ui.parts.check.code import Code
from ui.parts.check.guide.recognition import problems_suggested_by
from ui.parts.check.report import CheckReport, words
from ui.parts.check.wholeness import is_whole
from ui.platform import dom
from ui.platform.texts import texts
from ui.shell.picker import Picker


class ProblemQuestion:
    """The question "Which problem?", with a button for each likely one, and one for the list."""

    def __init__(
        self, editor: Editor, documents: Documents, picker: Picker, code: Code, report: CheckReport
    ) -> None:
        self._editor, self._documents, self._picker = editor, documents, picker
        self._code, self._report = code, report
        self._waiting: Callable[[], object] | None = None
        self._choices = dom.make("div", id="check-problems", role="group")
        dom.on(self._choices, "click", self._answer)

    @property
    def is_open(self) -> bool:
        return self._waiting is not None and bool(self._choices.isConnected)

    def when_chosen(self, action: Callable[[], object]) -> None:
        """Act now if a problem is chosen. Otherwise ask, and act on the answer."""
        if self._code.chosen is not None:
            action()
            return
        self._waiting = action
        text = self._code.text
        functions = [each for each in PROBLEMS if not each.signature.is_program and is_whole(text, each)]
        to_list = texts.say(dom.make("button", type="button", aria_haspopup="dialog"), "check.from_the_list")
        buttons = problem_buttons(problems_suggested_by(text, None) or functions)
        self._choices.replaceChildren(*(buttons + [to_list]))
        self._report.clear()
        self._report.fill("asking", [words("h2", "check.which_problem"), self._choices])
        self._choices.firstChild.focus()

    def go_on(self) -> None:
        """Do what was waiting for a problem to be chosen, here or in the picker."""
        action, self._waiting = self._waiting, None
        self._report.clear()
        if action is not None:
            action()

    def drop(self) -> None:
        if self.is_open:
            self._report.clear()

    def _answer(self, event: Any) -> None:
        if event.target.tagName != "BUTTON":
            return
        if event.target.value:
            self._choose(event.target.value)
        else:
            self._picker.open_list(self._choose)

    def _choose(self, name: str) -> None:
        """Choose a problem. The board keeps its maze if it can, since the code may run on it."""
        problem, editable = problem_named(name), self._editor.maze
        maze = maze_of(editable.data)
        if problem.notation.can_express(maze):
            fitted = data_of(problem.notation.fitted(maze), problem.id, editable.title)
            self._documents.open_maze(fitted, self._documents.current.kind)
        else:
            self._picker.choose(problem.id)


def problem_buttons(problems: list[Problem]) -> list[Any]:
    """Make a button for each problem, whose value is its id."""
    return [
        texts.say(dom.make("button", type="button", value=problem.id), "problem." + problem.id)
        for problem in problems
    ]
