"""The print view: the maze on one page and its solution on the next. While it is filled, only it prints."""

import js

from ui.engine.wire import RawBytes
from ui.parts.exporter.jobs import Printout
from ui.platform import dom
from ui.platform.blobs import address_of
from ui.platform.texts import texts


class PrintView:
    def __init__(self) -> None:
        self._view = dom.element("print-view")

    def clear(self) -> None:
        """Not on "afterprint", which phones send before they have laid the pages out."""
        for picture in dom.each("img", self._view):
            js.URL.revokeObjectURL(picture.src)
        self._view.replaceChildren()
        dom.root.removeAttribute("data-printing")

    def print(self, printout: Printout) -> None:
        self.clear()
        dom.root.setAttribute("data-printing", "")
        task = "print.task" if printout["has_lever"] else "print.task_no_lever"
        self._add(printout, printout["maze"], "app.title", task)
        for name, number in printout["rules"]:
            about = texts.say(dom.make("p", class_="rule"), f"rule.{name}_about", number=number)
            self._view.querySelector("img").before(about)
        if printout["solution"] is not None:
            solved = "print.cost" if printout["rules"] else "print.moves"
            caption = "print.no_way" if printout["moves"] < 0 else solved
            self._add(printout, printout["solution"], "print.solution", caption)
        if printout["reckoning"]:
            judged = texts.say(dom.make("span"), "problem.reckoning", reckoning=printout["reckoning"])
            self._view.lastChild.querySelector("p").append(" ", judged)
        pictures = js.Array.of(*[picture.decode() for picture in dom.each("img", self._view)])
        # A picture fails to decode only if the view was cleared meanwhile.
        js.Promise.all(pictures).then(lambda _: js.print(), lambda _: None)

    def _add(self, printout: Printout, picture: RawBytes, title: str, caption: str) -> None:
        say = texts.say
        self._view.append(
            dom.make(
                "section",
                say(dom.make("h2"), title),
                say(dom.make("p"), caption, moves=printout["moves"]),
                dom.make("img", src=address_of(picture, printout["media_type"]), alt=""),
            )
        )
