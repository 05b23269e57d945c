"""The two layouts. On a phone, all but the board and the answer lies in the tab's panel."""

from collections.abc import Callable
from typing import Any

import js

from ui.platform import dom


def is_phone() -> bool:
    return bool(dom.root.hasAttribute("data-phone"))


def unless_on_phone(identifier: str, put: Callable[[Any], object]) -> None:
    """An element stays where the markup has it on a phone. Where there is more room, `put` takes it."""
    element, home = dom.element(identifier), js.document.createTextNode("")
    element.before(home)

    def place(_: object = None) -> None:
        if is_phone():
            home.after(element)
        else:
            put(element)

    dom.on(js.window, "layoutchange", place)
    place()
