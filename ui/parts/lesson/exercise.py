"""The last step's controls, which fill the blanks of the program in Check's editor."""

from collections.abc import Callable
from typing import Any

import js

from ui.parts.check.tab import CheckTab
from ui.parts.lesson.blanks import BLANKS, GAP, FilledProgram, program
from ui.parts.lesson.card import CardWords
from ui.platform import dom
from ui.platform.signals import Signal
from ui.platform.texts import texts
from ui.shell.notices import Notices


class BlankExercise:
    """Offers the choices for one blank at a time, and has `words` for the card about it.

    Check does the judging. This only reads its verdict, and turns to a blank that has a wrong choice.
    """

    def __init__(self, check: CheckTab, notices: Notices) -> None:
        self.changed = Signal()  # `words` or `has_passed` may differ.
        self.words: CardWords | None = None  # None while the editor has other code.
        self._code, self._report, self._notices = check.code, check.report, notices
        self._check = check.check
        self._is_shown = False
        self._index = 0  # Of the blank whose choices are offered.
        self._program = FilledProgram("")
        self._numbers = _buttons("lesson-numbers", len(BLANKS), self._turn_to)
        self._choices = _buttons("lesson-choices", max([len(each.choices) for each in BLANKS]), self._choose)
        dom.on_click(dom.element("lesson-begin-blanks"), self._begin)
        dom.on_click(dom.element("lesson-check"), self._run_check)
        check.objection = self._object_to_empty_blank
        self._code.changed.connect(self._follow_code)
        self._report.changed.connect(self._follow_report)
        texts.changed.connect(self._refresh)
        self._follow_code()

    @property
    def has_passed(self) -> bool:
        """Whether the code in the editor, be it the program or the person's own, has passed a whole check."""
        checked = self._report.checked
        return checked is not None and checked["ok"]

    def show(self, is_shown: bool) -> None:
        """Show or hide the controls."""
        self._is_shown, has_blanks = is_shown, self._program.has_blanks
        is_appearing = is_shown and has_blanks and dom.element("lesson-blanks").hidden
        dom.element("lesson-begin-blanks").hidden = not is_shown or has_blanks
        dom.element("lesson-begin-blanks").disabled = not self._code.is_ready
        dom.element("lesson-blanks").hidden = not (is_shown and has_blanks)
        dom.root.toggleAttribute("data-blanks", is_shown and has_blanks)
        if is_appearing and self._report.checked is None:
            self._reveal()

    def _begin(self) -> None:
        """Put the program in the editor, beside any other code: as it was left, or else with empty blanks."""
        begun = [text for text in self._code.versions() if FilledProgram(text).has_blanks]
        self._code.put_beside(begun[0] if begun else program(texts.language), "python")
        self._turn_to(self._index)
        self._choices[0].focus()

    def _run_check(self) -> None:
        dom.element("panel-check").scrollTop = 0  # That is where its progress shows.
        self._check()

    def _turn_to(self, index: int) -> None:
        self._ask_about(index)
        self._refresh()
        self._reveal()

    def _choose(self, choice: int) -> None:
        self._code.replace(self._program.with_choice(self._index, choice))
        empty = self._program.empty_blanks()
        if empty:
            self._turn_to(([index for index in empty if index > self._index] + empty)[0])
            return
        self.words = "lesson.all_filled", {}
        self._refresh()
        self._reveal()

    def _ask_about(self, index: int) -> None:
        self._index, self.words = index, ("lesson.ask_" + BLANKS[index].name, {})

    def _reveal(self) -> None:
        """Scroll the editor to the blank's line."""
        dom.reveal(dom.element("check-code"))
        number = self._program.numbers[self._index]
        # In the next frame, since an editor whose text was replaced scrolls to its top first.
        js.requestAnimationFrame(lambda _: self._code.reveal_line(number))

    def _object_to_empty_blank(self) -> bool:
        """Say so if a blank is empty, and return whether one is. Python would only report an unknown name."""
        empty = self._program.empty_blanks()
        if empty and self._is_shown:
            self._index, self.words = empty[0], ("lesson.still_empty", {"number": empty[0] + 1})
            self._refresh()
            self._reveal()
        elif empty:
            self._notices.show("code", "lesson.still_empty", number=empty[0] + 1)
            self._code.reveal_line(self._program.numbers[empty[0]])
        return bool(empty)

    def _follow_code(self) -> None:
        before, self._program = self._program, FilledProgram(self._code.text)
        empty = self._program.empty_blanks()
        if not self._program.has_blanks:
            self.words = None
        elif not before.has_blanks:
            self._ask_about((empty + [0])[0])
        elif before.lines != self._program.lines:
            self._ask_about(self._index)
        if self._program.has_blanks and not empty and before.lines != self._program.lines:
            self.words = "lesson.all_filled", {}
        self._refresh()

    def _follow_report(self) -> None:
        if self._report.checked is not None and not self.has_passed and self._program.has_blanks:
            mistake = self._program.plainest_mistake()
            self._index = mistake[0] if mistake else self._index
            self.words = ("lesson.wrong_" + mistake[1] if mistake else "lesson.failed"), {}
        if self._is_shown and self.has_passed:
            js.requestAnimationFrame(lambda _: _reveal_next_problem())
        self._refresh()

    def _refresh(self) -> None:
        if self._program.has_blanks:
            self._show_numbers()
            self._show_choices()
        self.changed.emit()

    def _show_numbers(self) -> None:
        empty = self._program.empty_blanks()
        for index, button in enumerate(self._numbers):
            name = "lesson.blank_label" if index in empty else "lesson.blank_filled"
            button.textContent = str(index + 1)
            button.setAttribute("aria-label", texts(name, number=index + 1))
            button.toggleAttribute("data-empty", index in empty)
            dom.set_aria(button, "current", index == self._index)
        dom.element("lesson-check").className = "" if empty else "primary"

    def _show_choices(self) -> None:
        blank, line = BLANKS[self._index], self._program.lines[self._index]
        chosen, (before, _, after) = blank.choice_in(line), blank.line.partition(GAP)
        if chosen is not None or self._index in self._program.empty_blanks():
            filling = "?" if chosen is None else blank.choices[chosen][0]
            dom.element("lesson-line").replaceChildren(before, dom.make("mark", filling), after)
        else:
            dom.element("lesson-line").textContent = line  # They have typed something of their own.
        for index, button in enumerate(self._choices):
            if index >= len(blank.choices) and button.matches(":focus"):
                self._choices[0].focus()
            button.hidden = index >= len(blank.choices)
            button.textContent = "" if button.hidden else blank.choices[index][0].replace("+ ", "+\u00a0")
            dom.set_aria(button, "pressed", index == chosen)


def _reveal_next_problem() -> None:
    """Scroll to the offer of the next problem, which ends a report that the card leaves little room for."""
    for offer in dom.each("#check-next"):
        dom.reveal(offer)


def _buttons(group: str, count: int, press: Callable[[int], object]) -> list[Any]:
    """Add buttons to the element with this id. Each calls `press` with its index."""
    buttons = [dom.make("button", type="button", value=index) for index in range(count)]
    for button in buttons:
        dom.on(button, "click", lambda event: press(int(event.currentTarget.value)))
        dom.element(group).append(button)
    return buttons
