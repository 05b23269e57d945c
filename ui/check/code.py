"""The person's code: in the editor, and in storage, where it is written after every change."""

import js

from ui import browser, records
from ui.check.sandbox import RUNTIME
from ui.signals import Signal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ui.page import Page

# The values are plain text, so the version is in the key.
KEYS = records.CHECK
STARTERS = {
    "python": "def solution(maps):\n    answer = 0\n    return answer\n",
    "javascript": "function solution(maps) {\n    var answer = 0;\n    return answer;\n}\n",
}


class Code:
    def __init__(self, page: "Page", ready: "Callable[[], object]", run: "Callable[[], object]") -> None:
        self.changed = Signal()  # The text or the language.
        self._unsaved: set[str] = set()
        self._pasted: list[Any] = []  # What came before the editor did.
        self._page = page
        self._ready = ready
        self._editor: Any = None
        self._texts = {name: self._stored(name) for name in STARTERS}
        chosen = page.storage.get(KEYS + "language") or ""
        self.language = chosen if chosen in STARTERS else "python"
        self._select = browser.element("check-language")
        self._select.value = self.language
        browser.on(self._select, "change", self._choose)
        browser.on(js.window, "storage", self._follow_other_tab)
        browser.guard_leaving(lambda: bool(self._unsaved))

        def open_editor(_: "Any") -> None:
            opening = js.mazeCodeEditor.open(
                RUNTIME + "editor/", browser.element("check-code"), self.save, run, self._is_starter
            )
            opening.then(self._take, self._fail)

        script = browser.make("script", type="module", src=browser.asset("parts/check-editor.js"))
        browser.on(script, "load", open_editor)
        browser.on(script, "error", self._fail)
        js.document.head.append(script)

    @property
    def text(self) -> str:
        return self._texts[self.language]

    def save(self) -> None:
        self._texts[self.language] = self._editor.text()
        if self._page.storage.put(KEYS + self.language, self.text) or self._is_starter():
            self._unsaved.discard(self.language)
        else:
            self._unsaved.add(self.language)
        browser.element("check-unsaved").hidden = not self._unsaved
        self.changed.emit()

    def paste(self, data: "Any") -> None:
        """Take UTF-8 that was pasted outside the editor."""
        if self._editor is None:
            self._pasted.append(data)
        else:
            self._editor.add(js.TextDecoder.new().decode(data))

    def has_room_in(self, language: str) -> bool:
        """Whether that language is on the page, with no code of the person's in it."""
        return language in STARTERS and self._texts[language].strip() in ("", STARTERS[language].strip())

    def move_to(self, language: str) -> None:
        """The code was put under the wrong language."""
        text, wrong = self.text, self.language
        self._select.value = language
        self._choose(None)
        self._editor.replace(text)
        self._texts[wrong] = STARTERS[wrong]
        self._unsaved.discard(wrong)
        self._page.storage.remove(KEYS + wrong)

    def _is_starter(self) -> bool:
        return self.has_room_in(self.language)

    def select_line(self, number: int) -> None:
        self._editor.select(number)

    def _stored(self, language: str) -> str:
        text = self._page.storage.get(KEYS + language)
        return STARTERS[language] if text is None else text

    def _take(self, editor: "Any") -> None:
        self._editor = editor
        browser.element("check-loading").remove()
        editor.show(self.language, self.text)
        self._select.disabled = False
        self._ready()
        while self._pasted:
            self.paste(self._pasted.pop(0))

    def _fail(self, _: "Any") -> None:
        # A browser does not fetch a module twice, so only a reload can help.
        self._page.texts.say(browser.element("check-loading"), "check.editor_failed")
        self._page.notices.error("check.editor_failed")

    def _choose(self, _: "Any") -> None:
        self.language = self._select.value
        self._page.storage.put(KEYS + "language", self.language)
        self._editor.show(self.language, self.text)
        self.changed.emit()

    def _follow_other_tab(self, event: "Any") -> None:
        # Otherwise the next key pressed here would save older code over what was written there.
        for language in STARTERS:
            if event.key == KEYS + language:
                self._texts[language] = self._stored(language)
                if language == self.language and self._editor is not None:
                    self._editor.show(language, self.text)
                    self.changed.emit()
