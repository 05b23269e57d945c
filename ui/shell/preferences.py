"""The switches for the language and the theme. boot.js has applied what was stored."""

import js

from ui.editing import records
from ui.platform import dom
from ui.platform.layout import unless_on_phone
from ui.platform.storage import Storage
from ui.platform.texts import texts


def connect_preferences(storage: Storage) -> None:
    """Have the language and theme buttons switch, and store the choice."""
    switch = dom.element("theme")

    def name_switch(_: object = None) -> None:
        other = "light" if dom.root.getAttribute("data-theme") == "dark" else "dark"
        switch.setAttribute("data-label", "app.theme_" + other)
        switch.lastElementChild.setAttribute("data-text", "app.theme_" + other)
        texts.translate(switch.parentElement)

    dom.on_click(dom.element("language"), texts.switch)
    texts.changed.connect(lambda: storage.put(records.LANGUAGE, texts.language))
    dom.on_click(switch, lambda: storage.put(records.THEME, js.mazeBoot.switchTheme()))
    dom.on(js.window, "themechange", name_switch)
    unless_on_phone("theme", lambda button: dom.element("share").before(button))
    name_switch()
