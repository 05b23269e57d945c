"""Sends what is dropped on the Check tab to the editor, or to the class's table."""

from typing import Any

import js
from pyscript.ffi import to_js

from solver.checker.marking.files import MOST_FILE_MEGABYTES, is_answer, suffix_of
from solver.languages import language_with_suffix
from ui.editing.class_keys import CLASS_PROBLEM
from ui.engine.queue import Engine
from ui.parts.check.code import Code
from ui.parts.check.dropping import jobs
from ui.parts.check.dropping.dropped import dropped_items, is_folder
from ui.platform import dom
from ui.platform.tab_storage import TabStorage
from ui.shell.notices import Notices
from ui.shell.part import Part
from ui.shell.tabs import Tabs


class FileDrops:
    """Takes a drop that has a folder or code in it. Any other is left to open as a maze.

    One file of code opens in the editor, unless a class is being marked in this tab of the browser.
    """

    def __init__(
        self, code: Code, engine: Engine, notices: Notices, tabs: Tabs, classroom: Part[Any]
    ) -> None:
        self._code, self._engine, self._notices = code, engine, notices
        self._tabs, self._classroom = tabs, classroom
        # Before the editor and the page's own listener, which both leave a drop alone once it is taken.
        dom.on(js.document, "drop", self._take, capture=True)

    def _take(self, event: Any) -> None:
        if self._tabs.current != "check" or dom.each("#class-dialog[open]"):
            return
        items = dropped_items(event.dataTransfer)
        if not any(is_folder(item) or is_answer(item.name) for item in items):
            if items and dom.element("check-code").contains(event.target):
                _pass_to_page(event)
            return
        event.preventDefault()
        for dialog in dom.each("dialog[open]"):
            dialog.close()
        is_one_file = len(items) == 1 and not is_folder(items[0])
        language = language_with_suffix(suffix_of(items[0].name)) if is_one_file else None
        if language is None or TabStorage().get(CLASS_PROBLEM):
            self._classroom.use(lambda dialog: dialog.take(items))
        elif not self._code.is_ready:
            self._notices.flash("check.loading")
        else:
            self._open_in_editor(items[0], language.id)

    def _open_in_editor(self, file: Any, language: str) -> None:
        def decode(buffer: Any) -> None:
            self._engine.call(jobs.read_code, js.Uint8Array.new(buffer)).then(show)

        def show(text: str) -> None:
            self._code.put_beside(text, language)
            self._notices.flash("dropped.opened", name=file.name)

        self._notices.clear_error()
        # One byte more than the limit is enough for the file to be refused.
        reading = file.slice(0, (MOST_FILE_MEGABYTES << 20) + 1).arrayBuffer()
        reading.then(decode, lambda _: self._notices.error("dropped.unreadable", name=file.name))


def _pass_to_page(event: Any) -> None:
    """Have the page open a file that was dropped on the editor, which would put its text into the code."""
    event.preventDefault()
    options = to_js({"bubbles": True, "cancelable": True})
    options.dataTransfer = event.dataTransfer
    js.document.body.dispatchEvent(js.DragEvent.new("drop", options))
