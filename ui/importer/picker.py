"""The thumbnails of the several mazes in one text, a batch at a time: a test file may hold thousands."""

from ui import browser

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ui.engine import Job
    from ui.page import Page
    from ui.sheet import Fields


class Picker:
    def __init__(self, page: "Page", pick: "Callable[[int], None]") -> None:
        self._page = page
        self._pick = pick
        self._strip = browser.element("import-picker")
        self._more = browser.element("import-more")
        self._source: Fields | None = None
        self._buttons: list[Any] = []
        self._count = 0
        self._chosen: int | None = None
        self._job: Job | None = None
        browser.on_click(self._more, self._fetch)

    def show(self, source: "Fields | None", count: int, chosen: int | None) -> None:
        self._chosen = chosen
        if source is None or count < 2:
            self.close()
        elif self._source is None or self._source["wall"] != source["wall"]:
            self.close()
            self._source, self._count = source, count
            self._strip.hidden = False
            self._fetch()
        self._show_chosen()

    def close(self) -> None:
        self._page.engine.cancel(self._job)
        for button in self._buttons:
            button.remove()
        self._source, self._buttons = None, []
        self._strip.hidden = self._more.hidden = True

    def _fetch(self) -> None:
        assert self._source is not None
        request = self._source | {"first": len(self._buttons)}
        self._page.engine.cancel(self._job)
        self._job = self._page.engine.submit("importing.previews", lambda: request, self._add)

    def _add(self, reply: "Fields") -> None:
        first = len(self._buttons)
        for preview in reply["previews"]:
            cells = reply["cells"].subarray(preview["from"], preview["to"])
            self._buttons.append(self._button(len(self._buttons), preview, cells))
            self._more.before(self._buttons[-1])
        if first:
            self._buttons[first].focus()
        self._more.hidden = len(self._buttons) >= self._count
        self._show_chosen()

    def _button(self, number: int, preview: "Fields", cells: "Any") -> "Any":
        say, (height, width), verdict = self._page.texts.say, preview["size"], preview["verdict"]
        button = browser.make(
            "button",
            self._page.board.thumbnail(preview | {"cells": cells}),
            say(browser.make("span"), "import.entry", number=number + 1, height=height, width=width),
            type="button",
            class_="entry",
        )
        if verdict is not None:
            outcome = verdict["outcome"]
            button.append(say(browser.make("span", class_=outcome), "import.entry_" + outcome, **verdict))
        browser.on_click(button, lambda: self._pick(number))
        return button

    def _show_chosen(self) -> None:
        for number, button in enumerate(self._buttons):
            button.setAttribute("aria-pressed", "true" if number == self._chosen else "false")
