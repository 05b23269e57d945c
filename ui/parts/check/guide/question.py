"""Asks which problem the code is for. Code is never judged by a problem that the person did not choose."""

from collections.abc import Callable
from typing import Any

from solver.problems import DEFAULT, PROBLEMS, Problem, problem_named
from ui.editing.documents import Documents
from ui.editing.editor import Editor
from ui.editing.maze_data import data_of, maze_of
from ui.parts.check.code import Code
from ui.parts.check.report import CheckReport, words
from ui.parts.check.wholeness import is_whole
from ui.platform import dom
from ui.platform.texts import texts
from ui.shell.picker import Picker


class ProblemQuestion:
    """The question "Which problem?", with a button for each, those that the code fits first."""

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
        ordered = sorted(PROBLEMS, key=_judge_and_number)
        fitting = [problem for problem in ordered if is_whole(self._code.text, problem)]
        others = [problem for problem in ordered if problem not in fitting]
        parting = [words("p", "check.other_problems", "hint")] if fitting and others else []
        self._choices.replaceChildren(*(_buttons_for(fitting) + parting + _buttons_for(others)))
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
        """Choose the clicked problem. The board keeps its maze if it can, since the code may run on it."""
        if event.target.tagName != "BUTTON":
            return
        problem, editable = problem_named(event.target.value), self._editor.maze
        maze = maze_of(editable.data)
        if problem.notation.can_express(maze):
            fitted = data_of(problem.notation.fitted(maze), problem.id, editable.title)
            self._documents.open_maze(fitted, self._documents.current.kind)
        else:
            self._picker.choose(problem.id)


def _judge_and_number(problem: Problem) -> tuple[bool, str, int]:
    """Return a problem's place in the order in which people look for one. The page's own comes first."""
    return problem is not DEFAULT, problem.id.partition("-")[0], int(problem.number)


def _buttons_for(problems: list[Problem]) -> list[Any]:
    return [
        texts.say(dom.make("button", type="button", value=problem.id), "problem." + problem.id)
        for problem in problems
    ]
