"""The list of variables. Those that the last statement changed are marked."""

from typing import Any

from ui.parts.trace.playback import Row
from ui.platform import dom
from ui.platform.texts import texts


class VariableList:
    """Most rows are the same from one step to the next, and are left alone."""

    def __init__(self) -> None:
        self._box = dom.element("trace-variables")
        # On a phone the list is out of sight of the controls, so what has changed is repeated beside them.
        self._echo = dom.element("trace-changed")
        self._rows: list[Row] = []
        self._elements: list[Any] = []

    def show(self, rows: list[Row]) -> None:
        while len(self._elements) > len(rows):
            self._elements.pop().remove()
        for at, row in enumerate(rows):
            if at == len(self._elements):
                self._elements.append(dom.make("div"))
                self._box.append(self._elements[at])
            elif row == self._rows[at]:
                continue
            _fill(self._elements[at], row)
        self._rows = rows
        self._echo.textContent = ", ".join(
            [row["name"] + " = " + row["text"] for row in rows if row["is_new"]]
        )


def _fill(element: Any, row: Row) -> None:
    heading = row["heading"]
    element.replaceChildren(dom.make("p", dom.make("b", row["name"]), " = " + row["text"]))
    element.toggleAttribute("data-new", row["is_new"])
    if heading is not None:
        element.prepend(
            dom.make("h3", heading + "()") if heading else texts.say(dom.make("h3"), "trace.globals")
        )
