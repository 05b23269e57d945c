"""On a phone the panel is a drawer under the board, which can be pulled up and pushed down."""

from typing import Any

from ui.platform import dom
from ui.shell.tabs import Tabs

HEIGHTS = ("low", "half", "tall")
# Map is for drawing, which needs the board, and Check for code, which needs the panel.
USUAL = {"map": "low", "check": "tall"}
SWIPE_PX = 24


class Drawer:
    def __init__(self, tabs: Tabs) -> None:
        self._tabs, self._grip = tabs, dom.element("grip")
        self._height = ""
        self._pressed_at: float | None = None
        dom.on_click(self._grip, self._toggle)
        bar = dom.element("stage-bar")
        dom.on(bar, "pointerdown", self._press)
        dom.on(bar, "pointermove", self._swipe)
        tabs.changed.connect(self._reset)
        self._reset()

    def _reset(self) -> None:
        self._set(USUAL.get(self._tabs.current, "half"))

    def _set(self, height: str) -> None:
        self._height = height
        dom.root.setAttribute("data-drawer", height)
        dom.set_aria(self._grip, "expanded", height == "tall")

    def _toggle(self) -> None:
        self._set("tall" if self._height != "tall" else "low" if self._tabs.current == "map" else "half")

    def _press(self, event: Any) -> None:
        self._pressed_at = event.clientY if event.pointerType == "touch" else None

    def _swipe(self, event: Any) -> None:
        if self._pressed_at is not None and abs(event.clientY - self._pressed_at) > SWIPE_PX:
            at = HEIGHTS.index(self._height) + (1 if event.clientY < self._pressed_at else -1)
            self._set(HEIGHTS[max(0, min(at, len(HEIGHTS) - 1))])
            self._pressed_at = None
