"""The Map tab: the size, and the map strings, which mirror the board."""

import js

from solver.maze import MAX_SIDE
from ui import browser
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


def read_on_page(page: "Page", data: "Any") -> "Fields | None":
    """The reply of "core.read" to some bytes, or None if they are not for the page to read."""
    # A zero byte would end the text early as it crosses.
    if data.length > MOST_READ_ON_PAGE or data.includes(0):
        return None
    text = js.TextDecoder.new().decode(data)
    replies: list[Fields] = []
    page.engine.submit("core.read", lambda: {"text": text}, replies.append, replies.append, on_page=True)
    return replies[0]


class MapPanel:
    def __init__(self, page: "Page") -> None:
        self._page = page
        self._area = browser.element("maps")
        self._sizes = {"height": browser.element("rows"), "width": browser.element("columns")}
        self._importer: Any = None
        self._turn = 0
        self._typed: Fields | None = None  # The maze last read from the text area, until the board has it.
        editor = page.editor
        browser.on(self._area, "input", self._input)
        if page.mode != "embed":
            for name, handler in (("paste", self._paste), ("dragover", self._drag), ("drop", self._drag)):
                browser.on(js.document, name, handler)
        picker = browser.element("open")
        browser.on(picker, "change", self._open)
        browser.on_click(browser.element("open-file"), lambda: picker.click())
        browser.on_click(
            browser.element("export"), lambda: page.parts.load("exporter", lambda dialog: dialog.open())
        )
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

    def show(self, maze: "Fields", typed: bool) -> None:
        """Put a maze that was read on the board. If it was `typed`, the text area keeps its text."""
        page = self._page
        if page.mode != "edit":
            page.tabs.select("map")
        page.documents.cancel()
        page.notices.clear_error()
        self._typed = maze if typed else None
        page.commands.replace(maze)
        if not page.commands.is_busy:
            # Also if the board had this maze already, and so said nothing.
            self._typed = maze if typed else None
            self._mirror()

    def refuse(self, refusal: "Fields", typed: bool) -> None:
        self._page.notices.report(refusal)
        if typed:
            self._area.setAttribute("aria-invalid", "true")

    def _follow_stroke(self) -> None:
        if self._typed is None and len(self._page.editor.sheet.cells) <= MOST_LIVE:
            self._mirror()

    def _mirror(self) -> None:
        sheet, typed = self._page.editor.sheet, self._typed
        self._typed = None
        self._show_size()
        self._show_summary()
        is_big = len(sheet.cells) > MOST_SHOWN
        # What the person typed is left as they typed it, caret and all.
        if is_big or not typed or typed["cells"] != sheet.cells.decode() or typed["width"] != sheet.width:
            self._area.value = "" if is_big else sheet.text()
            if self._importer:
                self._importer.forget_typed()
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

    def _input(self, event: "Any") -> None:
        pasted = getattr(event, "inputType", "") in ("insertFromPaste", "insertFromDrop")
        self._read(js.mazeBridge.bytesOf(self._area), typed=True, by_key=not pasted)

    def _paste(self, event: "Any") -> None:
        """Take a maze pasted anywhere but in a field, and a big one before the text area chokes on it."""
        in_area = event.target == self._area
        if is_typing(event) and not in_area:
            return
        data, files = js.mazeBridge.bytesOf(event.clipboardData), js.Array.of(*event.clipboardData.files)
        if files.length:
            event.preventDefault()
            self._import(lambda importer: importer.read_clipboard(files, data))
        elif data.length > (2 * MOST_SHOWN if in_area else 0):
            event.preventDefault()
            self._read(data, typed=False, by_key=False)

    def _drag(self, event: "Any") -> None:
        if event.defaultPrevented or not event.dataTransfer.types.includes("Files"):
            return
        event.preventDefault()
        if event.type == "drop":
            self._read_files(event.dataTransfer)
        else:
            self._page.parts.load("importer", lambda importer: importer.invite_drop())

    def _open(self, event: "Any") -> None:
        self._read_files(event.target)
        event.target.value = ""  # Or the same file could not be opened twice.

    def _read_files(self, holder: "Any") -> None:
        files = js.Array.of(*holder.files)
        if files.length:
            self._import(lambda importer: importer.read_files(files))

    def _read(self, data: "Any", typed: bool, by_key: bool) -> None:
        self._begin()
        reply = read_on_page(self._page, data)
        if reply and "error" not in reply:
            self.show(reply, typed)
            if not by_key and self._page.answers.missing_marks():
                self._import(lambda importer: importer.ask_for_marks())
            return
        # Once the full reader is at hand, its verdict is as prompt, and may be kinder.
        if reply and by_key and not (self._importer and self._page.engine.state == "ready"):
            self.refuse(reply, typed)
        self._import(lambda importer: importer.read_text(data, reply, typed, by_key))

    def _begin(self) -> None:
        """The newest request wins."""
        self._turn += 1
        if self._importer:
            self._importer.stop()

    def _import(self, use: "Callable[[Any], object]") -> None:
        self._begin()
        turn = self._turn

        def start(importer: "Any") -> None:
            self._importer, importer.panel = importer, self
            if turn == self._turn:
                importer.stop()
                use(importer)

        self._page.parts.load("importer", start)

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
