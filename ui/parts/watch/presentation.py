"""The presentation, which is Watch for a classroom: it fills the screen, and hides the answer.

It goes by a clicker's keys. The page's own elements stay where they are, and the style sheet lays them out
anew under `data-presenting`.
"""

from typing import Any

import js
from pyscript.ffi import is_none, to_js

from ui.board.keyboard import key_of
from ui.parts.watch.boards import Boards
from ui.parts.watch.feed import StrategyFeed
from ui.parts.watch.quiz import Quiz
from ui.platform import dom
from ui.platform.texts import texts
from ui.platform.timer import Timer

FORWARD = ("PageDown", "ArrowRight", "ArrowDown", " ")
BACK = ("PageUp", "ArrowLeft", "ArrowUp", "Backspace")
BLANK = (".", "B")
JUMPS = {"Home": "watch-first", "End": "watch-last"}
MODIFIERS = ("Shift", "Control", "Alt", "Meta")
SECOND_ESCAPE_MS = 5000


class Presentation:
    """Turns the presentation on and off, and handles its keys and buttons."""

    def __init__(self, feed: StrategyFeed, boards: Boards, quiz: Quiz) -> None:
        self._feed, self._boards, self._quiz = feed, boards, quiz
        self._is_on = False
        self._curtain, self._hint = dom.element("present-curtain"), dom.element("present-hint")
        self._second_escape = Timer(lambda: self._escaped(False))
        self._took_space = False
        dom.on_click(dom.element("watch-present"), self._enter)
        dom.on_click(dom.element("present-leave"), self._leave_for_button)
        dom.on_click(dom.element("present-answer"), lambda: self._hide_answer(not feed.hides_answer))
        dom.on_click(dom.element("present-blank"), lambda: self._blank(True))
        dom.on_click(dom.element("present-full"), self._fill_screen)
        dom.on_click(self._curtain, lambda: self._blank(False))
        # In the capturing phase, so that no focused control gets the key first.
        dom.on(js.window, "keydown", self._key, capture=True)
        dom.on(js.window, "keyup", self._key_up, capture=True)
        dom.on(js.window, "click", lambda _: self._escaped(False), capture=True)
        dom.on(js.document, "fullscreenchange", self._screen_changed)

    def conceal(self) -> None:
        """Hide the answer again if the presentation is on, as a new maze needs."""
        self._hide_answer(self._is_on)

    def leave(self) -> None:
        if self._is_on:
            self._blank(False)
            self._switch(False)
            self._free_screen()

    def _leave_for_button(self) -> None:
        self.leave()
        dom.element("watch-present").focus()

    def _enter(self) -> None:
        self._switch(True)
        self._focus()
        self._offer_full_screen()
        self._escaped(False)
        self._fill_screen()

    def _switch(self, is_on: bool) -> None:
        self._is_on = is_on
        self._quiz.camera.release()  # Or it would take the new view for the person's own zoom.
        self._boards.magnify(is_on)
        self._hide_answer(is_on)

    def _focus(self) -> None:
        dom.element("quiz-go-on" if self._feed.is_quiz else "watch-next").focus(
            to_js({"preventScroll": True})
        )

    def _hide_answer(self, hides: bool) -> None:
        if self._is_on:
            dom.root.setAttribute("data-presenting", "question" if hides else "answer")
        else:
            dom.root.removeAttribute("data-presenting")
        texts.say(dom.element("present-answer"), "present.show_answer" if hides else "present.hide_answer")
        self._feed.hide_answer(hides)

    def _blank(self, is_blank: bool) -> None:
        if is_blank and not self._curtain.open:
            self._feed.set_playing(False)
            self._curtain.showModal()
        elif not is_blank:
            self._curtain.close()

    def _fill_screen(self) -> None:
        """Ask for full screen. If the browser refuses, the presentation still fills the window."""
        if _can_fill() and not _is_full():
            # The browser may agree only after the presentation has ended.
            dom.root.requestFullscreen().then(lambda *_: self._free_screen(), lambda _: None)

    def _free_screen(self) -> None:
        if _is_full() and not self._is_on:
            js.document.exitFullscreen().catch(lambda _: None)

    def _offer_full_screen(self) -> None:
        dom.element("present-full").hidden = _is_full() or not _can_fill()

    def _screen_changed(self, _: Any) -> None:
        if self._is_on:
            self._offer_full_screen()
            # The browser keeps the Escape that ends full screen to itself.
            self._escaped(not _is_full())

    def _escaped(self, has_escaped: bool) -> None:
        """Start or end the moment after an Escape in which a second one leaves the presentation."""
        if has_escaped:
            self._second_escape.start(SECOND_ESCAPE_MS)
        else:
            self._second_escape.stop()
        if self._is_on:
            texts.say(self._hint, "present.escape_again" if has_escaped else None)

    def _key(self, event: Any) -> None:
        if not self._is_on:
            return
        key = key_of(event)
        is_chord = event.ctrlKey or event.metaKey or event.altKey
        if key in MODIFIERS or (is_chord and key != "F5") or dom.each("dialog[open]:not(#present-curtain)"):
            return
        if self._act_on_key(key, event.repeat):
            self._took_space = key == " "
            event.preventDefault()
            event.stopPropagation()

    def _key_up(self, event: Any) -> None:
        """Swallow the release of Space, on which Firefox would press the focused button."""
        if self._took_space:
            self._took_space = False
            event.preventDefault()

    def _act_on_key(self, key: str, is_repeat: bool) -> bool:
        """Do what a key asks for, and return whether it is one of the presentation's."""
        is_second_escape = key == "Escape" and self._second_escape.is_running and not is_repeat
        is_blank = self._curtain.open
        self._escaped(key == "Escape" and not is_blank)
        if key == "F5":
            self._fill_screen()
        elif is_blank or key in BLANK:
            self._blank(is_blank if is_repeat else not is_blank)
        elif key == "Escape":
            # A clicker's button sends F5 and Escape by turns, so one Escape must not end the lesson.
            if is_second_escape:
                self._leave_for_button()
        elif self._feed.is_quiz and self._quiz.picker.is_aiming and (key == " " or key.startswith("Arrow")):
            return False
        elif key in FORWARD:
            self._forward(is_repeat)
        elif key in BACK:
            self._back()
        elif key == "A":
            self._hide_answer(not self._feed.hides_answer)
        elif key in JUMPS and not self._feed.is_quiz:
            dom.element(JUMPS[key]).click()
        else:
            return False
        return True

    def _forward(self, is_repeat: bool) -> None:
        """Move the search or the quiz on. Past the end, a fresh press of the key shows the answer."""
        feed = self._feed
        if is_repeat and (feed.is_quiz or feed.is_at_end):
            return
        if feed.is_at_end and feed.hides_answer:
            self._hide_answer(False)
        elif feed.is_quiz:
            self._quiz.forward()
        else:
            dom.element("watch-next").click()

    def _back(self) -> None:
        if self._feed.is_at_end and not self._feed.hides_answer:
            self._hide_answer(True)
        elif self._feed.is_quiz:
            self._quiz.back()
        else:
            dom.element("watch-back").click()


def _can_fill() -> bool:
    """Return whether full screen is possible. It is not on an iPhone, nor in some frames."""
    return getattr(js.document, "fullscreenEnabled", False) is True


def _is_full() -> bool:
    return _can_fill() and not is_none(js.document.fullscreenElement)
