"""The card above the board, which names the lesson's step and says what to do or what was learned."""

from typing import Any, TypeAlias

import js
from pyscript.ffi import to_js

from ui.parts.lesson.steps import STEPS
from ui.platform import dom
from ui.platform.texts import texts

# A message's key and its values.
CardWords: TypeAlias = tuple[str, dict[str, object]]


class LessonCard:
    """Shows a step on the card, and names its action in `data-lesson` on <html>, for the style sheet."""

    def __init__(self) -> None:
        self._element, self._next = dom.element("lesson"), dom.element("lesson-next")
        self._words: CardWords | None = None
        dom.on(js.window, "layoutchange", lambda _: self._place())
        self._place()

    def show(self, number: int, is_away: bool, is_done: bool, words: CardWords | None) -> None:
        """Show a step, with `words` in place of its task. While the person `is_away`, only a way back."""
        step, is_last = STEPS[number - 1], number == len(STEPS)
        task, learned = f"lesson.{step.name}_task", f"lesson.{step.name}_learned"
        dom.root.setAttribute("data-lesson", "away" if is_away else step.action)
        self._element.hidden = False
        self._element.toggleAttribute("data-done", is_done)
        texts.say(dom.element("lesson-place"), "lesson.place", number=number, steps=len(STEPS))
        texts.say(dom.element("lesson-title"), f"lesson.{step.name}_title")
        dom.element("lesson-previous").hidden = is_away or number == 1
        dom.element("lesson-return").hidden = not is_away
        self._next.hidden = is_away or (is_last and not is_done)
        self._next.className = "primary" if is_done else "quiet"
        texts.say(self._next, "lesson.finish" if is_last else "lesson.go_on" if is_done else "lesson.skip")
        dom.element("lesson-words").hidden = is_away
        _keep_room(dom.element("lesson-room-for-task"), None if is_last else task)
        _keep_room(dom.element("lesson-room-for-learned"), None if is_last else learned)
        self._say((learned, {}) if is_done else words or (task, {}))

    def hide(self) -> None:
        if self._element.matches(":focus-within"):
            _focus(dom.each("[role=tab][aria-selected=true]")[0])
        dom.root.removeAttribute("data-lesson")
        self._element.hidden = True

    def focus(self) -> None:
        """Bring the keyboard and a screen reader to the step's title."""
        _focus(dom.element("lesson-heading"))

    def _say(self, words: CardWords) -> None:
        if words != self._words:  # A screen reader would read the same words again.
            self._words = words
            texts.say(dom.element("lesson-said"), words[0], **words[1])

    def _place(self) -> None:
        """Put the card over the board or, where a phone lies on its side, over the panel."""
        layout = dom.attribute(dom.root, "data-phone")
        home = "#stage" if layout is None else "#drawer" if layout == "sideways" else "main"
        dom.each(home)[0].prepend(self._element)


def _keep_room(element: Any, key: str | None) -> None:
    if dom.attribute(element, "data-text") != key:
        texts.say(element, key)


def _focus(element: Any) -> None:
    element.focus(to_js({"preventScroll": True}))
