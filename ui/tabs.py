"""The tabs beside the board. Each but Map is a part, whose object has `show(parameters)` and `hide()`."""

import js

from solver import link
from solver.errors import MazeError
from ui import browser, records
from ui.signals import Signal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ui.page import Page

# What an embed can show besides the solved maze.
EMBEDDED = ("watch", "play")


class Tabs:
    def __init__(self, page: "Page") -> None:
        self.current = "map"
        self.changed = Signal()
        self._page = page
        self._names = [button.id[len("tab-") :] for button in browser.each("[role=tab]")]
        self._shown: Any = None
        self._visit = 0
        for name in self._names:
            self._connect(name)
        browser.on(browser.element("tabs"), "keydown", self._key)
        browser.on(js.window, "popstate", lambda _: self.follow_address())

    def _connect(self, name: str) -> None:
        browser.on_click(browser.element("tab-" + name), lambda: self.select(name))

    def start(self) -> None:
        """Open the address's tab. Failing that, Check if the person's code may have crashed the last page."""
        self.follow_address()
        page = self._page
        if (
            self.current == "map"
            and page.mode == "edit"
            and page.storage.get(records.CHECK_RUNNING) is not None
        ):
            self.select("check")

    def follow_address(self) -> None:
        """Open the tab that was last open at this address, or that a link names, with its parameters."""
        address = self._page.address
        try:
            parameters = link.parameters(address.short_fragment())
        except MazeError:
            return  # Opening the link's maze reports it.
        name = address.remembered()[2] or parameters.get("tab") or ""
        if name in (EMBEDDED if self._page.is_embed else self._names):
            self.select(name, parameters if name == parameters.get("tab") else None)
        else:
            address.remember_tab(self.current)

    def select(self, name: str, parameters: dict[str, str] | None = None) -> None:
        if self._shown is not None:
            self._shown.hide()
        self.current, self._shown = name, None
        self._visit += 1
        visit = self._visit
        for other in self._names:
            button = browser.element("tab-" + other)
            button.setAttribute("aria-selected", "true" if other == name else "false")
            button.tabIndex = 0 if other == name else -1
            browser.element("panel-" + other).hidden = other != name
        browser.root.setAttribute("data-tab", name)
        self._page.address.remember_tab(name)
        # At once, not when the part arrives: Play's route must never show.
        self._page.set_mode(browser.attribute(browser.element("tab-" + name), "data-mode"))
        self.changed.emit()

        def show(part: "Any") -> None:
            if visit == self._visit:
                self._shown = part
                part.show(parameters or {})

        if name != "map":
            self._page.parts.load(name, show)

    def _key(self, event: "Any") -> None:
        at = self._names.index(self.current)
        to = {"ArrowLeft": at - 1, "ArrowRight": at + 1, "Home": 0, "End": -1}.get(event.key)
        if to is not None:
            event.preventDefault()
            self.select(self._names[to % len(self._names)])
            browser.element("tab-" + self.current).focus()
