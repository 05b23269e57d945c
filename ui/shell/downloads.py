"""Downloading a file. An app's own browser may drop one silently, so Copy and Share are offered too."""

from typing import Any

import js
from pyscript.ffi import to_js

from ui.platform import dom
from ui.platform.clipboard import copy_text
from ui.platform.texts import texts


class Downloads:
    """Starts a download, and shows the offer to copy or share the same file."""

    def __init__(self) -> None:
        self._offer, self._words = dom.element("download-offer"), dom.element("download-words")
        self._data: Any = None
        self._file: Any = None
        dom.on_click(dom.element("download-copy"), self._copy)
        dom.on_click(dom.element("download-share"), self._share)

    def start(self, name: str, data: Any, media_type: str, button: Any) -> None:
        """Download a string, or bytes from the engine. The offer goes below the row of the `button`."""
        self._data = data
        self._file = js.File.new(js.Array.of(data), name, to_js({"type": media_type}))
        address = js.URL.createObjectURL(self._file)
        dom.make("a", href=address, download=name).click()
        js.setTimeout(lambda: js.URL.revokeObjectURL(address), 60_000)
        texts.say(self._words, "download.offer")
        dom.element("download-copy").hidden = media_type == "application/zip"
        dom.element("download-share").hidden = not js.mazeBridge.canShare(self._file)
        button.parentElement.after(self._offer)
        self._offer.hidden = False
        dom.reveal(self._offer)

    def hide_offer(self) -> None:
        """Hide the offer, because its file no longer matches what is shown."""
        if self._file is not None:
            self._data = self._file = None
            self._offer.hidden = True

    def _copy(self) -> None:
        def copied(done: bool) -> None:
            texts.say(self._words, "map.copied" if done else "download.refused")

        if self._file.type == "image/png":
            js.mazeBridge.copyPicture(self._file).then(copied)
        else:
            copy_text(self._data, copied)

    def _share(self) -> None:
        js.mazeBridge.share(self._file).then(
            lambda done: texts.say(self._words, "download.offer" if done else "download.refused")
        )
