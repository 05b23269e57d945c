"""The Rows and Columns fields, which show the board's size and change it."""

import js

from solver.maze import MAX_SIDE
from ui import browser
from ui.keyboard import shortcut_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ui.page import Page

FIELDS = {"height": "rows", "width": "columns"}
HISTORY_BUTTONS = {"Control+Z": "undo", "Control+Y": "redo"}


class SizeFields:
    """A typed size takes effect on leaving the field. If that is by drawing, the stroke ends first."""

    def __init__(self, page: "Page") -> None:
        self._page = page
        self._typed: set[str] = set()  # The sides whose fields hold what the board has not had yet.
        self._is_drawing = False
        for side in FIELDS:
            self._connect(side)
        browser.on(page.board.canvas, "pointerdown", lambda _: self._set_drawing(True))
        for ending in ("pointerup", "pointercancel"):
            browser.on(js.window, ending, lambda _: self._set_drawing(False))
        page.editor.opened.connect(self._typed.clear)
        for signal in (page.editor.committed, page.editor.opened, page.commands.changed):
            signal.connect(self._show)
        self._show()

    def _connect(self, side: str) -> None:
        def change(_: "Any") -> None:
            self._typed.add(side)
            if not self._is_drawing:
                self._apply()

        field = browser.element(FIELDS[side])
        browser.on(field, "input", lambda _: self._typed.add(side))
        browser.on(field, "change", change)
        browser.on(field, "keydown", self._key)

    def _set_drawing(self, is_drawing: bool) -> None:
        was_drawing, self._is_drawing = self._is_drawing, is_drawing
        if was_drawing and not is_drawing and self._typed:
            self._apply()

    def _apply(self) -> None:
        fields = {side: browser.element(FIELDS[side]) for side in self._typed}
        self._typed.clear()
        if all(field.checkValidity() for field in fields.values()):
            self._page.notices.clear_error()
            sides = {side: int(field.valueAsNumber) for side, field in fields.items()}
            self._page.commands.transform("resize", **sides)
        else:
            self._page.notices.error("map.bad_size", limit=MAX_SIDE)
        self._show()

    def _key(self, event: "Any") -> None:
        """Undo takes back what is half typed, or else the board's last step, and never the field alone."""
        button = HISTORY_BUTTONS.get(shortcut_of(event))
        if button is None:
            return
        event.preventDefault()
        if self._typed:
            self._typed.clear()
            self._show()
        else:
            browser.element(button).click()

    def _show(self) -> None:
        if not self._page.commands.is_busy:
            for side, name in FIELDS.items():
                if side not in self._typed:
                    browser.element(name).value = getattr(self._page.editor.sheet, side)
