"""The pages as they will print: laid out at the paper's size, and scaled to fit."""

from typing import Any

import js

from ui.parts.print.fitting import Room
from ui.parts.print.pages import PAGE_MM
from ui.platform import dom

PAGE_PIXELS = PAGE_MM / 25.4 * 96


class Preview:
    """The dialog's view of the pages."""

    def __init__(self) -> None:
        self._holder = dom.element("print-pages")
        js.ResizeObserver.new(self._fit).observe(self._holder)

    def show(self, pages: list[Any]) -> None:
        self._holder.replaceChildren(*[dom.make("div", page.cloneNode(True)) for page in pages])
        dom.set_aria(self._holder, "busy", False)

    def fade(self) -> None:
        """Dim the pages until the next ones are there, so that nothing jumps meanwhile."""
        dom.set_aria(self._holder, "busy", True)

    def measure(self, page: Any) -> Room:
        """Return the room on paper that a page's words, QR code and strip leave for its first maze."""
        # Outside the preview the page is not scaled, and the preview keeps its place.
        holder = dom.make("div", page, id="print-trial")
        js.document.body.append(holder)
        whole, drawing, place = [
            holder.querySelector(name).getBoundingClientRect() for name in (".page", ".drawing", ".figure")
        ]
        holder.remove()
        scale = PAGE_MM / whole.width
        return Room(drawing.height * scale, drawing.width * scale, place.width * scale)

    def _fit(self, *_: Any) -> None:
        self._holder.style.setProperty("--scale", str(self._holder.clientWidth / PAGE_PIXELS))
