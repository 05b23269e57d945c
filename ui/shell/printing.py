"""The button and the shortcut that open the Print dialog."""

from collections.abc import Callable
from typing import Any

import js

from ui.board.keyboard import shortcut_of
from ui.platform import dom
from ui.shell.part import Part
from ui.shell.tabs import Tabs


def connect_print(paper: Part[Any], part: Part[Any], tabs: Tabs) -> None:
    """Have the Print button and Ctrl+P open the dialog. In the dialog, Ctrl+P prints.

    Unlike the other shortcuts, it works while typing too. The dialog needs `paper`, so that loads first.
    """

    def use(action: Callable[[Any], object]) -> None:
        tabs.before_showing_solution(lambda: paper.use(lambda _: part.use(action)))

    def press(event: Any) -> None:
        if hasattr(event, "key") and not event.altKey and shortcut_of(event) == "Control+P":
            event.preventDefault()
            if not event.repeat:
                use(lambda dialog: dialog.print() if dialog.is_open else dialog.open())

    dom.on_click(dom.element("print"), lambda: use(lambda dialog: dialog.open()))
    dom.on(js.window, "keydown", press, capture=True)
