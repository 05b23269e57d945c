"""Takes in what is typed, pasted, dropped or opened: plain rows here, and all else through the importer."""

import js

from ui import browser
from ui.keyboard import is_typing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ui.map_panel import MapPanel
    from ui.page import Page
    from ui.sheet import Fields

# Enough for 128 quoted, indented rows of 128.
MOST_READ_ON_PAGE = 20_000
MOST_CODE = 200_000
PASTING = ("insertFromPaste", "insertFromDrop")


def read_on_page(page: "Page", data: "Any") -> "Fields | None":
    """The reply of "core.read" to some bytes, or None if they are not for the page to read."""
    # A zero byte would end the text early as it crosses.
    if data.length > MOST_READ_ON_PAGE or data.includes(0):
        return None
    text = js.TextDecoder.new().decode(data)
    replies: list[Fields] = []
    page.engine.submit("core.read", lambda: {"text": text}, replies.append, replies.append, on_page=True)
    return replies[0]


class Intake:
    """What it reads, or refuses, goes to the `panel`. A paste of over `most_in_area` bytes skips the area."""

    def __init__(self, page: "Page", panel: "MapPanel", area: "Any", most_in_area: int) -> None:
        self._page = page
        self._panel = panel
        self._area = area
        self._most_in_area = most_in_area
        self._importer: Any = None
        self._turn = 0
        browser.on(area, "input", self._input)
        if not page.is_embed:
            for name, handler in (("paste", self._paste), ("dragover", self._drag), ("drop", self._drag)):
                browser.on(js.document, name, handler)
        picker = browser.element("open")
        browser.on(picker, "change", self._open)
        browser.on_click(browser.element("open-file"), lambda: picker.click())

    def forget_typed(self) -> None:
        if self._importer:
            self._importer.forget_typed()

    def _input(self, event: "Any") -> None:
        pasted = getattr(event, "inputType", "") in PASTING
        self._read(js.mazeBridge.bytesOf(self._area), typed=True, by_key=not pasted)

    def _paste(self, event: "Any") -> None:
        """Take a maze pasted anywhere but in a field, and a big one before the text area chokes on it."""
        in_area = event.target == self._area
        if event.defaultPrevented or (is_typing(event) and not in_area):
            return
        data, files = js.mazeBridge.bytesOf(event.clipboardData), js.Array.of(*event.clipboardData.files)
        if files.length:
            event.preventDefault()
            self._import(lambda importer: importer.read_clipboard(files, data))
        elif self._is_code(data):
            event.preventDefault()
            self._page.parts.load("check", lambda tab: tab.paste(data))
        elif data.length > (self._most_in_area if in_area else 0):
            event.preventDefault()
            self._read(data, typed=False, by_key=False)

    def _is_code(self, data: "Any") -> bool:
        """On the Check tab a paste is code, unless it is plainly a maze or was aimed at the board."""
        if self._page.tabs.current != "check" or not 0 < data.length <= MOST_CODE:
            return False
        if "solution" in js.TextDecoder.new().decode(data):
            return True
        reply = read_on_page(self._page, data)
        return js.document.activeElement.id != "board" and reply is not None and "error" in reply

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
            self._panel.show(reply, typed)
            if not by_key and self._page.answers.missing_marks():
                self._import(lambda importer: importer.ask_for_marks())
            return
        # The full reader may be kinder. While it is away, only what looks like rows is refused here.
        is_away = not (self._importer and self._page.engine.state == "ready")
        if reply and by_key and is_away and reply["error"] != "error.no_maze":
            self._panel.refuse(reply, typed)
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
            self._importer, importer.panel = importer, self._panel
            if turn == self._turn:
                importer.stop()
                use(importer)

        self._page.parts.load("importer", start)
