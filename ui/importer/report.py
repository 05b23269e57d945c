"""The card that says how the maze on the board was read. It never takes the focus from a typist."""

from ui import browser
from ui.importer.marks import MarkPrompt
from ui.importer.picker import Picker

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ui.page import Page
    from ui.sheet import Fields


def list_notes(page: "Page", element: "Any", notes: "list[Any]") -> None:
    element.replaceChildren(*[page.texts.say(browser.make("li"), key, **values) for key, values in notes])


class Report:
    """It goes once the maze is edited, unless it has marks to ask for or other mazes to offer."""

    def __init__(self, page: "Page") -> None:
        self._page = page
        self._card = browser.element("import-report")
        browser.element("notices").prepend(self._card)
        self._reading: Fields | None = None
        self._source: Fields | None = None
        self._again: Callable[[int | None, int], None] | None = None
        self._is_arriving = False
        self._prompt = MarkPrompt(page)
        self._picker = Picker(page, self._pick)
        browser.on_click(browser.element("import-swap"), self._swap)
        browser.on_click(browser.element("import-close"), self._dismiss)
        page.editor.committed.connect(self._refresh)
        page.commands.changed.connect(self._follow_arrival)
        page.tabs.changed.connect(lambda: self._stand_aside(page.tabs.current != "map"))

    def open(
        self,
        reading: "Fields",
        source: "Fields | None" = None,
        again: "Callable[[int | None, int], None] | None" = None,
    ) -> None:
        """Report on a reply of "importing.read" to `source`. `again(wall, number)` reads that anew."""
        self._reading, self._source, self._again = reading, source, again
        self._is_arriving = True
        self._stand_aside(False)
        self._follow_arrival()

    def pause(self) -> None:
        """Another maze is coming. The card stays as it is, so that its buttons keep the focus."""
        self._reading = None
        self._prompt.end()

    def close(self) -> None:
        self.pause()
        self._source = self._again = None
        self._picker.close()
        self._card.hidden = True

    def _stand_aside(self, is_aside: bool) -> None:
        """Going on to another tab gives that the card's room, until the way leads back to Map."""
        self._card.classList.toggle("aside", is_aside)

    def _dismiss(self) -> None:
        self.close()
        self._page.board.canvas.focus()

    def _follow_arrival(self) -> None:
        """A typed edit of a big maze reaches the board by way of the engine."""
        reading = self._reading
        if reading is None or not self._is_arriving or self._page.commands.is_busy:
            return
        self._is_arriving = False
        if self._page.editor.sheet.holds(reading):
            self._prompt.begin()
        self._refresh()

    def _refresh(self) -> None:
        reading, say = self._reading, self._page.texts.say
        if reading is None or self._is_arriving:
            return
        sheet = self._page.editor.sheet
        if (sheet.height, sheet.width) != (reading["height"], reading["width"]):
            self._prompt.end()
        self._prompt.refresh()
        intact = sheet.holds(reading)
        applies = intact or self._prompt.is_asking
        notes, wall = (reading["notes"], reading.get("wall")) if applies else ([], None)
        verdict = reading.get("verdict") if intact else None
        if not (notes or verdict or wall is not None or self._prompt.is_asking or reading["count"] > 1):
            self.close()
            return
        self._card.hidden = False
        say(
            browser.element("import-title"),
            "import.several" if reading["count"] > 1 else "import.opened",
            count=reading["count"],
            height=reading["height"],
            width=reading["width"],
        )
        self._picker.show(self._source, reading["count"], reading.get("number") if applies else None)
        self._say_verdict(verdict)
        self._say_wall(wall)
        list_notes(self._page, browser.element("import-notes"), notes)

    def _say_verdict(self, verdict: "Fields | None") -> None:
        element = browser.element("import-verdict")
        if verdict is None:
            self._page.texts.say(element, None)
            return
        outcome = verdict["outcome"]
        element.className = outcome
        self._page.texts.say(element, "import." + outcome, **verdict)

    def _say_wall(self, wall: int | None) -> None:
        say = self._page.texts.say
        browser.element("import-wall").hidden = wall is None
        if wall is not None:
            say(browser.element("import-wall-read"), "import.wall", wall=wall, floor=1 - wall)

    def _pick(self, number: int) -> None:
        if self._again and self._source:
            self._again(self._source["wall"], number)

    def _swap(self) -> None:
        if self._again and self._reading:
            self._again(1 - self._reading["wall"], self._reading["number"])
