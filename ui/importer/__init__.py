"""Opens what the page cannot read by itself: files, pictures, and text in any other form."""

import js
from pyscript.ffi import to_js

from solver.limits import MAX_BYTES, MAX_PIXELS
from ui import browser
from ui.importer.picture import PictureDialog, measure, pixels_of
from ui.importer.report import Report
from ui.intake import read_on_page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ui.engine import Job, Listener
    from ui.map_panel import MapPanel
    from ui.page import Page
    from ui.sheet import Fields

# While the engine is away, typed text starts to wait for it once the keys have rested this long.
TYPING_MS = 350
# A browser repeats "dragover" at least this often, and does not always say when a drag has left.
DRAG_MS = 600
# What the page's own reader says only of rows that hold nothing but a maze's letters.
_FAULTS_OF_ROWS = ("error.ragged_", "error.two_", "error.too_")


class Importer:
    """One import at a time. `ui.intake` calls `stop` before each, and sets `panel`."""

    panel: "MapPanel"

    def __init__(self, page: "Page") -> None:
        self._page = page
        self._report = Report(page)
        self._dialog = PictureDialog(page)
        self._job: Job | None = None
        self._turn = 0
        self._is_reading = self._is_typed = self._outlasts_opening = False
        self._typed_text: Any = None
        self._rest = browser.Timer(lambda: self._read(self._typed_text))
        self._veil = browser.element("import-drop")
        self._drag = browser.Timer(self._hide_veil)
        page.waits.add(lambda: self._is_reading, self._cancel)
        page.editor.opened.connect(self._follow_opening)

    def stop(self) -> None:
        self._cancel()
        self._hide_veil()
        self._dialog.close()
        self._report.close()
        self._outlasts_opening = self._page.documents.is_opening

    def _follow_opening(self) -> None:
        """Another maze ends an import, unless it is the import's own, or a link that was asked for first."""
        if not self._outlasts_opening:
            self.stop()
        self._outlasts_opening = False

    def forget_typed(self) -> None:
        """An edit has written over the text area, so what was typed there is no longer asked for."""
        if self._is_typed:
            self._cancel()

    def invite_drop(self) -> None:
        self._veil.hidden = False
        self._drag.start(DRAG_MS)

    def ask_for_marks(self) -> None:
        self._report.open({"notes": [], "count": 1} | self._page.editor.sheet.fields())

    def read_text(self, data: "Any", refusal: "Fields | None", typed: bool, by_key: bool) -> None:
        """Give the full reader its turn. `refusal` is the page's own reader's, if that had one."""
        self._is_typed = typed
        if data.length > MAX_BYTES:
            self._refuse_size()
        elif by_key and self._page.engine.state == "ready":
            self._read(data)
        elif by_key:
            self._typed_text = data
            self._rest.start(TYPING_MS)
        else:
            self._page.notices.clear_error()
            if refusal and self._is_worth_saying(refusal, data):
                self._refuse(refusal)
            self._read(data)

    def read_clipboard(self, files: "Any", data: "Any") -> None:
        """A spreadsheet copies a picture along with its cells, and a copied file may bring its name."""
        text = js.TextDecoder.new().decode(data.subarray(0, 1000)).strip()
        if not text or files.at(0).name in text or text.startswith(("http:", "https:", "data:", "blob:")):
            self.read_files(files)
        else:
            self._read_bytes(data, [])

    def read_files(self, files: "Any") -> None:
        file, self._is_typed = files.at(0), False
        for dialog in browser.each("dialog[open]"):
            dialog.close()
        self._page.notices.clear_error()
        # Not file.size, which would be cut to 32 bits.
        if file.slice(MAX_BYTES, MAX_BYTES + 1).size:
            self._refuse_size()
            return
        notes = [["import.first_file", {"name": file.name, "count": files.length}]] * (files.length > 1)
        self._await(
            file.arrayBuffer(),
            lambda buffer: self._read_bytes(js.Uint8Array.new(buffer), notes),
            {"error": "import.unreadable", "values": {"name": file.name}},
        )

    def _is_worth_saying(self, refusal: "Fields", data: "Any") -> bool:
        """Whether to give the page's refusal now, as the engine is away and unlikely to know better."""
        if self._page.engine.state == "ready":
            return False
        lines = js.TextDecoder.new().decode(data).strip().split("\n")
        return bool(refusal["error"].startswith(_FAULTS_OF_ROWS)) and all(line.strip() for line in lines)

    def _read_bytes(self, data: "Any", notes: "list[Any]") -> None:
        self._is_typed = False
        reply = read_on_page(self._page, data)
        if reply and "error" not in reply:
            self._show(reply | {"notes": notes, "count": 1})
            return
        if self._page.engine.state != "ready":
            self._check_pixels(data)
        if notes:
            self._read(data, notes=notes)
        else:
            self.read_text(data, reply, typed=False, by_key=False)

    def _check_pixels(self, data: "Any") -> None:
        """Spare the person a wait for the engine that could only end in this refusal."""
        turn = self._turn

        def measured(width: int, height: int) -> None:
            if turn == self._turn and width * height > MAX_PIXELS:
                self._cancel()
                values = {"width": width, "height": height, "limit": MAX_PIXELS // 1_000_000}
                self._refuse({"error": "error.picture_too_big", "values": values})

        measure(data, measured)

    def _read(
        self, data: "Any", wall: int | None = None, number: int = 0, notes: "list[Any] | None" = None
    ) -> None:
        source = {"data": data, "wall": wall}

        def again(wall: int | None, number: int) -> None:
            self._cancel()
            self._is_typed = False
            self._read(data, wall, number, notes)

        def receive(reply: "Fields") -> None:
            if "is_picture" in reply:
                self._read_picture(data, reply, notes or [])
            else:
                self._show(reply | {"notes": (notes or []) + reply["notes"]}, source, again)

        self._submit("importing.read", source | {"number": number}, receive)

    def _read_picture(self, data: "Any", own: "Fields", notes: "list[Any]") -> None:
        """`own` holds the maze already if the picture is one that we exported."""
        picture = js.Blob.new(js.Array.of(data))

        def offer(reply: "Fields") -> None:
            reading = reply | {"notes": notes + reply["notes"]}
            self._dialog.open(picture, reading, lambda: self._show(reading | {"notes": []}))

        def decoded(bitmap: "Any") -> None:
            self._submit("importing.read_decoded", pixels_of(bitmap), offer)

        if "cells" in own:
            offer(own)
        else:
            self._set_reading(True)
            self._await(js.createImageBitmap(picture), decoded, {"error": "import.undecodable", "values": {}})

    def _show(
        self,
        reading: "Fields",
        source: "Fields | None" = None,
        again: "Callable[[int | None, int], None] | None" = None,
    ) -> None:
        typed = self._is_typed
        self._cancel()
        self._report.pause()
        self._outlasts_opening = True
        self.panel.show(reading, typed)
        self._outlasts_opening = False
        self._report.open(reading, source, again)
        self._reveal("result")

    def _submit(self, name: str, request: "Fields", done: "Listener") -> None:
        def finish(reply: "Fields") -> None:
            self._set_reading(False)
            (self._refuse if "error" in reply else done)(reply)

        self._job = self._page.engine.submit(name, lambda: request, finish, finish)
        self._set_reading(True)

    def _await(self, promise: "Any", done: "Callable[[Any], object]", refusal: "Fields") -> None:
        turn = self._turn

        def settle(use: "Callable[[Any], object]", value: "Any") -> None:
            if turn == self._turn:
                use(value)

        promise.then(lambda value: settle(done, value), lambda _: settle(self._refuse, refusal))

    def _refuse_size(self) -> None:
        self._refuse({"error": "error.file_too_big", "values": {"limit": MAX_BYTES >> 20}})

    def _refuse(self, refusal: "Fields") -> None:
        self._set_reading(False)
        self.panel.refuse(refusal, self._is_typed)
        self._reveal("error")

    def _reveal(self, identifier: str) -> None:
        """On a phone, Open is a screen below the board and the messages."""
        if not self._is_typed:
            browser.element(identifier).scrollIntoView(to_js({"block": "nearest"}))

    def _cancel(self) -> None:
        self._turn += 1
        self._rest.stop()
        self._page.engine.cancel(self._job)
        self._job = self._typed_text = None
        self._set_reading(False)

    def _set_reading(self, is_reading: bool) -> None:
        self._is_reading = is_reading
        self._page.waits.refresh()

    def _hide_veil(self) -> None:
        self._veil.hidden = True


def mount(page: "Page") -> Importer:
    return Importer(page)
