"""Every word on the page, from the table in static/messages, in the person's language.

An element remembers its message in `data-text`, so changing the language rewords it in place.
`data-label` does the same for the name and tooltip of a control that shows only an icon.
"""

import json

import js

from solver.errors import fill
from ui import browser, records
from ui.signals import Signal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

LANGUAGES = ("en", "ko")


class Texts:
    def __init__(self, storage: browser.Storage) -> None:
        # boot.js has chosen already, for the messages that show before Python runs.
        self.language: str = browser.root.lang
        self.changed = Signal()
        self._storage = storage
        with open("messages.json") as file:
            self._table: dict[str, dict[str, str]] = json.loads(file.read())

    def __call__(self, key: str, **values: object) -> str:
        template = self._table[key][self.language]
        if values.get("line") is not None and "{line}" not in template:
            template = self._table["error.on_line"][self.language] + template
        return fill(template, values) if values else template

    def extend(self, table: dict[str, dict[str, str]]) -> None:
        self._table.update(table)

    def say(self, element: "Any", key: str | None, **values: object) -> "Any":
        """Make a message the element's text, or with None empty it. Returns the element."""
        if key is None:
            element.removeAttribute("data-text")
            element.textContent = ""
        else:
            element.setAttribute("data-text", key)
            element.setAttribute("data-values", json.dumps(values))
            element.textContent = self(key, **values)
        return element

    def translate(self, within: "Any" = js.document) -> None:
        for element in browser.each("[data-text]", within):
            values = json.loads(browser.attribute(element, "data-values") or "{}")
            element.textContent = self(element.getAttribute("data-text"), **values)
        for element in browser.each("[data-label]", within):
            label = self(element.getAttribute("data-label"))
            element.setAttribute("aria-label", label)
            if element.tagName == "BUTTON":
                keys = browser.attribute(element, "aria-keyshortcuts")
                element.title = f"{label} ({keys.replace('Control', 'Ctrl')})" if keys else label

    def switch(self) -> None:
        self.language = browser.root.lang = LANGUAGES[1 - LANGUAGES.index(self.language)]
        self._storage.put(records.LANGUAGE, self.language)
        self.translate()
        self.changed.emit()
