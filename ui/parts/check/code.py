"""The person's code: in the editor, and in storage, where it is written after every change."""

from collections.abc import Callable
from typing import Any

import js

from solver.checker.dialects import LANGUAGES, recognised
from solver.checker.starters import starter
from solver.problems import DEFAULT, Problem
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
# A pasted program that has one of these reads its own input.
_READERS = ("input(", "stdin", "open(0", "require(", "main(", "readLine(")


class Code:
    def __init__(
        self,
        problem: Problem,
        notices: Notices,
        storage: Storage,
        ready: Callable[[], object],
        run: Callable[[], object],
    ) -> None:
        self.changed = Signal()  # The text, the language or the problem.
        self.problem = problem
        self._unsaved: set[str] = set()
        self._pasted: list[Any] = []  # What came before the editor did.
        self._notices, self._storage = notices, storage
        self._ready = ready
        self._editor: Any = None
        self._texts: dict[str, str] = {}  # By their keys in storage.
        chosen = storage.get(KEYS + "language") or ""
        self.language = chosen if chosen in LANGUAGES else "python"
        self._select = dom.element("check-language")
        self._select.value = self.language
        dom.on(self._select, "change", self._choose)
        dom.on(js.window, "storage", self._follow_other_tab)
        dom.guard_leaving(lambda: bool(self._unsaved))

        def open_editor(_: Any) -> None:
            opening = js.mazeCodeEditor.open(
                RUNTIME + "editor/",
                dom.element("check-code"),
                self.save,
                run,
                self._is_starter,
                self._takes_whole,
            )
            opening.then(self._take, self._fail)

        script = dom.make("script", type="module", src=asset("parts/check-editor.js"))
        dom.on(script, "load", open_editor)
        dom.on(script, "error", self._fail)
        js.document.head.append(script)

    @property
    def text(self) -> str:
        return self._text_in(self.language)

    @property
    def key(self) -> str:
        return self._key_of(self.language)

    def turn_to(self, problem: Problem) -> None:
        self.problem = problem
        self._show()

    def save(self) -> None:
        self._texts[self.key] = self._editor.text()
        if self._storage.put(self.key, self.text) or self._is_starter():
            self._unsaved.discard(self.key)
        else:
            self._unsaved.add(self.key)
        dom.element("check-unsaved").hidden = not self._unsaved
        self.changed.emit()

    def paste(self, data: Any) -> None:
        """Take UTF-8 that was pasted outside the editor."""
        if self._editor is None:
            self._pasted.append(data)
            return
        text = js.TextDecoder.new().decode(data)
        if not self._takes_whole(text, False):
            self._editor.add(text)

    def has_room_in(self, language: str) -> bool:
        """Whether that language is on the page, with no code of the person's in it."""
        return language in LANGUAGES and self._text_in(language).strip() in (
            "",
            self._starter(language).strip(),
        )

    def move_to(self, language: str) -> None:
        """The code was put under the wrong language."""
        text, wrong, blank = self.text, self.key, self._starter(self.language)
        self._put(language, text)
        self._texts[wrong] = blank
        self._unsaved.discard(wrong)
        self._storage.remove(wrong)

    def _is_starter(self) -> bool:
        return self.has_room_in(self.language)

    def select_line(self, number: int) -> None:
        self._editor.select(number)

    def _takes_whole(self, text: str, is_over_all: bool) -> bool:
        """A pasted solution takes a starter's place, wherever the caret is: its own language's if it can."""
        if not self._is_whole(text):
            return False
        found = recognised(lambda sign: js.RegExp.new(sign, "m").test(text)) or self.language
        # Below or in the midst of the person's own code, it was meant to go there.
        if (is_over_all or self._is_starter()) and self.has_room_in(found):
            self._put(found, text)
        elif self._is_starter():
            self._editor.replace(text)
        else:
            return False
        return True

    def _put(self, language: str, text: str) -> None:
        if language != self.language:
            self._select.value = language
            self._choose(None)
        self._editor.replace(text)

    def mark_line(self, number: int) -> None:
        """Until the code changes. 0 takes the mark away."""
        if self._editor is not None:
            self._editor.mark(number)

    def _is_whole(self, text: str) -> bool:
        signature = self.problem.signature
        names = (
            _READERS if signature.is_program else [signature.name + sign for sign in ("(", " (", "=", " =")]
        )
        return any(name in text for name in names)

    def _key_of(self, language: str) -> str:
        return KEYS + ("" if self.problem is DEFAULT else self.problem.id + ":") + language

    def _starter(self, language: str) -> str:
        return starter(language, self.problem.signature, self.problem.columns_first)

    def _text_in(self, language: str) -> str:
        key = self._key_of(language)
        if key not in self._texts:
            stored = self._storage.get(key)
            self._texts[key] = self._starter(language) if stored is None else stored
        return self._texts[key]

    def _show(self) -> None:
        if self._editor is not None:
            self._editor.show(self.key, self.language, self.text)
            self.changed.emit()

    def _take(self, editor: Any) -> None:
        self._editor = editor
        dom.element("check-loading").remove()
        self._show()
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
        self._show()

    def _follow_other_tab(self, event: Any) -> None:
        # Otherwise the next key pressed here would save older code over what was written there.
        if isinstance(event.key, str) and event.key in self._texts:
            del self._texts[event.key]
            if event.key == self.key:
                self._show()
