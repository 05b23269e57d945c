"""The Map tab: the size, and the map strings, which mirror the board."""

import js

from solver.maze import MAX_SIDE
from ui import browser
from ui.engine import Job
from ui.keyboard import is_typing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ui.page import Page
    from ui.sheet import Fields

# A text area takes 100 ms to lay out a million letters, so a big maze gets a summary.
MOST_SHOWN = 200 * 200
# Up to here the text follows a stroke as it is drawn; beyond, when it ends.
MOST_LIVE = 50 * 50
# Enough for 128 quoted, indented rows of 128.
MOST_READ_ON_PAGE = 20_000
MOST_BYTES = 32 * 1024 * 1024


class MapPanel:
    def __init__(self, page: "Page") -> None:
        self._page = page
        self._area = browser.element("maps")
        self._sizes = {"height": browser.element("rows"), "width": browser.element("columns")}
        self._reading: Job | None = None
        self._typed: Fields | None = None  # The maze last read from the text area, until the board has it.
        editor = page.editor
        browser.on(self._area, "input", lambda _: self._read_typed())
        browser.on(js.document, "paste", self._paste)
        for field in self._sizes.values():
            browser.on(field, "change", self._resize)
        browser.on_click(browser.element("copy-maps"), lambda: self._with_rows(self._copy))
        browser.on_click(
            browser.element("download-maps"),
            lambda: self._with_rows(lambda rows: browser.download("maze.txt", rows)),
        )
        editor.changed.connect(self._follow_stroke)
        for signal in (editor.committed, editor.opened):
            signal.connect(self._mirror)
        page.texts.changed.connect(self._show_summary)
        page.commands.changed.connect(self._show_size)
        page.waits.add(lambda: self._reading is not None, self._stop_reading)

    def _follow_stroke(self) -> None:
        if self._typed is None and len(self._page.editor.sheet.cells) <= MOST_LIVE:
            self._mirror()

    def _mirror(self) -> None:
        sheet, typed = self._page.editor.sheet, self._typed
        self._typed = None
        self._show_size()
        self._show_summary()
        if len(sheet.cells) > MOST_SHOWN:
            self._area.value = ""
        elif typed is None or typed["cells"] != sheet.cells.decode() or typed["width"] != sheet.width:
            # What the person typed is left as they typed it, caret and all.
            self._area.value = sheet.text()
        self._area.removeAttribute("aria-invalid")

    def _show_size(self) -> None:
        if not self._page.commands.is_busy:
            self._sizes["height"].value = self._page.editor.sheet.height
            self._sizes["width"].value = self._page.editor.sheet.width

    def _show_summary(self) -> None:
        sheet = self._page.editor.sheet
        key = "map.summary" if len(sheet.cells) > MOST_SHOWN else "map.placeholder"
        self._area.placeholder = self._page.texts(key, height=sheet.height, width=sheet.width)

    def _resize(self, event: "Any") -> None:
        field = event.target
        if field.checkValidity():
            side = "height" if field.id == "rows" else "width"
            self._page.notices.clear_error()
            self._page.commands.transform("resize", **{side: int(field.valueAsNumber)})
        else:
            self._page.notices.error("map.bad_size", limit=MAX_SIDE)
        self._show_size()

    def _read_typed(self) -> None:
        self._read(js.mazeBridge.bytesOf(self._area), typed=True)

    def _paste(self, event: "Any") -> None:
        """Take a maze pasted anywhere but in a field, and a big one before the text area chokes on it."""
        in_area = event.target == self._area
        if self._page.mode != "edit" or (is_typing(event) and not in_area):
            return
        data = js.mazeBridge.bytesOf(event.clipboardData)
        if data.length > (2 * MOST_SHOWN if in_area else 0):
            event.preventDefault()
            self._read(data, typed=False)

    def _read(self, data: "Any", typed: bool) -> None:
        page = self._page

        def finish(reply: "Fields") -> None:
            self._stop_reading()
            if typed:
                self._area.setAttribute("aria-invalid", "true" if "error" in reply else "false")
            if "error" in reply:
                page.notices.report(reply)
                return
            page.notices.clear_error()
            self._typed = reply if typed else None
            page.commands.replace(reply)
            if not page.commands.is_busy:
                self._typed = None

        self._stop_reading()
        if data.length > MOST_BYTES:
            page.notices.error("error.file_too_big", limit=MOST_BYTES >> 20)
        elif data.length <= MOST_READ_ON_PAGE:
            text = js.TextDecoder.new().decode(data)
            page.engine.submit("core.read", lambda: {"text": text}, finish, finish, on_page=True)
        else:
            self._reading = page.engine.submit("core.read", lambda: {"data": data}, finish, finish)
            page.waits.refresh()

    def _stop_reading(self) -> None:
        self._page.engine.cancel(self._reading)
        self._reading = None
        self._page.waits.refresh()

    def _with_rows(self, use: "Callable[[Any], None]") -> None:
        sheet = self._page.editor.sheet
        if sheet.is_small:
            use(sheet.text() + "\n")
        else:
            self._page.engine.submit("core.rows", sheet.fields, lambda reply: use(reply["data"]))

    def _copy(self, rows: "Any") -> None:
        browser.copy_text(
            rows, lambda done: self._page.notices.flash("map.copied" if done else "map.not_copied")
        )
