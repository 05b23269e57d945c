"""Reading a maze from a picture: the browser decodes it, and the engine finds the maze in its pixels."""

from collections.abc import Callable
from typing import Any

import js
from pyscript.ffi import to_js

from solver.limits import MAX_PIXELS
from ui.board.board import Board
from ui.engine.queue import Engine
from ui.engine.wire import RawBytes
from ui.engine.work import Refusal
from ui.parts.importer import jobs
from ui.parts.importer.imported import ImportNotes
from ui.parts.importer.jobs import PictureMaze
from ui.parts.importer.pending import PendingStep
from ui.parts.importer.picture_dialog import PictureDialog
from ui.platform import dom
from ui.platform.blobs import blob_of, blob_url

# Phones refuse a canvas as large as the largest picture, so it is copied a band at a time.
BAND_PIXELS = 4_000_000
MOST_BAND_ROWS = 4096


class PictureReader:
    """Finds the maze in a picture, shows the two side by side, and calls `accept` if the person agrees."""

    def __init__(
        self, engine: Engine, board: Board, pending: PendingStep, accept: Callable[[PictureMaze], object]
    ) -> None:
        self.dialog = PictureDialog(board)
        self._engine, self._pending, self._accept = engine, pending, accept

    def read(self, data: RawBytes, exported: PictureMaze | None, notes: ImportNotes) -> None:
        """Read a picture file. `exported` is its maze, if we exported the picture and so know it exactly."""
        picture, pending = blob_of(data), self._pending

        def offer(found: PictureMaze) -> None:
            self.dialog.open(picture, found["preview"], notes + found["notes"], lambda: self._accept(found))

        def read_pixels(bitmap: Any) -> None:
            pending.after_job(self._engine.call(jobs.read_decoded, *_pixels_of(bitmap)), offer)

        def decode() -> None:
            damaged: Refusal = {"error": "import.undecodable", "values": {}}
            pending.after_promise(js.createImageBitmap(picture), read_pixels, damaged)

        if exported:
            offer(exported)
        else:
            pending.show_wait(True)
            self.check_size(data, decode)

    def check_size(self, data: RawBytes, then: Callable[[], object] = lambda: None) -> None:
        """Refuse a picture that is too large, without decoding it. Otherwise call `then`."""
        probe = dom.make("img", src=blob_url(data))

        def check(_: Any) -> None:
            width, height = probe.naturalWidth, probe.naturalHeight  # Zeros, if it is no picture.
            if width * height > MAX_PIXELS:
                self._pending.cancel()
                values = {"width": width, "height": height, "limit": MAX_PIXELS // 1_000_000}
                self._pending.refuse({"error": "error.picture_too_big", "values": values})
            else:
                then()

        for event in ("load", "error"):
            dom.on(probe, event, self._pending.unless_cancelled(check))
            dom.on(probe, event, lambda _: js.URL.revokeObjectURL(probe.src))


def _pixels_of(bitmap: Any) -> tuple[int, int, RawBytes]:
    """Return an ImageBitmap's width, height and RGBA bytes, and close it."""
    width, height = bitmap.width, bitmap.height
    band = max(1, min(height, BAND_PIXELS // width, MOST_BAND_ROWS))
    canvas = dom.make("canvas", width=width, height=band)
    context = canvas.getContext("2d", to_js({"willReadFrequently": True}))
    rgba = js.Uint8Array.new(width * height * 4)
    for top in range(0, height, band):
        context.clearRect(0, 0, width, band)
        context.drawImage(bitmap, 0, -top)
        rgba.set(context.getImageData(0, 0, width, min(band, height - top)).data, top * width * 4)
    bitmap.close()
    return width, height, rgba
