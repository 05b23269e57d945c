"""A picture: its pixels for the engine, and the dialog that sets it beside what was read."""

import js
from pyscript.ffi import to_js

from ui import browser
from ui.importer.report import list_notes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ui.page import Page
    from ui.sheet import Fields

# Phones refuse a canvas as large as the largest picture, so it is copied a band at a time.
BAND_PIXELS = 4_000_000
MOST_BAND_ROWS = 4096
# A picture up to this wide is enlarged, with hard edges. A wider one is shrunk, smoothly.
MOST_CRISP = 250


def measure(data: "Any", measured: "Callable[[int, int], object]") -> None:
    """If the bytes are a picture, pass on its width and height. The browser need not decode it for that."""
    probe = browser.make("img", src=js.URL.createObjectURL(js.Blob.new(js.Array.of(data))))
    browser.on(probe, "load", lambda _: measured(probe.naturalWidth, probe.naturalHeight))
    for event in ("load", "error"):
        browser.on(probe, event, lambda _: js.URL.revokeObjectURL(probe.src))


def pixels_of(bitmap: "Any") -> "Fields":
    """An ImageBitmap's size and its RGBA bytes. The bitmap is closed."""
    width, height = bitmap.width, bitmap.height
    band = max(1, min(height, BAND_PIXELS // width, MOST_BAND_ROWS))
    canvas = browser.make("canvas", width=width, height=band)
    context = canvas.getContext("2d", to_js({"willReadFrequently": True}))
    rgba = js.Uint8Array.new(width * height * 4)
    for top in range(0, height, band):
        context.clearRect(0, 0, width, band)
        context.drawImage(bitmap, 0, -top)
        rgba.set(context.getImageData(0, 0, width, min(band, height - top)).data, top * width * 4)
    bitmap.close()
    return {"width": width, "height": height, "rgba": rgba}


class PictureDialog:
    def __init__(self, page: "Page") -> None:
        self._page = page
        self._dialog = browser.element("picture-dialog")
        self._original = browser.element("picture-original")
        self._accept: Callable[[], object] = lambda: None
        browser.on_click(browser.element("picture-accept"), self._finish)
        browser.on_click(browser.element("picture-cancel"), self.close)
        browser.on(self._original, "load", lambda _: _sharpen(self._original, self._original.naturalWidth))

    def open(self, picture: "Any", reading: "Fields", accept: "Callable[[], object]") -> None:
        page, self._accept = self._page, accept
        js.URL.revokeObjectURL(self._original.src)
        self._original.src = js.URL.createObjectURL(picture)
        canvas = page.board.thumbnail(reading)
        _sharpen(canvas, reading["width"])
        browser.element("picture-read").replaceChildren(canvas)
        page.texts.say(
            browser.element("picture-size"),
            "import.read_as",
            height=reading["height"],
            width=reading["width"],
        )
        list_notes(page, browser.element("picture-notes"), reading["notes"])
        self._dialog.showModal()

    def close(self) -> None:
        self._dialog.close()

    def _finish(self) -> None:
        self.close()
        self._accept()


def _sharpen(element: "Any", width: int) -> None:
    element.style.imageRendering = "pixelated" if width <= MOST_CRISP else "auto"
