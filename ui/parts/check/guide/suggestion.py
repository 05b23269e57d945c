"""Suggests the problem that pasted code seems to be for. Only the person's tap chooses it."""

from typing import Any

import js

from solver.languages import language_of
from solver.problems import Problem
from ui.parts.check.code import Code
from ui.parts.check.guide.question import ProblemQuestion, problem_buttons
from ui.parts.check.guide.recognition import problems_suggested_by
from ui.parts.check.report import CheckReport
from ui.parts.check.wholeness import has_match
from ui.platform import dom
from ui.platform.texts import texts
from ui.shell.picker import Picker, ProblemPart

# The most that one key adds to the code: a line break with a deep indent.
# More than that is a paste, also from a keyboard that sends no event for it.
MOST_TYPED_AT_ONCE = 32


class ProblemSuggestion:
    """The notice above the editor that names the problems which the code seems to be for."""

    def __init__(self, picker: Picker, code: Code, report: CheckReport, question: ProblemQuestion) -> None:
        self._picker, self._code, self._question = picker, code, question
        self._notice, self._choices = dom.element("check-suggestion"), dom.element("check-suggested")
        self._suggested: list[Problem] = []
        self._declined: list[tuple[str, list[Problem]]] = []  # Each with the key of the code that it was for.
        self._key, self._text, self._chosen = code.key, code.text, code.chosen  # As they were last seen.
        self._replaced: str | None = None  # The code whose place the paste took.
        self._awaits_paste = False
        dom.on(js.window, "paste", self._note_paste, capture=True)
        dom.on(self._choices, "click", self._accept)
        dom.on_click(dom.element("check-suggestion-decline"), self._decline)
        code.changed.connect(self._follow_code)
        report.changed.connect(self._show_or_hide)

    def _note_paste(self, event: Any) -> None:
        self._awaits_paste = getattr(event.target, "tagName", "") not in ("INPUT", "TEXTAREA")

    def _follow_code(self) -> None:
        code = self._code
        before = self._text if code.key == self._key and code.chosen is self._chosen else None
        self._key, self._text, self._chosen = code.key, code.text, code.chosen
        is_paste = False
        if before is not None and before != code.text:
            is_paste = self._awaits_paste or len(code.text) - len(before) > MOST_TYPED_AT_ONCE
            self._awaits_paste = False
        if before is not None and not is_paste and not self._suggested:
            return  # The editor must not move under someone who is typing.
        if before is None or not self._suggested:
            self._replaced = before
        suggested = [] if code.is_starter else problems_suggested_by(code.text, code.chosen)
        if code.is_unlisted:  # The person has said that it is none of these, so only its number will do.
            suggested = [problem for problem in suggested if problem.number in code.text]
        self._suggest([] if (code.key, suggested) in self._declined else suggested)
        if is_paste and self._suggested:
            dom.reveal(self._notice)

    def _suggest(self, problems: list[Problem]) -> None:
        if problems != self._suggested:
            self._suggested = problems
            self._choices.replaceChildren(*problem_buttons(problems))
        said = "check.seems_for_another" if self._code.problem_id else "check.seems_for"
        texts.say(dom.element("check-suggestion-words"), said)
        self._show_or_hide()

    def _show_or_hide(self) -> None:
        self._notice.hidden = not self._suggested or self._question.is_open

    def _decline(self) -> None:
        self._declined.append((self._key, self._suggested))
        self._suggest([])
        dom.element("check-run").focus()

    def _accept(self, event: Any) -> None:
        if event.target.tagName == "BUTTON":
            name = event.target.value
            self._picker.part.use(lambda part: self._move_code(part, name))

    def _move_code(self, part: ProblemPart, name: str) -> None:
        """Choose a problem and take the code there. The code that it was pasted over comes back."""
        code, text = self._code, self._code.text
        found = language_of(text, has_match)
        if self._replaced is not None:
            code.replace(self._replaced)
        part.choose(name)
        code.put_beside(text, found.id if found else code.language)
        dom.element("check-run").focus()
        dom.reveal(dom.element("picker"))
