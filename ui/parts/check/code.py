"""The person's code: in the editor, and in storage, where it is written after every change."""

from collections.abc import Callable
from typing import Any

import js

from ui.editing import records
from ui.parts.check.sandbox import RUNTIME
from ui.platform import dom
from ui.platform.address import asset
from ui.platform.signals import Signal
from ui.platform.storage import Storage
from ui.platform.texts import texts
from ui.shell.notices import Notices

# The values are plain text, so the version is in the key.
KEYS = records.CHECK
STARTERS = {
    "python": "def solution(maps):\n    answer = 0\n    return answer\n",
    "javascript": "function solution(maps) {\n    var answer = 0;\n    return answer;\n}\n",
}


class Code:
    def __init__(
        self, notices: Notices, storage: Storage, ready: Callable[[], object], run: Callable[[], object]
    ) -> None:
        self.changed = Signal()  # The text or the language.
        self._unsaved: set[str] = set()
        self._pasted: list[Any] = []  # What came before the editor did.
        self._notices, self._storage = notices, storage
        self._ready = ready
        self._editor: Any = None
        self._texts = {name: self._stored(name) for name in STARTERS}
        chosen = storage.get(KEYS + "language") or ""
        self.language = chosen if chosen in STARTERS else "python"
        self._select = dom.element("check-language")
        self._select.value = self.language
        dom.on(self._select, "change", self._choose)
        dom.on(js.window, "storage", self._follow_other_tab)
        dom.guard_leaving(lambda: bool(self._unsaved))

        def open_editor(_: Any) -> None:
            opening = js.mazeCodeEditor.open(
                RUNTIME + "editor/", dom.element("check-code"), self.save, run, self._is_starter
            )
            opening.then(self._take, self._fail)

        script = dom.make("script", type="module", src=asset("parts/check-editor.js"))
        dom.on(script, "load", open_editor)
        dom.on(script, "error", self._fail)
        js.document.head.append(script)

    @property
    def text(self) -> str:
        return self._texts[self.language]

    def save(self) -> None:
        self._texts[self.language] = self._editor.text()
        if self._storage.put(KEYS + self.language, self.text) or self._is_starter():
            self._unsaved.discard(self.language)
        else:
            self._unsaved.add(self.language)
        dom.element("check-unsaved").hidden = not self._unsaved
        self.changed.emit()

    def paste(self, data: Any) -> None:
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
        self._storage.remove(KEYS + wrong)

    def _is_starter(self) -> bool:
        return self.has_room_in(self.language)

    def select_line(self, number: int) -> None:
        self._editor.select(number)

    def _stored(self, language: str) -> str:
        text = self._storage.get(KEYS + language)
        return STARTERS[language] if text is None else text

    def _take(self, editor: Any) -> None:
        self._editor = editor
        dom.element("check-loading").remove()
        editor.show(self.language, self.text)
        self._select.disabled = False
        self._ready()
        while self._pasted:
            self.paste(self._pasted.pop(0))

    def _fail(self, _: Any) -> None:
        # A browser does not fetch a module twice, so only a reload can help.
        texts.say(dom.element("check-loading"), "check.editor_failed")
        self._notices.error("check.editor_failed")

    def _choose(self, _: Any) -> None:
        self.language = self._select.value
        self._storage.put(KEYS + "language", self.language)
        self._editor.show(self.language, self.text)
        self.changed.emit()

    def _follow_other_tab(self, event: Any) -> None:
        # Otherwise the next key pressed here would save older code over what was written there.
        for language in STARTERS:
            if event.key == KEYS + language:
                self._texts[language] = self._stored(language)
                if language == self.language and self._editor is not None:
                    self._editor.show(language, self.text)
                    self.changed.emit()
