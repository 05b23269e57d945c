"""Loads the code editor, and passes on to `Code` what the person types, pastes and chooses there."""

from collections.abc import Callable
from typing import Any

import js

from ui.parts.check.code import Code
from ui.parts.check.sandbox import RUNTIME
from ui.platform import dom
from ui.platform.address import asset
from ui.platform.texts import texts
from ui.shell.notices import Notices


class CodeBox:
    """The editor and the menu of languages. `run` is called on Ctrl+Enter."""

    def __init__(self, code: Code, notices: Notices, run: Callable[[], object]) -> None:
        self._code, self._notices = code, notices
        self._editor: Any = None
        self._pasted: list[Any] = []  # What was pasted before the editor had loaded.
        self._languages = dom.element("check-language")
        self._show_language()
        dom.on(self._languages, "change", lambda _: code.choose_language(self._languages.value))
        code.changed.connect(self._show_language)

        def open_editor(_: Any) -> None:
            opening = js.mazeCodeEditor.open(
                RUNTIME + "editor/", dom.element("check-code"), code.take_edit, run, self._pasted_inside
            )
            opening.then(self._editor_loaded, self._editor_failed)

        script = dom.make("script", type="module", src=asset("parts/check-editor.js"))
        dom.on(script, "load", open_editor)
        dom.on(script, "error", self._editor_failed)
        js.document.head.append(script)

    def paste(self, data: Any) -> None:
        """Take UTF-8 pasted outside the editor: a solution in place of the code, and a piece below it."""
        if self._editor is None:
            self._pasted.append(data)
            return
        code, text = self._code, js.TextDecoder.new().decode(data)
        self._editor.focus()
        old, key = "" if code.is_starter else code.text, code.key
        if not code.take_solution(text):
            (self._editor.add if old else self._editor.replace)(text)
        elif old and key == code.key and old != code.text:
            self._notices.show("code", "check.replaced", ("edit.undo", lambda: self._editor.undo()))

    def _pasted_inside(self, text: str, is_over_all: bool) -> bool:
        """Take a paste in the editor if it is meant to replace the code. Return whether it was taken."""
        return (is_over_all or self._code.is_starter) and self._code.take_solution(text)

    def _show_language(self) -> None:
        self._languages.value = self._code.language

    def _editor_loaded(self, editor: Any) -> None:
        self._editor = editor
        dom.element("check-loading").remove()
        self._code.use_editor(editor)
        self._languages.disabled = False
        while self._pasted:
            self.paste(self._pasted.pop(0))

    def _editor_failed(self, _: Any) -> None:
        # A browser does not fetch a module twice, so only a reload can help.
        texts.say(dom.element("check-loading"), "check.editor_failed")
        self._notices.error("check.editor_failed")
