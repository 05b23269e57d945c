"""The print view: the maze on one sheet and its solution on the next. While it is filled, only it prints."""

import js
from pyscript.ffi import to_js

from ui import browser

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ui.page import Page
    from ui.sheet import Fields


def address_of(data: "Any", media_type: str) -> str:
    return str(js.URL.createObjectURL(js.Blob.new(js.Array.of(data), to_js({"type": media_type}))))


class PrintView:
    def __init__(self, page: "Page") -> None:
        self._page = page
        self._view = browser.element("print-view")

    def clear(self) -> None:
        """Not on "afterprint", which phones send before they have laid the sheets out."""
        for picture in browser.each("img", self._view):
            js.URL.revokeObjectURL(picture.src)
        self._view.replaceChildren()
        browser.root.removeAttribute("data-printing")

    def print(self, reply: "Fields") -> None:
        """Print a reply of "exporting.sheets"."""
        self.clear()
        browser.root.setAttribute("data-printing", "")
        self._add(reply, "maze", "app.title", "print.task" if reply["lever"] else "print.task_no_lever")
        if "solution" in reply:
            self._add(
                reply, "solution", "print.solution", "print.no_way" if reply["moves"] < 0 else "print.moves"
            )
        pictures = js.Array.of(*[picture.decode() for picture in browser.each("img", self._view)])
        # A picture fails to decode only if the view was cleared meanwhile.
        js.Promise.all(pictures).then(lambda _: js.print(), lambda _: None)

    def _add(self, reply: "Fields", picture: str, title: str, caption: str) -> None:
        say = self._page.texts.say
        self._view.append(
            browser.make(
                "section",
                say(browser.make("h2"), title),
                say(browser.make("p"), caption, moves=reply.get("moves")),
                browser.make("img", src=address_of(reply[picture], reply["media_type"]), alt=""),
            )
        )
